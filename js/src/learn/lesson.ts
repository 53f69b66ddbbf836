/** The lesson beside the felt: what to do, how it went, and the buttons that lead on. */
import { iconButton, relabel } from "../controls/icons";
import { button, changeDetector, enable, make, setAttributes, setClasses, setText, withCards } from "../dom";
import type { Action, CourseView, LessonView } from "../protocol";
import type { PlainKey, Say } from "../sync/words";
import { celebrate } from "../table/motion";
import type { View } from "../view";
import { awardIcon } from "./awards";
import { courseOf, lessonOf } from "./state";

type Choice = [label: string, action: Action, classes: string];

function whereabouts(say: Say, { title: course, lessons }: CourseView, { index }: LessonView): string {
  if (index >= lessons.length) return say("lessons.placeInPuzzles", { course });
  if (lessons.length === 1) return say("lessons.lesson");
  return say("lessons.place", { course, number: index + 1, total: lessons.length });
}

/** What to say when the last lesson is passed. */
function farewell(say: Say, { lessons, nextPuzzle }: CourseView, { index, state }: LessonView): string {
  if (state !== "passed" || lessons.length === 1 || index !== lessons.length - 1) return "";
  const count = lessons.filter(([, award]) => award === "new").length;
  if (count) return say("lessons.lessonsLeft", { count });
  return say(nextPuzzle ? "lessons.completeWithPuzzles" : "lessons.complete");
}

/** The buttons that belong to the moment: answers, or ways on from a wrong move or a finished lesson. */
function choicesOf(say: Say, course: CourseView, lesson: LessonView): Choice[] {
  const choice = (key: PlainKey, action: Action, classes = "", isOffered = true): Choice[] =>
    isOffered ? [[say(key), action, classes]] : [];
  switch (lesson.state) {
    case "trying":
      return [
        ...lesson.options.map(([option, wording]): Choice => [wording, { type: "answer", option }, "option"]),
        ...choice("lessons.takeRetryBack", { type: "take_retry_back" }, "", lesson.canTakeRetryBack),
      ];
    case "shown":
      return choice("lessons.tryMyself", { type: "try_myself" }, "primary");
    case "failed":
      return [
        ...choice("lessons.takeBack", { type: "take_back" }, "primary"),
        ...choice("lessons.showWhy", { type: "show_failure" }, "", lesson.canShowFailure),
      ];
    case "passed": {
      const beyond = lesson.index + 1 - course.lessons.length;
      const key = beyond < 0 ? "lessons.nextLesson" : beyond ? "lessons.nextPuzzle" : "lessons.toPuzzles";
      const index = beyond ? lesson.index + 1 : course.nextPuzzle;
      return [
        ...choice(key, { type: "open", index }, "primary", lesson.hasNext),
        ...choice("lessons.tryForStar", { type: "retry" }, "", !lesson.star),
      ];
    }
  }
}

/** The first click changes what these buttons do, so the second would give an answer or cost a star unseen. */
function ignoreDoubleClicks(element: HTMLElement): void {
  element.addEventListener("click", (event) => event.detail > 1 && event.stopImmediatePropagation(), true);
}

function addNavigation(view: View): HTMLElement {
  const { session, say } = view;
  const go = (offset: number) => () => session.act({ type: "open", index: lessonOf(session).index + offset });
  const back = iconButton("back", say("lessons.back"), go(-1), "worded", "B");
  const help = iconButton("hint", say("lessons.nudge"), () => session.act({ type: "help" }), "worded", "H");
  const retry = iconButton("restart", say("lessons.retry"), () => session.act({ type: "retry" }), "worded", "Home");
  const next = iconButton("forward", say("lessons.next"), go(1), "worded", "N");
  setAttributes(help, { "data-purpose": say("lessons.help") });
  ignoreDoubleClicks(help);
  view.onUpdate(() => {
    const { index, hasNext, state, help: step } = lessonOf(session);
    enable(back, index);
    enable(next, hasNext);
    enable(help, state === "trying" || state === "failed");
    relabel(help, "hint", say(`lessons.${step}`));
  });
  return make("div", "steer", {}, back, help, retry, next);
}

export function addLesson(view: View): void {
  const { session, root, stage, say } = view;
  const place = make("div", "whereabouts");
  const title = make("div", "lesson-title", { role: "heading", "aria-level": 2, dir: "auto" });
  const task = make("div", "task", { dir: "auto" });
  const par = make("div", "par");
  const outcome = make("div", "outcome");
  const choices = make("div", "choices", { tabindex: -1 });
  ignoreDoubleClicks(choices);
  const scroller = make("div", "reading", { tabindex: 0 }, place, title, task, par, outcome, choices);
  const panel = make(
    "div",
    "lesson",
    { role: "group", "aria-label": say("lessons.lesson") },
    scroller,
    addNavigation(view),
  );
  const room = make("div", "classroom");
  stage.before(room);
  room.append(panel, make("div", "desk", {}, stage));
  const [tryChanged, outcomeChanged, choicesChanged] = [changeDetector(), changeDetector(), changeDetector()];
  const [newsChanged, indexChanged] = [changeDetector(), changeDetector()];
  const shapeChanged = changeDetector();
  let isFirstDrawing = true;

  /** On a narrow board the lesson stands above the table, and the two share the window's height. */
  function measure({ kind }: LessonView): void {
    if (!shapeChanged(view.width, kind)) return;
    const height = getComputedStyle(room).flexDirection === "column" ? panel.offsetHeight : 0;
    if (height === view.lessonHeight) return;
    view.lessonHeight = height;
    session.changed();
  }

  function drawTask(course: CourseView, lesson: LessonView): void {
    if (!tryChanged(lesson.serial)) return;
    setText(place, whereabouts(say, course, lesson));
    setText(title, lesson.title);
    task.replaceChildren(...withCards(lesson.text));
    setText(par, lesson.par ? say("lessons.par", { count: lesson.par }) : "");
    setClasses(room, { asking: lesson.kind === "judge" });
    scroller.scrollTop = 0;
    const stop = /[.?!…。？！]$/.test(lesson.title) ? "" : ".";
    if (!isFirstDrawing) view.announce(`${place.textContent}. ${lesson.title}${stop} ${lesson.spokenText}`);
  }

  function drawOutcome(course: CourseView, lesson: LessonView): void {
    const isPassed = lesson.state === "passed";
    const isStuck = lesson.state === "trying" && session.get("_stuck") && session.get("coach");
    const notice = session.get("_notice");
    const deadEnd = isStuck && !lesson.message ? say("lessons.deadEnd") : "";
    const ending = farewell(say, course, lesson);
    const lines = [lesson.message, deadEnd, lesson.takeaway, ending].filter(Boolean);
    // One message at a time: a refusal or a warning above the table is the newer one. A pass stays in sight.
    outcome.hidden = !lines.length || Boolean(notice?.text && !notice.quiet && !isPassed);
    if (!outcomeChanged(lesson.serial, lesson.state, lines)) return;
    // An open panel would hide the news.
    if (lines.length || !session.scene.step) view.drawer.close();
    const cheer = isPassed ? say(lesson.star ? "lessons.cheerStar" : "lessons.cheerDone") : "";
    outcome.replaceChildren(
      isPassed ? make("div", "cheer", {}, awardIcon(say, lesson.star ? "star" : "done"), cheer) : "",
      ...lines.map((line) =>
        make("div", line === lesson.takeaway ? "takeaway" : "", { dir: "auto" }, ...withCards(line)),
      ),
    );
    setClasses(outcome, { passed: isPassed, correction: lesson.isCorrection });
    if (isFirstDrawing || !lines.length) return;
    view.announce([cheer, lesson.spokenNews, deadEnd, ending].filter(Boolean).join(" "));
    if (isPassed && session.scene.status === "won") celebrate(view.felt, view.art);
  }

  function drawChoices(course: CourseView, lesson: LessonView): void {
    const offered = choicesOf(say, course, lesson);
    if (!choicesChanged(lesson.serial, offered)) return;
    const hadFocus = choices.matches(":focus-within");
    choices.replaceChildren(
      ...offered.map(([label, action, classes]) => button(`action ${classes}`, label, () => session.act(action))),
    );
    const leadsOn = root.matches(":focus-within") && (lesson.options.length || lesson.state === "passed");
    // Enter then leads on. Answers are a Tab away, since a focused one would look like the right one.
    const first = lesson.options.length ? choices : choices.querySelector("button");
    if (hadFocus || leadsOn) (first ?? view.felt).focus({ preventScroll: true });
  }

  /** News comes beneath the task, which on a small screen may fill the panel by itself. */
  function scrollToNews({ serial, index, state, message, canTakeRetryBack }: LessonView): void {
    if (!newsChanged(serial, state, message)) return;
    const hasRetried = !indexChanged(index);
    if (message) scroller.scrollTop += outcome.getBoundingClientRect().top - scroller.getBoundingClientRect().top - 8;
    else if (canTakeRetryBack && hasRetried) scroller.scrollTop = scroller.scrollHeight;
  }

  view.onUpdate(() => {
    const [course, lesson] = [courseOf(session), lessonOf(session)];
    setClasses(root, { failed: lesson.state === "failed" });
    drawTask(course, lesson);
    measure(lesson);
    drawOutcome(course, lesson);
    drawChoices(course, lesson);
    scrollToNews(lesson);
    isFirstDrawing = false;
  });
}

/** The lesson beside the felt: what to do, how it went, and the buttons that lead on. */
import { iconButton, relabel } from "../controls/icons";
import { button, changeDetector, counted, enable, make, setAttributes, setClasses, setText, withCards } from "../dom";
import type { Action, CourseView, LessonView } from "../protocol";
import { celebrate } from "../table/motion";
import type { View } from "../view";
import { markIcon } from "./marks";
import { courseOf, lessonOf } from "./state";

type Choice = [label: string, action: Action, classes: string];

const HELP_LABELS = { nudge: "Hint", pointer: "Point it out", solution: "Show the answer" };
const DEAD_END = "This is a dead end. Ask for help, and I will find the move to take back.";

function whereabouts({ title, lessons }: CourseView, { index }: LessonView): string {
  if (index >= lessons.length) return `${title} · Puzzles`;
  return lessons.length > 1 ? `${title} · Lesson ${index + 1} of ${lessons.length}` : "Lesson";
}

/** What to say when the last lesson is passed. */
function farewell({ lessons, nextPuzzle }: CourseView, { index, state }: LessonView): string {
  if (state !== "passed" || lessons.length === 1 || index !== lessons.length - 1) return "";
  const left = lessons.filter(([, mark]) => mark === "new").length;
  if (left) return `That was the last lesson. The list has ${left} more to pass.`;
  return `That completes the course.${nextPuzzle ? " Puzzles are next, as many as you like." : ""}`;
}

/** The buttons that belong to the moment: answers, or ways on from a wrong move or a finished lesson. */
function choicesOf(course: CourseView, lesson: LessonView): Choice[] {
  const next: Action = { type: "open", index: lesson.index + 1 };
  const retry: Action = { type: "retry" };
  switch (lesson.state) {
    case "trying": {
      const answers = lesson.options.map(
        ([option, wording]): Choice => [wording, { type: "answer", option }, "option"],
      );
      return lesson.canTakeRetryBack ? [...answers, ["Back to my last try", { type: "take_retry_back" }, ""]] : answers;
    }
    case "shown":
      return [["Try it myself", { type: "try_myself" }, "primary"]];
    case "failed": {
      const show: Choice[] = [["Show me why", { type: "show_failure" }, ""]];
      return [["Take it back", { type: "take_back" }, "primary"], ...(lesson.canShowFailure ? show : [])];
    }
    case "passed": {
      const beyond = lesson.index + 1 - course.lessons.length;
      const label = beyond < 0 ? "Next lesson" : beyond ? "Next puzzle" : "On to the puzzles";
      const onward: Choice[] = [[label, beyond ? next : { ...next, index: course.nextPuzzle }, "primary"]];
      const again: Choice[] = [["Try for the star", retry, ""]];
      return [...(lesson.hasNext ? onward : []), ...(lesson.star ? [] : again)];
    }
  }
}

/** The first click changes what these buttons do, so the second would give an answer or cost a star unseen. */
function ignoreDoubleClicks(element: HTMLElement): void {
  element.addEventListener("click", (event) => event.detail > 1 && event.stopImmediatePropagation(), true);
}

function addNavigation(view: View): HTMLElement {
  const { session } = view;
  const go = (offset: number) => () => session.act({ type: "open", index: lessonOf(session).index + offset });
  const back = iconButton("back", "Back", go(-1), "", "B");
  const help = iconButton("hint", "Hint", () => session.act({ type: "help" }), "worded", "H");
  const retry = iconButton("restart", "Retry", () => session.act({ type: "retry" }), "worded", "Home");
  const next = iconButton("forward", "Next", go(1), "", "N");
  setAttributes(help, { "data-purpose": "Help, a step at a time" });
  ignoreDoubleClicks(help);
  view.onUpdate(() => {
    const { index, hasNext, state, help: step } = lessonOf(session);
    enable(back, index);
    enable(next, hasNext);
    enable(help, state === "trying" || state === "failed");
    relabel(help, "hint", HELP_LABELS[step]);
  });
  return make("div", "steer", {}, back, help, retry, next);
}

export function addLesson(view: View): void {
  const { session, root, stage } = view;
  const place = make("div", "whereabouts");
  const title = make("div", "lesson-title", { role: "heading", "aria-level": 2 });
  const task = make("div", "task");
  const par = make("div", "par");
  const outcome = make("div", "outcome");
  const choices = make("div", "choices", { tabindex: -1 });
  ignoreDoubleClicks(choices);
  const scroller = make("div", "reading", { tabindex: 0 }, place, title, task, par, outcome, choices);
  const panel = make("div", "lesson", { role: "group", "aria-label": "Lesson" }, scroller, addNavigation(view));
  const room = make("div", "classroom");
  stage.before(room);
  room.append(panel, make("div", "desk", {}, stage));
  const [attemptChanged, outcomeChanged, choicesChanged] = [changeDetector(), changeDetector(), changeDetector()];
  const [newsChanged, indexChanged] = [changeDetector(), changeDetector()];
  let isFirstDrawing = true;

  function drawTask(course: CourseView, lesson: LessonView): void {
    if (!attemptChanged(lesson.serial)) return;
    setText(place, whereabouts(course, lesson));
    setText(title, lesson.title);
    task.replaceChildren(...withCards(lesson.text));
    setText(
      par,
      lesson.par ? `Par is ${counted(lesson.par, "move")}. For a star, keep to it without “Point it out”.` : "",
    );
    scroller.scrollTop = 0;
    const stop = /[.?!…]$/.test(lesson.title) ? "" : ".";
    if (!isFirstDrawing) view.announce(`${place.textContent}. ${lesson.title}${stop} ${lesson.text}`);
  }

  function drawOutcome(course: CourseView, lesson: LessonView): void {
    const isPassed = lesson.state === "passed";
    const isStuck = lesson.state === "trying" && session.get("_stuck") && session.get("coach");
    const lines = [lesson.message || (isStuck ? DEAD_END : ""), lesson.takeaway, farewell(course, lesson)].filter(
      Boolean,
    );
    if (!outcomeChanged(lesson.serial, lesson.state, lines)) return;
    // An open panel would hide the news.
    if (lines.length || !session.scene.step) view.drawer.close();
    const cheer = isPassed ? (lesson.star ? "Well done!" : "Passed") : "";
    outcome.replaceChildren(
      isPassed ? make("div", "cheer", {}, markIcon(lesson.star ? "star" : "done"), cheer) : "",
      ...lines.map((line) => make("div", line === lesson.takeaway ? "takeaway" : "", {}, ...withCards(line))),
    );
    outcome.hidden = !lines.length;
    setClasses(outcome, { passed: isPassed, correction: lesson.isCorrection });
    if (isFirstDrawing || !lines.length) return;
    view.announce([cheer, ...lines].join(" "));
    if (isPassed && session.scene.status === "won") celebrate(view.felt, view.art);
  }

  function drawChoices(course: CourseView, lesson: LessonView): void {
    const offered = choicesOf(course, lesson);
    if (!choicesChanged(lesson.serial, offered)) return;
    setClasses(scroller, { asking: lesson.options.length });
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
    drawOutcome(course, lesson);
    drawChoices(course, lesson);
    scrollToNews(lesson);
    isFirstDrawing = false;
  });
}

/** The course as a whole: the list of lessons, and the bar that shows how far the learner is. */
import type { Panel } from "../controls/drawer";
import { button, changeDetector, counted, make, setAttributes, setText } from "../dom";
import type { View } from "../view";
import { markIcon } from "./marks";
import { courseOf, lessonOf } from "./state";

function listPanel(view: View): Panel {
  const { session, drawer } = view;
  const element = make("ol", "lessons");
  const changed = changeDetector();

  function row(index: number, isCurrent: boolean, ...content: (Node | string)[]): HTMLElement {
    const open = () => {
      session.act({ type: "open", index });
      drawer.close();
    };
    const entry = button("entry", "", open, { "aria-current": isCurrent && "step" });
    entry.append(...content);
    return make("li", "", {}, entry);
  }

  function update(): void {
    const [{ lessons, nextPuzzle }, current] = [courseOf(session), lessonOf(session).index];
    if (!changed(lessons, nextPuzzle, current)) return;
    const rows = lessons.map(([title, mark], index) =>
      row(
        index,
        index === current,
        make("span", "number", {}, `${index + 1}`),
        make("span", "what", {}, title),
        markIcon(mark),
      ),
    );
    if (nextPuzzle) {
      const symbol = make("span", "number", { "aria-hidden": true }, "∞");
      rows.push(row(nextPuzzle, current >= lessons.length, symbol, make("span", "what", {}, "Puzzles without end")));
    }
    element.replaceChildren(...rows);
    const shown = element.querySelector<HTMLElement>("[aria-current]");
    if (shown) drawer.reveal(shown);
  }

  return { element, update };
}

export function courseTools(view: View): HTMLElement[] {
  const { session } = view;
  const opener = view.drawer.opener({
    id: "lessons",
    icon: "moves",
    title: "Lessons",
    makePanel: () => listPanel(view),
    classes: "worded",
    keys: "L",
  });
  const bar = make("span", "progress", { role: "progressbar", "aria-label": "Lessons passed", "aria-valuemin": 0 });
  const score = make("span", "score");
  const changed = changeDetector();
  view.onUpdate(() => {
    const [{ lessons }, { index }] = [courseOf(session), lessonOf(session)];
    if (!changed(lessons, index)) return;
    const passed = lessons.filter(([, mark]) => mark !== "new").length;
    const stars = lessons.filter(([, mark]) => mark === "star").length;
    const summary = `${passed} of ${lessons.length} passed, ${counted(stars, "star")}`;
    bar.replaceChildren(...lessons.map(([, mark], at) => make("span", `mark-${mark}${at === index ? " here" : ""}`)));
    setAttributes(bar, { "aria-valuenow": passed, "aria-valuemax": lessons.length, "aria-valuetext": summary });
    setText(score, summary);
    for (const each of [opener, bar, score]) each.hidden = lessons.length === 1;
  });
  return [opener, bar, score];
}

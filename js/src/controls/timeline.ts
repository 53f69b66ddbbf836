/** The timeline: buttons, a scrubber with the review's marks, the speed, and the list of moves. */
import { button, changeDetector, enable, make, setAttributes } from "../dom";
import type { State } from "../types";
import type { View } from "../view";
import type { Panel } from "./drawer";
import { iconButton, relabel } from "./icons";
import { menu } from "./panels";

const ROWS_AHEAD = 30;
const ROOM_AROUND_A_ROW = 100;
const SIGNS = { winnable: "✓", unknown: "?", unwinnable: "✗" };

function verdictAt(review: State["_review"], step: number): keyof typeof SIGNS | undefined {
  if (!review || step > review.end) return undefined;
  if (step <= (review.winnable ?? -1)) return "winnable";
  return step >= (review.unwinnable ?? Number.POSITIVE_INFINITY) ? "unwinnable" : "unknown";
}

function reviewStripes(review: State["_review"], last: number): string {
  if (!review) return "";
  const { winnable, unwinnable, end } = review;
  const upTo = (step: number) => `0 ${(100 * (step + 0.5)) / Math.max(last, 1)}%`;
  const stripes = [`var(--good) ${upTo(winnable ?? -1)}`, `var(--muted) ${upTo((unwinnable ?? end + 1) - 1)}`];
  return `linear-gradient(90deg,${stripes},var(--bad) ${upTo(end)},transparent 0)`;
}

export function addTimeline(view: View): void {
  const { session } = view;
  const { player } = session;
  const goto = (step: number) => session.act({ type: "goto", step });
  const first = iconButton("first", "First move", () => goto(0));
  const back = iconButton("back", "Back one move", () => session.act({ type: "back" }), "", "[");
  const play = iconButton("play", "Play", () => (player.isPlaying ? player.pause() : player.play()), "", "P");
  const forward = iconButton("forward", "Forward one move", () => session.act({ type: "forward" }), "", "]");
  const last = iconButton("last", "Last move", () => goto(session.scene.last), "", "End");
  const scrubber = make("input", "", { type: "range", min: 0, "aria-label": "Move number" });
  const stripes = make("div", "stripes");
  const speed = menu(["0.5", "1", "2", "4"].map((factor) => [factor, `${factor}×`]));
  setAttributes(speed, { "aria-label": "Speed" });
  speed.onchange = () => {
    player.speed = Number(speed.value);
    session.changed();
  };
  const moves = view.drawer.opener("moves", "Moves", () => movesPanel(view), "roomy", "L");
  const track = make("div", "track", {}, scrubber, stripes);
  view.root.append(make("div", "timeline", {}, first, back, play, forward, last, track, speed, moves));

  // A scrub sends one step at a time, and then the latest, rather than every step on the way.
  let scrubbedTo: number | undefined;
  scrubber.oninput = () => {
    scrubbedTo = scrubber.valueAsNumber;
    session.changed();
  };

  view.onUpdate(() => {
    if (scrubbedTo !== undefined && !session.unsettled.length) {
      goto(scrubbedTo);
      scrubbedTo = undefined;
    }
    const { scene, unsettled } = session;
    const verdict = verdictAt(session.get("_review"), scene.step);
    const valueText = `Move ${scene.step} of ${scene.last}${verdict ? `, ${verdict}` : ""}`;
    setAttributes(scrubber, { max: scene.last, "aria-valuetext": valueText });
    if (!unsettled.length) scrubber.valueAsNumber = scene.step;
    stripes.style.background = reviewStripes(session.get("_review"), scene.last);
    if (speed.value !== String(player.speed)) speed.value = String(player.speed);
    for (const each of [first, back]) enable(each, scene.step || unsettled.length);
    for (const each of [forward, last]) enable(each, scene.step < scene.last || unsettled.length);
    enable(play, scene.last);
    relabel(play, player.isPlaying ? "pause" : "play", player.isPlaying ? "Pause" : "Play");
  });
}

function movesPanel({ session, drawer }: View): Panel {
  const element = make("div", "moves");
  const [rowsChanged, stepChanged] = [changeDetector(), changeDetector()];
  let buttons = new Map<number, HTMLElement>();
  /** The row to keep in sight when more rows have been asked for. */
  let readingAt: number | undefined;

  function row(step: number, move: string, comment: string): HTMLElement {
    const verdict = verdictAt(session.get("_review"), step);
    const entry = button("move", make("span", "number", {}, step ? `${step}.` : ""), () =>
      session.act({ type: "goto", step }),
    );
    entry.append(make("span", "", {}, move), make("small", "", {}, comment));
    if (verdict)
      entry.append(make("span", verdict, { role: "img", "aria-label": verdict, title: verdict }, SIGNS[verdict]));
    buttons.set(step, entry);
    return entry;
  }

  function fetcher(label: string, from: number, direction: number): HTMLElement {
    return button("action", label, () => {
      readingAt = from;
      session.act({ type: "rows", step: Math.max(from + direction * ROWS_AHEAD, 0) });
    });
  }

  element.onkeydown = (event) => {
    const type = { ArrowUp: "back", ArrowDown: "forward" }[event.key];
    if (!type) return;
    event.preventDefault();
    session.act({ type });
  };

  return {
    element,
    update() {
      const [{ first, rows }, { step, last }] = [session.get("_moves"), session.scene];
      const end = first + rows.length - 1;
      const hadFocus = element.matches(":focus-within");
      const isRedrawn = rowsChanged(first, rows, end < last, session.get("_review"));
      if (isRedrawn) {
        buttons = new Map();
        element.replaceChildren(
          first > 1 ? fetcher("Earlier moves", first, -1) : row(0, "Start", ""),
          ...rows.map(([move, comment], index) => row(first + index, move, comment)),
          end < last ? fetcher("Later moves", end, 1) : "",
        );
      }
      const isNewStep = stepChanged(step);
      const current = buttons.get(step);
      if (isNewStep) readingAt = undefined;
      if (!current && readingAt === undefined) session.request({ type: "rows", step });
      if (!isRedrawn && !isNewStep) return;
      // One row is in the tab order, and the arrow keys go to the others.
      const tabStop = buttons.get(readingAt ?? step) ?? buttons.get(first);
      for (const entry of buttons.values()) {
        setAttributes(entry, { "aria-current": entry === current && "step", tabindex: entry === tabStop ? 0 : -1 });
      }
      if (hadFocus) tabStop?.focus({ preventScroll: true });
      if (tabStop) drawer.reveal(tabStop, ROOM_AROUND_A_ROW);
    },
  };
}

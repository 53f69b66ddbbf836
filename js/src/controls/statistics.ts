/** The panel of statistics: figures, a chart and a list of recent games, and the days whose deal was won. */
import "../styles/statistics.css";
import { button, changeDetector, make } from "../dom";
import type { RecentGame, Statistics } from "../protocol";
import type { View } from "../view";
import type { Panel } from "./drawer";
import { field, menu } from "./forms";

const DAYS_SHOWN = 14;
const SIGNS = { won: "✓", lost: "✗", abandoned: "✗", unwinnable: "–" };
const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

/** A date in the player's own time zone, as 2030-01-31. */
export function isoDay(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function heading(text: string): HTMLElement {
  return make("div", "subheading", {}, text);
}

function chart(recent: RecentGame[]): HTMLElement {
  const bars = recent.map(({ deal, outcome, words, home }) => {
    const bar = make("span", "bar");
    bar.style.height = `${Math.max(100 * home, 4)}%`;
    const column = make("span", "column", {}, bar);
    return make("span", `game-${outcome}`, { title: `Deal ${deal}: ${words}` }, column, SIGNS[outcome]);
  });
  const won = recent.filter(({ outcome }) => outcome === "won").length;
  const label = `The cards sent home in the last ${recent.length} games, of which ${won} were won`;
  return make("div", "chart", { role: "img", "aria-label": label }, ...bars);
}

function days(daysWon: string[]): HTMLElement {
  const cells = Array.from({ length: DAYS_SHOWN }, (_, index) => {
    const date = new Date();
    date.setDate(date.getDate() + index + 1 - DAYS_SHOWN);
    const isWon = daysWon.includes(isoDay(date));
    const label = `${DAY.format(date)}: ${isWon ? "won" : "not won"}`;
    const attributes = { role: "img", "aria-label": label, title: label };
    return make("span", isWon ? "day-won" : "", attributes, `${isWon ? "✓" : ""}${date.getDate()}`);
  });
  return make("div", "days", {}, ...cells);
}

function sections({ session, drawer }: View, { game, options, figures, recent, daysWon }: Statistics): HTMLElement[] {
  const rows = recent.toReversed().map(({ deal, date, outcome, words }) => {
    const when = Number.isNaN(Date.parse(date)) ? "" : `${DAY.format(new Date(date))} · `;
    const text = make("span", "words", {}, `Deal ${deal}`, make("small", "", {}, when + words));
    const again = () => {
      session.act({ type: "new", game, options, deal });
      drawer.close();
    };
    const offer = outcome !== "won" && button("action", "Deal again", again, { "aria-label": `Deal again: ${deal}` });
    return make("div", "result", {}, text, offer);
  });
  const list = figures.flatMap(([label, value]) => [make("dt", "", {}, label), make("dd", "", {}, value)]);
  return [
    make("dl", "figures", {}, ...list),
    ...[heading("Cards home, game by game"), chart(recent)],
    ...[heading("Deals of the day"), days(daysWon)],
    ...[heading("Recent games"), ...rows],
  ];
}

export function statisticsPanel(view: View): Panel {
  const { session } = view;
  const [element, body] = [make("div", "form"), make("div", "statistics")];
  const [resultsChanged, statisticsChanged] = [changeDetector(), changeDetector()];
  let chosen: string | undefined;

  function draw(all: Statistics[]): void {
    const { game, options } = session.get("_plan");
    const isCurrent = (it: Statistics) => it.game === game && JSON.stringify(it.options) === JSON.stringify(options);
    const shown = all.find(({ title }) => title === chosen) ?? all.find(isCurrent) ?? all[0];
    const choice = menu(
      all.map(({ title }) => [title, title]),
      shown?.title,
    );
    const fill = () => {
      const statistics = all.find(({ title }) => title === choice.value);
      body.replaceChildren(...(statistics ? sections(view, statistics) : ["No game has been finished yet."]));
    };
    choice.onchange = () => {
      chosen = choice.value;
      fill();
    };
    fill();
    const note = 'These last as long as this board. To keep them, add profile="me.json" to the cell.';
    element.replaceChildren(
      shown ? field("Game", choice) : "",
      body,
      session.get("_has_profile") ? "" : make("small", "", {}, note),
    );
  }

  return {
    element,
    update() {
      if (resultsChanged(session.get("_results_version"))) session.send({ type: "statistics" });
      const all = session.get("_statistics") ?? [];
      if (statisticsChanged(all)) draw(all);
    },
  };
}

export function statisticsTool(view: View): HTMLElement {
  const makePanel = () => statisticsPanel(view);
  return view.drawer.opener({ id: "statistics", icon: "chart", title: "Statistics", makePanel, keys: "T" });
}

/** The panels for choosing a game, the settings and the rules. */
import { button, changeDetector, enable, make, setAttributes, setText } from "../dom";
import type { KernelLink } from "../sync/kernel";
import type { State } from "../types";
import type { View } from "../view";
import type { Panel } from "./drawer";

type Switch = "four_color" | "one_click" | "coach" | "winnable_only";

export function menu(choices: [value: string, label: string][], value = ""): HTMLSelectElement {
  const options = choices.map(([choice, label]) =>
    make("option", "", { value: choice, selected: choice === value }, label),
  );
  return make("select", "", {}, ...options);
}

function field(label: string, control: HTMLElement): HTMLElement {
  return make("label", "field", {}, make("span", "", {}, label), control);
}

/** A setting as the person last asked for it, so that its control doesn't jump back while Python is busy. */
function wanted<Name extends keyof State>({ session }: View, name: Name): State[Name] {
  const asked = session.link.pending.findLast((action) => action.type === "set" && action.name === name);
  return asked ? (asked.value as State[Name]) : session.get(name);
}

function switchFor(view: View, name: Switch, label: string, note = ""): Required<Panel> {
  const box = make("input", "", { type: "checkbox" });
  box.onchange = () => view.session.act({ type: "set", name, value: box.checked });
  const element = make("label", "switch", {}, box, make("span", "", {}, label, note && make("small", "", {}, note)));
  return {
    element,
    update() {
      box.checked = Boolean(wanted(view, name));
    },
  };
}

function autoPlayFor(view: View): Required<Panel> {
  const choice = menu([
    ["off", "Off"],
    ["aces", "Aces"],
    ["safe", "Safe cards"],
  ]);
  choice.onchange = () => view.session.act({ type: "set", name: "auto_play", value: choice.value });
  const note = make("small", "", {}, "Sends cards home after your move. A safe card provably can't lose the game.");
  return {
    element: make("div", "field", {}, field("Auto-play", choice), note),
    update() {
      choice.value = wanted(view, "auto_play") ?? "off";
    },
  };
}

/** The settings. Without `offersHelp` it leaves out those that would give a lesson's answer away. */
export function settingsPanel(view: View, offersHelp: boolean): Panel {
  const settings = [
    switchFor(view, "four_color", "Four colours", "A colour for each suit."),
    switchFor(view, "one_click", "One click", "A click on a card moves it."),
  ];
  const coach = switchFor(view, "coach", "Coach", "Marks the cards that can move, and warns when a move loses.");
  if (offersHelp) settings.push(coach, autoPlayFor(view));
  return {
    element: make("div", "form", {}, ...settings.map(({ element }) => element)),
    update() {
      for (const { update } of settings) update();
    },
  };
}

export function gamePanel(view: View, link: KernelLink): Panel {
  const { session, drawer } = view;
  const [catalogue = [], plan] = [session.get("_catalogue"), session.get("_plan")];
  const game = menu(
    catalogue.map(({ name, title }) => [name, title]),
    plan.game,
  );
  const optionFields = make("div", "form");
  let options: [string, HTMLSelectElement][] = [];
  function showOptions(): void {
    const offered = catalogue.find(({ name }) => name === game.value)?.options ?? [];
    options = offered.map(({ key, choices }) => [key, menu(choices, plan.options[key])]);
    optionFields.replaceChildren(...options.map(([, control], index) => field(offered[index]?.label ?? "", control)));
  }
  game.onchange = showOptions;
  showOptions();
  const deal = make("input", "", { type: "text", inputmode: "numeric", placeholder: "random", autocomplete: "off" });
  const winnable = switchFor(view, "winnable_only", "Winnable deals only");
  const start = make("button", "action primary", {}, "Start");
  const previous = button("action", "Previous game", () => session.act({ type: "previous" }));
  const copied = make("div", "form");
  const copy = button("action", "Copy game", () => copyGame(view, link, copied));
  const fields = [field("Game", game), optionFields, field("Deal number", deal), winnable.element];
  const element = make("form", "form", {}, ...fields, start, make("div", "row", {}, previous, copy), copied);
  let serialAtStart: number | undefined;
  element.onsubmit = (event) => {
    event.preventDefault();
    serialAtStart = session.get("_plan").serial;
    const chosen = Object.fromEntries(options.map(([key, control]) => [key, control.value]));
    session.act({ type: "new", game: game.value, options: chosen, deal: deal.value });
  };
  return {
    element,
    update() {
      const { serial, solver } = session.get("_plan");
      winnable.update();
      winnable.element.hidden = !solver;
      enable(previous, session.get("_has_previous"));
      // It stays open until the game has begun, so that a mistyped number can be mended.
      if (serial > (serialAtStart ?? serial)) drawer.close();
    },
  };
}

function copyGame(view: View, link: KernelLink, output: HTMLElement): void {
  link.onRecord = async (record) => {
    const text = make("textarea", "", { readonly: true, rows: 5, "aria-label": "The game's record" }, record);
    const outcome = make("small");
    output.replaceChildren(outcome, text);
    try {
      await navigator.clipboard.writeText(record);
      setText(outcome, "Copied.");
    } catch {
      // Browsers refuse outside https and localhost, and in some frames.
      text.select();
      setText(outcome, document.execCommand("copy") ? "Copied." : "Copy the record from here.");
    }
    view.announce(outcome.textContent ?? "");
    view.drawer.reveal(output);
  };
  view.session.act({ type: "copy" });
}

/** The rule sheet, with the rule behind the latest refusal marked. */
export function rulesPanel({ session, drawer }: View): Panel {
  const element = make("ol", "rules");
  const changed = changeDetector();
  return {
    element,
    update() {
      const [{ rules }, broken] = [session.get("_plan"), session.get("_notice")?.rule];
      if (!changed(rules, broken)) return;
      const items = rules.map(([, text]) => make("li", "", {}, text));
      element.replaceChildren(...items);
      const item = items[rules.findIndex(([id]) => id === broken)];
      if (!item) return;
      setAttributes(item, { "aria-current": true });
      drawer.reveal(item);
    },
  };
}

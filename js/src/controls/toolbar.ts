/** The row of buttons above the felt. */
import { enable, make, setAttributes } from "../dom";
import { keysPanel } from "../input/keyboard";
import type { Action } from "../protocol";
import type { KernelLink } from "../sync/kernel";
import { titleOf, type View } from "../view";
import { gamePanel } from "./game";
import { type IconName, iconButton, relabel } from "./icons";
import { rulesPanel } from "./rules";
import { fullScreenTool } from "./screen";
import { settingsPanel } from "./settings";

function tool(view: View, icon: IconName, label: string, action: Action, classes: string, keys: string): HTMLElement {
  return iconButton(icon, label, () => view.session.act(action), classes, keys);
}

export function gameTools(view: View, link: KernelLink): HTMLElement[] {
  const game = view.drawer.opener({
    id: "game",
    icon: "game",
    title: "Choose a game",
    makePanel: () => gamePanel(view, link),
    classes: "worded title",
    keys: "G",
  });
  const newDeal = tool(view, "deal", "New deal", { type: "new" }, "roomy", "N");
  view.onUpdate(() => {
    relabel(game, "game", titleOf(view.session.get("_plan")));
  });
  setAttributes(game, { "data-purpose": "Choose a game" });
  return [game, newDeal];
}

export function historyTools(view: View): HTMLElement[] {
  const restart = tool(view, "restart", "Restart", { type: "restart" }, "spacious", "Home");
  const undo = tool(view, "undo", "Undo", { type: "undo" }, "roomy", "U Control+Z");
  const redo = tool(view, "redo", "Redo", { type: "redo" }, "spacious", "R Control+Y Control+Shift+Z");
  view.onUpdate(() => {
    // With actions on their way, only Python can tell what is possible.
    const { scene, unsettled } = view.session;
    for (const each of [restart, undo]) enable(each, scene.step || unsettled.length);
    enable(redo, scene.step < scene.last || unsettled.length);
  });
  return [restart, undo, redo];
}

export function solverTools(view: View): HTMLElement[] {
  const hint = tool(view, "hint", "Hint", { type: "hint" }, "roomy", "H");
  const canWin = tool(view, "win", "Can I still win?", { type: "can_win" }, "roomy", "W");
  const review = tool(view, "review", "Review", { type: "review" }, "spacious", "V");
  view.onUpdate(() => {
    const { scene } = view.session;
    for (const each of [hint, canWin, review]) each.hidden = !view.session.get("_has_solver");
    enable(hint, scene.status === "playing");
    enable(canWin, scene.status !== "won");
    enable(review, scene.step);
  });
  return [hint, canWin, review];
}

export function helpTools(view: View): HTMLElement[] {
  return [
    view.drawer.opener({
      id: "rules",
      icon: "rules",
      title: "Rules",
      makePanel: () => rulesPanel(view),
      classes: "spacious",
      keys: "?",
    }),
    view.drawer.opener({
      id: "keys",
      icon: "keys",
      title: "Keys",
      makePanel: () => ({ element: keysPanel(view) }),
      keys: "K",
    }),
  ];
}

export function settingsTool(view: View, offersHelp = true): HTMLElement {
  return view.drawer.opener({
    id: "settings",
    icon: "settings",
    title: "Settings",
    makePanel: () => settingsPanel(view, offersHelp),
    keys: "S",
  });
}

/** Put groups of tools above the felt. A board that is only for watching has none. */
export function addToolbar(view: View, ...groups: HTMLElement[][]): void {
  const toolbar = make("div", "toolbar");
  for (const tools of groups) {
    // On a phone, the group with the game's title has a row to itself.
    toolbar.append(make("div", tools[0]?.matches(".sw-title") ? "tools lead" : "tools", {}, ...tools));
  }
  toolbar.lastElementChild?.append(fullScreenTool(view));
  view.stage.before(toolbar);
  view.onUpdate(() => {
    toolbar.hidden = !view.session.get("interactive");
    if (toolbar.hidden) view.drawer.closeIfOpenedFrom(toolbar);
  });
}

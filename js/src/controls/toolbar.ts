/** The row of buttons above the felt. */
import { enable, make, setAttributes } from "../dom";
import { keysPanel } from "../input/keyboard";
import type { KernelLink } from "../sync/kernel";
import { titleOf, type View } from "../view";
import { type IconName, iconButton, relabel } from "./icons";
import { gamePanel, rulesPanel, settingsPanel } from "./panels";

function tool(view: View, icon: IconName, label: string, type: string, classes: string, keys: string): HTMLElement {
  return iconButton(icon, label, () => view.session.act({ type }), classes, keys);
}

export function gameTools(view: View, link: KernelLink): HTMLElement[] {
  const game = view.drawer.opener("game", "Choose a game", () => gamePanel(view, link), "worded title", "G");
  const newDeal = tool(view, "deal", "New deal", "new", "roomy", "N");
  view.onUpdate(() => {
    relabel(game, "game", titleOf(view.session.get("_plan")));
  });
  setAttributes(game, { "data-purpose": "Choose a game" });
  return [game, newDeal];
}

export function historyTools(view: View): HTMLElement[] {
  const restart = tool(view, "restart", "Restart", "restart", "spacious", "Home");
  const undo = tool(view, "undo", "Undo", "undo", "roomy", "U Control+Z");
  const redo = tool(view, "redo", "Redo", "redo", "spacious", "R Control+Y Control+Shift+Z");
  view.onUpdate(() => {
    // With actions on their way, only Python can tell what is possible.
    const { scene, unsettled } = view.session;
    for (const each of [restart, undo]) enable(each, scene.step || unsettled.length);
    enable(redo, scene.step < scene.last || unsettled.length);
  });
  return [restart, undo, redo];
}

export function solverTools(view: View): HTMLElement[] {
  const hint = tool(view, "hint", "Hint", "hint", "roomy", "H");
  const canWin = tool(view, "win", "Can I still win?", "can_win", "roomy", "W");
  const review = tool(view, "review", "Review", "review", "spacious", "V");
  view.onUpdate(() => {
    const { scene } = view.session;
    for (const each of [hint, canWin, review]) each.hidden = !view.session.get("_plan").solver;
    enable(hint, scene.status === "playing");
    enable(canWin, scene.status !== "won");
    enable(review, scene.step);
  });
  return [hint, canWin, review];
}

export function helpTools(view: View): HTMLElement[] {
  return [
    view.drawer.opener("rules", "Rules", () => rulesPanel(view), "spacious", "?"),
    view.drawer.opener("keys", "Keys", () => ({ element: keysPanel(view) }), "", "K"),
  ];
}

export function settingsTool(view: View, offersHelp = true): HTMLElement {
  return view.drawer.opener("settings", "Settings", () => settingsPanel(view, offersHelp), "", "S");
}

/** Put groups of tools above the felt. A board that is only for watching has none. */
export function addToolbar(view: View, ...groups: HTMLElement[][]): void {
  const toolbar = make("div", "toolbar");
  for (const tools of groups) {
    // On a phone, the group with the game's title has a row to itself.
    toolbar.append(make("div", tools[0]?.matches(".sw-title") ? "tools lead" : "tools", {}, ...tools));
  }
  view.stage.before(toolbar);
  view.onUpdate(() => {
    toolbar.hidden = !view.session.get("interactive");
    if (toolbar.hidden) view.drawer.closeIfOpenedFrom(toolbar);
  });
}

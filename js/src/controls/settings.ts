/** The panel of settings. */
import { make } from "../dom";
import type { View } from "../view";
import type { Panel } from "./drawer";
import { menuFor, switchFor } from "./forms";

const AUTO_PLAY: [string, string][] = [
  ["off", "Off"],
  ["aces", "Aces"],
  ["safe", "Safe cards"],
];

/** Without `offersHelp` it leaves out the settings that would give a lesson's answer away. */
export function settingsPanel(view: View, offersHelp: boolean): Panel {
  const settings = [
    switchFor(view, "four_color", "Four colours", "A colour for each suit."),
    switchFor(view, "one_click", "One click", "A click on a card moves it."),
  ];
  if (offersHelp) {
    const note = "Sends cards home after your move. A safe card provably can't lose the game.";
    settings.push(
      switchFor(view, "clock", "Clock", "Shows the time beside the move count."),
      switchFor(view, "coach", "Coach", "Marks the cards that can move, and warns when a move loses."),
      switchFor(view, "analysis", "Analysis", "Shows what each move is worth."),
      menuFor(view, "auto_play", "Auto-play", AUTO_PLAY, note),
    );
  }
  return {
    element: make("div", "form", {}, ...settings.map(({ element }) => element)),
    update() {
      for (const { update } of settings) update();
    },
  };
}

/** Keys. None reaches the notebook while the board has the focus, and Escape gives the focus back. */

import { make, setAttributes, setClasses } from "../dom";
import { WHOLE_PILE } from "../protocol";
import type { View } from "../view";
import { Cursor } from "./cursor";
import { Hand } from "./hand";
import { addPointer } from "./pointer";
import { isTyping, pressShortcut } from "./shortcuts";

const TABLE_KEYS = [
  ["← →", "Previous or next pile"],
  ["↑ ↓", "Along a column, or to the pile above or below"],
  ["Shift ↑ ↓", "Through the cards of any pile"],
  ["1 to 9", "To that pile"],
  ["M", "To the next card that can move, or the next target"],
  ["Enter, Space", "Pick up, or put down"],
  ["F", "Send the card to its foundation"],
  ["D", "Deal"],
  ["Z", "Spread a long column out, or close it up"],
  ["Esc", "Put the card back, close a panel, leave the full screen, or return to the notebook"],
];

/** Let the view be played by pointer and by keys. */
export function addInput(view: View): Hand {
  const { root, felt, table } = view;
  const hand = new Hand(view);
  const cursor = new Cursor(view, hand);
  addPointer(view, hand, (anchor) => cursor.moveTo(anchor));
  const instructions = "Arrow keys go from pile to pile, Enter picks up and puts down, and K lists all keys.";
  setAttributes(felt, { role: "application", "aria-description": instructions });

  function tableCommand({ key, shiftKey }: KeyboardEvent): (() => unknown) | undefined {
    if (/^[1-9]$/.test(key)) return () => cursor.moveTo([`t${key}`, WHOLE_PILE]);
    const choose = () => hand.choose(cursor.anchor, false);
    const card = hand.cards[0] ?? cursor.card;
    const commands: Record<string, () => unknown> = {
      arrowleft: () => cursor.sideways(-1),
      arrowright: () => cursor.sideways(1),
      arrowup: () => (shiftKey ? cursor.withinPile(1) : cursor.vertically(-1)),
      arrowdown: () => (shiftKey ? cursor.withinPile(-1) : cursor.vertically(1)),
      enter: choose,
      " ": choose,
      m: () => cursor.toNextChoice(),
      f: () => card && !hand.onPoint && hand.sendHome(card),
      d: () => hand.onPoint || hand.deal(),
      z: toggleSpread,
    };
    return commands[key.toLowerCase()];
  }

  function toggleSpread(): void {
    const [pile] = cursor.anchor;
    view.spread(table.spreadPile !== pile && table.piles.get(pile)?.spot.fan === "down" ? pile : undefined);
  }

  function runOnTable(command: () => unknown): void {
    const [before, held] = [table.spreadPile, hand.cards[0]];
    // The column may have been spread by its button, with the cursor elsewhere.
    if (before && cursor.anchor[0] !== before) cursor.moveTo([before, WHOLE_PILE]);
    view.focus();
    command();
    if (before && (cursor.anchor[0] !== before || hand.cards[0] !== held)) view.spread();
    cursor.reveal();
  }

  function goBack(): void {
    if (table.spreadPile) view.spread();
    else if (hand.cards.length) {
      hand.release();
      view.announce("Put back.");
    } else if (view.drawer.holdsFocus) view.drawer.close();
    else if (view.fullScreen.isOn) view.fullScreen.leave();
    else {
      root.querySelector<HTMLElement>(":focus")?.blur();
      root.blur();
      root.closest<HTMLElement>(".jp-Cell")?.focus({ preventScroll: true });
    }
  }

  root.onkeydown = (event) => {
    event.stopPropagation();
    setClasses(root, { keys: true });
    const target = event.target as HTMLElement;
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    // Away from the felt, arrows, Enter and Space belong to the focused control.
    const isForTable = isPlain && (target === felt || target === root || /^\w$/.test(event.key));
    const command = event.key === "Escape" ? goBack : !isTyping(event) && isForTable && tableCommand(event);
    if (command === goBack) goBack();
    else if (command) runOnTable(command);
    // Firefox starts its Quick Find on "/" and "'", or on any letter if so set, and takes the focus away.
    const isCharacter = isPlain && /^\S$/.test(event.key) && !isTyping(event);
    if (command || pressShortcut(root, event) || isCharacter) event.preventDefault();
  };
  root.addEventListener("pointerdown", () => setClasses(root, { keys: false }));
  root.onkeyup = () => setClasses(root, { keys: true });
  return hand;
}

/** The list of keys: those of the table, and the shortcut of each button that the view has. */
export function keysPanel({ root, table }: View): HTMLElement {
  const shortcuts = [...root.querySelectorAll("[aria-keyshortcuts]")].map((button) => [
    button.getAttribute("aria-keyshortcuts")?.replaceAll("Control", "Ctrl").replaceAll(" ", ", "),
    button.getAttribute("data-purpose") ?? button.getAttribute("aria-label") ?? button.textContent,
  ]);
  const hasColumns = table.layout.spots.some(({ fan }) => fan === "down");
  const tableKeys = TABLE_KEYS.filter(
    ([key]) => (key !== "D" || table.piles.has("stock")) && (key !== "Z" || hasColumns),
  );
  // Two buttons may share a key, of which one is hidden.
  const rows = [...new Map([...tableKeys, ...shortcuts].map(([keys, effect]) => [keys, effect]))].flatMap(
    ([keys, effect]) => [make("dt", "", {}, keys), make("dd", "", {}, effect)],
  );
  return make("dl", "keylist", {}, ...rows);
}

/** Piles as lists of cards: unconfirmed moves laid over a frame, and which card became which between two frames. */
import type { Request } from "../sync/link";
import { HIDDEN } from "./placement";

export interface Lying {
  card: string;
  /** The pile that Python last saw it in. */
  confirmedIn: string;
}

export type Piles<Item = Lying> = Record<string, Item[]>;

export function isFaceUp(card: string): boolean {
  return !card.startsWith(HIDDEN);
}

/** A frame's piles, with each dropped card waiting at its target. */
export function withPending(frame: Record<string, string>, actions: Request[]): Piles {
  const piles: Piles = {};
  for (const [name, cards] of Object.entries(frame)) {
    piles[name] = cards ? cards.split(" ").map((card) => ({ card, confirmedIn: name })) : [];
  }
  for (const action of actions) {
    if (action.type !== "move" || !action.waitsAt) continue;
    const [source = [], target] = [piles[action.from], piles[action.waitsAt]];
    if (source.at(-action.count)?.card === action.card) target?.push(...source.splice(-action.count));
  }
  return piles;
}

/** For each card of `next`, the item of `previous` that it was. Face-down cards have no identity to go by. */
export function trace<Item extends { card: string }>(previous: Piles<Item>, next: Piles): Piles<Item | undefined> {
  const traced: Piles<Item | undefined> = {};
  const loose: Item[] = [];
  const sameFace = (one: string, other: string) => one.slice(-2) === other.slice(-2);
  const mayBe = (one: string, other: string) => sameFace(one, other) || one === HIDDEN || other === HIDDEN;
  for (const [name, cards] of Object.entries(next)) {
    const before = previous[name] ?? [];
    const firstChange = before.findIndex((item, index) => !cards[index] || !mayBe(item.card, cards[index].card));
    const staying = before.slice(0, firstChange < 0 ? before.length : firstChange);
    traced[name] = cards.map((_, index) => staying[index]);
    loose.push(...before.slice(staying.length).reverse());
  }
  for (const matches of [sameFace, mayBe]) {
    for (const [name, items] of Object.entries(traced)) {
      next[name]?.forEach(({ card }, index) => {
        const found = items[index] ? -1 : loose.findIndex((item) => matches(item.card, card));
        if (found >= 0) [items[index]] = loose.splice(found, 1);
      });
    }
  }
  return traced;
}

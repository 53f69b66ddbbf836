/** Mouse, pen and touch: dragging, clicking and double-clicking. */

import { setClasses } from "../dom";
import type { Anchor } from "../protocol";
import { WHOLE_PILE } from "../protocol";
import { land } from "../table/motion";
import { type Box, CARD_HEIGHT, CARD_WIDTH, cardBox, overlap, reach } from "../table/placement";
import type { CardView, Table } from "../table/table";
import type { View } from "../view";
import type { Hand } from "./hand";

const DRAG_DISTANCE = 5;
const DOUBLE_CLICK_MS = 450;
const MOSTLY = 0.55 * CARD_WIDTH * CARD_HEIGHT;

interface Press {
  id: number;
  x: number;
  y: number;
  anchor?: Anchor;
  card?: CardView;
  /** Whether this press is what picked the card up, and whether it has been dragged since. */
  lifted: boolean;
  dragged?: CardView[];
  /** For a card dragged out of a spread column: the pixels from its place in the closed column to where it lay. */
  shift?: { x: number; y: number };
}

/** A click that a second one may yet make a double-click. */
interface Tap {
  time: number;
  x: number;
  y: number;
  /** The card that a double-click would send home. */
  card?: CardView;
  wasSpread: boolean;
}

/** The pile that a drop means: the one under the pointer, unless the card plainly lies on a legal one. */
function dropTarget(table: Table, point: Box, card: Box, source: string, targets: string[]): string | undefined {
  const piles = [...table.piles].map(([name, { spot }]) => ({
    name,
    covered: overlap(card, reach(spot)),
    pointedAt: overlap(point, reach(spot)) > 0,
  }));
  piles.sort((one, other) => other.covered - one.covered);
  const touched = piles.filter(({ name, covered }) => covered > 0 && name !== source);
  const legal = touched.find(({ name }) => targets.includes(name));
  const pointedAt = piles.find((pile) => pile.pointedAt);
  if (pointedAt && targets.includes(pointedAt.name)) return pointedAt.name;
  return (legal && legal.covered > MOSTLY ? legal : (pointedAt ?? legal ?? touched[0]))?.name;
}

export function addPointer(view: View, hand: Hand, onPress: (anchor: Anchor) => void): void {
  const { felt, table, session } = view;
  let press: Press | undefined;
  let lastTap: Tap | undefined;
  const letGo: CardView[] = [];
  let lastRelease = Number.NEGATIVE_INFINITY;

  function pointOf({ clientX, clientY }: MouseEvent): Box {
    const { left, top } = table.element.getBoundingClientRect();
    return { x: (clientX - left) / table.scale, y: (clientY - top) / table.scale, width: 0.1, height: 0.1 };
  }

  function anchorOfElement(target: EventTarget | null): Anchor | undefined {
    const [name, pile] = [...table.piles].find(([, { element }]) => element.contains(target as Node)) ?? [];
    return name
      ? [name, pile?.cards.find((card) => card.element.contains(target as Node))?.index ?? WHOLE_PILE]
      : undefined;
  }

  /** What is under the pointer. Cards count as lying where they will land, so that a quick player needn't wait for one in flight. */
  function anchorAt(event: PointerEvent): Anchor | undefined {
    const point = pointOf(event);
    for (const [name, { cards, spot }] of table.pointablePiles) {
      const card = cards.findLast(({ box }) => overlap(point, cardBox(box)));
      // With cards in hand, all the room of a pile stands for it.
      if (card || (hand.cards.length && overlap(point, reach(spot)))) return [name, card?.index ?? WHOLE_PILE];
    }
    return table.spreadPile ? undefined : anchorOfElement(event.target);
  }

  /** The cards stay where they were let go until the next update, which knows whether they go on or slide back. */
  function endDrag(): void {
    letGo.push(...(press?.dragged ?? []));
    if (letGo.length) session.changed();
    press = undefined;
  }

  function tap(event: PointerEvent, { anchor, card, lifted }: Press): void {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const first = lastTap && time - lastTap.time < DOUBLE_CLICK_MS ? lastTap : undefined;
    const isSamePlace = first && Math.hypot(x - first.x, y - first.y) < 2 * DRAG_DISTANCE;
    // Where one click already acts, the second half of a habitual double-click must not act again.
    const actsAtOnce = !hand.onPoint && (session.get("one_click") || anchor?.[0] === "stock");
    // The first click closes a spread column, so the second finds another card under the pointer.
    const isSameCard = first?.wasSpread ? isSamePlace : card === first?.card;
    const wouldMove = !lifted && anchor && hand.targets.includes(anchor[0]);
    lastTap = { time, x, y, card: wouldMove ? undefined : card, wasSpread: Boolean(table.spreadPile) };
    if (actsAtOnce && isSamePlace) {
      lastTap = undefined;
      hand.release();
    } else if (first?.card && isSameCard && !actsAtOnce && !hand.onPoint) {
      lastTap = undefined;
      hand.sendHome(first.card);
    } else {
      if (lifted || !anchor) hand.release();
      if (anchor) hand.choose(anchor, true);
    }
    view.spread();
  }

  /** Close a spread column, so that the targets show, and tell how many pixels that took `card` from where it lay. */
  function closeUp(card: CardView): { x: number; y: number } {
    const before = card.box;
    view.spread();
    session.catchUp();
    return { x: (before.x - card.box.x) * table.scale, y: (before.y - card.box.y) * table.scale };
  }

  felt.onpointerdown = (event) => {
    if (event.button || !event.isPrimary || (event.target as Element).closest("button")) return;
    endDrag();
    const anchor = anchorAt(event);
    const card = anchor && anchor[1] !== WHOLE_PILE ? table.cardAt(anchor) : undefined;
    const lifted = Boolean(card && !hand.cards.length && hand.canLift(card) && hand.pickUp(card));
    press = { id: event.pointerId, x: event.clientX, y: event.clientY, anchor, card, lifted };
    if (anchor) onPress(anchor);
    if (card) felt.setPointerCapture(event.pointerId);
    view.focus();
  };

  felt.onpointermove = (event) => {
    if (press?.id !== event.pointerId) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.dragged) {
      const { card } = press;
      if (Math.hypot(x, y) < DRAG_DISTANCE || !card || card.pile === "stock" || hand.onPoint || !hand.isEnabled) return;
      // A finger that slides over a card that can't move is scrolling the page.
      const isScrolling = event.pointerType === "touch" && !hand.canLift(card);
      press.dragged = !isScrolling && hand.pickUp(card) ? hand.cards : [];
      if (table.spreadPile && press.dragged.length) press.shift = closeUp(card);
      for (const { element } of press.dragged) {
        land(element);
        setClasses(element, { dragged: true });
      }
    }
    const { shift = { x: 0, y: 0 } } = press;
    for (const { element } of press.dragged) element.style.translate = `${x + shift.x}px ${y + shift.y}px`;
  };

  felt.onpointerup = (event) => {
    if (press?.id !== event.pointerId) return;
    lastRelease = event.timeStamp;
    const card = press.dragged?.[0];
    if (!press.dragged) tap(event, press);
    else if (card && card === hand.cards[0]) {
      const [x, y] = [(event.clientX - press.x) / table.scale, (event.clientY - press.y) / table.scale];
      const { shift = { x: 0, y: 0 } } = press;
      const dropped = cardBox({ x: card.box.x + x + shift.x / table.scale, y: card.box.y + y + shift.y / table.scale });
      const target = dropTarget(table, pointOf(event), dropped, card.pile, hand.targets);
      // A hand that slipped while clicking has still only picked the card up.
      const hasSlipped = (target === card.pile || press.shift) && Math.hypot(x, y) <= CARD_WIDTH / 5;
      if (!hasSlipped) hand.putOn(target ?? card.pile);
    }
    endDrag();
  };

  felt.onpointercancel = () => {
    if (press?.lifted || press?.dragged) hand.release();
    endDrag();
  };

  // Screen readers may activate a card with a click that no pointer made.
  felt.onclick = (event) => {
    const anchor =
      event.detail === 0 && event.timeStamp - lastRelease > DOUBLE_CLICK_MS && anchorOfElement(event.target);
    if (!anchor || (event.target as Element).closest("button")) return;
    hand.choose(anchor, true);
    view.spread();
  };

  felt.oncontextmenu = (event) => {
    if (!press?.card) return;
    // A long touch on a card is a drag about to begin.
    event.preventDefault();
    event.stopPropagation();
  };

  view.onUpdate(() => {
    if (press?.dragged?.length && press.dragged[0] !== hand.cards[0]) endDrag();
    const cards = letGo.splice(0);
    for (const { element } of cards) setClasses(element, { dragged: false });
    table.settle(cards.filter(({ element }) => element.style.translate));
  });
}

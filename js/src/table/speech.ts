/** Names for screen readers. */
import { counted } from "../dom";
import { isFaceUp } from "./piles";

const RANKS: Record<string, string> = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
const SUITS = ["clubs", "diamonds", "hearts", "spades"];

function named(rank: string, suit: string): string {
  return `${RANKS[rank] ?? rank} of ${suitName(suit)}`;
}

function suitName(suit: string): string | undefined {
  return SUITS["CDHS♣♦♥♠".indexOf(suit) % 4];
}

export function cardName(card: string): string {
  return named(card.slice(-2, -1), card.slice(-1)) + (isFaceUp(card) ? "" : ", face down");
}

/** Text with "7♦" spelt out, which would be read as "7 black diamond suit". */
export function spoken(text: string): string {
  return text.replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (_, rank, suit) => named(rank, suit));
}

export function pileName(name: string, kind: string, cards: string[], deals: string): string {
  if (kind === "stock") return `Stock, ${deals}`;
  const top = cards.at(-1);
  if (kind.length === 1) return `Foundation ${name}, ${suitName(kind)}, ${top ? `up to ${cardName(top)}` : "empty"}`;
  if (!top) return `Pile ${name}, ${kind === "gone" ? "gone for good" : "empty"}`;
  const showing = cards.filter(isFaceUp);
  const hidden = cards.length - showing.length;
  const list = showing.length > 3 ? `${showing.length} face up` : showing.map(cardName).join(", ");
  return `Pile ${name}, ${hidden ? `${counted(hidden, "card")} face down, then ` : ""}${list}`;
}

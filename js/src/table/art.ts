/** Markup for cards and places, from the art that Python sends. */
import { randomId } from "../dom";
import type { Deck } from "../types";
import { HIDDEN } from "./placement";

export class Art {
  // Each view has shapes of its own: those in an output that is scrolled away stop applying to others.
  private readonly prefix = randomId();

  constructor(private readonly deck: Deck) {}

  shapes(): string {
    const shapes = Object.entries(this.deck.parts).map(([id, shape]) => `<g id='${this.prefix}${id}'>${shape}</g>`);
    return this.svg(`<defs>${shapes.join("")}</defs>`, "sw-shapes");
  }

  card(card: string): string {
    if (card === HIDDEN) return this.svg("<use href='#back'/>");
    const [rank = "", suit] = card.slice(-2);
    const { middles, corners, index } = this.deck;
    const paper = "<use href='#blank'/><rect class='sw-paper' x='.8' y='.8' width='98.4' height='138.4' rx='7.6'/>";
    const face = `<g class='sw-middle'>${middles[rank]}${corners}</g><g class='sw-index'>${index}</g>`;
    const inked = `<g style='color:var(--sw-${suit})' fill='currentColor'>${face}</g>`;
    return this.svg(paper + inked.replaceAll("#rank", `#r${rank}`).replaceAll("#suit", `#${suit}`));
  }

  /** What shows where a pile is empty. */
  place(kind: string): string {
    if (kind === "gone") return this.svg("<path d='M40 60l20 20m0-20l-20 20' stroke='#0004' stroke-width='5'/>");
    return kind.length === 1 ? this.svg(`<use href='#${kind}' transform='translate(50 70) scale(2.4)'/>`) : "";
  }

  private svg(markup: string, className = "sw-art"): string {
    const own = markup.replaceAll("href='#", `href='#${this.prefix}`);
    return `<svg class='${className}' viewBox='0 0 100 140' aria-hidden='true'>${own}</svg>`;
  }
}

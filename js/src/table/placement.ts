/** Where cards lie, in units of which a card is 100 by 140. A test holds `placeCards` equal to Python's placement.py. */
import type { Layout, Plan, Spot } from "../protocol";

export const CARD_WIDTH = 100;
export const CARD_HEIGHT = 140;
export const INDEX_HEIGHT = 31;
export const HIDDEN = "?";

const FACE_DOWN_SHARE = 0.36;
const LEAST_FACE_DOWN_STEP = 3;
const STOCK_RISE = 0.1;

const SPREAD_STEP = 46;
const SPREAD_PITCH = 106;

// A scale is the pixels in a unit. A low window alone never shrinks cards below the first.
const COMFORTABLE_SCALE = 0.52;
const LARGEST_SCALE = 1.15;
// How much larger a later layout must show the cards to be chosen, and how much if it also needs more scrolling.
const CLEAR_GAIN = 1.05;
const GAIN_WORTH_SCROLLING = 1.35;

// On a table narrower than this many pixels, up to this many piles may be set in shorter rows.
const PHONE_WIDTH = 560;
const MOST_PILES_TO_REFLOW = 12;
const ROW_LENGTHS = [4, 3, 2];
const GAP = 12;
const NAME_HEIGHT = 30;

type Choices = Pick<Plan, "layouts" | "unused">;

export interface Fit {
  layout: Layout;
  scale: number;
}

/** The part of a card that shows, from its top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function cardBox({ x, y }: { x: number; y: number }): Box {
  return { x, y, width: CARD_WIDTH, height: CARD_HEIGHT };
}

export function placeCards(spot: Spot, cards: string[]): Box[] {
  if (spot.fan === "none") {
    const rise = spot.name === "stock" ? STOCK_RISE : 0;
    return cards.map((_, index) => cardBox({ x: spot.x + index * rise, y: spot.y + index * rise }));
  }
  const down = cards.filter((card) => card === HIDDEN).length;
  const gaps = Math.max(cards.length - down - 1, 0);
  const spare = (spot.room - gaps * spot.step) / Math.max(down, 1);
  const downStep = Math.min(Math.max(spare, LEAST_FACE_DOWN_STEP), spot.step * FACE_DOWN_SHARE);
  const upStep = Math.min(spot.step, (spot.room - down * downStep) / Math.max(gaps, 1));
  const [along, length] = spot.fan === "down" ? (["y", "height"] as const) : (["x", "width"] as const);
  let offset = 0;
  return cards.map((_, index) => {
    const step = index < down ? downStep : upStep;
    const box = cardBox(spot);
    box[along] += offset;
    if (index < cards.length - 1) box[length] = step;
    offset += step;
    return box;
  });
}

/** A long column cut into several that stand side by side, left to right, so that every card shows a wide strip. */
export function spreadCards(spot: Spot, cards: string[], tableWidth: number): Box[] {
  const wanted = Math.max(spot.step, SPREAD_STEP);
  const mostParts = Math.max(Math.floor(tableWidth / SPREAD_PITCH), 1);
  const parts = Math.min(Math.ceil(cards.length / (Math.floor(spot.room / wanted) + 1)), mostParts);
  const perPart = Math.ceil(cards.length / parts);
  const step = Math.min(wanted, Math.floor(spot.room / Math.max(perPart - 1, 1)));
  const left = Math.min(spot.x, tableWidth - parts * SPREAD_PITCH);
  return cards.map((_, index) => {
    const [part, row] = [Math.floor(index / perPart), index % perPart];
    const isCovered = row < perPart - 1 && index < cards.length - 1;
    const box = cardBox({ x: left + part * SPREAD_PITCH, y: spot.y + row * step });
    return isCovered ? { ...box, height: step } : box;
  });
}

/** All the room that a pile may take up. */
export function reach({ x, y, fan, room }: Spot): Box {
  return { x, y, width: CARD_WIDTH + (fan === "right" ? room : 0), height: CARD_HEIGHT + (fan === "down" ? room : 0) };
}

export function overlap(one: Box, other: Box): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** A layout of these piles, with the fans in even rows of at most `length`, beneath a row of the others. */
function reflowed(stacks: Spot[], fans: Spot[], length: number): Layout {
  const each = Math.ceil(fans.length / Math.ceil(fans.length / length));
  const fanRows = fans.flatMap((_, index) => (index % each ? [] : [fans.slice(index, index + each)]));
  const blocks = [[stacks], fanRows].map((rows) => {
    const across = Math.max(...rows.flat().map((spot) => reach(spot).width), 0) + GAP;
    return { rows, across, width: (rows[0]?.length ?? 0) * across + GAP };
  });
  const width = Math.max(...blocks.map((block) => block.width));
  const placed: Spot[] = [];
  let top = 0;
  for (const block of blocks) {
    const left = (width - block.width) / 2 + GAP;
    for (const row of block.rows) {
      placed.push(...row.map((spot, index) => ({ ...spot, x: left + index * block.across, y: top + NAME_HEIGHT })));
      top += NAME_HEIGHT + CARD_HEIGHT;
    }
  }
  return { width, height: top + GAP, spots: placed };
}

// The table tells a change of layout by identity, so each is made once.
const reflows = new WeakMap<Layout, Layout[]>();

/** On a phone, a table of few piles is set in shorter rows if that shows its cards clearly larger within `height`. */
function enlarged(best: Fit, { layouts: [first], unused }: Choices, width: number, height: number): Fit {
  if (!first || width >= PHONE_WIDTH) return best;
  const spots = first.spots.filter(({ name }) => !unused.includes(name));
  const [stacks, fans] = [spots.filter(({ fan }) => fan === "none"), spots.filter(({ fan }) => fan !== "none")];
  // Columns stay side by side: in two rows they would look like another game.
  if (!fans.length || fans.length > MOST_PILES_TO_REFLOW || fans.some(({ fan }) => fan === "down")) return best;
  const layouts = reflows.get(first) ?? ROW_LENGTHS.map((length) => reflowed(stacks, fans, length));
  reflows.set(first, layouts);
  const { layout, scale } = largest(layouts, width, height);
  return scale > best.scale * CLEAR_GAIN ? { layout, scale: Math.min(scale, LARGEST_SCALE) } : best;
}

function largest(layouts: Layout[], width: number, height: number): Fit {
  const fits = layouts.map((layout) => ({ layout, scale: Math.min(width / layout.width, height / layout.height) }));
  return fits.reduce((best, other) => (other.scale > best.scale ? other : best));
}

/**
 * The layout and scale for a notebook's cell. It may be taller than `height`, since a notebook scrolls.
 * A lesson above the table never shrinks the cards, but they are enlarged only into the height that it leaves.
 */
export function fit(plan: Choices, width: number, height: number, lessonHeight = 0): Fit {
  const fits = plan.layouts.map((layout) => {
    const byHeight = Math.max(height / layout.height, COMFORTABLE_SCALE);
    return { layout, scale: Math.min(width / layout.width, byHeight, LARGEST_SCALE) };
  });
  const best = fits.reduce((best, other) => {
    const scrollsMore = other.layout.height * other.scale > Math.max(height, best.layout.height * best.scale) + 1;
    return other.scale > best.scale * (scrollsMore ? GAIN_WORTH_SCROLLING : CLEAR_GAIN) ? other : best;
  });
  return enlarged(best, plan, width, Math.max(height - lessonHeight, best.layout.height * best.scale));
}

/** The layout and scale that show the cards largest wholly within this many pixels. */
export function fill(plan: Choices, width: number, height: number): Fit {
  return enlarged(largest(plan.layouts, width, height), plan, width, height);
}

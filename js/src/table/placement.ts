/** Where cards lie, in units of which a card is 100 by 140. A test holds `placeCards` equal to Python's placement.py. */
import type { Layout, Spot } from "../protocol";

export const CARD_WIDTH = 100;
export const CARD_HEIGHT = 140;
export const INDEX_HEIGHT = 31;
export const HIDDEN = "?";

const FACE_DOWN_SHARE = 0.36;
const LEAST_FACE_DOWN_STEP = 3;
const STOCK_RISE = 0.1;

// In pixels a unit. Cards never shrink below the first just to fit a low window.
const COMFORTABLE_SCALE = 0.52;
const LARGEST_SCALE = 1.15;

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

/** All the room that a pile may take up. */
export function reach({ x, y, fan, room }: Spot): Box {
  return { x, y, width: CARD_WIDTH + (fan === "right" ? room : 0), height: CARD_HEIGHT + (fan === "down" ? room : 0) };
}

export function overlap(one: Box, other: Box): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** The layout that shows the cards largest in this many pixels, and its scale. */
export function fit(layouts: Layout[], width: number, height: number): { layout: Layout; scale: number } {
  const fits = layouts.map((layout) => {
    const byHeight = Math.max(height / layout.height, COMFORTABLE_SCALE);
    return { layout, scale: Math.min(width / layout.width, byHeight, LARGEST_SCALE) };
  });
  // A later, taller layout must be clearly better, as it may need scrolling.
  return fits.reduce((best, other) => (other.scale > best.scale * 1.12 ? other : best));
}

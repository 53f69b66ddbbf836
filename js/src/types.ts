/** What Python syncs. The front end knows no rule: it gets piles, a layout and the targets of each movable card. */

/** A pile's name and the index of a card in it, or WHOLE_PILE. */
export type Anchor = [pile: string, index: number];
export const WHOLE_PILE = -1;

export interface Deck {
  parts: Record<string, string>;
  index: string;
  corners: string;
  middles: Record<string, string>;
  colors: Record<"two" | "four", Record<string, string>>;
}

export interface Spot {
  name: string;
  x: number;
  y: number;
  fan: "none" | "right" | "down";
  step: number;
  room: number;
}

export interface Layout {
  width: number;
  height: number;
  spots: Spot[];
}

export interface Plan {
  serial: number;
  game: string;
  title: string;
  deal: string;
  options: Record<string, string>;
  inForce: string[];
  /** By pile: "open" or "gone" in the tableau, a foundation's suit, or "stock". */
  kinds: Record<string, string>;
  layouts: Layout[];
  rules: [id: string, text: string][];
  solver: boolean;
}

export interface Frame {
  step: number;
  /** Cards from the bottom up, joined by blanks. "?" is face down, and "?7H" is face down but revealed. */
  piles: Record<string, string>;
  status: "playing" | "won" | "lost";
  deals: string;
  moved: Anchor[];
  source: string;
  story: string;
  comment: string;
}

export interface Scene extends Frame {
  revision: number;
  last: number;
  /** By "pile count", the piles that those cards may go to. */
  targets: Record<string, string[]>;
  liftable: Record<string, number>;
  canFinish: boolean;
}

/** Frames to show one by one. Each after the first lists only the piles that changed. */
export interface Film {
  serial: number;
  end: number;
  frames: (Frame & { delay: number })[];
}

export interface Action {
  type: string;
  [field: string]: unknown;
}

export type Offer = [label: string, action: Action];

export interface Notice {
  id: number;
  text: string;
  kind: "info" | "refusal" | "warning" | "error";
  offers: Offer[];
  /** Only for screen readers. */
  quiet?: boolean;
  rule?: string;
  concerns?: Anchor[];
}

export interface Marks {
  arrows: [Anchor, Anchor][];
  highlights: Anchor[];
  caption: string;
}

export interface CatalogueEntry {
  name: string;
  title: string;
  options: { key: string; label: string; choices: [value: string, label: string][] }[];
}

export interface State {
  _plan: Plan;
  _scene: Scene;
  _moves: { first: number; rows: [move: string, comment: string][] };
  _marks?: Marks;
  _film?: Film | null;
  _notice?: Notice | null;
  _thinking?: string | null;
  _stuck?: boolean;
  /** Whether the timeline holds a solution in place of the player's own moves. */
  _detour?: boolean;
  _review?: { winnable: number | null; unwinnable: number | null; end: number } | null;
  _catalogue?: CatalogueEntry[];
  _has_previous?: boolean;
  four_color: boolean;
  interactive?: boolean;
  one_click?: boolean;
  auto_play?: string;
  coach?: boolean;
  winnable_only?: boolean;
}

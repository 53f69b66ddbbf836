/** Where a board's state comes from and its actions go: a kernel, or a game that was recorded in the page. */
import type { Action, State } from "../protocol";

/** An action, with the pile on which a dropped card waits for the answer. */
export type Request = Action & { waitsAt?: string };

export interface Link {
  get<Name extends keyof State>(name: Name): State[Name];
  send(request: Request): void;
  /** The actions that are not yet confirmed. */
  readonly pending: Request[];
  /** Whether Python is late in confirming something that a person asked for. */
  readonly waiting: boolean;
  /** Whether the host has said that the kernel is no more. */
  readonly isGone?: boolean;
  onChange: () => void;
}

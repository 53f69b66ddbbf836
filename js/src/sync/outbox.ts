/** Sends actions to Python so that each arrives once and in order, whatever the host merges or stalls. */
import type { Request } from "./link";

/** `seen` is the revision of the game that the page was showing. */
type Numbered = Request & { n: number; seen?: number };

export interface Payload {
  page: string;
  actions: Numbered[];
  resync?: boolean;
}

export interface Wire {
  writeTrait(payload: Payload): void;
  sendMessage(payload: Payload): void;
}

export interface Sent {
  action: Numbered;
  time: number;
}

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 4000;

export class Outbox {
  unacknowledged: Sent[] = [];
  #count = 0;
  #retries = 0;
  #timer?: ReturnType<typeof setTimeout>;
  // A trait that has stalled once may stay stalled, so from then on messages go at once.
  #traitIsSuspect = false;
  readonly #wire: Wire;

  constructor(
    readonly page: string,
    wire: Wire,
  ) {
    this.#wire = wire;
  }

  send(action: Request & { seen?: number }): void {
    this.unacknowledged.push({ action: { ...action, n: ++this.#count }, time: Date.now() });
    if (this.#traitIsSuspect) this.#transmit("sendMessage");
    this.#transmit("writeTrait");
    if (this.#timer === undefined || this.#retries) this.#restartRetries();
  }

  /** Ask for the whole state again. */
  resync(): void {
    this.#transmit("sendMessage", true);
  }

  acknowledge(number: number): void {
    const left = this.unacknowledged.filter(({ action }) => action.n > number);
    if (left.length === this.unacknowledged.length) return;
    this.unacknowledged = left;
    this.#restartRetries();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #restartRetries(): void {
    this.#retries = 0;
    this.#scheduleRetry();
  }

  #scheduleRetry(): void {
    this.close();
    if (!this.unacknowledged.length) return;
    const retry = () => {
      this.#traitIsSuspect = true;
      this.#transmit("sendMessage", this.#retries++ > 0);
      this.#scheduleRetry();
    };
    this.#timer = setTimeout(retry, Math.min(FIRST_RETRY_MS * 2 ** this.#retries, SLOWEST_RETRY_MS));
  }

  #transmit(way: keyof Wire, resync = false): void {
    try {
      this.#wire[way]({ page: this.page, actions: this.unacknowledged.map(({ action }) => action), resync });
    } catch {
      // With the kernel gone this may throw or be silent. Either way the missing acknowledgement tells.
    }
  }
}

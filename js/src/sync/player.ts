/** Shows moves one by one: either a film of moves that Python has made, or the timeline's, by stepping the game. */
import type { Film, Frame, Scene } from "../types";
import type { Session } from "./session";

const STEPPING_SECONDS = 0.7;
const FRAMES_IN_HAND = 100;

/** The frame at `index`, with the piles that it leaves out taken from those before it. */
export function wholeFrame(frames: Frame[], index: number): Frame {
  const piles = {};
  for (const frame of frames.slice(0, index + 1)) Object.assign(piles, frame.piles);
  return { ...(frames[index] as Frame), piles };
}

export class Player {
  speed = 1;
  /** The film's frame on show, if any. */
  scene?: Scene;
  private stepping = false;
  private serial?: number;
  private step = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly session: Session) {}

  get isPlaying(): boolean {
    return this.stepping || (this.scene !== undefined && !this.isStopping);
  }

  play(): void {
    const { step, last } = this.session.scene;
    this.session.send(step < last ? { type: "forward" } : { type: "goto", step: 0 });
    this.stepping = true;
  }

  /** Stop. With `stay`, a film's game goes to the step being shown. */
  pause(stay = true): void {
    if (stay && this.scene && !this.isStopping) this.session.send({ type: "goto", step: this.scene.step });
    if (this.stepping) this.session.changed();
    this.stepping = false;
    this.stopTimer();
  }

  update(): void {
    const film = this.session.get("_film");
    if (film?.serial !== this.serial) {
      this.serial = film?.serial;
      this.step = 0;
      this.stepping = false;
      this.stopTimer();
    }
    if (film) this.showFilm(film);
    else this.scene = undefined;
    if (this.stepping && !this.session.unsettled.length) this.stepOn();
  }

  private get isStopping(): boolean {
    return this.session.unsettled.some(({ type }) => type === "goto");
  }

  private showFilm({ serial, end, frames }: Film): void {
    const first = frames[0]?.step ?? 0;
    this.step = Math.max(this.step, first);
    const index = this.step - first;
    if (this.step >= end) this.scene = undefined;
    else if (frames[index]) {
      const nothingMoves = { targets: {}, liftable: {}, canFinish: false };
      this.scene = { ...this.session.get("_scene"), ...wholeFrame(frames, index), ...nothingMoves };
    }
    const isRunningOut = first + frames.length <= end && frames.length - index < FRAMES_IN_HAND;
    if (this.step >= end || isRunningOut) this.session.request({ type: "shown", serial, step: this.step });
    const next = frames[index + 1];
    if (next && !this.isStopping && this.session.isWatched)
      this.after(next.delay, (late) => this.advance(frames.slice(index + 2), late));
  }

  /** Go on a step, and further if the page is too slow to show each of the `following` frames in its time. */
  private advance(following: Film["frames"], secondsLate: number): void {
    this.step++;
    let behind = secondsLate;
    for (const { delay } of following) {
      behind -= delay;
      if (behind < 0) break;
      this.step++;
    }
  }

  private stepOn(): void {
    const { step, last } = this.session.scene;
    if (step >= last || !this.session.isWatched) this.stepping = false;
    else this.after(STEPPING_SECONDS, () => this.session.send({ type: "forward" }));
  }

  private after(seconds: number, advance: (secondsLate: number) => void): void {
    const start = performance.now();
    const ring = () => {
      this.timer = undefined;
      advance(((performance.now() - start) / 1000) * this.speed - seconds);
      this.session.changed();
    };
    // Timers overflow at about 24 days, and then ring at once.
    this.timer ??= setTimeout(ring, Math.min((1000 * seconds) / this.speed, 2 ** 30));
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}

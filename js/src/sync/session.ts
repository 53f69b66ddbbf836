/** What all views of one board share: the state from Python, the actions on their way, and the playback. */
import { PASSIVE, type PageWords, type Scene, type State } from "../protocol";
import type { Link, Request } from "./link";
import { Player } from "./player";
import { fillIn, type Say } from "./words";

export interface Viewer {
  update(): void;
  isVisible(): boolean;
}

const PROMPT_ANSWER_MS = 70;

export class Session {
  readonly player: Player = new Player(this);
  readonly #viewers = new Set<Viewer>();
  #updateIsDue = false;

  constructor(readonly link: Link) {
    link.onChange = () => {
      this.#updateIsDue = false;
      this.changed();
    };
  }

  get<Name extends keyof State>(name: Name): State[Name] {
    return this.link.get(name);
  }

  /** The code of the board's language, such as "pt-BR". */
  get language(): string {
    return this.get("_words")?.language ?? "en";
  }

  /** What the cards show in place of A, J, Q and K. */
  get letters(): Record<string, string> {
    return this.get("_words")?.letters ?? {};
  }

  /** Changes whenever the same things would be said in other words. */
  get wording(): string {
    return [this.language, ...Object.values(this.letters)].join();
  }

  readonly say: Say = (key, ...[values]) => fillIn(this.get("_words") as PageWords, key, values);

  /** What the table shows: a frame of a playback, or else the game as it stands. */
  get scene(): Scene {
    return this.player.scene ?? this.get("_scene");
  }

  /** The unconfirmed actions that may move cards. While there are any, the scene's targets may be out of date. */
  get unsettled(): Request[] {
    return this.link.pending.filter(({ type }) => !PASSIVE.includes(type));
  }

  get isWatched(): boolean {
    return [...this.#viewers].some((viewer) => viewer.isVisible());
  }

  /** Do what a person asked for. It stops a playback at the step being shown. */
  act(action: Request): void {
    if (!PASSIVE.includes(action.type)) this.player.pause(action.type !== "goto");
    this.send(action);
  }

  send(action: Request): void {
    this.link.send(action);
    if (!action.waitsAt) this.changed();
    else {
      // Python usually answers at once. Waiting a moment saves drawing the dropped card twice: pending, then confirmed.
      this.#updateIsDue = true;
      setTimeout(() => this.catchUp(), PROMPT_ANSWER_MS);
    }
  }

  /** Send an action, unless one of its type is still on its way. Tells whether it was sent. */
  request(action: Request): boolean {
    const isFree = !this.link.pending.some(({ type }) => type === action.type);
    if (isFree) this.send(action);
    return isFree;
  }

  addViewer(viewer: Viewer): () => void {
    this.#viewers.add(viewer);
    this.changed();
    return () => this.#viewers.delete(viewer);
  }

  /** Update the views once, after all the traits of a message have arrived. */
  changed(): void {
    if (this.#updateIsDue) return;
    this.#updateIsDue = true;
    queueMicrotask(() => this.catchUp());
  }

  /** Make any update that is due. Input calls this first, so that it never meets a table that is behind. */
  catchUp(): void {
    if (!this.#updateIsDue) return;
    this.#updateIsDue = false;
    this.player.update();
    const isThinking = this.get("_thinking")?.busy;
    // Python searches a little for each "think". Clicks come first, so none is sent while anything else is on its way.
    if (isThinking && this.#viewers.size && !this.link.pending.length) this.link.send({ type: "think" });
    for (const viewer of this.#viewers) viewer.update();
  }
}

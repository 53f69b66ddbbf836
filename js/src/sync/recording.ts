/** The link to a game that was recorded in the page, for the HTML replay. */
import type { Action, Frame, Plan, State } from "../types";
import { wholeFrame } from "./player";
import type { Link } from "./session";

export interface Recording {
  plan: Plan;
  frames: Frame[];
  moves: State["_moves"]["rows"];
  fourColor: boolean;
}

const ROWS_STRIDE = 100;

export class RecordingLink implements Link {
  onChange = () => {};
  readonly pending = [];
  readonly waiting = false;
  private readonly state: State;

  constructor(private readonly recording: Recording) {
    const { plan, fourColor } = recording;
    this.state = { _plan: plan, four_color: fourColor, _scene: this.scene(0), _moves: this.rows(0) };
  }

  get<Name extends keyof State>(name: Name): State[Name] {
    return this.state[name];
  }

  send({ type, step: asked }: Action): void {
    const { step, last } = this.state._scene;
    const wanted = type === "back" ? step - 1 : type === "forward" ? step + 1 : Number(asked);
    const next = Math.max(0, Math.min(wanted, last));
    if (type !== "rows") this.state._scene = this.scene(next);
    this.state._moves = this.rows(next);
  }

  private scene(step: number): State["_scene"] {
    const { frames, moves } = this.recording;
    return {
      ...wholeFrame(frames, step),
      revision: step,
      last: moves.length,
      targets: {},
      liftable: {},
      canFinish: false,
    };
  }

  private rows(step: number): State["_moves"] {
    const start = Math.max(Math.floor(step / ROWS_STRIDE) - 1, 0) * ROWS_STRIDE;
    return { first: start + 1, rows: this.recording.moves.slice(start, start + 3 * ROWS_STRIDE) };
  }
}

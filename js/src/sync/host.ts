/** What Jupyter's own hosts tell about the kernel. Other hosts tell nothing: there a gone kernel looks like a busy one. */
import type { AnyModel } from "@anywidget/types";

interface Kernel {
  isDisposed?: boolean;
  disposed?: { connect(listener: () => void): void; disconnect(listener: () => void): void };
}

export class KernelWatch {
  readonly #hostModel?: { comm_live?: boolean };
  readonly #kernel?: Kernel;
  readonly #onChange: () => void;

  constructor(model: AnyModel, onChange: () => void) {
    this.#onChange = onChange;
    // anywidget hands out the host's own model only as the result of `set`.
    this.#hostModel = model.set("_actions", model.get("_actions")) as unknown as { comm_live?: boolean } | undefined;
    if (this.#hostModel?.comm_live === undefined) return;
    this.#kernel = (model.widget_manager as { kernel?: Kernel } | undefined)?.kernel;
    model.on("comm_live_update", onChange);
    this.#kernel?.disposed?.connect(onChange);
  }

  /** A restart or a crash ends the widget's channel. A shutdown disposes of the kernel. */
  get isGone(): boolean {
    return this.#hostModel?.comm_live === false || Boolean(this.#kernel?.isDisposed);
  }

  close(): void {
    this.#kernel?.disposed?.disconnect(this.#onChange);
  }
}

/**
 * anywidget gives a widget two seconds to start. If the page is stalled for longer, the widget still starts, but
 * anywidget throws away every message for it from then on. This passes them to the model by the way it had before.
 */
import type { AnyModel } from "@anywidget/types";

type Handler = (message: unknown) => Promise<void>;

/** The host's own model, which anywidget only hands out as the result of `set`. */
interface HostModel {
  _handle_comm_msg?: Handler;
  comm?: { on_msg(handler: Handler): void };
}

export function recoverFromStall(model: AnyModel, onRecovered: () => void): void {
  const host = model.set("_actions", model.get("_actions")) as unknown as HostModel | undefined;
  if (!host?._handle_comm_msg) return;
  const nothing = { content: { data: { method: "nothing" } } };
  Promise.resolve(host._handle_comm_msg(nothing)).catch(() => {
    const plain: HostModel = Object.getPrototypeOf(Object.getPrototypeOf(host));
    if (!plain._handle_comm_msg) return;
    host.comm?.on_msg(plain._handle_comm_msg.bind(host));
    onRecovered();
  });
}

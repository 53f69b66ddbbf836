/** The link to a Python widget. */
import type { AnyModel } from "@anywidget/types";
import { randomId } from "../dom";
import { type State, SYNCED, UNASKED } from "../protocol";
import type { View } from "../view";
import { KernelWatch, recoverFromStall } from "./host";
import type { Link, Request } from "./link";
import { Outbox } from "./outbox";
import { Session } from "./session";

const PATIENCE_MS = 1000;

export class KernelLink implements Link {
  onChange = () => {};
  onRecord = (_record: string) => {};
  readonly #outbox: Outbox;
  readonly #kernel: KernelWatch;
  #isClosed = false;

  constructor(readonly model: AnyModel) {
    this.#outbox = new Outbox(randomId(), {
      writeTrait(payload) {
        model.set("_actions", payload);
        model.save_changes();
      },
      sendMessage: (payload) => model.send(payload),
    });
    for (const name of SYNCED) model.on(`change:${name}`, () => this.onChange());
    model.on("msg:custom", (message) => {
      if (message?.page === this.#outbox.page) this.onRecord(message.record);
    });
    this.#kernel = new KernelWatch(model, () => this.onChange());
    recoverFromStall(model, () => this.#outbox.resync());
  }

  get<Name extends keyof State>(name: Name): State[Name] {
    return this.model.get(name);
  }

  send(action: Request): void {
    // A view that is removed after its widget has closed would otherwise be retried for ever.
    if (this.#isClosed) return;
    this.#outbox.send({ ...action, seen: this.get("_scene").revision });
    setTimeout(() => this.waiting && this.onChange(), PATIENCE_MS + 20);
  }

  get pending(): Request[] {
    if (!this.#outbox.unacknowledged.length) return [];
    this.#outbox.acknowledge(this.get("_acks")?.[this.#outbox.page] ?? 0);
    return this.#outbox.unacknowledged.map(({ action }) => action);
  }

  get waiting(): boolean {
    // What the page sends by itself keeps nobody waiting, except the thinking for a search that a person asked for.
    const unasked: string[] = UNASKED.filter((type) => type !== "think" || !this.get("_thinking")?.label);
    const isLate = (time: number) => Date.now() - time >= PATIENCE_MS;
    return (
      this.pending.length > 0 &&
      this.#outbox.unacknowledged.some(({ action, time }) => isLate(time) && !unasked.includes(action.type))
    );
  }

  get isGone(): boolean {
    return this.#kernel.isGone;
  }

  close(): void {
    this.#isClosed = true;
    this.#kernel.close();
    this.#outbox.close();
  }
}

/** Keep a view on the page, drawing it afresh when the language or its letters change. Returns how to remove it. */
function keepMounted(mount: () => View): () => void {
  let view: View;
  function draw(): View {
    const drawn = mount();
    const drawnIn = drawn.session.wording;
    drawn.onUpdate(() => {
      if (drawn.session.wording === drawnIn) return;
      view = draw();
      view.replace(drawn);
    });
    return drawn;
  }
  view = draw();
  return () => view.remove();
}

/** A board that was given no language follows its page. It starts in English, so that needs no telling. */
function tellPageLanguage(element: HTMLElement, session: Session): void {
  const code = (element.closest("[lang]") ?? document.documentElement).getAttribute("lang");
  if (code && !/^en\b/i.test(code)) session.send({ type: "page_language", code });
}

/** An anywidget whose views share one session. `mount` draws a view. */
export function widget(mount: (element: HTMLElement, session: Session, link: KernelLink) => View) {
  // A factory, because some hosts share a module's state between widgets.
  return () => {
    let link: KernelLink;
    let session: Session;
    return {
      initialize({ model }: { model: AnyModel }) {
        link = new KernelLink(model);
        session = new Session(link);
        return () => link.close();
      },
      render({ el }: { el: HTMLElement }) {
        tellPageLanguage(el, session);
        return keepMounted(() => mount(el, session, link));
      },
    };
  };
}

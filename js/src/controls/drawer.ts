/** The panel beside or over the felt, which shows one thing at a time. */
import { make, setAttributes, setClasses, setText } from "../dom";
import type { View } from "../view";
import { type IconName, iconButton } from "./icons";

export interface Panel {
  element: HTMLElement;
  /** Called while the panel is open, whenever anything may have changed. */
  update?(): void;
}

type PanelMaker = () => Panel;

export class Drawer {
  private readonly heading = make("span", "heading");
  private readonly body = make("div", "body", { tabindex: 0 });
  private readonly element = make("div", "drawer", { role: "group", hidden: true });
  private readonly makers = new Map<string, { makePanel: PanelMaker; opener: HTMLElement }>();
  private title = "";
  private panel?: Panel;

  constructor(private readonly view: View) {
    const close = iconButton("close", "Close", () => this.close());
    this.element.append(make("div", "head", {}, this.heading, close), this.body);
    view.stage.append(this.element);
    view.onUpdate(() => this.panel?.update?.());
  }

  get holdsFocus(): boolean {
    return this.element.matches(":focus-within");
  }

  /** A button that opens and closes a panel. */
  opener(icon: IconName, title: string, makePanel: PanelMaker, classes = "", keys = ""): HTMLElement {
    const opener = iconButton(
      icon,
      title,
      () => (this.title === title ? this.close() : this.open(title)),
      classes,
      keys,
    );
    setAttributes(opener, { "aria-expanded": "false" });
    this.makers.set(title, { makePanel, opener });
    return opener;
  }

  open(title: string, takeFocus = true): void {
    if (title !== this.title) this.show(title);
    if (takeFocus) this.body.focus({ preventScroll: true });
  }

  close(): void {
    if (this.holdsFocus) this.view.focus();
    this.show("");
  }

  closeIfOpenedFrom(bar: HTMLElement): void {
    if (bar.contains(this.makers.get(this.title)?.opener ?? null)) this.close();
  }

  private show(title: string): void {
    this.panel = this.makers.get(title)?.makePanel();
    this.title = this.panel ? title : "";
    setText(this.heading, title);
    setClasses(this.view.root, { panelled: this.panel });
    setAttributes(this.element, { hidden: !this.panel, "aria-label": title });
    this.body.replaceChildren(this.panel?.element ?? "");
    this.body.scrollTop = 0;
    this.panel?.update?.();
    for (const [name, { opener }] of this.makers) setAttributes(opener, { "aria-expanded": String(name === title) });
  }

  /** Scroll the panel, and never the notebook, so that `element` shows with `room` pixels above and below. */
  reveal(element: HTMLElement, room = 8): void {
    const { scrollTop, clientHeight } = this.body;
    const lowest = element.offsetTop + element.offsetHeight + room - clientHeight;
    this.body.scrollTop = Math.min(Math.max(scrollTop, lowest), element.offsetTop - room);
  }
}

/** One view of a board: the root element and the felt. Input and controls are parts that are added to it. */
import { Drawer } from "./controls/drawer";
import { changeDetector, make, setAttributes, setClasses } from "./dom";
import type { Plan } from "./protocol";
import type { Session } from "./sync/session";
import { Art } from "./table/art";
import { withPending } from "./table/piles";
import { fit } from "./table/placement";
import { spoken } from "./table/speech";
import { Table } from "./table/table";
import { followTheme } from "./theme";

// What a notebook's own bars and the board's controls take of the window's height, in pixels.
const HEIGHT_AROUND_THE_TABLE = 310;
const BROWSER_BARS = 130;
const LEAST_WIDTH_FOR_A_SIDE_PANEL = 760;
const ASSUMED_WIDTH = 700;

export function titleOf({ title, deal }: Plan): string {
  return deal ? `${title}, deal ${deal}` : title;
}

export class View {
  // MathJax would typeset a comment that has dollar signs.
  readonly root = make("div", "", {
    class: "solitaire-widget tex2jax_ignore mathjax_ignore",
    tabindex: -1,
    "data-lm-suppress-shortcuts": true,
  });
  readonly felt = make("div", "felt", { tabindex: 0, role: "group", "aria-roledescription": "card table" });
  /** Holds the felt and the drawer. Controls go before or after it. */
  readonly stage = make("div", "stage", {}, this.felt);
  readonly drawer: Drawer;
  readonly art = new Art();
  readonly table: Table;
  readonly signal: AbortSignal;
  /** Pixels of the window's height that a surrounding interface needs for itself. */
  reservedHeight = 0;
  private readonly closing = new AbortController();
  private readonly updates: (() => void)[] = [];
  private readonly speaker = make("div", "speaker", { role: "log", "aria-live": "polite" });
  private readonly tableChanged = changeDetector();
  private widths = { stage: 0, felt: 0 };
  private windowHeight = 0;

  constructor(
    parent: HTMLElement,
    readonly session: Session,
  ) {
    this.signal = this.closing.signal;
    this.table = new Table(this.art);
    this.drawer = new Drawer(this);
    this.root.append(this.stage, this.speaker);
    this.felt.append(this.table.element);
    parent.append(this.root);
    parent.classList.add("sw-host");
    // Jupyter matches its shortcuts against the focused element before it looks for this attribute further up.
    this.root.addEventListener("focusin", ({ target }) =>
      setAttributes(target as Element, { "data-lm-suppress-shortcuts": true }),
    );
    for (const type of ["pointerdown", "keydown"]) this.root.addEventListener(type, () => session.catchUp(), true);
    followTheme(this.root, this.signal);
    // Drawing changes the felt's height, which must not happen inside the observer's own callback.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));
    observer.observe(this.felt);
    addEventListener("resize", () => this.measure(), { signal: this.signal });
    const leave = session.addViewer(this);
    this.signal.addEventListener("abort", () => {
      observer.disconnect();
      leave();
      this.root.remove();
    });
    this.measure();
  }

  get isWide(): boolean {
    return this.widths.stage >= LEAST_WIDTH_FOR_A_SIDE_PANEL;
  }

  isVisible(): boolean {
    return this.root.isConnected && this.widths.stage > 0;
  }

  /** Run `update` whenever anything may have changed, after the table is drawn. */
  onUpdate(update: () => void): void {
    this.updates.push(update);
  }

  announce(text: string): void {
    this.speaker.append(make("p", "", {}, spoken(text)));
    while (this.speaker.childElementCount > 4) this.speaker.firstChild?.remove();
  }

  focus(): void {
    this.felt.focus({ preventScroll: true });
  }

  remove(): void {
    this.closing.abort();
  }

  update(): void {
    const focused = this.root.querySelector(":focus");
    this.drawColors();
    this.drawTable();
    for (const update of this.updates) update();
    // Focus that fell out of the board would let the next keys edit the notebook.
    if (
      focused &&
      (!focused.isConnected || focused.closest("[hidden]")) &&
      !this.root.querySelector(":focus:not([hidden] *,[hidden])")
    ) {
      this.focus();
    }
  }

  private measure(): void {
    // Inside a frame that grows with its content, the window's height says nothing.
    const height = window === top ? innerHeight : screen.availHeight - BROWSER_BARS;
    const stage = this.stage.clientWidth;
    // A phone's address bar comes and goes with scrolling, and the table shouldn't.
    if (stage !== this.widths.stage || Math.abs(height - this.windowHeight) > BROWSER_BARS) this.windowHeight = height;
    this.widths = { stage, felt: this.felt.clientWidth || this.widths.felt };
    setClasses(this.root, { wide: this.isWide });
    this.session.changed();
  }

  private drawColors(): void {
    const palette = this.session.get("four_color") ? "four" : "two";
    if (palette === this.art.palette) return;
    this.art.palette = palette;
    this.table.repaint();
  }

  private drawTable(): void {
    const { session, widths } = this;
    const plan = session.get("_plan");
    const height = this.windowHeight - HEIGHT_AROUND_THE_TABLE - this.reservedHeight;
    const { layout, scale } = fit(plan.layouts, widths.felt || ASSUMED_WIDTH, height);
    if (widths.stage) {
      // The height is that of the table at full width, so that a side panel doesn't make the cell jump.
      const full = fit(plan.layouts, widths.stage, height);
      this.felt.style.minHeight = `${full.layout.height * full.scale}px`;
    }
    const { piles, deals } = session.scene;
    const moves = session.unsettled.filter(({ waitsAt }) => waitsAt);
    if (!this.tableChanged(plan.serial, layout.width, scale, piles, moves)) return;
    this.table.draw(plan, layout, scale, withPending(piles, moves), deals, this.isVisible());
    setAttributes(this.felt, { "aria-label": `${plan.title} table` });
  }
}

/** One view of a board: the root element and the felt. Input and controls are parts that are added to it. */
import { Drawer } from "./controls/drawer";
import { changeDetector, make, setAttributes, setClasses } from "./dom";
import type { Session } from "./sync/session";
import { arrowsMarkup } from "./table/arrows";
import { Art } from "./table/art";
import { withPending } from "./table/piles";
import { type Box, fit, HIDDEN } from "./table/placement";
import { cardName, spoken } from "./table/speech";
import { Table } from "./table/table";
import { followTheme } from "./theme";
import type { Anchor, Plan } from "./types";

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
  private readonly arrows = make("div", "arrows", { "aria-hidden": true });
  private readonly stockOrder = make("ol", "order", { "aria-label": "The stock, deal by deal" });
  private readonly tableChanged = changeDetector();
  private readonly arrowsChanged = changeDetector();
  private readonly stockChanged = changeDetector();
  private widths = { stage: 0, felt: 0 };
  private windowHeight = 0;

  constructor(
    parent: HTMLElement,
    readonly session: Session,
  ) {
    this.signal = this.closing.signal;
    this.table = new Table(this.art);
    this.drawer = new Drawer(this);
    this.root.append(this.stage, this.stockOrder, this.speaker);
    this.felt.append(this.table.element);
    this.table.element.append(this.arrows);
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
    this.drawMarks();
    this.drawStockOrder();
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

  private drawMarks(): void {
    const { session, table } = this;
    const { scene } = session;
    // Marks name places in the game as it stands, and mean nothing once cards are elsewhere.
    const isCurrent = !session.player.scene && !session.unsettled.some(({ waitsAt }) => waitsAt);
    const marks = isCurrent ? session.get("_marks") : undefined;
    const concerns = (isCurrent && session.get("coach") && session.get("_notice")?.concerns) || [];
    const [moved, marked, faulted] = [scene.moved, marks?.highlights ?? [], concerns].map(
      (anchors: Anchor[]) => new Set(anchors.map(String)),
    );
    for (const [name, pile] of table.piles) {
      const mark = (element: HTMLElement, key: string) =>
        setClasses(element, { moved: moved?.has(key), marked: marked?.has(key), faulted: faulted?.has(key) });
      for (const { element, index } of pile.cards) mark(element, `${name},${index}`);
      mark(pile.element, `${name},`);
      setClasses(pile.element, { source: name === scene.source });
      const top = table.boxAt([name, null]);
      pile.element.style.setProperty("--across", String(top.x - pile.spot.x));
      pile.element.style.setProperty("--down", String(top.y - pile.spot.y));
    }
    const arrows = (marks?.arrows ?? []).map(([tail, tip]): [Box, Box] => [table.boxAt(tail), table.boxAt(tip)]);
    if (this.arrowsChanged(arrows)) this.arrows.innerHTML = arrowsMarkup(table.layout, arrows);
  }

  private drawStockOrder(): void {
    const cards = (this.session.scene.piles.stock ?? "").split(" ").filter((card) => card && card !== HIDDEN);
    if (!this.stockChanged(cards, this.art.palette)) return;
    const perDeal = Object.values(this.session.get("_plan").kinds).filter((kind) => /open|gone/.test(kind)).length;
    const deals = [];
    while (cards.length) {
      const chips = cards.splice(-perDeal).map((card) => {
        const chip = make("span", "chip", { role: "img", "aria-label": cardName(card.slice(1)) });
        chip.style.backgroundImage = this.art.card(card);
        return chip;
      });
      deals.push(make("li", "", {}, ...chips.reverse()));
    }
    this.stockOrder.replaceChildren(...deals);
    this.stockOrder.hidden = !deals.length;
  }
}

/** One view of a board: the root element and the felt. Input and controls are parts that are added to it. */
import { Drawer } from "./controls/drawer";
import { changeDetector, make, setAttributes, setClasses } from "./dom";
import { FullScreen } from "./fullscreen";
import { HostWindow } from "./host-window";
import type { Plan } from "./protocol";
import type { Session } from "./sync/session";
import type { Say } from "./sync/words";
import { Art } from "./table/art";
import { withPending } from "./table/piles";
import { type Fit, fill, fit } from "./table/placement";
import { Table } from "./table/table";
import { followTheme } from "./theme";

// What a notebook's own bars, a short cell and the board's controls take of the window's height, in pixels.
const HEIGHT_AROUND_THE_TABLE = 320;
const LEAST_WIDTH_FOR_A_SIDE_PANEL = 760;
const ASSUMED_WIDTH = 700;
// JupyterLab hides everything for a moment when its theme changes, which should not stop a playback.
const MOMENT_MS = 1000;

export function titleOf({ session, say }: View): string {
  const { title, deal } = session.get("_plan");
  return deal ? say("controls.title", { game: title, deal }) : title;
}

export class View {
  // MathJax would typeset a comment that has dollar signs.
  readonly root = make("div", "", {
    class: "solitaire-widget tex2jax_ignore mathjax_ignore",
    tabindex: -1,
    // All our languages run left to right, whatever the host page does. An author's text finds its own direction.
    dir: "ltr",
    "data-lm-suppress-shortcuts": true,
  });
  readonly felt = make("div", "felt", { tabindex: 0, role: "group" });
  /** Holds the felt and the drawer. Controls go before or after it. */
  readonly stage = make("div", "stage", {}, this.felt);
  readonly drawer: Drawer;
  readonly fullScreen = new FullScreen(this.root, () => this.#resume());
  readonly art = new Art();
  readonly table: Table;
  readonly signal: AbortSignal;
  /** A view keeps one language: when the board's changes, a new view takes its place. */
  readonly language: string;
  readonly say: Say;
  /** Pixels to take off the table's height, or to add if negative, where the board is not in a notebook's usual frame. */
  reservedHeight = 0;
  /** The pixels that a lesson takes above the table. */
  lessonHeight = 0;
  /** Whether the board takes exactly the height of its parent, as it does of a full screen. */
  fillsParent = false;
  readonly #closing = new AbortController();
  readonly #updates: (() => void)[] = [];
  readonly #speaker = make("div", "speaker", { role: "log", "aria-live": "polite" });
  readonly #tableChanged = changeDetector();
  readonly #cardsChanged = changeDetector();
  /** In pixels, when the board was last shown. The felt is narrower than the stage while a side panel is open. */
  #size = { stageWidth: 0, feltWidth: 0, feltHeight: 0 };
  #isShown = false;
  #hiddenAt = Number.NEGATIVE_INFINITY;
  readonly #window: HostWindow;

  constructor(
    parent: HTMLElement,
    readonly session: Session,
  ) {
    this.signal = this.#closing.signal;
    this.language = session.language;
    this.say = session.say;
    this.root.lang = this.language;
    this.art.letters = session.letters;
    this.table = new Table(this.art, this.say);
    this.drawer = new Drawer(this);
    this.root.append(this.stage, this.#speaker);
    this.felt.append(this.table.element);
    parent.append(this.root);
    parent.classList.add("sw-host");
    // Jupyter matches its shortcuts against the focused element before it looks for this attribute further up.
    this.root.addEventListener("focusin", ({ target }) =>
      setAttributes(target as Element, { "data-lm-suppress-shortcuts": true }),
    );
    for (const type of ["pointerdown", "keydown"]) this.root.addEventListener(type, () => session.catchUp(), true);
    followTheme(this.root, this.signal);
    // Only the observer measures. A size read at any other moment may be that of a board which is hidden for an
    // instant, as during a change of theme, and the observer would never report that it is back.
    const observer = new ResizeObserver(() => {
      this.#measure();
      // Drawing changes the felt's height, which must not happen inside the observer's own callback.
      requestAnimationFrame(() => this.#redraw());
    });
    for (const element of [this.stage, this.felt]) observer.observe(element);
    this.#window = new HostWindow(() => session.changed(), this.signal);
    const leave = session.addViewer(this);
    this.signal.addEventListener("abort", () => {
      observer.disconnect();
      leave();
      this.fullScreen.leave();
      this.root.remove();
    });
    this.#measure();
  }

  /** The width of the felt and the side panel together, in pixels. */
  get width(): number {
    return this.#size.stageWidth;
  }

  get isWide(): boolean {
    return this.#size.stageWidth >= LEAST_WIDTH_FOR_A_SIDE_PANEL;
  }

  isVisible(): boolean {
    return this.root.isConnected && (this.#isShown || performance.now() - this.#hiddenAt < MOMENT_MS);
  }

  /** Run `update` whenever anything may have changed, after the table is drawn. */
  onUpdate(update: () => void): void {
    this.#updates.push(update);
  }

  /** Have a screen reader say these texts as they are. Python sends a spoken form of those that name cards. */
  announce(...texts: string[]): void {
    this.#speaker.append(make("p", "", {}, texts.filter(Boolean).join(" ")));
    while (this.#speaker.childElementCount > 4) this.#speaker.firstChild?.remove();
  }

  focus(): void {
    this.felt.focus({ preventScroll: true });
  }

  /** Spread a column out or, with none, close it up again. */
  spread(pile?: string): void {
    if (pile === this.table.spreadPile) return;
    this.table.spreadPile = pile;
    this.session.changed();
  }

  /** Take over from another view of the board, with its open panel, its full screen and its focus. */
  replace(old: View): void {
    const [panel, isFull, hasFocus] = [old.drawer.openId, old.fullScreen.isOn, old.root.matches(":focus-within")];
    old.remove();
    if (isFull) this.fullScreen.enter();
    if (hasFocus) this.focus();
    if (panel) this.drawer.open(panel, hasFocus);
  }

  remove(): void {
    this.#closing.abort();
  }

  update(): void {
    const focused = this.root.querySelector(":focus");
    setClasses(this.root, { wide: this.isWide, full: this.#isFull, orphaned: this.session.link.isGone });
    this.#drawColors();
    this.#drawTable();
    for (const update of this.#updates) update();
    // Focus that fell out of the board would let the next keys edit the notebook.
    if (
      focused &&
      (!focused.isConnected || focused.closest("[hidden]")) &&
      !this.root.querySelector(":focus:not([hidden] *,[hidden])")
    ) {
      this.focus();
    }
  }

  get #isFull(): boolean {
    return this.fullScreen.isOn || this.fillsParent;
  }

  #measure(): void {
    const stageWidth = this.stage.clientWidth;
    if (this.#isShown && !stageWidth) this.#hiddenAt = performance.now();
    this.#isShown = stageWidth > 0;
    if (!this.#isShown) return;
    if (stageWidth !== this.#size.stageWidth) this.#window.measure();
    this.#size = { stageWidth, feltWidth: this.felt.clientWidth, feltHeight: this.felt.clientHeight };
  }

  #redraw(): void {
    // A full screen that is hidden would still block the page behind it.
    if (!this.#isShown) this.fullScreen.leave();
    this.session.changed();
  }

  /** Go on after entering or leaving the full screen, which moves the root and so drops the focus. */
  #resume(): void {
    this.focus();
    this.session.changed();
  }

  #drawColors(): void {
    const palette = this.session.get("four_color") ? "four" : "two";
    if (palette === this.art.palette) return;
    this.art.palette = palette;
    this.table.repaint();
  }

  /** Choose the layout and the felt's height. A side panel changes neither, so that no pile and no cell jumps. */
  #fitTable(plan: Plan): Fit {
    const { stageWidth, feltWidth, feltHeight } = this.#size;
    const height = this.#window.height - HEIGHT_AROUND_THE_TABLE - this.reservedHeight;
    const { layout, scale } = this.#isFull
      ? fill(plan, stageWidth, feltHeight)
      : fit(plan, stageWidth || ASSUMED_WIDTH, height, this.lessonHeight);
    this.felt.style.minHeight = this.#isFull ? "" : `${layout.height * scale}px`;
    return { layout, scale: Math.min(scale, (feltWidth || ASSUMED_WIDTH) / layout.width) };
  }

  #drawTable(): void {
    const { session, table } = this;
    const plan = session.get("_plan");
    const { layout, scale } = this.#fitTable(plan);
    const { piles, deals } = session.scene;
    const moves = session.link.isGone ? [] : session.unsettled.filter(({ waitsAt }) => waitsAt);
    // A spread column would hide the cards that move.
    if (this.#cardsChanged(plan.serial, piles, moves)) table.spreadPile = undefined;
    if (!this.#tableChanged(plan.serial, layout.width, layout.height, scale, piles, moves, table.spreadPile)) return;
    table.draw(plan, layout, scale, withPending(piles, moves), deals, this.isVisible());
    const name = this.say("table.name", { game: plan.title });
    for (const element of [this.felt, table.element]) setAttributes(element, { "aria-label": name });
  }
}

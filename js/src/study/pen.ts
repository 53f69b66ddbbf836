/** Drawing marks: with the right button at any time, or with any pointer and the keys once the pen is taken up. */
import { button, changeDetector, enable, make, setAttributes, setClasses } from "../dom";
import type { Hand } from "../input/hand";
import { type Anchor, type Pointer, WHOLE_PILE } from "../protocol";
import { addLayer, drawArrows, isRing } from "../table/arrows";
import { cardBox, overlap } from "../table/placement";
import { inWords } from "../table/tags";
import type { View } from "../view";

type Color = Pointer[2];

const COLORS: Color[] = ["yellow", "green", "red", "blue"];
const RIGHT_BUTTON = 2;
const INSTRUCTIONS = "Choose where an arrow starts, then where it ends. The same card twice highlights it.";

/** A pointer on its way from one place to another. */
interface Stroke {
  id: number;
  tail: Anchor;
  tip?: Anchor;
  /** Without one it takes the pen's. */
  color?: Color;
}

function colorOfKeys({ shiftKey, ctrlKey, altKey, metaKey }: MouseEvent): Color | undefined {
  if (altKey || metaKey) return shiftKey || ctrlKey ? "yellow" : "blue";
  return shiftKey || ctrlKey ? "red" : undefined;
}

export function clearButton({ session }: View): HTMLElement {
  return button("action", "Clear marks", () => {
    session.player.pause();
    session.act({ type: "erase" });
  });
}

export function hasMarks({ session: { scene } }: View): boolean {
  return scene.arrows.length + scene.highlights.length > 0;
}

export class Pen {
  #color: Color = "yellow";
  #stroke?: Stroke;
  /** Where an arrow starts whose end is still to be chosen. */
  #start?: Anchor;
  readonly #view: View;
  readonly #hand: Hand;

  constructor(view: View, hand: Hand) {
    this.#view = view;
    this.#hand = hand;
    this.#addStrip();
    this.#addPointer();
    this.#addSketch();
    const onEscape = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || !(this.isUp || this.#stroke) || view.drawer.holdsFocus) return;
      event.stopImmediatePropagation();
      if (!this.#start && !this.#stroke) this.putDown();
      this.#start = this.#stroke = undefined;
      view.session.changed();
    };
    view.root.addEventListener("keydown", onEscape, true);
  }

  get isUp(): boolean {
    return Boolean(this.#hand.onPoint);
  }

  takeUp(): void {
    this.#use((anchor) => this.#point(anchor));
    this.#view.session.player.pause();
    this.#view.announce(`Drawing. ${INSTRUCTIONS} Escape ends it.`);
    this.#view.focus();
  }

  putDown(): void {
    this.#use(undefined);
    this.#view.announce("Drawing is over.");
  }

  #use(onPoint: Hand["onPoint"]): void {
    this.#hand.onPoint = onPoint;
    this.#start = undefined;
    this.#hand.release();
    this.#view.session.changed();
  }

  #point(anchor: Anchor): void {
    const [start, view] = [this.#start, this.#view];
    view.session.player.pause();
    this.#start = start ? undefined : anchor;
    if (start) this.#draw([start, anchor, this.#color, ""]);
    else view.announce(`From ${inWords(anchor, view.table)}.`);
    view.session.changed();
  }

  #draw(arrow: Pointer): void {
    const { session, table } = this.#view;
    const [tail, tip, color] = arrow;
    const indexOf = ([, index]: Anchor) => (index === WHOLE_PILE ? undefined : index);
    session.act({ type: "draw", from: tail[0], from_index: indexOf(tail), to: tip[0], to_index: indexOf(tip), color });
    const [from, to] = [inWords(tail, table), inWords(tip, table)];
    this.#view.announce(isRing(arrow) ? `Highlight on ${from}.` : `Arrow from ${from} to ${to}.`);
  }

  /** With no key held, the right button draws green arrows, and the yellow of a plain highlight. */
  #arrowOf({ tail, tip = tail, color }: Stroke): Pointer {
    const isPlain = String(tail) === String(tip);
    return [tail, tip, color ?? (this.isUp ? this.#color : isPlain ? "yellow" : "green"), ""];
  }

  #anchorAt({ clientX, clientY }: MouseEvent): Anchor | undefined {
    const { element, scale, piles, spreadPile } = this.#view.table;
    const { left, top } = element.getBoundingClientRect();
    const point = { x: (clientX - left) / scale, y: (clientY - top) / scale, width: 0.1, height: 0.1 };
    for (const [name, { cards, spot }] of piles) {
      if (spreadPile && name !== spreadPile) continue;
      const card = cards.findLast(({ box }) => overlap(point, cardBox(box)));
      const isWholePile = !card?.element.dataset.card;
      if (card || overlap(point, cardBox(spot))) return [name, isWholePile ? WHOLE_PILE : card.index];
    }
    return undefined;
  }

  #addPointer(): void {
    const { felt, session } = this.#view;
    // Windows opens the menu when the button comes up, and other systems when it goes down.
    let menuIsUnwanted = false;
    const onPress = (event: PointerEvent) => {
      const draws = event.button === RIGHT_BUTTON || (this.isUp && !event.button && event.isPrimary);
      const tail =
        draws && this.#hand.isEnabled && !(event.target as Element).closest("button")
          ? this.#anchorAt(event)
          : undefined;
      menuIsUnwanted = Boolean(tail);
      if (!tail) return;
      event.stopPropagation();
      this.#hand.release();
      session.player.pause();
      this.#stroke = { id: event.pointerId, tail, tip: tail, color: colorOfKeys(event) };
      felt.setPointerCapture(event.pointerId);
      this.#view.focus();
      session.changed();
    };
    const onMove = (event: PointerEvent) => {
      const stroke = this.#stroke;
      if (stroke?.id !== event.pointerId) return;
      const tip = event.type === "pointercancel" ? undefined : this.#anchorAt(event);
      if (event.type === "pointermove" && String(tip) === String(stroke.tip)) return;
      stroke.tip = tip;
      // A spread column hides the places that the arrow may go on to.
      if (!tip || event.type !== "pointermove") this.#view.spread();
      session.changed();
      if (event.type === "pointermove") return;
      this.#stroke = undefined;
      if (tip && !event.button && String(tip) === String(stroke.tail)) this.#point(tip);
      else if (tip) {
        this.#start = undefined;
        this.#draw(this.#arrowOf(stroke));
      }
    };
    felt.addEventListener("pointerdown", onPress, true);
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const) felt.addEventListener(type, onMove);
    felt.addEventListener("contextmenu", (event) => {
      if (!menuIsUnwanted) return;
      menuIsUnwanted = false;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  /** What is being drawn, and what Python has not confirmed yet. */
  #addSketch(): void {
    const { session, table } = this.#view;
    const draw = addLayer(table, "sketch");
    const hasMoved = changeDetector();
    this.#view.onUpdate(() => {
      // A place means another card once the cards have moved.
      if (hasMoved(Object.entries(session.scene.piles).sort())) this.#start = this.#stroke = undefined;
      const arrows = session.link.pending.flatMap((it): Pointer[] =>
        it.type === "draw"
          ? [[[it.from, it.from_index ?? WHOLE_PILE], [it.to, it.to_index ?? WHOLE_PILE], it.color as Color, ""]]
          : [],
      );
      if (this.#start) arrows.push([this.#start, this.#start, this.#color, ""]);
      if (this.#stroke) arrows.push(this.#arrowOf(this.#stroke));
      draw(arrows, () => [drawArrows(arrows, table)]);
    });
  }

  #addStrip(): void {
    const view = this.#view;
    const colors = COLORS.map((color) => {
      const choose = () => {
        this.#color = color;
        view.session.changed();
      };
      const name = color.charAt(0).toUpperCase() + color.slice(1);
      return button(`swatch ${color}`, "", choose, { "aria-label": name, title: name });
    });
    const clear = clearButton(view);
    const done = button("action primary", "Done", () => this.putDown());
    const tools = [make("span", "entries", {}, ...colors), make("span", "entries", {}, clear, done)];
    const label = { role: "group", "aria-label": "Drawing", hidden: true };
    const strip = make("div", "strip", label, make("span", "text", {}, INSTRUCTIONS), ...tools);
    view.stage.after(strip);
    view.onUpdate(() => {
      if (this.isUp && !this.#hand.isEnabled) this.putDown();
      const appears = strip.hidden && this.isUp;
      strip.hidden = !this.isUp;
      if (appears) strip.scrollIntoView({ block: "nearest" });
      setClasses(view.root, { drawing: this.isUp });
      enable(clear, hasMarks(view));
      for (const [index, swatch] of colors.entries()) {
        setAttributes(swatch, { "aria-pressed": String(COLORS[index] === this.#color) });
      }
    });
  }
}

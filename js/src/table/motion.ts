/** Animations. The page's elements are always where the game has them: motion only trails behind, and can't block. */
import { make } from "../dom";
import type { Art } from "./art";

const EASING = "cubic-bezier(.25,.7,.3,1)";
const IN_FLIGHT = 200;

// Asking an element for its animations would make the browser work out all styles, in the middle of a move.
const flights = new WeakMap<HTMLElement, Animation[]>();

export function wantsMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** How far, in pixels, an element is from its place because it is flying or dragged. It is then put there. */
export function land(element: HTMLElement): [number, number] {
  const running = flights.get(element)?.filter(({ playState }) => playState !== "finished") ?? [];
  const { translate } = running.length ? getComputedStyle(element) : element.style;
  const [x = 0, y = 0] = translate.split(" ").map((length) => Number.parseFloat(length) || 0);
  for (const flight of running) flight.cancel();
  flights.delete(element);
  if (translate) element.style.translate = "";
  return [x, y];
}

/** Fly in from an offset. While it waits, a card keeps the layer that it had in its old pile. */
export function fly(element: HTMLElement, x: number, y: number, delay: number, oldLayer: number, layer: number): void {
  const distance = Math.hypot(x, y);
  if (distance < 0.5) return;
  const timing = { delay, duration: 130 + 8 * Math.sqrt(distance), fill: "backwards" } as const;
  const animations = [element.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { ...timing, easing: EASING })];
  flights.set(element, animations);
  if (oldLayer === layer && distance < 40) return;
  // Apart from the motion, which the browser can then run without painting anything.
  const aloft = IN_FLIGHT + layer;
  animations.push(
    element.animate({ zIndex: [delay ? oldLayer + 1 : aloft, aloft, aloft], offset: [0, 0.001, 1] }, timing),
  );
}

/** Turn a card over, showing its old side for the first half. */
export function flip(element: HTMLElement, oldImage: string, delay: number): void {
  const oldSide = make("div", "side");
  oldSide.style.backgroundImage = oldImage;
  const timing = { delay, duration: 260, fill: "backwards" } as const;
  element.append(oldSide);
  element.animate({ scale: ["1 1", "0 1", "1 1"] }, timing);
  const hiding = oldSide.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, timing);
  hiding.onfinish = hiding.oncancel = () => oldSide.remove();
}

export function shake(element: HTMLElement): void {
  if (wantsMotion()) element.animate({ rotate: ["0deg", "-3deg", "3deg", "-2deg", "0deg"] }, 260);
}

/** A short shower of suits. */
export function celebrate(felt: HTMLElement, art: Art): void {
  if (!wantsMotion()) return;
  const spread = (size: number) => (Math.random() - 0.5) * size;
  const { clientWidth: width, clientHeight: height } = felt;
  for (let index = 0; index < 48; index++) {
    const piece = make("div", "confetti");
    piece.style.backgroundImage = art.place("CDHS".charAt(index % 4), ["#fff", "#ff8f8f", "#ffd166"][index % 3]);
    felt.append(piece);
    const x = spread(width);
    const keyframes = [
      { translate: "0 0", opacity: 0, easing: "ease-out" },
      {
        translate: `${x * 0.6}px ${spread(height * 0.5) - height * 0.25}px`,
        opacity: 1,
        offset: 0.35,
        easing: "ease-in",
      },
      { translate: `${x}px ${height * 0.55}px`, rotate: `${spread(720)}deg`, opacity: 0.2 },
    ];
    const animation = piece.animate(keyframes, { duration: 1700, delay: 300 + index * 12, fill: "backwards" });
    animation.onfinish = animation.oncancel = () => piece.remove();
  }
}

/** What is drawn on the cards: the last move, annotations, and the cards that a refusal is about. */

import { changeDetector, make, setClasses } from "../dom";
import type { Anchor, Layout } from "../protocol";
import { WHOLE_PILE } from "../protocol";
import type { View } from "../view";
import type { Box } from "./placement";

/** Arrows in the shape that Python's pictures give them. */
function arrowsMarkup(layout: Layout, arrows: [Box, Box][]): string {
  const paths = arrows.map(([tail, tip]) => {
    const [x, y] = [tail.x + tail.width / 2, tail.y + tail.height / 2];
    const [across, down] = [tip.x + tip.width / 2 - x, tip.y + tip.height / 2 - y];
    const turn = `translate(${x} ${y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
    return `<path transform='${turn}' d='M0 6a6 6 0 0 1 0-12H${Math.hypot(across, down) - 34}v-14l34 20l-34 20v-14z'/>`;
  });
  return paths.length ? `<svg viewBox='0 0 ${layout.width} ${layout.height}'>${paths.join("")}</svg>` : "";
}

export function addMarks(view: View): void {
  const { session, table } = view;
  const layer = make("div", "arrows", { "aria-hidden": true });
  const arrowsChanged = changeDetector();
  table.element.append(layer);
  view.onUpdate(() => {
    const { scene } = session;
    // Marks name places in the game as it stands, and mean nothing once cards are elsewhere.
    const isSettled = !session.unsettled.some(({ waitsAt }) => waitsAt);
    const isCurrent = isSettled && !session.player.scene;
    const marks = [isSettled && scene, isCurrent && session.get("_marks")].filter(
      (each) => each !== false && each !== undefined,
    );
    const concerns = (isCurrent && session.get("coach") && session.get("_notice")?.concerns) || [];
    const keysOf = (anchors: Anchor[] = []) => new Set(anchors.map(String));
    const [moved, marked, faulted] = [
      keysOf(scene.moved),
      keysOf(marks.flatMap(({ highlights }) => highlights)),
      keysOf(concerns),
    ];
    const mark = (element: HTMLElement, key: string) =>
      setClasses(element, { moved: moved.has(key), marked: marked.has(key), faulted: faulted.has(key) });
    for (const [name, pile] of table.piles) {
      for (const { element, index } of pile.cards) mark(element, `${name},${index}`);
      mark(pile.element, `${name},${WHOLE_PILE}`);
      setClasses(pile.element, { source: name === scene.source });
      // How far the pile reaches, for a ring around all of it.
      const top = table.boxAt([name, WHOLE_PILE]);
      pile.element.style.setProperty("--across", String(top.x - pile.spot.x));
      pile.element.style.setProperty("--down", String(top.y - pile.spot.y));
    }
    const arrows = marks
      .flatMap(({ arrows }) => arrows)
      .map(([tail, tip]): [Box, Box] => [table.boxAt(tail), table.boxAt(tip)]);
    if (arrowsChanged(arrows, table.layout.width, table.layout.height))
      layer.innerHTML = arrowsMarkup(table.layout, arrows);
  });
}

/** Annotation arrows, in the shape that Python's pictures give them. */
import type { Layout } from "../types";
import type { Box } from "./placement";

export function arrowsMarkup(layout: Layout, arrows: [Box, Box][]): string {
  const paths = arrows.map(([tail, tip]) => {
    const [x, y] = [tail.x + tail.width / 2, tail.y + tail.height / 2];
    const [across, down] = [tip.x + tip.width / 2 - x, tip.y + tip.height / 2 - y];
    const turn = `translate(${x} ${y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
    return `<path transform='${turn}' d='M0 6a6 6 0 0 1 0-12H${Math.hypot(across, down) - 34}v-14l34 20l-34 20v-14z'/>`;
  });
  return paths.length ? `<svg viewBox='0 0 ${layout.width} ${layout.height}'>${paths.join("")}</svg>` : "";
}

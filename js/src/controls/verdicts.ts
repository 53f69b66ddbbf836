/** What the latest review says about each step. */
import type { ReviewMarks } from "../protocol";

export type Verdict = "winnable" | "unknown" | "unwinnable";

export function verdictAt(review: ReviewMarks | undefined, step: number): Verdict | undefined {
  if (!review || step > review.end) return undefined;
  if (step <= review.winnable) return "winnable";
  return step >= review.unwinnable ? "unwinnable" : "unknown";
}

/** A CSS background for a track of the steps up to `last`. */
export function reviewStripes(review: ReviewMarks | undefined, last: number): string {
  if (!review || review.end < 0) return "";
  const { winnable, unwinnable, end } = review;
  const upTo = (step: number) => `0 ${(100 * (step + 0.5)) / Math.max(last, 1)}%`;
  const stripes = [`var(--good) ${upTo(winnable)}`, `var(--muted) ${upTo(unwinnable - 1)}`];
  return `linear-gradient(90deg,${stripes},var(--bad) ${upTo(end)},transparent 0)`;
}

/** The analysis, and notes on a step. */
import type { Hand } from "../input/hand";
import type { View } from "../view";

export function addStudy(_view: View, _hand: Hand): void {}

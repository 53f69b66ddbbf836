/** The analysis, and notes on a step. */
import "./study.css";
import type { Hand } from "../input/hand";
import type { View } from "../view";
import { addAnalysis } from "./analysis";
import { addNotes } from "./notes";
import { Pen } from "./pen";

export function addStudy(view: View, hand: Hand): void {
  addAnalysis(view, hand);
  addNotes(view, new Pen(view, hand));
}

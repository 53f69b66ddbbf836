/** The analysis, and notes on a step. */
import "./study.css";
import type { Hand } from "../input/hand";
import type { View } from "../view";
import { addAnalysis } from "./analysis";
import { addNotes } from "./notes";
import { Pen } from "./pen";

export function addStudy(view: View, hand: Hand): void {
  const pen = new Pen(view, hand);
  addAnalysis(view, hand);
  addNotes(view, pen);
}

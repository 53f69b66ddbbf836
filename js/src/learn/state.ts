/** What Python syncs about a course, beside the board's own state. */
import type { Session } from "../sync/session";
import type { Anchor } from "../types";

export type Mark = "new" | "done" | "star";

export interface CourseState {
  title: string;
  lessons: [title: string, mark: Mark][];
  /** Puzzles are counted on from the lessons. This is the index of the first unsolved one, if the course has any. */
  nextPuzzle: number | null;
}

export interface LessonState {
  /** Changes with every fresh attempt. */
  serial: number;
  index: number;
  hasNext: boolean;
  kind: "play" | "find" | "judge";
  title: string;
  text: string;
  par: number | null;
  state: "trying" | "failed" | "passed" | "shown";
  star: boolean;
  message: string;
  isCorrection: boolean;
  takeaway: string;
  help: "nudge" | "pointer" | "solution";
  canShowFailure: boolean;
  options: [option: string, wording: string][];
  found: Anchor[];
}

declare module "../types" {
  interface State {
    _course?: CourseState;
    _lesson?: LessonState;
  }
}

export const courseOf = (session: Session) => session.get("_course") as CourseState;
export const lessonOf = (session: Session) => session.get("_lesson") as LessonState;

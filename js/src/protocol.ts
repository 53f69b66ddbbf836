// Written by scripts/protocol.py from the Python types, which have the comments. Don't edit it.

export type Anchor = [pile: string, index: number];
export const WHOLE_PILE = -1;

export type Offer = [label: string, action: Action];

export interface Notice {
  id: number;
  text: string;
  spoken: string;
  kind: "info" | "refusal" | "warning" | "error";
  offers: Offer[];
  quiet: boolean;
  rule: string;
  concerns: Anchor[];
}

export type Pointer = [tail: Anchor, tip: Anchor, color: "yellow" | "green" | "red" | "blue" | "grey" | "faint", label: string];

export interface Annotations {
  arrows: Pointer[];
  highlights: Anchor[];
  caption: string;
}

export interface BoardState {
  _notice: Notice;
  _marks: Annotations;
}

export interface TransportState {
  _acks: Record<string, number>;
}

export interface AdviceState {
  _has_solver: boolean;
}

export type KeyEntry = [color: "yellow" | "green" | "red" | "blue" | "grey", sign: string, words: string, moves: number];

export interface LiveVerdicts {
  summary: string;
  arrows: Pointer[];
  best: number;
  key: KeyEntry[];
}

export interface AnalysisState {
  _analysis: LiveVerdicts;
}

export interface ClockFace {
  seconds: number;
  isRunning: boolean;
  limit: number;
  isShown: boolean;
}

export interface ClockState {
  _clock: ClockFace;
}

export interface ControlView {
  name: string;
  label: string;
  help: string;
  choices: [string, string][];
  place: "settings" | "game" | "toolbar";
}

export interface ControlsState {
  _controls: ControlView[];
}

export interface DeadEndState {
  _stuck: boolean;
}

export interface OptionEntry {
  key: string;
  label: string;
  choices: [string, string][];
}

export interface CatalogueEntry {
  name: string;
  title: string;
  options: OptionEntry[];
  hasSolver: boolean;
  graded: string[][];
}

export interface Deal {
  difficulty: string;
}

export interface PreviousGame {
  name: string;
  title: string;
  progress: string;
  time: number;
}

export interface DealerState {
  _catalogue: CatalogueEntry[];
  _deal: Deal;
  _previous: PreviousGame[];
  _previous_pages: number;
}

export interface CourseView {
  title: string;
  lessons: ([string, "new" | "done" | "star"])[];
  nextPuzzle: number;
}

export interface LessonView {
  serial: number;
  index: number;
  hasNext: boolean;
  kind: string;
  title: string;
  text: string;
  par: number;
  state: "trying" | "failed" | "passed" | "shown";
  star: boolean;
  message: string;
  isCorrection: boolean;
  takeaway: string;
  help: "nudge" | "pointer" | "solution";
  canShowFailure: boolean;
  canTakeRetryBack: boolean;
  options: [string, string][];
  found: Anchor[];
  spokenText: string;
  spokenNews: string;
}

export interface LessonState {
  _course: CourseView;
  _lesson: LessonView;
}

export interface LessonSavingState {
  _progress_file: string;
  _pupil: string;
  _is_named: boolean;
}

export type MoveRow = [words: string, comment: string, origin: "player" | "script" | "auto" | "solver", lines: number];

export interface MoveList {
  first: number;
  rows: MoveRow[];
}

export interface Branch {
  node: number;
  row: MoveRow;
  end: number;
  isCurrent: boolean;
}

export interface Fork {
  step: number;
  branches: Branch[];
}

export interface Detour {
  text: string;
  offers: Offer[];
}

export interface LinesState {
  _moves: MoveList;
  _fork: Fork;
  _detour: Detour;
  _can_restore: boolean;
}

export interface NotesState {
  _removed: [number, string][];
}

export interface ProfileState {
  _has_profile: boolean;
}

export interface RecentGame {
  deal: string;
  date: string;
  outcome: "won" | "lost" | "abandoned" | "unwinnable";
  words: string;
  home: number;
}

export interface Statistics {
  title: string;
  game: string;
  options: Record<string, string>;
  figures: [string, string][];
  recent: RecentGame[];
  daysWon: string[];
}

export interface ResultsState {
  _results_version: number;
  _statistics: Statistics[];
  _not_won: string;
}

export type CurvePoint = [chance: number, cost: number, words: string];

export interface ReviewMarks {
  winnable: number;
  unwinnable: number;
  end: number;
  curve: CurvePoint[];
}

export interface ReviewState {
  _review: ReviewMarks;
}

export interface SavingState {
  _autosave: string;
  _conflict: boolean;
}

export interface Thought {
  busy: boolean;
  label: string;
}

export interface ThinkingState {
  _thinking: Thought;
}

export interface FilmFrame {
  step: number;
  piles: Record<string, string>;
  status: "playing" | "won" | "lost";
  deals: string;
  moved: Anchor[];
  source: string;
  story: string;
  spoken: string;
  comment: string;
  arrows: Pointer[];
  highlights: Anchor[];
  delay: number;
  caption: string;
}

export interface Film {
  serial: number;
  end: number;
  frames: FilmFrame[];
}

export interface TimelineState {
  _film: Film;
  _speed: number;
}

export interface PageWords {
  language: string;
  letters: Record<string, string>;
  labels: Record<string, string>;
  plurals: Record<string, [string[], string]>;
}

export interface WordingState {
  _words: PageWords;
  _languages: [string, string][];
}

export interface Settings {
  four_color: boolean;
  local_ranks: boolean;
  language: string | "";
  one_click: boolean;
  clock: boolean;
  coach: boolean;
  analysis: boolean;
  auto_play: "off" | "aces" | "safe";
  difficulty: "easy" | "medium" | "hard" | "";
  winnable_only: boolean;
  reveal: boolean;
  interactive: boolean;
}

export interface Spot {
  name: string;
  x: number;
  y: number;
  fan: "none" | "right" | "down";
  step: number;
  room: number;
}

export interface Layout {
  width: number;
  height: number;
  spots: Spot[];
}

export interface Plan {
  serial: number;
  game: string;
  title: string;
  heading: string;
  deal: string;
  options: Record<string, string>;
  inForce: string[];
  kinds: Record<string, string>;
  layouts: Layout[];
  unused: string[];
  rules: [string, string][];
}

export interface Scene {
  step: number;
  piles: Record<string, string>;
  status: "playing" | "won" | "lost";
  deals: string;
  moved: Anchor[];
  source: string;
  story: string;
  spoken: string;
  comment: string;
  arrows: Pointer[];
  highlights: Anchor[];
  revision: number;
  last: number;
  targets: Record<string, string[]>;
  liftable: Record<string, number>;
  canFinish: boolean;
}

export interface ScenesState {
  _plan: Plan;
  _scene: Scene;
}

export interface Frame {
  step: number;
  piles: Record<string, string>;
  status: "playing" | "won" | "lost";
  deals: string;
  moved: Anchor[];
  source: string;
  story: string;
  spoken: string;
  comment: string;
  arrows: Pointer[];
  highlights: Anchor[];
}

export interface RecordedStep {
  parent: number;
  isFollowed: boolean;
  frame: Frame;
  row: MoveRow;
}

export interface Recording {
  plan: Plan;
  steps: RecordedStep[];
  step: number;
  fourColor: boolean;
  words: PageWords;
}

export interface Labels {
  "analysis.name": [];
  "analysis.afterPlayback": [];
  "analysis.thinking": [];
  "analysis.entry": [values: { kind: string | number; moves: string | number }];
  "analysis.toPile": [values: { kind: string | number; pile: string | number }];
  "analysis.toPileAtCost": [values: { chance: string | number; pile: string | number }];
  "analysis.notYet": [];
  "analysis.chance": [values: { chance: string | number }];
  "controls.title": [values: { deal: string | number; game: string | number }];
  "controls.deal": [values: { deal: string | number }];
  "controls.chooseGame": [];
  "controls.newDeal": [];
  "controls.restart": [];
  "controls.undo": [];
  "controls.redo": [];
  "controls.hint": [];
  "controls.canWin": [];
  "controls.review": [];
  "controls.rules": [];
  "controls.statistics": [];
  "controls.keys": [];
  "controls.settings": [];
  "controls.language": [];
  "controls.fullScreen": [];
  "controls.leaveFullScreen": [];
  "controls.menu": [];
  "controls.close": [];
  "controls.moveCount": [values: { count: number }];
  "controls.time": [];
  "controls.finish": [];
  "controls.stop": [];
  "controls.showRule": [];
  "controls.reviewGame": [];
  "controls.wonBanner": [];
  "controls.won": [];
  "controls.lostBanner": [];
  "controls.lost": [];
  "controls.stuckBanner": [];
  "controls.stuck": [];
  "controls.conflict": [values: { file: string | number }];
  "controls.openTheirs": [];
  "controls.keepMine": [];
  "controls.gone": [];
  "controls.waiting": [];
  "controls.safeInFile": [values: { file: string | number }];
  "controls.safeInPrevious": [];
  "controls.nowAt": [values: { step: string | number }];
  "controls.atStart": [];
  "controls.readAll": [];
  "controls.first": [];
  "controls.back": [];
  "controls.play": [];
  "controls.pause": [];
  "controls.forward": [];
  "controls.last": [];
  "controls.scrubber": [];
  "controls.step": [values: { last: string | number; step: string | number }];
  "controls.reviewedStep": [values: { last: string | number; step: string | number; verdict: string | number }];
  "controls.winnable": [];
  "controls.unknown": [];
  "controls.unwinnable": [];
  "controls.speed": [];
  "controls.moves": [];
  "controls.byAutoPlay": [];
  "controls.bySolver": [];
  "controls.fork": [values: { count: number; step: string | number }];
  "controls.forkLines": [values: { step: string | number }];
  "controls.deleteLine": [values: { move: string | number }];
  "controls.restoreLine": [];
  "controls.earlierMoves": [];
  "controls.laterMoves": [];
  "controls.notes": [];
  "controls.commentOnMove": [values: { step: string | number }];
  "controls.commentOnStart": [];
  "controls.saveComment": [];
  "controls.draw": [];
  "controls.mouseHelp": [];
  "controls.removed": [];
  "controls.bringBack": [];
  "controls.bringBackThis": [values: { removed: string | number }];
  "controls.game": [];
  "controls.dealNumber": [];
  "controls.random": [];
  "controls.start": [];
  "controls.today": [];
  "controls.grade": [];
  "controls.gradeHelp": [];
  "controls.copy": [];
  "controls.record": [];
  "controls.copied": [];
  "controls.copyByHand": [];
  "controls.openGame": [];
  "controls.recordToOpen": [];
  "controls.paste": [];
  "controls.open": [];
  "controls.previous": [];
  "controls.newerGames": [];
  "controls.olderGames": [];
  "controls.noResults": [];
  "controls.noProfile": [];
  "controls.cardsHome": [];
  "controls.chart": [values: { count: number; won: string | number }];
  "controls.dealResult": [values: { deal: string | number; result: string | number }];
  "controls.days": [];
  "controls.dayWon": [values: { day: string | number }];
  "controls.dayNotWon": [values: { day: string | number }];
  "controls.recent": [];
  "controls.dealAgain": [];
  "controls.dealThisAgain": [values: { deal: string | number }];
  "lessons.lessons": [];
  "lessons.lesson": [];
  "lessons.place": [values: { course: string | number; number: string | number; total: string | number }];
  "lessons.placeInPuzzles": [values: { course: string | number }];
  "lessons.puzzles": [];
  "lessons.progress": [];
  "lessons.score": [values: { count: number; passed: string | number; total: string | number }];
  "lessons.new": [];
  "lessons.done": [];
  "lessons.star": [];
  "lessons.par": [values: { count: number }];
  "lessons.cheerStar": [];
  "lessons.cheerDone": [];
  "lessons.deadEnd": [];
  "lessons.lessonsLeft": [values: { count: number }];
  "lessons.complete": [];
  "lessons.completeWithPuzzles": [];
  "lessons.back": [];
  "lessons.next": [];
  "lessons.retry": [];
  "lessons.nudge": [];
  "lessons.pointer": [];
  "lessons.solution": [];
  "lessons.help": [];
  "lessons.takeRetryBack": [];
  "lessons.tryMyself": [];
  "lessons.takeBack": [];
  "lessons.showWhy": [];
  "lessons.nextLesson": [];
  "lessons.nextPuzzle": [];
  "lessons.toPuzzles": [];
  "lessons.tryForStar": [];
  "lessons.handIn": [];
  "lessons.yourName": [];
  "lessons.whyName": [];
  "lessons.download": [];
  "replay.comments": [values: { count: number }];
  "replay.forks": [values: { count: number }];
  "table.suitC": [];
  "table.suitD": [];
  "table.suitH": [];
  "table.suitS": [];
  "table.rankA": [];
  "table.rankJ": [];
  "table.rankQ": [];
  "table.rankK": [];
  "table.cardC": [values: { rank: string | number }];
  "table.cardD": [values: { rank: string | number }];
  "table.cardH": [values: { rank: string | number }];
  "table.cardS": [values: { rank: string | number }];
  "table.twin": [values: { card: string | number; pile: string | number }];
  "table.upperTwin": [values: { card: string | number; pile: string | number }];
  "table.lowerTwin": [values: { card: string | number; pile: string | number }];
  "table.stockName": [];
  "table.list": [values: { first: string | number; second: string | number }];
  "table.name": [values: { game: string | number }];
  "table.role": [];
  "table.instructions": [];
  "table.faceDownCard": [values: { card: string | number }];
  "table.onTop": [values: { card: string | number; pile: string | number }];
  "table.under": [values: { card: string | number; count: number; pile: string | number }];
  "table.waiting": [values: { card: string | number; pile: string | number }];
  "table.pile": [values: { cards: string | number; pile: string | number }];
  "table.coveredPile": [values: { cards: string | number; count: number; pile: string | number }];
  "table.longPile": [values: { card: string | number; cards: string | number; pile: string | number }];
  "table.faceDownCards": [values: { count: number }];
  "table.emptyPile": [values: { pile: string | number }];
  "table.gonePile": [values: { pile: string | number }];
  "table.foundation": [values: { card: string | number; pile: string | number; suit: string | number }];
  "table.emptyFoundation": [values: { pile: string | number; suit: string | number }];
  "table.stock": [values: { deals: string | number }];
  "table.dealStock": [values: { deals: string | number }];
  "table.stockOrder": [];
  "table.spread": [values: { pile: string | number }];
  "table.topCard": [values: { card: string | number; pile: string | number }];
  "table.allHome": [];
  "table.noPile": [values: { pile: string | number }];
  "table.pickedUp": [values: { card: string | number }];
  "table.pickedUpMore": [values: { card: string | number; count: number }];
  "table.canGo": [values: { piles: string | number }];
  "table.noMove": [];
  "table.nothingMoves": [];
  "table.putBack": [];
  "table.keyEnter": [];
  "table.keySpace": [];
  "table.keyShift": [];
  "table.keyControl": [];
  "table.keyEscape": [];
  "table.keyHome": [];
  "table.keyEnd": [];
  "table.sideways": [];
  "table.vertically": [];
  "table.withinPile": [];
  "table.toNumber": [];
  "table.toChoice": [];
  "table.choose": [];
  "table.sendHome": [];
  "table.deal": [];
  "table.toggleSpread": [];
  "table.readTops": [];
  "table.readPile": [];
  "table.readFoundations": [];
  "table.goBack": [];
  "table.drawing": [];
  "table.howToDraw": [];
  "table.howToStop": [];
  "table.drawingIsOver": [];
  "table.arrowStarts": [values: { place: string | number }];
  "table.arrowDrawn": [values: { end: string | number; start: string | number }];
  "table.highlighted": [values: { place: string | number }];
  "table.clearMarks": [];
  "table.done": [];
  "table.yellow": [];
  "table.green": [];
  "table.red": [];
  "table.blue": [];
}

/** A board has only the state of its parts. */
export type State = ScenesState & Partial<BoardState & TransportState & AdviceState & AnalysisState & ClockState & ControlsState & DeadEndState & DealerState & LessonState & LessonSavingState & LinesState & NotesState & ProfileState & ResultsState & ReviewState & SavingState & ThinkingState & TimelineState & WordingState & Settings>;

export type Action =
  | { type: "can_win" }
  | { type: "hint" }
  | { type: "show_me" }
  | { type: "sight"; visible: boolean }
  | { type: "set"; name: string; value: unknown }
  | { type: "copy" }
  | { type: "list_previous"; page?: number }
  | { type: "new"; game?: string; options?: Record<string, string>; deal?: string }
  | { type: "open_record"; text: string }
  | { type: "previous"; name?: string }
  | { type: "grade"; game?: string; options?: Record<string, string>; deal?: string }
  | { type: "today"; day: string; game: string; options: Record<string, string> }
  | { type: "answer"; option: string }
  | { type: "help" }
  | { type: "open"; index: number }
  | { type: "pick"; pile: string; index: number }
  | { type: "retry" }
  | { type: "show_failure" }
  | { type: "take_back" }
  | { type: "take_retry_back" }
  | { type: "try_myself" }
  | { type: "hand_in"; name?: string }
  | { type: "delete"; step: number; node: number }
  | { type: "fork"; step: number }
  | { type: "restore" }
  | { type: "return" }
  | { type: "rows"; step: number }
  | { type: "switch"; step: number; node: number }
  | { type: "way_back" }
  | { type: "bring_back"; id: number }
  | { type: "comment"; revision: number; text: string; typing?: boolean }
  | { type: "draw"; from: string; to: string; color: string; from_index?: number; to_index?: number }
  | { type: "erase" }
  | { type: "deal" }
  | { type: "finish" }
  | { type: "move"; from: string; count: number; card?: string; to?: string }
  | { type: "redo" }
  | { type: "restart" }
  | { type: "select"; card?: string; from?: string; count?: number }
  | { type: "undo" }
  | { type: "leave" }
  | { type: "statistics" }
  | { type: "review" }
  | { type: "rewind" }
  | { type: "try_better" }
  | { type: "keep_mine" }
  | { type: "open_theirs" }
  | { type: "stop" }
  | { type: "think" }
  | { type: "back" }
  | { type: "forward"; steps?: number }
  | { type: "goto"; step: number }
  | { type: "shown"; serial: number; step: number }
  | { type: "speed"; percent: number }
  | { type: "page_language"; code: string };

export const SYNCED: (keyof State)[] = ["_plan", "_scene", "_notice", "_marks", "_acks", "_has_solver", "_analysis", "_clock", "_controls", "_stuck", "_catalogue", "_deal", "_previous", "_previous_pages", "_course", "_lesson", "_progress_file", "_pupil", "_is_named", "_moves", "_fork", "_detour", "_can_restore", "_removed", "_has_profile", "_results_version", "_statistics", "_not_won", "_review", "_autosave", "_conflict", "_thinking", "_film", "_speed", "_words", "_languages", "four_color", "local_ranks", "language", "one_click", "clock", "coach", "analysis", "auto_play", "difficulty", "winnable_only", "reveal", "interactive"];

export const PASSIVE: Action["type"][] = ["sight", "set", "copy", "list_previous", "grade", "hand_in", "fork", "rows", "bring_back", "comment", "draw", "erase", "select", "leave", "statistics", "keep_mine", "stop", "think", "shown", "speed", "page_language"];

export const UNASKED: Action["type"][] = ["sight", "select", "leave", "think", "shown", "page_language"];

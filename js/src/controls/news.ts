/** What the board has to say at a moment, and which one message of all that it shows. */
import type { Action } from "../protocol";
import type { Session } from "../sync/session";

/** A button's label and what it does. The page opens the rule sheet by itself. */
export type Choice = [label: string, action: Action | { type: "rules" }];

export interface Message {
  /** Whole sentences from us or, of the kind "comment", paragraphs from a game's author. */
  texts: string[];
  kind: string;
  offers: Choice[];
  /** What a screen reader says instead, with the cards in words. */
  spoken?: string;
  /** Tells a notice from an earlier one with the same words. */
  id?: number;
}

export const ENDINGS = {
  won: ["controls.wonBanner", "controls.won"],
  lost: ["controls.lostBanner", "controls.lost"],
  stuck: ["controls.stuckBanner", "controls.stuck"],
} as const;

export function endingOf(session: Session): keyof typeof ENDINGS | undefined {
  const { status } = session.scene;
  if (status !== "playing") return status;
  return session.get("_stuck") && !session.player.scene ? "stuck" : undefined;
}

/** That Python doesn't answer, and what has become of the game. A slow disk's saves trail the moves a little. */
function silence(session: Session): Message | undefined {
  const { link, say } = session;
  if (!link.isGone && !link.waiting) return undefined;
  const texts = [say(link.isGone ? "controls.gone" : "controls.waiting")];
  const file = session.get("_autosave");
  // The error may be that of a save.
  if (file && session.get("_notice")?.kind !== "error") {
    texts.push(session.get("_conflict") ? say("controls.safeInPrevious") : say("controls.safeInFile", { file }));
  }
  return { texts, kind: link.isGone ? "warning" : "waiting", offers: [] };
}

function notice(session: Session): Message | undefined {
  const { say } = session;
  const [said, thinking] = [session.get("_notice"), session.get("_thinking")?.label];
  if (thinking) return { texts: [thinking], kind: "waiting", offers: [[say("controls.stop"), { type: "stop" }]] };
  if (!said?.text || said.quiet) return undefined;
  const rule: Choice[] = said.rule ? [[say("controls.showRule"), { type: "rules" }]] : [];
  return { texts: [said.text], kind: said.kind, offers: [...said.offers, ...rule], id: said.id, spoken: said.spoken };
}

function conflict(session: Session): Message | undefined {
  const { say } = session;
  if (!session.get("_conflict")) return undefined;
  return {
    texts: [say("controls.conflict", { file: session.get("_autosave") ?? "" })],
    kind: "warning",
    offers: [
      [say("controls.openTheirs"), { type: "open_theirs" }],
      [say("controls.keepMine"), { type: "keep_mine" }],
    ],
  };
}

function comment(session: Session): Message | undefined {
  const caption = (session.player.scene ?? session.get("_marks"))?.caption ?? "";
  const texts = [caption, session.scene.comment].filter(Boolean);
  return texts.length ? { texts, kind: "comment", offers: [] } : undefined;
}

function isReviewed(session: Session): boolean {
  return session.get("_review")?.end === session.scene.step;
}

function ending(session: Session): Message | undefined {
  const { say, scene } = session;
  const end = endingOf(session);
  if (!end) return undefined;
  const offers: Choice[] = [[say("controls.newDeal"), { type: "new" }]];
  if (end !== "won" && scene.step) {
    offers.unshift([say("controls.undo"), { type: "undo" }]);
    const canReview = session.get("_has_solver") && !isReviewed(session);
    if (canReview) offers.unshift([say("controls.reviewGame"), { type: "review" }]);
  }
  const text = (end === "won" && session.get("_not_won")) || say(ENDINGS[end][1]);
  return { texts: [text], kind: end === "won" ? "info" : "warning", offers };
}

/** The way back to a line that the player has left. */
function detour(session: Session): Message | undefined {
  const way = session.get("_detour");
  return way?.text ? { texts: [way.text], kind: "info", offers: way.offers } : undefined;
}

/** The line that a fresh deal opens with. Anything else that there is to say matters more. */
function isGreeting({ kind, offers }: Message): boolean {
  return kind === "info" && offers.some(([, { type }]) => type === "rules");
}

/** What a view has shown so far. */
interface Memory {
  /** The standing messages, the newest first: where each comes from, and its words. */
  standing: [source: number, words: string][];
  /** Whether nothing has come up since the game ended. */
  hasJustEnded: boolean;
  wording: string;
}

/** A new view of a board, as after a change of language, goes on from where the latest one was. */
const LATEST = new WeakMap<Session, Memory>();

export class News {
  /** What has come up since the previous look, whether it is shown or not. */
  fresh: Message[] = [];
  #memory: Memory | undefined;
  readonly #session: Session;
  readonly #tellsEndings: boolean;

  constructor(session: Session, tellsEndings: boolean) {
    this.#session = session;
    this.#tellsEndings = tellsEndings;
    this.#memory = LATEST.get(session);
  }

  /** The message to show now, with at most `room` offers. */
  look(room: number): Message {
    const session = this.#session;
    const [urgent, said, way] = [silence(session), notice(session), detour(session)];
    const end = this.#tellsEndings ? ending(session) : undefined;
    const sources = [urgent, said, conflict(session), comment(session), end, way];
    const { standing, hasJustEnded } = this.#remember(sources, end);
    if (urgent) return urgent;
    if (said?.kind === "waiting") return said;

    const newest = standing
      .flatMap(([source]) => sources[source] ?? [])
      .find((it) => it !== end && it !== way && !isGreeting(it));
    const first = newest ?? end ?? way ?? said ?? { texts: [session.scene.story], kind: "story", offers: [] };
    // That the game is over is said together with a notice about its last move, or with the way back.
    const isJoined = first === said && said.kind !== "error" && hasJustEnded;
    const addition = isJoined ? said : first === end ? way : undefined;
    const shown = end && addition ? { ...end, texts: [...end.texts, ...addition.texts] } : first;
    // The way back stays whatever is said, and the ways on from an ending fill a message that has no buttons.
    const kept = way?.offers.slice(0, room) ?? [];
    const own = [...first.offers, ...((isJoined || !first.offers.length) && end ? end.offers : [])];
    const labels = [...kept, ...own].map(([label]) => label);
    const others = own.filter(([label], index) => labels.indexOf(label) === kept.length + index);
    return { ...shown, offers: [...others.slice(0, room - kept.length), ...kept] };
  }

  #remember(sources: (Message | undefined)[], end: Message | undefined): Memory {
    const [session, before] = [this.#session, this.#memory];
    const { wording } = session;
    const now = sources.flatMap((it, source): Memory["standing"] => (it ? [[source, String([it.id, it.texts])]] : []));
    // A message that has only been translated is no news.
    const old = (before?.standing ?? []).flatMap(([source, words]) =>
      now.filter((it) => it[0] === source && (it[1] === words || before?.wording !== wording)),
    );
    const fresh = now.filter((it) => !old.includes(it));
    this.fresh = fresh.flatMap(([source]) => sources[source] ?? []);
    // A page that was reloaded remembers nothing, but whoever has reviewed a game knows how it ended.
    const isKnown = !before && isReviewed(session);
    const hasJustEnded = fresh.length ? !isKnown && this.fresh.some((it) => it === end) : Boolean(before?.hasJustEnded);
    this.#memory = { standing: [...fresh, ...old], hasJustEnded, wording };
    LATEST.set(session, this.#memory);
    return this.#memory;
  }
}

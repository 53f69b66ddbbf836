/** The line above the felt: notices, captions, comments and the result. Screen readers hear the same. */
import { button, changeDetector, counted, make, setAttributes, setClasses, setText } from "../dom";
import type { Offer } from "../protocol";
import { celebrate } from "../table/motion";
import { titleOf, type View } from "../view";

interface Line {
  text: string;
  kind: string;
  offers?: Offer[];
}

const NEW_DEAL: Offer = ["New deal", { type: "new" }];
const REVIEW: Offer = ["Review the game", { type: "review" }];
const WAYS_OUT: Offer[] = [["Undo", { type: "undo" }], ["Restart", { type: "restart" }], NEW_DEAL];

const DETOUR: Line = {
  text: "This is one way to win.",
  kind: "info",
  offers: [["Back to my game", { type: "return" }]],
};

const ENDINGS = {
  won: { banner: "You won!", text: "Every card is home.", kind: "info", offers: [NEW_DEAL] },
  lost: { banner: "Game lost", text: "Game lost: no move is left.", kind: "warning", offers: WAYS_OUT },
  stuck: {
    banner: "Dead end",
    text: "Dead end: cards can still shuffle about, but the game can never get any further.",
    kind: "warning",
    offers: WAYS_OUT,
  },
};

function conflictLine(file: string): Line {
  return {
    text: `${file} was changed elsewhere, so this game is being saved beside it. Both versions are kept.`,
    kind: "warning",
    offers: [
      ["Open the other version", { type: "open_theirs" }],
      ["Go on with this one", { type: "keep_mine" }],
    ],
  };
}

/** What has become of the game if the kernel is gone. A slow disk's saves trail the moves by a few seconds. */
function safety({ session }: View): string {
  const file = session.get("_autosave");
  // The error may be that of a save.
  if (!file || session.get("_notice")?.kind === "error") return "";
  const where = session.get("_conflict") ? "among the previous games" : `in ${file}`;
  return ` The game is safe ${where}, except perhaps its last few seconds.`;
}

function endingOf({ session }: View): keyof typeof ENDINGS | undefined {
  const { status } = session.scene;
  if (status !== "playing") return status;
  return session.get("_stuck") && !session.player.scene ? "stuck" : undefined;
}

function linesOf(view: View, showsEndings: boolean): Line[] {
  const { session } = view;
  const [notice, thinking, ending] = [session.get("_notice"), session.get("_thinking")?.label, endingOf(view)];
  if (session.link.isGone) {
    return [{ text: `This board's kernel has gone. Run its cell again.${safety(view)}`, kind: "warning" }];
  }
  if (session.link.waiting) {
    const text = `Waiting for Python… If the kernel isn't busy, it has gone: run this cell again.${safety(view)}`;
    return [{ text, kind: "waiting" }];
  }
  const lines: Line[] = [];
  if (thinking) lines.push({ text: `${thinking}…`, kind: "waiting", offers: [["Stop", { type: "stop" }]] });
  else if (notice?.text && !notice.quiet) lines.push(notice);
  if (ending && showsEndings) {
    const review = ending !== "won" && session.get("_has_solver") ? [REVIEW] : [];
    lines.push({
      ...ENDINGS[ending],
      offers: session.scene.step ? [...review, ...ENDINGS[ending].offers] : [NEW_DEAL],
    });
  }
  if (session.get("_conflict")) lines.push(conflictLine(session.get("_autosave") ?? ""));
  if (session.get("_detour")) lines.push(DETOUR);
  const caption = (session.player.scene ?? session.get("_marks"))?.caption;
  for (const text of [caption, session.scene.comment]) if (text) lines.push({ text, kind: "comment" });
  return lines;
}

/** Add the line. Without `showsEndings`, saying how a game ended is left to the caller. */
export function addMessages(view: View, showsEndings = true): void {
  const { session, drawer } = view;
  const messages = make("div", "messages");
  const tally = make("span", "tally");
  const finish = button("action primary", "Finish", () => session.act({ type: "finish" }), {
    "aria-keyshortcuts": "A",
  });
  const status = make("div", "status", {}, messages, finish, tally);
  // Above the felt, since a cell's top is in sight even when its bottom isn't.
  view.stage.before(status);
  const [linesChanged, noticeChanged, stepChanged] = [changeDetector(), changeDetector(), changeDetector()];
  let announced: Set<string> | undefined;

  function drawLine({ text, kind, offers = [] }: Line): HTMLElement {
    const canAct = session.get("interactive");
    const buttons = (canAct ? offers : []).map(([label, action]) => button("action", label, () => session.act(action)));
    if (canAct && kind === "refusal" && session.get("_notice")?.rule) {
      buttons.push(button("action", "Show the rule", () => drawer.open("rules")));
    }
    return make("div", `line ${kind}`, {}, make("span", "text", {}, text), ...buttons);
  }

  view.onUpdate(() => {
    const { scene } = session;
    const [notice, plan] = [session.get("_notice"), session.get("_plan")];
    const lines = linesOf(view, showsEndings);
    const shown = lines.length ? lines : [{ text: scene.story, kind: "story" }];
    if (linesChanged(shown, session.get("interactive"))) messages.replaceChildren(...shown.map(drawLine));
    setClasses(status, { alert: lines.some(({ kind }) => ["refusal", "warning", "error"].includes(kind)) });
    // A board for watching has no toolbar to name its game.
    const title = session.get("interactive") === false ? [titleOf(plan)] : [];
    setText(tally, [...title, ...plan.inForce, counted(scene.step, "move")].join(" · "));
    setAttributes(finish, { hidden: !(scene.canFinish && session.get("interactive")) });

    const [isNewStep, isNewNotice] = [stepChanged(plan.serial, scene.step, scene.story), noticeChanged(notice?.id)];
    if (isNewNotice && notice?.rule && session.get("coach") && view.isWide) drawer.open("rules", false);
    if (announced) {
      const fresh = lines.filter((line) => (line === notice ? isNewNotice : !announced?.has(line.text)));
      const step = notice?.quiet ? `${notice.text} Now at move ${scene.step}.` : scene.story || "At the start.";
      const speech = [...(isNewStep ? [step] : []), ...fresh.map(({ text }) => text)].join(" ");
      if (speech) view.announce(speech);
    }
    announced = new Set(lines.map(({ text }) => text));
  });
  if (showsEndings) addBanner(view);
}

function addBanner(view: View): void {
  const banner = make("div", "banner", { "aria-hidden": true });
  view.felt.append(banner);
  let previous: string | undefined = "won";
  view.onUpdate(() => {
    const ending = endingOf(view);
    banner.hidden = !ending;
    setText(banner, ending ? ENDINGS[ending].banner : "");
    setClasses(banner, { won: ending === "won", passing: ending !== "won" });
    if (ending === "won" && previous !== "won") celebrate(view.felt, view.art);
    previous = ending;
  });
}

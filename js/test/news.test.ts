import assert from "node:assert/strict";
import { test } from "node:test";
import { News } from "../src/controls/news";
import type { Session } from "../src/sync/session";

/** A board at a dead end. Each of its texts begins with its language. */
function deadEnd() {
  const board = { wording: "en", notice: "", comment: "", reviewed: -1 };
  const say = (text: string) => text && `${board.wording} ${text}`;
  const state = () => ({
    _stuck: true,
    _notice: { id: 1, text: say(board.notice), kind: "info", offers: [] },
    _marks: { caption: say(board.comment) },
    _review: { end: board.reviewed },
  });
  const parts = { link: {}, player: {}, scene: { status: "playing", step: 21 } };
  const get = (name: keyof ReturnType<typeof state>) => state()[name];
  return Object.assign(board, parts, { say, get }) as typeof board & Session;
}

test("a change of language keeps the message on show, in the old view and in the one that replaces it", () => {
  const stories = [
    [[{}, { notice: "review" }], ["review"]],
    [[{ notice: "warning" }], ["controls.stuck", "warning"]],
    [[{ notice: "hint" }, { comment: "mine" }], ["mine"]],
  ] as const;
  for (const [changes, texts] of stories) {
    const session = deadEnd();
    const news = new News(session, true);
    for (const change of changes) {
      Object.assign(session, change);
      news.look(3);
    }
    Object.assign(session, { wording: "de" });
    const translated = texts.map((text) => `de ${text}`);
    assert.deepEqual([news.look(3).texts, news.fresh], [translated, []]);
    assert.deepEqual(new News(session, true).look(3).texts, translated);
  }
});

test("a reloaded page tells of the ending again, unless the game has been reviewed", () => {
  const shown = (state: object) => new News(Object.assign(deadEnd(), state), true).look(3).texts;
  assert.deepEqual(shown({ notice: "saved" }), ["en controls.stuck", "en saved"]);
  assert.deepEqual(shown({ notice: "review", reviewed: 21 }), ["en review"]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { trace, withPending } from "../src/table/piles";

/** Where each card of `after` was in `before`. */
function origins(before: Record<string, string>, after: Record<string, string>) {
  const previous = Object.entries(withPending(before, [])).map(([name, cards]) => [
    name,
    cards.map(({ card }, index) => ({ card, at: `${name}:${index}` })),
  ]);
  const traced = trace<{ card: string; at: string }>(Object.fromEntries(previous), withPending(after, []));
  return Object.values(traced).map((items) => items.map((item) => item?.at).join(" "));
}

test("a dropped group waits at its target, but still belongs to its pile", () => {
  const drop = { type: "move", card: "9C", from: "t1", count: 2, waitsAt: "t2" } as const;
  const { t1, t2 } = withPending({ t1: "? 9C 4H", t2: "TD" }, [drop]);
  assert.deepEqual(t1, [{ card: "?", confirmedIn: "t1" }]);
  assert.deepEqual(
    t2?.map(({ card, confirmedIn }) => `${card} ${confirmedIn}`),
    ["TD t2", "9C t1", "4H t1"],
  );
});

test("a drop of a card that is no longer there is not shown", () => {
  const frame = { t1: "5S", t2: "TD" };
  const drop = { type: "move", card: "9C", from: "t1", count: 1, waitsAt: "t2" } as const;
  assert.deepEqual(withPending(frame, [drop]), withPending(frame, []));
});

test("a card that uncovers its twin moves, and the twin turns up where it lies", () => {
  assert.deepEqual(origins({ t1: "? 7H", t2: "8S" }, { t1: "7H", t2: "8S 7H" }), ["t1:0", "t2:0 t1:1"]);
});

test("dealt cards come from the top of the stock, and undo takes them back", () => {
  const [before, after] = [
    { t1: "AS", t2: "", stock: "? ? ?" },
    { t1: "AS 4D", t2: "9C", stock: "?" },
  ];
  assert.deepEqual(origins(before, after), ["t1:0 stock:2", "stock:1", "stock:0"]);
  assert.deepEqual(origins(after, before), ["t1:0", "", "stock:0 t1:1 t2:0"]);
});

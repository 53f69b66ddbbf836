import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox, type Payload } from "../src/sync/outbox";

function wired(failing = false) {
  const log: string[] = [];
  const note = (way: string) => (payload: Payload) => {
    log.push(`${way} ${payload.actions.map(({ n }) => n)}${payload.resync ? " resync" : ""}`);
    if (failing) throw new Error("The kernel is gone");
  };
  return { log, outbox: new Outbox("page", { writeTrait: note("trait"), sendMessage: note("message") }) };
}

test("the trait holds every action that is not yet acknowledged", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { log, outbox } = wired();
  outbox.send({ type: "undo" });
  outbox.send({ type: "redo" });
  outbox.acknowledge(1);
  outbox.send({ type: "deal" });
  outbox.acknowledge(3);
  context.mock.timers.tick(60_000);
  assert.deepEqual(log, ["trait 1", "trait 1,2", "trait 2,3"]);
});

test("without an answer it retries by message, ever more slowly, also when sending throws", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { log, outbox } = wired(true);
  outbox.send({ type: "undo" });
  const counts = [499, 1, 999, 1].map((milliseconds) => {
    context.mock.timers.tick(milliseconds);
    return log.length;
  });
  assert.deepEqual(counts, [1, 2, 2, 3]);
  assert.deepEqual(log, ["trait 1", "message 1", "message 1 resync"]);
});

test("after one stall, messages go at once", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { log, outbox } = wired();
  outbox.send({ type: "undo" });
  context.mock.timers.tick(500);
  outbox.acknowledge(1);
  outbox.send({ type: "redo" });
  assert.deepEqual(log.slice(2), ["message 2", "trait 2"]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { fill, fit, spreadCards } from "../src/table/placement";
import { pileName, spoken } from "../src/table/speech";

const wide = { width: 1200, height: 700, spots: [] };
const narrow = { width: 720, height: 1100, spots: [] };

test("a laptop gets the wide layout, within the window's height", () => {
  assert.deepEqual(fit([wide, narrow], 1100, 490), { layout: wide, scale: 0.7 });
});

test("a phone gets the narrow layout at full width, however low its window", () => {
  assert.deepEqual(fit([wide, narrow], 360, 200), { layout: narrow, scale: 0.5 });
});

test("a taller layout is not worth scrolling for slightly larger cards", () => {
  assert.equal(fit([wide, narrow], 520, 340).layout, wide);
});

test("a full screen gets the largest cards that fit, upright or not", () => {
  assert.deepEqual(fill([wide, narrow], 3600, 1400), { layout: wide, scale: 2 });
  assert.deepEqual(fill([wide, narrow], 360, 440), { layout: narrow, scale: 0.4 });
});

test("a spread column of any length stays on the table, with the whole index of every card showing", () => {
  for (const x of [5, 747]) {
    for (let count = 1; count <= 104; count++) {
      const spot = { name: "t1", x, y: 382, fan: "down", step: 52, room: 770 } as const;
      const boxes = spreadCards(spot, Array(count).fill("7H"), 852);
      assert.ok(boxes.every((box) => box.x >= 0 && box.x + 100 <= 852 && box.y <= spot.y + spot.room));
      for (const [index, box] of boxes.entries()) {
        assert.ok(boxes.slice(index + 1).every((later) => later.x >= box.x + 100 || later.y >= box.y + 46));
      }
    }
  }
});

test("cards and piles are spoken in words", () => {
  assert.equal(spoken("10♦ can't go on K♠."), "10 of diamonds can't go on King of spades.");
  assert.equal(pileName("t3", "open", ["?", "?", "TH"], ""), "Pile t3, 2 cards face down, then 10 of hearts");
  assert.equal(pileName("t3", "gone", [], ""), "Pile t3, gone for good");
  assert.equal(pileName("f4", "S", ["AS"], ""), "Foundation f4, spades, up to Ace of spades");
});

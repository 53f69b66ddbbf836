import assert from "node:assert/strict";
import { test } from "node:test";
import { fit } from "../src/table/placement";
import { pileName, spoken } from "../src/table/speech";

const wide = { width: 1200, height: 700, spots: [] };
const narrow = { width: 720, height: 1100, spots: [] };

test("a laptop gets the wide layout, within the window's height", () => {
  assert.deepEqual(fit([wide, narrow], 1100, 490), { layout: wide, scale: 0.7 });
});

test("a phone gets the narrow layout at full width, however low its window", () => {
  assert.deepEqual(fit([wide, narrow], 360, 200), { layout: narrow, scale: 0.5 });
});

test("cards and piles are spoken in words", () => {
  assert.equal(spoken("10♦ can't go on K♠."), "10 of diamonds can't go on King of spades.");
  assert.equal(pileName("t3", "open", ["?", "?", "TH"], ""), "Pile t3, 2 cards face down, then 10 of hearts");
  assert.equal(pileName("t3", "gone", [], ""), "Pile t3, gone for good");
  assert.equal(pileName("f4", "S", ["AS"], ""), "Foundation f4, spades, up to Ace of spades");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { fill, fit, overlap, reach, spreadCards } from "../src/table/placement";

const wide = { width: 1200, height: 700, spots: [] };
const narrow = { width: 720, height: 1100, spots: [] };
const plan = { layouts: [wide, narrow], unused: [] };

test("a laptop gets the wide layout, within the window's height", () => {
  assert.deepEqual(fit(plan, 1100, 490), { layout: wide, scale: 0.7 });
});

test("a phone gets the narrow layout at full width, however low its window", () => {
  assert.deepEqual(fit(plan, 360, 200), { layout: narrow, scale: 0.5 });
});

test("a taller layout is not worth scrolling for slightly larger cards", () => {
  assert.equal(fit(plan, 520, 340).layout, wide);
});

test("a full screen gets the largest cards that fit, upright or not", () => {
  assert.deepEqual(fill(plan, 3600, 1400), { layout: wide, scale: 2 });
  assert.deepEqual(fill(plan, 360, 440), { layout: narrow, scale: 0.4 });
});

test("on a phone, a few piles are set in rows that fill its width, and none covers another", () => {
  const stacks = [1, 2, 3, 4].map((n) => ({ name: `f${n}`, x: 0, y: 0, fan: "none", step: 0, room: 0 }) as const);
  const fans = Array.from(
    { length: 18 },
    (_, n) => ({ name: `t${n + 1}`, x: 0, y: 0, fan: "right", step: 33, room: 66 }) as const,
  );
  for (let used = 1; used <= 9; used++) {
    const small = {
      layouts: [{ ...wide, spots: [...stacks, ...fans] }, narrow],
      unused: fans.slice(used).map(({ name }) => name),
    };
    const { layout, scale } = fit(small, 340, 520);
    assert.equal(layout.spots.length, 4 + used);
    assert.ok(scale >= 0.6 && layout.height * scale <= 520);
    assert.equal(fit(small, 340, 520).layout, layout);
    const boxes = layout.spots.map(reach);
    for (const [index, box] of boxes.entries()) {
      assert.equal(overlap(box, { x: 0, y: 0, ...layout }), box.width * box.height);
      assert.ok(boxes.slice(index + 1).every((other) => !overlap(box, other)));
    }
    assert.equal(fit(small, 1100, 490).layout.spots.length, 22);
  }
});

test("a lesson above the table leaves less height to enlarge cards in, but never shrinks them", () => {
  const spots = Array.from(
    { length: 5 },
    (_, n) => ({ name: `t${n + 1}`, x: 0, y: 0, fan: "right", step: 33, room: 66 }) as const,
  );
  const small = { layouts: [{ width: 720, height: 400, spots }], unused: [] };
  const tableHeight = (lessonHeight: number) => {
    const { layout, scale } = fit(small, 360, 600, lessonHeight);
    return layout.height * scale;
  };
  assert.ok(tableHeight(0) > 600 - 290);
  assert.ok(tableHeight(290) <= 600 - 290 && fit(small, 360, 600, 290).scale > 0.5);
  assert.deepEqual(fit(plan, 360, 600, 590), fit(plan, 360, 600));
});

test("a spread column of any length stays on the table, with the whole index of every card showing", () => {
  for (const [x, step] of [
    [5, 52],
    [747, 52],
    [747, 90],
  ] as const) {
    for (let count = 1; count <= 104; count++) {
      const spot = { name: "t1", x, y: 382, fan: "down", step, room: 770 } as const;
      const boxes = spreadCards(spot, Array(count).fill("7H"), 852);
      assert.ok(boxes.every((box) => box.x >= 0 && box.x + 100 <= 852 && box.y <= spot.y + spot.room));
      for (const [index, box] of boxes.entries()) {
        assert.ok(boxes.slice(index + 1).every((later) => later.x >= box.x + 100 || later.y >= box.y + 46));
      }
    }
  }
});

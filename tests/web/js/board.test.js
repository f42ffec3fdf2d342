import assert from "node:assert/strict";
import { test } from "node:test";

import { needsSeparator, withDigit } from "../../../src/skyscrapers/web/site/static/board/digits.js";
import { neighbour, slotNames, typingOrder, walls } from "../../../src/skyscrapers/web/site/static/board/geometry.js";
import { UndoHistory } from "../../../src/skyscrapers/web/site/static/lib/history.js";
import { digitOf, keyName } from "../../../src/skyscrapers/web/site/static/lib/keyboard.js";
import { range } from "../../../src/skyscrapers/web/site/static/lib/puzzle.js";

/** The numbers that a run of digits makes, and the digits left waiting. */
function read(digits, choices) {
  const numbers = [];
  let held = "";
  for (const digit of [...digits].map(Number)) {
    for (let isUsed = false; !isUsed; ) {
      const result = withDigit(held, digit, choices);
      ({ held, isUsed } = result);
      if (result.finished !== null) numbers.push(result.finished);
    }
  }
  return [numbers, held];
}

test("a number is finished as soon as it cannot go on", () => {
  assert.deepEqual(read("2306", range(5, 1)), [[2, 3, 0, 6], ""]);
  assert.deepEqual(read("1291", range(16, 1)), [[12, 9], "1"]);
  assert.deepEqual(read("17", range(16, 1)), [[1, 7], ""]);
  assert.deepEqual(read("1294510", range(37, 9)), [[12, 9, 45, 10], ""]);
  assert.deepEqual(read("362880", [36, 3628, 362880]), [[362880], ""]);
});

test("digits that begin no choice are given up whole, and not split into other numbers", () => {
  assert.deepEqual(read("46", range(37, 9)), [[46], ""]);
});

test("a separator is needed only where one choice begins another", () => {
  const kinds = [range(9, 1), range(37, 9), range(12, 1), [6, 36, 360]];
  assert.deepEqual(kinds.map(needsSeparator), [false, false, true, true]);
});

test("typing visits every slot once, clockwise and then row by row", () => {
  const order = typingOrder(3, true);
  assert.deepEqual(order.toSorted(), slotNames(3, true).flat().filter(Boolean).toSorted());
  assert.deepEqual(order.slice(5, 7), ["right 3", "bottom 3"]);
  assert.deepEqual(order.slice(11, 14), ["left 1", "r1c1", "r1c2"]);
});

test("an arrow turns the ring's corners and stops at its outside", () => {
  const names = slotNames(3, true);
  assert.equal(neighbour(names, "top 3", [0, 1]), "right 1");
  assert.equal(neighbour(names, "left 3", [1, 0]), "bottom 1");
  assert.equal(neighbour(names, "top 2", [-1, 0]), "top 2");
});

test("walls stand only between different groups", () => {
  assert.equal(walls(2, (row, column) => row + column === 2), "M1 1h1M1 1v1");
  assert.equal(walls(3, () => 1), "");
});

test("a letter is its own on a Latin layout, and its key's on any other", () => {
  assert.equal(keyName({ key: "Z", code: "KeyW" }), "z");
  assert.equal(keyName({ key: "я", code: "KeyZ" }), "z");
  assert.equal(keyName({ key: ",", code: "KeyM" }), ",");
  assert.equal(keyName({ key: "Escape", code: "Escape" }), "Escape");
});

test("Shift means a mark only where it does not type the digit, and Alt always does", () => {
  const meaning = (key, held) => digitOf({ key, code: "Digit3", shiftKey: false, altKey: false, ...held });
  assert.deepEqual(meaning("#", { shiftKey: true }), { digit: 3, pencil: true });
  assert.deepEqual(meaning("3", { shiftKey: true }), { digit: 3, pencil: false });
  assert.deepEqual(meaning('"', {}), { digit: 3, pencil: false });
  assert.deepEqual(meaning("£", { altKey: true }), { digit: 3, pencil: true });
  assert.equal(digitOf({ key: "a", code: "KeyA" }), null);
});

test("history records only changes, and a new state ends the way forward", () => {
  const history = new UndoHistory([[1]]);
  assert.deepEqual([history.push([1]), history.push([2]), history.undo()], [false, true, true]);
  assert.deepEqual([history.undo(), history.canRedo], [false, true]);
  history.push([3]);
  assert.deepEqual([history.states, history.canRedo], [[[1], [3]], false]);
});

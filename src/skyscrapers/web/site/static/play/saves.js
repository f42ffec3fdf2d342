/** A game as it is stored. docs/playing.md states the format, which every later release must read. */

/** @import { StoredItem } from "./storage.js" */

import { typingOrder } from "../board/geometry.js";
import { cellNames, complete, isClue, SIDES, valuesOf } from "../lib/puzzle.js";
import { Game } from "./game.js";
import { readAll, Unreadable } from "./storage.js";

const LARGEST_SIZE = 16;

/** @typedef {{ stored: StoredItem<Game>, value: Game }} Saved */
/** @typedef {(value: any) => boolean} Test */

/** The games in the storage, the last played first. */
export function savedGames() {
  const { usable, aside } = readAll("game", fromRecord);
  return { usable: usable.sort((a, b) => b.value.played - a.value.played), aside };
}

/** @param {Game} game */
export function toRecord({ deal, moves, history, seconds, hints, played }) {
  return { ...deal, moves, made: history.index, seconds: Math.floor(seconds), hints, played };
}

/** @param {any} record */
export function fromRecord(record) {
  if (!isWhole(record)) throw new Unreadable("damaged");
  const { moves, made, seconds, hints, played } = record;
  return Object.assign(new Game(record, moves, made), { seconds, hints, played });
}

/** @param {any} record */
function isWhole(record) {
  const size = record.puzzle?.size;
  if (!between(1, LARGEST_SIZE)(size)) return false;
  const puzzle = complete(record.puzzle);
  if (!between(0, size - 1)(puzzle.parks)) return false;
  /** @param {Test} test */
  const gridOf = (test) => listOf(listOf(test, size), size);
  const isValue = oneOf(valuesOf(puzzle));
  const isEntry = oneOf([0, ...valuesOf(puzzle)]);
  const isMarks = orNull(listOf(isValue));
  const isCount = between(0, Date.UTC(9999));
  const isSlot = oneOf(typingOrder(size, true));
  /** @param {[string, any]} change */
  const isChange = ([name, edit]) =>
    isSlot(name) &&
    isObject(edit) &&
    Object.entries(edit).every(([field, value]) =>
      isClue(name)
        ? field === "ticked" && typeof value === "boolean"
        : (field === "entry" && isEntry(value)) || (field === "marks" && isMarks(value)),
    );
  return (
    SIDES.every((side) => listOf(between(0, size), size)(puzzle[side])) &&
    [puzzle.givens, puzzle.entries].every(gridOf(isEntry)) &&
    gridOf(isMarks)(puzzle.candidates) &&
    orNull(listOf(between(1, size), 2))(puzzle.boxes) &&
    gridOf(isValue)(record.solution) &&
    listOf(listOf(oneOf(cellNames(size)), size))(record.houses) &&
    listOf((move) => isObject(move) && Object.entries(move).every(isChange))(record.moves) &&
    between(0, record.moves.length)(record.made) &&
    [record.seconds, record.hints, record.played].every(isCount) &&
    isText(record.title) &&
    orNull(isText)(record.difficulty) &&
    orNull((date) => isText(date) && /^\d{4}-\d\d-\d\d$/.test(date))(record.date)
  );
}

/** @type {Test} */
const isText = (value) => typeof value === "string";

/** @type {Test} */
const isObject = (value) => value?.constructor === Object;

/** @type {(least: number, most: number) => Test} */
const between = (least, most) => (value) =>
  Number.isInteger(value) && value >= least && value <= most;

/** @type {(allowed: unknown[]) => Test} */
const oneOf = (allowed) => (value) => allowed.includes(value);

/** @type {(test: Test) => Test} */
const orNull = (test) => (value) => value === null || test(value);

/** @type {(test: Test, length?: number) => Test} */
const listOf = (test, length) => (value) =>
  Array.isArray(value) && value.length === (length ?? value.length) && value.every(test);

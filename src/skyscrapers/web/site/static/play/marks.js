/** What keys do to entries and pencil marks. Which cells see each other is the server's word. */

/** @import { Puzzle, SparsePuzzle, Step } from "../lib/types.js" */
/** @import { Game } from "./game.js" */

import {
  at,
  cellNames,
  complete,
  PARK,
  valuesOf,
  withEntry,
  withMarks,
  withMarkToggled,
} from "../lib/puzzle.js";
import { valueAt } from "./game.js";

/**
 * The puzzle less the marks that filled cells rule out. This is only how it is shown, so
 * the marks come back when a wrong entry is erased.
 * @param {Puzzle} puzzle
 * @param {string[][]} houses
 */
export function tidied(puzzle, houses) {
  const left = valuesLeft(puzzle, houses);
  return cellNames(puzzle.size).reduce((edited, name) => {
    const marks = at(puzzle.candidates, name)?.filter((mark) => left(name).includes(mark));
    return marks ? withMarks(edited, name, marks) : edited;
  }, puzzle);
}

/**
 * Mark every possible value in the empty cells that have no marks yet.
 * @param {Game} game
 * @param {boolean} tidy Entries may be wrong, so where tidying hides their marks, keep those too.
 */
export function filled({ puzzle, start, cells, deal }, tidy) {
  const left = valuesLeft(tidy ? start : puzzle, deal.houses);
  const shown = tidy ? tidied(puzzle, deal.houses) : puzzle;
  return cells
    .filter((name) => !valueAt(puzzle, name) && !at(shown.candidates, name))
    .reduce((edited, name) => withMarks(edited, name, left(name)), puzzle);
}

/**
 * Those of some cells in which a mark would stay in sight.
 * @param {Game} game
 * @param {string[]} names
 * @param {number} value
 */
export function withRoomFor({ puzzle, deal }, names, value) {
  const left = valuesLeft(puzzle, deal.houses);
  return names.filter((name) => left(name).includes(value));
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} names
 * @param {number} value 0 erases the entries or, where there are none, the marks.
 * @param {boolean} pencil
 */
export function typed(puzzle, names, value, pencil) {
  if (value && pencil) return withMarkToggled(puzzle, names, value);
  const isEntry = value !== 0 || names.some((name) => at(puzzle.entries, name));
  return names.reduce(
    (edited, name) => (isEntry ? withEntry(edited, name, value) : withMarks(edited, name, null)),
    puzzle,
  );
}

/**
 * Play a hint's step. Cells that it does not change keep the marks that the player gave them.
 * @param {Puzzle} puzzle
 * @param {Step} step
 * @param {SparsePuzzle} after
 */
export function stepped(puzzle, { placements, eliminations }, after) {
  const { candidates } = complete(after);
  let edited = puzzle;
  for (const { cell, value } of placements) edited = withEntry(edited, cell, value);
  for (const { cell } of eliminations) edited = withMarks(edited, cell, at(candidates, cell));
  return edited;
}

/**
 * @param {Puzzle} puzzle
 * @param {string[][]} houses
 * @returns {(name: string) => number[]} The values that none of a cell's houses has used up.
 */
function valuesLeft(puzzle, houses) {
  const all = valuesOf(puzzle);
  /** @type {Map<string, number[]>} */
  const left = new Map();
  for (const house of houses) {
    const held = house.map((name) => valueAt(puzzle, name));
    const parks = held.filter((value) => value === PARK).length;
    /** @param {number} value */
    const hasRoom = (value) => (value === PARK ? parks < puzzle.parks : !held.includes(value));
    for (const name of house) left.set(name, (left.get(name) ?? all).filter(hasRoom));
  }
  return (name) => left.get(name) ?? all;
}

/** What keys do to entries and pencil marks. Which cells see each other is the server's word. */

/** @import { Puzzle, SparsePuzzle, Step } from "../lib/types.js" */
/** @import { Game, State } from "./game.js" */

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
 * @returns {Partial<State>}
 */
export function filled({ puzzle, full, start, cells, deal }, tidy) {
  const left = valuesLeft(tidy ? start : puzzle, deal.houses);
  const shown = tidy ? tidied(puzzle, deal.houses) : puzzle;
  const bare = cells.filter((name) => !valueAt(puzzle, name) && !at(shown.candidates, name));
  return {
    puzzle: bare.reduce((edited, name) => withMarks(edited, name, left(name)), puzzle),
    full: [...full, ...bare],
  };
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
 * @param {Game} game
 * @param {string[]} names
 * @param {number} value 0 erases the entries or, where there are none, the marks.
 * @param {boolean} pencil
 * @returns {Partial<State>}
 */
export function typed({ puzzle, full, cells }, names, value, pencil) {
  if (value && pencil) {
    const marked = withMarkToggled(puzzle, names, value);
    const empty = cells.filter((name) => !valueAt(puzzle, name));
    return { puzzle: marked, full: isFilledByHand(marked, empty, full) ? empty : full };
  }
  const isEntry = value !== 0 || names.some((name) => at(puzzle.entries, name));
  /** @type {(edited: Puzzle, name: string) => Puzzle} */
  const edit = (edited, name) =>
    isEntry ? withEntry(edited, name, value) : withMarks(edited, name, null);
  return { puzzle: names.reduce(edit, puzzle) };
}

/**
 * Whether the player has written out every cell's marks. Notes leave some cell with one or none.
 * @param {Puzzle} puzzle
 * @param {string[]} empty
 * @param {string[]} full
 */
function isFilledByHand(puzzle, empty, full) {
  return empty.every(
    (name) => !full.includes(name) && (at(puzzle.candidates, name)?.length ?? 0) > 1,
  );
}

/**
 * Play a hint's step. Cells that it does not change keep the marks that the player gave them.
 * @param {Game} game
 * @param {Pick<Step, "placements" | "eliminations">} step
 * @param {SparsePuzzle} after
 * @returns {Partial<State>}
 */
export function stepped({ puzzle, full }, { placements, eliminations }, after) {
  const { candidates } = complete(after);
  for (const { cell, value } of placements) puzzle = withEntry(puzzle, cell, value);
  for (const { cell } of eliminations) puzzle = withMarks(puzzle, cell, at(candidates, cell));
  return { puzzle, full: [...full, ...eliminations.map(({ cell }) => cell)] };
}

/**
 * @param {Puzzle} puzzle
 * @param {string[][]} houses
 * @returns {(name: string) => number[]} What a cell allows and its houses have not used up.
 */
export function valuesLeft(puzzle, houses) {
  const all = valuesOf(puzzle);
  /** @param {string} name */
  const allowed = (name) => (puzzle.allowed && at(puzzle.allowed, name)) ?? all;
  /** @type {Map<string, number[]>} */
  const left = new Map();
  for (const house of houses) {
    const held = house.map((name) => valueAt(puzzle, name));
    const parks = held.filter((value) => value === PARK).length;
    /** @param {number} value */
    const hasRoom = (value) => (value === PARK ? parks < puzzle.parks : !held.includes(value));
    for (const name of house) left.set(name, (left.get(name) ?? allowed(name)).filter(hasRoom));
  }
  return (name) => left.get(name) ?? allowed(name);
}

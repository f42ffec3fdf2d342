/** What becomes of a puzzle's numbers when its rules change. */

/** @import { Puzzle } from "../lib/types.js" */

import {
  cellName,
  cellNames,
  complete,
  limitAt,
  numberAt,
  parityValues,
  range,
  SIDES,
  valuesOf,
  withNumber,
  withoutProgress,
} from "../lib/puzzle.js";

/**
 * Every shape of box that fits a size, as rows and columns.
 * @param {number} size
 * @returns {[number, number][]}
 */
export function boxShapes(size) {
  return range(size - 2, 2)
    .filter((rows) => size % rows === 0)
    .map((rows) => [rows, size / rows]);
}

/**
 * The squarest boxes that are no taller than wide, as Sudokus are printed.
 * @param {number} size
 */
export function usualBoxes(size) {
  return boxShapes(size).findLast(([rows, columns]) => rows <= columns) ?? null;
}

/**
 * An empty grid for the next puzzle of the same sort, which will have its own regions and limits.
 * @param {Puzzle} puzzle
 */
export function emptied({ size, boxes, diagonals, parks, clue_kind, kind }) {
  const blocks = boxes ?? (kind === "sudoku" ? usualBoxes(size) : null);
  return complete({ size, boxes: blocks, diagonals, parks, clue_kind, kind });
}

/**
 * Change the parks or the kind of clue, and drop the numbers that can then no longer stand.
 * @param {Puzzle} before
 * @param {Partial<Pick<Puzzle, "parks" | "clue_kind">>} changes
 * @param {number[]} clues Those that the new rules allow.
 */
export function refitted(before, changes, clues) {
  let puzzle = { ...before, ...changes };
  if (puzzle.parks !== before.parks) {
    puzzle = { ...withoutProgress(puzzle), allowed: refittedLimits(before, puzzle) };
  }
  const ring = SIDES.flatMap((side) => range(puzzle.size, 1).map((place) => `${side} ${place}`));
  /** @type {(names: string[], values: number[]) => string[]} */
  const misfits = (names, values) =>
    names.filter((name) => ![0, ...values].includes(numberAt(puzzle, name)));
  const dropped = [...misfits(ring, clues), ...misfits(cellNames(puzzle.size), valuesOf(puzzle))];
  return { puzzle: dropped.reduce((rest, name) => withNumber(rest, name, 0), puzzle), dropped };
}

/**
 * An odd cell stays odd, and a list loses the values that are gone.
 * @param {Puzzle} before
 * @param {Puzzle} after
 */
function refittedLimits(before, after) {
  const limits = before.allowed?.map((line, row) =>
    line.map((_, column) => {
      const limit = limitAt(before, cellName(row, column)) ?? [];
      const values = Array.isArray(limit)
        ? limit.filter((value) => valuesOf(after).includes(value))
        : parityValues(after, limit);
      return values.length ? values : null;
    }),
  );
  return limits?.flat().some(Boolean) ? limits : null;
}

/** A map of regions while it is being drawn, in which 0 is a cell that has none yet. */

/** @import { Grid, Problem, Puzzle } from "../lib/types.js" */

import { counted } from "../lib/messages.js";
import { at, cellName, cellNames, cellPlace, range } from "../lib/puzzle.js";

/** @param {number} size */
export function blankMap(size) {
  return range(size).map(() => range(size).map(() => 0));
}

/**
 * @param {Grid} map
 * @param {number} region
 */
export function cellsOf(map, region) {
  return cellNames(map.length).filter((name) => at(map, name) === region);
}

/**
 * What keeps a map from being finished. Regions that are too large come first.
 * @param {Grid | null} map
 * @returns {(Problem & { isExcess: boolean })[]}
 */
export function mapFaults(map) {
  if (!map) return [];
  const size = map.length;
  const loose = cellsOf(map, 0);
  const faults = range(size, 1)
    .map((region) => ({ region, where: cellsOf(map, region) }))
    .filter(({ where }) => where.length !== size && (where.length > 0 || !loose.length))
    .map(({ region, where }) => ({
      message: `Region ${region} has ${counted(where.length, "cell")}, and needs ${size}.`,
      where,
      isExcess: where.length > size,
    }))
    .sort((a, b) => Number(b.isExcess) - Number(a.isExcess));
  const message = `${counted(loose.length, "cell")} ${loose.length === 1 ? "has" : "have"} no region yet.`;
  return loose.length ? [...faults, { message, where: loose, isExcess: false }] : faults;
}

/**
 * The regions whose cells do not hang together. The rules allow that, but it is usually a slip.
 * @param {Grid} map
 */
export function scatteredRegions(map) {
  return range(map.length, 1).filter((region) => {
    const cells = cellsOf(map, region);
    const reached = new Set(cells.slice(0, 1));
    for (const name of reached) {
      const [row, column] = cellPlace(name);
      const beside = [-1, 1].flatMap((by) => [
        cellName(row + by, column),
        cellName(row, column + by),
      ]);
      for (const other of beside) if (cells.includes(other)) reached.add(other);
    }
    return reached.size < cells.length;
  });
}

/**
 * The first region that still lacks cells, from `start` on and round again. `start` if none does.
 * @param {Grid} map
 * @param {number} start
 */
export function nextToDraw(map, start) {
  const inTurn = range(map.length, start - 1).map((index) => (index % map.length) + 1);
  return inTurn.find((region) => cellsOf(map, region).length < map.length) ?? start;
}

/**
 * The puzzle as a link or the API can hold it, which is without a map that has faults.
 * @param {Puzzle} puzzle
 * @returns {Puzzle}
 */
export function withoutFaultyMap(puzzle) {
  return mapFaults(puzzle.regions).length ? { ...puzzle, regions: null } : puzzle;
}

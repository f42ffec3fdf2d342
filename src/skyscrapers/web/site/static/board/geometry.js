/** Where a board's slots stand, and the order in which typing visits them. */

/** @import { Puzzle } from "../lib/types.js" */

import { assign, element, parseSvg, shape } from "../lib/dom.js";
import { cellName, cellNames, range } from "../lib/puzzle.js";

const PICTURE_UNITS_PER_CELL = 60;

/**
 * The names of the slots, row by row, with "" for the ring's corners.
 * @param {number} size
 * @param {boolean} ring
 */
export function slotNames(size, ring) {
  const rows = range(size).map((row) => range(size).map((column) => cellName(row, column)));
  if (!ring) return rows;
  return [
    ["", ...side("top", size), ""],
    ...rows.map((cells, row) => [`left ${row + 1}`, ...cells, `right ${row + 1}`]),
    ["", ...side("bottom", size), ""],
  ];
}

/**
 * Clockwise round the ring from the top left, then the cells in reading order.
 * @param {number} size
 * @param {boolean} ring
 */
export function typingOrder(size, ring) {
  const clues = [
    ...side("top", size),
    ...side("right", size),
    ...side("bottom", size).reverse(),
    ...side("left", size).reverse(),
  ];
  return [...(ring ? clues : []), ...cellNames(size)];
}

/**
 * The slot that an arrow key leads to. From the end of a side it turns the corner.
 * @param {string[][]} names
 * @param {string} from
 * @param {number[]} direction Rows down, and columns right.
 */
export function neighbour(names, from, [down, right]) {
  const row = names.findIndex((line) => line.includes(from));
  const column = names[row].indexOf(from);
  const ahead = names[row + down]?.[column + right];
  if (ahead !== "") return ahead ?? from;
  /** @param {number} index */
  const inward = (index) => (index === 0 ? 1 : index - 1);
  return down ? names[row + down][inward(column)] : names[inward(row)][column + right];
}

/**
 * The grid's lines, to be laid over its cells.
 * @param {Puzzle} puzzle
 */
export function gridLines({ size, boxes, regions, diagonals }) {
  const frame = `M0 0H${size}V${size}H0Z`;
  const ofBoxes =
    boxes &&
    walls(size, (row, column) => `${row - (row % boxes[0])} ${column - (column % boxes[1])}`);
  const ofRegions = regions && walls(size, (row, column) => regions[row][column]);
  return shape(
    "svg",
    { class: "board-lines", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    diagonals &&
      shape("path", { class: "diagonal", d: `M0 0L${size} ${size}M0 ${size}L${size} 0` }),
    shape("path", { class: "thin", d: walls(size, cellName) }),
    // Beside regions, boxes have broad grey borders, as in the renderer's pictures.
    ofRegions !== null && ofBoxes !== null && shape("path", { class: "broad", d: ofBoxes }),
    shape("path", { class: "thick", d: frame + (ofRegions ?? ofBoxes ?? "") }),
  );
}

/**
 * An SVG path along every edge between two cells of different groups.
 * @param {number} size
 * @param {(row: number, column: number) => unknown} groupOf
 */
export function walls(size, groupOf) {
  const edges = range(size).flatMap((row) =>
    range(size).flatMap((column) => [
      row > 0 && groupOf(row, column) !== groupOf(row - 1, column) && `M${column} ${row}h1`,
      column > 0 && groupOf(row, column) !== groupOf(row, column - 1) && `M${column} ${row}v1`,
    ]),
  );
  return edges.filter(Boolean).join("");
}

/**
 * The numbers of the rows and columns, for sentences that speak of r5c6. With their letters,
 * they cannot be taken for clues.
 * @param {number} size
 */
export function axes(size) {
  return ["columns", "rows"].map((kind) => {
    const numbers = range(size, 1).map((number) => element("span", {}, `${kind[0]}${number}`));
    return element("div", { class: `board-axis ${kind}`, "aria-hidden": "true" }, ...numbers);
  });
}

/**
 * A picture from the renderer, framed on its cells so that they lie exactly on the board's.
 * @param {string} source
 * @param {number} size
 */
export function overlay(source, size) {
  const side = size * PICTURE_UNITS_PER_CELL;
  return assign(parseSvg(source), { viewBox: `0 0 ${side} ${side}` });
}

/**
 * @param {string} name
 * @param {number} size
 */
function side(name, size) {
  return range(size, 1).map((number) => `${name} ${number}`);
}

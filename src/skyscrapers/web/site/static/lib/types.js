/** The JSON that the API speaks, as docs/api.md describes it. */

/**
 * A puzzle with every field present. 0 is "nothing there" and -1 a park.
 * @typedef {object} Puzzle
 * @property {number} size
 * @property {number[]} top
 * @property {number[]} bottom
 * @property {number[]} left
 * @property {number[]} right
 * @property {Grid} givens
 * @property {[number, number] | null} boxes
 * @property {boolean} diagonals
 * @property {number} parks
 * @property {Grid | null} regions Each cell's region from 1, or 0 while a map is being drawn.
 * @property {(number[] | null)[][] | null} allowed
 * @property {string} clue_kind
 * @property {"skyscrapers" | "sudoku"} kind
 * @property {Grid} entries
 * @property {(number[] | null)[][]} candidates
 */

/**
 * A puzzle as the server sends it, with its empty fields left out.
 * @typedef {Partial<Puzzle> & { size: number }} SparsePuzzle
 */

/** @typedef {number[][]} Grid */
/** @typedef {"top" | "bottom" | "left" | "right"} Side */
/** @typedef {"unique" | "multiple" | "none" | "unknown"} Status */
/** @typedef {{ message: string, where: string[] }} Problem */
/** @typedef {{ message: string, changes: { at: string }[], puzzle: SparsePuzzle }} Repair */
/** @typedef {{ cell: string, value: number }} Change */

/**
 * The numbers that a slot takes, in rising order, and what to say to any other.
 * @typedef {{ values: number[], refusal: string }} Choices
 */

/**
 * A line as its clue sees it, nearest first. `seen` is null where empty cells leave it open.
 * @typedef {object} Skyline
 * @property {string} name
 * @property {string[]} cells
 * @property {number[]} heights
 * @property {(boolean | null)[]} seen
 * @property {string} caption What the line shows, or must show, in the words of its kind of clue.
 */

/**
 * @typedef {object} Step
 * @property {string} technique
 * @property {string} name
 * @property {number | null} digit
 * @property {string} text
 * @property {string} notation
 * @property {string} [eureka]
 * @property {Change[]} placements
 * @property {Change[]} eliminations
 * @property {{ role: string, cells: string[], values: number[], houses: string[] }[]} [parts]
 * @property {string[]} [clues]
 * @property {Step[]} [substeps]
 * @property {Step[]} [views]
 * @property {string} svg The board with the step drawn on it.
 * @property {string} legend What the picture's signs mean, as SVG too.
 * @property {SparsePuzzle} [before] Where the step starts, if its substeps have no pictures yet.
 * @property {SparsePuzzle} [after] The puzzle with the step applied, for hints and patterns.
 */

export {};

/** Addresses that hold the puzzle itself. docs/web.md states the form; Python reads it. */

/** @import { Puzzle } from "./types.js" */

import { copy } from "./announce.js";
import { PARK, SIDES } from "./puzzle.js";

const { page = "/", root } = document.documentElement.dataset;

/** This page's path within the site, such as `/sudoku`, wherever the site itself is. */
export const THIS_PAGE = page;

/**
 * A page's whole address. On the static site each page is a folder, under any sub-path.
 * @param {string} path Such as `/sudoku`.
 */
export function pageAddress(path) {
  return new URL(root ? `${root}${path.replace(/\/?$/, "/")}` : path, location.href).href;
}

/**
 * The part of an address after `#`.
 * @param {Puzzle} puzzle
 */
export function fragmentOf(puzzle) {
  const fields = new URLSearchParams({ v: "1" });
  for (const name of [...SIDES, .../** @type {const} */ (["givens", "entries"])]) {
    const values = puzzle[name].flat();
    if (values.some(Boolean)) fields.set(name, spelled(values));
  }
  const marks = puzzle.candidates.flat();
  if (marks.some(Boolean)) {
    fields.set("marks", marks.map((cell) => (cell ? spelled(cell) : "0")).join("."));
  }
  if (puzzle.boxes) fields.set("boxes", puzzle.boxes.join("x"));
  if (puzzle.diagonals) fields.set("diagonals", "1");
  if (puzzle.parks) fields.set("parks", `${puzzle.parks}`);
  // The size comes last, so that a link that was cut short is never read as another puzzle.
  fields.set("size", `${puzzle.size}`);
  return fields.toString();
}

/**
 * @param {string} path The page that should open it, such as `/sudoku`.
 * @param {Puzzle} puzzle
 */
export function linkTo(path, puzzle) {
  return `${pageAddress(path)}#${fragmentOf(puzzle)}`;
}

/**
 * @param {string} link
 * @param {string} [what] For the note that confirms it.
 */
export function copyLink(link, what = "Link") {
  return copy(link, what, root ? "" : "It works only on this computer.");
}

/** @param {number[]} values */
function spelled(values) {
  return values.map((value) => (value === PARK ? "x" : value.toString(36))).join("");
}

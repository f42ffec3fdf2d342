/** What this tab was working on, so that a reload or a visit to another page loses nothing. */

/** @import { Puzzle } from "../lib/types.js" */
/** @import { BenchState } from "./bench.js" */
/** @import { Mode } from "./modes.js" */

import { pageAddress, THIS_PAGE } from "../lib/link.js";
import { complete } from "../lib/puzzle.js";

/** @typedef {{ puzzle: Puzzle, mode: Mode, bench?: BenchState }} Work */

const KEY = `skyscrapers:editor:${pageAddress(THIS_PAGE)}`;

/** @param {Work} work */
export function remember(work) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(work));
  } catch {
    // Where the browser allows no storage, the address still holds the puzzle.
  }
}

/** @returns {Work | null} */
export function recall() {
  try {
    const work = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    return work && { ...work, puzzle: complete(work.puzzle) };
  } catch {
    return null;
  }
}

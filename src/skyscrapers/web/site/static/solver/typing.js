/** What a key does to the puzzle, in each of the three modes. */

/** @import { Editor } from "./editor.js" */

import { notify } from "../lib/announce.js";
import { at, isClue, withEntry, withMarks, withMarkToggled, withNumber } from "../lib/puzzle.js";

/**
 * @param {Editor} editor
 * @param {string[]} names The one selected slot.
 * @param {number} value
 * @param {boolean} pencil
 */
export function typed({ puzzle, mode, board }, [name], value, pencil) {
  if (isClue(name)) return withNumber(puzzle, name, value);
  if (pencil && value) {
    // An unmarked cell may be showing the candidates that its peers leave, and edits start there.
    const marks = at(puzzle.candidates, name) ?? at(board.view.puzzle.candidates, name);
    return withMarkToggled(withMarks(puzzle, name, marks), [name], value);
  }
  if (pencil) return withMarks(puzzle, name, null);
  if (mode === "givens") return withNumber(puzzle, name, value);
  if (!at(puzzle.givens, name)) return withEntry(puzzle, name, value);
  if (value !== 0) notify("That cell holds a given. Choose Givens to change it.");
  return puzzle;
}

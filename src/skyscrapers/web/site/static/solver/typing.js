/** What a key does to the puzzle, in each of the three modes. */

/** @import { Puzzle } from "../lib/types.js" */
/** @import { Mode } from "./modes.js" */

import { at, isClue, withEntry, withMarks, withMarkToggled, withNumber } from "../lib/puzzle.js";

/**
 * @param {Puzzle} puzzle
 * @param {{ name: string, value: number, pencil: boolean, mode: Mode }} key A value of 0 erases.
 * @param {Puzzle["candidates"]} shown An unmarked cell may be showing the candidates that its
 *   peers leave, and changes to its marks start from those.
 */
export function typed(puzzle, { name, value, pencil, mode }, shown) {
  if (isClue(name)) return withNumber(puzzle, name, value);
  const write = mode === "givens" ? withNumber : withEntry;
  const isFilled = Boolean(at(puzzle.givens, name) || at(puzzle.entries, name));
  if (!value) return isFilled ? write(puzzle, name, 0) : withMarks(puzzle, name, null);
  if (!pencil) return write(puzzle, name, value);
  if (isFilled) return puzzle;
  const marks = at(puzzle.candidates, name) ?? at(shown, name);
  return withMarkToggled(withMarks(puzzle, name, marks), [name], value);
}

/** Where a game departs from the answer that the server dealt with it. */

/** @import { Game } from "./game.js" */

import { at } from "../lib/puzzle.js";
import { valueAt } from "./game.js";
import { tidied } from "./marks.js";

/**
 * The cells whose entry is not the answer's, or whose marks leave the answer out.
 * @param {Game} game
 * @param {boolean} tidy A cell whose marks are all tidied away looks unmarked, and counts as such.
 * @param {number} [index] Which state of the history to judge.
 */
export function mistakesIn({ history, cells, deal }, tidy, index = history.index) {
  const { puzzle } = history.states[index];
  const shown = tidy ? tidied(puzzle, deal.houses) : puzzle;
  return cells.filter((name) => {
    const answer = at(deal.solution, name);
    const value = valueAt(puzzle, name);
    if (value) return value !== answer;
    return at(shown.candidates, name) !== null && !at(puzzle.candidates, name)?.includes(answer);
  });
}

/**
 * The mistake that has stood longest, and the last state that was free of any.
 * @param {Game} game
 * @param {boolean} tidy
 * @returns {{ name: string, lastRight: number } | null}
 */
export function firstMistake(game, tidy) {
  let oldest = mistakesIn(game, tidy);
  if (!oldest.length) return null;
  let { index } = game.history;
  while (index > 0) {
    index -= 1;
    const earlier = mistakesIn(game, tidy, index);
    if (!earlier.length) break;
    const standing = oldest.filter((name) => earlier.includes(name));
    if (standing.length) oldest = standing;
  }
  return { name: oldest[0], lastRight: index };
}

/** What the panel says unasked: the rules, the conflicts, or how the finished game went. */

/** @import { Problem } from "../lib/types.js" */
/** @import { Game } from "./game.js" */

import { courseAddress } from "../learn/link.js";
import { element } from "../lib/dom.js";
import { pageAddress } from "../lib/link.js";
import { problemList, verdict } from "../lib/messages.js";
import { hasClues, isSudoku } from "../lib/puzzle.js";
import { savedGames } from "./saves.js";
import { clockFace, titleOf } from "./words.js";

const MOST_CONFLICTS = 3;

/**
 * @param {Game} game
 * @param {Problem[]} conflicts
 */
export function inPlay(game, conflicts) {
  if (conflicts.length) return problemList(conflicts.slice(0, MOST_CONFLICTS));
  if (game.progress === 1) {
    return verdict(
      "warning",
      "search",
      "Full, but not right yet",
      "Check finds the first mistake.",
    );
  }
  return howToPlay(game);
}

/**
 * @param {Game} game
 * @param {HTMLElement[]} offers
 */
export function solved(game, offers) {
  const headline = isSudoku(game.start) ? "Solved" : "Your city is built";
  const figures = [
    ["Time", clockFace(game.seconds)],
    ["Moves", game.history.index],
    ["Hints", game.hints],
  ].map(([name, figure]) =>
    element("div", {}, element("dt", { class: "eyebrow" }, name), element("dd", {}, figure)),
  );
  return element(
    "div",
    { class: "stack" },
    verdict("good", "check", headline, standing(game)),
    element("dl", { class: "figures" }, ...figures),
    element("div", { class: "pair next" }, ...offers),
  );
}

/**
 * How the time compares with the other solved games of its kind and level.
 * @param {Game} game
 */
function standing({ id, deal, seconds, headStart }) {
  if (headStart) return "It came with cells filled in, so it sets no best time.";
  const times = savedGames()
    .usable.map(({ value }) => value)
    .filter((other) => other.isSolved && !other.headStart && other.id !== id)
    .filter(
      (other) => titleOf(other.deal) === titleOf(deal) && other.deal.difficulty === deal.difficulty,
    )
    .map((other) => other.seconds);
  if (!times.length) return "Your first at this size and level.";
  const best = Math.min(...times);
  if (Math.floor(seconds) < best)
    return `Your fastest of ${times.length + 1} at this size and level.`;
  return `Your best at this size and level is ${clockFace(best)}.`;
}

/** @param {Game} game */
export function howToPlay({ start, deal }) {
  const tip = hasClues(start)
    ? "Press a clue to tick it off."
    : "Pick up the pencil to note what a cell may hold, or let Fill marks do it.";
  const rules = [...deal.rules, tip].map((rule) => element("p", { class: "muted" }, rule));
  const href = pageAddress("/learn") + courseAddress(isSudoku(start) ? "sudoku" : "skyscrapers");
  return element(
    "div",
    { class: "stack welcome" },
    element("h2", {}, "How to play"),
    element("p", {}, "New to this puzzle? ", element("a", { href }, "Take the course"), "."),
    ...rules,
  );
}

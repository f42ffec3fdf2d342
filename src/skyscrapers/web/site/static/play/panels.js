/** What the panel says unasked: the rules, the conflicts, or how the finished game went. */

/** @import { Problem, Puzzle } from "../lib/types.js" */
/** @import { Game } from "./game.js" */

import { element } from "../lib/dom.js";
import { counted, problemList, verdict } from "../lib/messages.js";
import { hasClues, isSudoku } from "../lib/puzzle.js";
import { savedGames } from "./saves.js";
import { clockFace } from "./words.js";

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
  const rules = rulesOf(game.start).map((rule) => element("p", { class: "muted" }, rule));
  return element("div", { class: "stack welcome" }, element("h2", {}, "How to play"), ...rules);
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
    element("div", { class: "pair" }, ...offers),
  );
}

/**
 * How the time compares with the other solved games of its kind and level.
 * @param {Game} game
 */
function standing({ deal, seconds, played }) {
  const times = savedGames()
    .usable.map(({ value }) => value)
    .filter((other) => other.isSolved && other.played !== played)
    .filter((other) => other.deal.title === deal.title && other.deal.difficulty === deal.difficulty)
    .map((other) => other.seconds);
  if (!times.length) return "Your first at this size and level.";
  const best = Math.min(...times);
  if (Math.floor(seconds) < best)
    return `Your fastest of ${times.length + 1} at this size and level.`;
  return `Your best at this size and level is ${clockFace(best)}.`;
}

/** @param {Puzzle} puzzle */
function rulesOf(puzzle) {
  const { size, parks, boxes, diagonals } = puzzle;
  const houses = ["row", "column", boxes && "box", diagonals && "diagonal"].filter(
    (name) => !!name,
  );
  const every = new Intl.ListFormat("en-GB").format(houses.map(String));
  const values = `${isSudoku(puzzle) ? "digit" : "height"} from 1 to ${size - parks}`;
  return [
    `Every ${every} holds each ${values} once${parks ? `, and ${counted(parks, "park")}` : ""}.`,
    hasClues(puzzle) &&
      "A clue counts the buildings seen from its side, where taller ones hide shorter ones. Press a clue to tick it off.",
    parks > 0 && "A park is never seen, and hides nothing.",
    isSudoku(puzzle) && "Pick up the pencil to note what a cell may hold, or let Fill marks do it.",
  ].filter(Boolean);
}

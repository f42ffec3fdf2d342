/** The file in which games move between addresses and devices. docs/stored.md states its form. */

/** @import { Game } from "./game.js" */

import { fragmentOf } from "../lib/link.js";
import { fromRecord, savedGames, toRecord } from "./saves.js";
import { StoredItem, Unreadable } from "./storage.js";

const FORMAT = "skyscrapers-games";

/** In bytes. No browser's storage holds as much. */
export const LARGEST_FILE = 10 * 1024 * 1024;
const MOST_GAMES = 10_000;

/** A whole file is refused, with a message for the player. */
export class Refusal extends Error {}

/** @typedef {Record<"added" | "updated" | "known" | "damaged" | "newer", number>} Tally */

/** Every game that can be opened, with those that the storage had no room for. */
export function gamesAsText() {
  const games = savedGames().usable.map(({ value }) => toRecord(value));
  return JSON.stringify({ format: FORMAT, games });
}

/** @param {string} text */
export function isGamesFile(text) {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

/**
 * Add a file's games to the saved ones. A saved game is replaced only by its own continuation.
 * @param {string} text
 * @returns {Tally}
 */
export function importGames(text) {
  const tally = { added: 0, updated: 0, known: 0, damaged: 0, newer: 0 };
  const records = recordsIn(text);
  /** @type {Map<string, { stored: StoredItem<Game>, value: Game }[]>} */
  const copiesById = new Map();
  /** @param {Game} game */
  const copiesOf = ({ id, start }) => {
    const key = `${id} ${fragmentOf(start)}`;
    return copiesById.get(key) ?? copiesById.set(key, []).get(key) ?? [];
  };
  for (const saved of savedGames().usable) copiesOf(saved.value).push(saved);
  for (const record of records) {
    try {
      const game = fromRecord(record, "");
      tally[merge(game, copiesOf(game))] += 1;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      tally[error.cause === "newer" ? "newer" : "damaged"] += 1;
    }
  }
  return tally;
}

/**
 * @param {Game} game
 * @param {{ stored: StoredItem<Game>, value: Game }[]} copies The saved ones, which this keeps true.
 */
function merge(game, copies) {
  if (copies.some(({ value }) => continues(value, game))) return "known";
  const earlier = copies.find(({ value }) => continues(game, value));
  const copy = earlier ?? { stored: new StoredItem("game", fromRecord), value: game };
  copy.value = game;
  copy.stored.write(toRecord(game));
  if (!earlier) copies.push(copy);
  return earlier ? "updated" : "added";
}

/**
 * Whether one copy of a game has every move that stands in another. Undone moves count for it
 * only if it was played later.
 * @param {Game} later
 * @param {Game} earlier
 */
function continues(later, earlier) {
  const { index } = earlier.history;
  const reach = later.played >= earlier.played ? index : Math.min(index, later.history.index);
  const [ours, theirs] = [later.moves.slice(0, reach), earlier.moves.slice(0, index)];
  return JSON.stringify(ours) === JSON.stringify(theirs);
}

/**
 * @param {string} text
 * @returns {unknown[]}
 */
function recordsIn(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    if (isGamesFile(text)) throw new Refusal("The file is cut short or damaged. Export it again.");
  }
  if (file?.format !== FORMAT || !Array.isArray(file.games)) {
    throw new Refusal("That is not a file of exported games. For a puzzle, use Import instead.");
  }
  if (file.games.length > MOST_GAMES) {
    throw new Refusal(`The file holds more than ${MOST_GAMES.toLocaleString("en")} games.`);
  }
  return file.games;
}

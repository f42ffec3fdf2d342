/** How far the learner has come. docs/stored.md states the format, which later releases must read. */

/** @import { Deal } from "../play/game.js" */

import { fragmentOf } from "../lib/link.js";
import { Game } from "../play/game.js";
import { fromRecord, toRecord } from "../play/saves.js";
import { readAll, requireVersion, StoredItem, Unreadable } from "../play/storage.js";

const VERSION = 1;

/**
 * @typedef {object} Progress
 * @property {string[]} done Stages, each as `course/stage`.
 * @property {Record<string, { stage: string, page: number }>} places The last page seen, by course.
 */

/** Two tabs may each have started a record, so what is done is gathered from them all. */
export function readProgress() {
  const { usable, aside } = readAll("course", progressIn);
  /** @type {Progress} */
  const progress = {
    done: [...new Set(usable.flatMap(({ value }) => value.done))],
    places: usable[0]?.value.places ?? {},
  };
  return { ...progress, stored: usable[0]?.stored, setAside: aside.length };
}

/**
 * @param {{ course: string, stage: string }} place
 * @param {number} page From 1.
 * @param {boolean} [isDone] Whether the stage has just been finished.
 */
export function saveProgress({ course, stage }, page, isDone = false) {
  const { done, places, stored = new StoredItem("course", progressIn) } = readProgress();
  stored.write({
    version: VERSION,
    done: isDone ? [...new Set([...done, `${course}/${stage}`])] : done,
    places: { ...places, [course]: { stage, page } },
  });
}

/**
 * The game of a stage's puzzle, as it was left. It is kept apart from those of the Play page.
 * @param {Deal} deal
 */
export function savedGameOf(deal) {
  const fresh = new Game(deal);
  const fragment = fragmentOf(fresh.start);
  const { usable } = readAll("course-game", fromRecord);
  const [saved] = usable
    .filter(({ value }) => fragmentOf(value.start) === fragment)
    .sort((a, b) => b.value.played - a.value.played);
  const game = saved?.value ?? fresh;
  const stored = saved?.stored ?? new StoredItem("course-game", fromRecord);
  return { game, save: () => stored.write({ ...toRecord(game), played: Date.now() }) };
}

/**
 * @param {any} record
 * @returns {Progress}
 */
function progressIn(record) {
  requireVersion(record, VERSION);
  const { done, places } = record;
  const fits =
    Array.isArray(done) &&
    done.every((stage) => typeof stage === "string") &&
    places?.constructor === Object &&
    Object.values(places).every((it) => typeof it?.stage === "string" && Number.isInteger(it.page));
  if (!fits) throw new Unreadable("damaged");
  return { done, places };
}

/** The replies of the routes that this page calls, as docs/api.md describes them. */

/** @import { Change, Problem, SparsePuzzle, Step } from "../lib/types.js" */

/** @typedef {{ technique: string, title: string }} Listing */
/** @typedef {Listing & { kind: string, course: string, level: string, svg: string }} Card */
/** @typedef {{ key: string, title: string, idea: string }} Course */
/** @typedef {{ title: string, idea: string, entries: Listing[] }} Family */
/** @typedef {{ courses: Course[], lessons: Card[], glossary: Family[] }} Contents */

/** @typedef {{ puzzle: SparsePuzzle, frames: Step[] }} Example */

/**
 * @typedef {object} Lesson
 * @property {string} technique
 * @property {string} title
 * @property {"skyscrapers" | "sudoku"} kind
 * @property {string} course_title
 * @property {string} idea
 * @property {string[]} spotting
 * @property {Example} example
 * @property {Example} near_miss
 * @property {Listing | null} next
 */

/** @typedef {Listing & { idea: string, family: Family, example: Example }} Entry */

/**
 * @typedef {object} Drill
 * @property {SparsePuzzle} puzzle
 * @property {string} task
 * @property {Step} step One right answer.
 * @property {Problem[]} nudges
 * @property {Record<string, string[]>} lines The cells that each clue looks along.
 */

/**
 * @typedef {object} Claim
 * @property {string[]} found
 * @property {number | null} digit
 * @property {Change[]} placements
 * @property {Change[]} eliminations
 */

/**
 * @typedef {object} Ruling
 * @property {boolean} valid
 * @property {string} message
 * @property {string[]} where
 * @property {Step | null} step
 * @property {Problem[]} nudges
 */

export {};

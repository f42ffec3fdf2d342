/** The replies of the routes that this page calls, as docs/api.md describes them. */

/** @import { Deal } from "../play/game.js" */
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
 * @property {"clue" | "pattern" | "move" | "link"} form
 * @property {string} task
 * @property {Step} step One right answer.
 * @property {Problem[]} nudges
 * @property {Record<string, string[]>} lines The cells that each clue looks along.
 * @property {Record<string, string>} clue_names Each clue as a player speaks of it.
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

/**
 * @typedef {object} StageListing
 * @property {string} key
 * @property {"start" | "stages" | "variants"} part
 * @property {number | null} number
 * @property {string} title
 * @property {string} summary
 */

/** @typedef {{ title: string, summary: string, farewell: string, stages: StageListing[] }} Outline */
/** @typedef {{ pages: Page[], techniques: Listing[], next: StageListing | null }} StageContent */
/** @typedef {StageListing & StageContent} CourseStage */

/** @typedef {{ title: string, text: string, highlights?: string[], shaded?: string[] }} Words */
/** @typedef {{ heights: number[], seen: boolean[], clue: number, text: string }} RowView */

/**
 * @typedef {Words & { kind: "read", puzzle: SparsePuzzle, svg?: string, legend?: string,
 *   list?: string[] }} ReadPage
 * @typedef {Words & { kind: "row", praise: string, order: number[], wanted: Record<string, number>,
 *   views: Record<string, Record<string, RowView>> }} RowPage
 * @typedef {Words & { kind: "task", deal: Deal, praise: string, fill: string[], find: boolean,
 *   why: string, pencil: Record<string, number[]> }} TaskPage
 * @typedef {{ kind: "practice", title: string, technique: string, drill: Drill,
 *   spotting: string[] }} PracticePage
 * @typedef {Words & { kind: "puzzle", deal: Deal, has_routine: boolean }} PuzzlePage
 * @typedef {ReadPage | RowPage | TaskPage | PracticePage | PuzzlePage} Page
 */

/**
 * What a page needs of the stage that it is in.
 * @typedef {object} PageHost
 * @property {{ course: string, stage: string }} place
 * @property {() => HTMLElement} finish Notes that the page is done, and gives the way on.
 */

export {};

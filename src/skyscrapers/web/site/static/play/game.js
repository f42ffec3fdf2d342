/** A game: a puzzle with its answer, and every move that the player has made in it. */

/** @import { Grid, Puzzle, SparsePuzzle } from "../lib/types.js" */

import { UndoHistory } from "../lib/history.js";
import { at, cellNames, complete, isClue, withEntry, withMarks } from "../lib/puzzle.js";

/**
 * @typedef {object} Deal What the `generate`, `daily` and `deal` routes reply.
 * @property {string} title
 * @property {SparsePuzzle} puzzle
 * @property {Grid} solution
 * @property {string[][]} houses The cells of each row, column, box, region and diagonal.
 * @property {string[]} rules In words. A game saved by the first release has none yet.
 * @property {string | null} difficulty
 * @property {string | null} date Set for a daily puzzle.
 */

/** @typedef {{ entry?: number, marks?: number[] | null, full?: boolean, ticked?: boolean }} Edit */
/** @typedef {Record<string, Edit>} Move What changes, by the name of each slot. */

/**
 * @typedef {object} State
 * @property {Puzzle} puzzle
 * @property {string[]} full The cells whose marks stand for all that they may hold. Marks in any
 *   other cell are notes, which claim nothing about the values left out.
 * @property {string[]} ticked
 * @property {Move} move The one that led here.
 */

export class Game {
  /** It stays the same in every copy, so that an import knows the game again. */
  id = randomId();
  seconds = 0;
  hints = 0;
  /** The step of the last hint, which costs nothing to see again. */
  lastHint = "";
  /** Whether it came with cells filled in, so that its time compares with no other. */
  headStart = false;
  /** When it was last played, in milliseconds since 1970. */
  played = Date.now();

  /**
   * @param {Deal} deal
   * @param {Move[]} [moves]
   * @param {number} [made] How many of the moves stand. The rest have been undone.
   */
  constructor(deal, moves = [], made = moves.length) {
    const { title, puzzle, solution, houses, rules, difficulty, date } = deal;
    this.deal = { title, puzzle, solution, houses, rules, difficulty, date };
    this.start = complete(puzzle);
    this.cells = cellNames(this.start.size);
    /** @type {State[]} */
    const states = [{ puzzle: this.start, full: markedIn(this.start), ticked: [], move: {} }];
    for (const move of moves) states.push(after(states[states.length - 1], move));
    this.history = new UndoHistory(states, made);
  }

  get puzzle() {
    return this.history.present.puzzle;
  }

  get full() {
    return this.history.present.full;
  }

  get ticked() {
    return this.history.present.ticked;
  }

  get moves() {
    return this.history.states.slice(1).map(({ move }) => move);
  }

  get isSolved() {
    return this.cells.every((name) => valueAt(this.puzzle, name) === at(this.deal.solution, name));
  }

  /** The share of the cells to be filled that have been, from 0 to 1. */
  get progress() {
    const open = this.cells.filter((name) => !at(this.start.givens, name));
    const filled = open.filter((name) => at(this.puzzle.entries, name));
    return open.length ? filled.length / open.length : 1;
  }

  /**
   * Make one move of all that differs between the present and what is given.
   * @param {Partial<State>} next
   * @returns {boolean} Whether anything did.
   */
  play({ puzzle = this.puzzle, full = this.full, ticked = this.ticked }) {
    /** @type {Move} */
    const move = {};
    for (const name of this.cells) {
      const entry = at(puzzle.entries, name);
      const marks = at(puzzle.candidates, name);
      const isFull = marks !== null && full.includes(name);
      const edit = {
        ...(entry !== at(this.puzzle.entries, name) && { entry }),
        ...(`${marks}` !== `${at(this.puzzle.candidates, name)}` && { marks }),
        ...(isFull !== this.full.includes(name) && { full: isFull }),
      };
      if (Object.keys(edit).length) move[name] = edit;
    }
    for (const name of [...ticked, ...this.ticked]) {
      const isTicked = ticked.includes(name);
      if (isTicked !== this.ticked.includes(name)) move[name] = { ticked: isTicked };
    }
    return Object.keys(move).length > 0 && this.history.push(after(this.history.present, move));
  }

  /**
   * Take over the entries and marks that a puzzle came with.
   * @param {Puzzle} puzzle
   */
  adopt(puzzle) {
    this.play({ puzzle, full: markedIn(puzzle) });
    this.headStart ||= this.cells.some((name) => at(this.puzzle.entries, name));
  }

  /** @param {string} step Its notation. */
  countHint(step) {
    if (step !== this.lastHint) this.hints += 1;
    this.lastHint = step;
  }
}

/**
 * A cell's given or entry, or 0.
 * @param {Puzzle} puzzle
 * @param {string} name
 */
export function valueAt(puzzle, name) {
  return at(puzzle.givens, name) || at(puzzle.entries, name);
}

/** `crypto.randomUUID` is missing on a host without HTTPS. */
export function randomId() {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return [...words].map((word) => word.toString(16).padStart(8, "0")).join("");
}

/** @param {Puzzle} puzzle */
function markedIn(puzzle) {
  return cellNames(puzzle.size).filter((name) => at(puzzle.candidates, name));
}

/**
 * @param {State} state
 * @param {Move} move
 * @returns {State}
 */
function after({ puzzle, full, ticked }, move) {
  for (const [name, edit] of Object.entries(move)) {
    if (isClue(name)) ticked = withMember(ticked, name, edit.ticked);
    if (edit.entry !== undefined) puzzle = withEntry(puzzle, name, edit.entry);
    if (edit.marks !== undefined) puzzle = withMarks(puzzle, name, edit.marks);
    if (edit.full !== undefined) full = withMember(full, name, edit.full);
  }
  return { puzzle, full, ticked, move };
}

/**
 * @param {string[]} names
 * @param {string} name
 * @param {boolean} [isMember]
 */
export function withMember(names, name, isMember) {
  const others = names.filter((other) => other !== name);
  return isMember ? [...others, name] : others;
}

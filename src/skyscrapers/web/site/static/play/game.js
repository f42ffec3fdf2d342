/** A game: a puzzle with its answer, and every move that the player has made in it. */

/** @import { Grid, Puzzle, SparsePuzzle } from "../lib/types.js" */

import { UndoHistory } from "../lib/history.js";
import { at, cellNames, complete, isClue, withEntry, withMarks } from "../lib/puzzle.js";

/**
 * @typedef {object} Deal What the `generate`, `daily` and `deal` routes reply.
 * @property {string} title
 * @property {SparsePuzzle} puzzle
 * @property {Grid} solution
 * @property {string[][]} houses The cells of each row, column, box and diagonal.
 * @property {string | null} difficulty
 * @property {string | null} date Set for a daily puzzle.
 */

/** @typedef {{ entry?: number, marks?: number[] | null, ticked?: boolean }} Edit */
/** @typedef {Record<string, Edit>} Move What changes, by the name of each slot. */
/** @typedef {{ puzzle: Puzzle, ticked: string[], move: Move }} State With the move that led here. */

export class Game {
  seconds = 0;
  hints = 0;
  /** When it was last played, in milliseconds since 1970. */
  played = Date.now();

  /**
   * @param {Deal} deal
   * @param {Move[]} [moves]
   * @param {number} [made] How many of the moves stand. The rest have been undone.
   */
  constructor(deal, moves = [], made = moves.length) {
    const { title, puzzle, solution, houses, difficulty, date } = deal;
    this.deal = { title, puzzle, solution, houses, difficulty, date };
    this.start = complete(puzzle);
    this.cells = cellNames(this.start.size);
    /** @type {State[]} */
    const states = [{ puzzle: this.start, ticked: [], move: {} }];
    for (const move of moves) states.push(after(states[states.length - 1], move));
    this.history = new UndoHistory(states, made);
  }

  get puzzle() {
    return this.history.present.puzzle;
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
   * @param {Puzzle} puzzle
   * @param {string[]} [ticked]
   * @returns {boolean} Whether anything did.
   */
  play(puzzle, ticked = this.ticked) {
    /** @type {Move} */
    const move = {};
    for (const name of this.cells) {
      const entry = at(puzzle.entries, name);
      const marks = at(puzzle.candidates, name);
      if (entry !== at(this.puzzle.entries, name)) move[name] = { entry };
      if (`${marks}` !== `${at(this.puzzle.candidates, name)}`)
        move[name] = { ...move[name], marks };
    }
    for (const name of [...ticked, ...this.ticked]) {
      const isTicked = ticked.includes(name);
      if (isTicked !== this.ticked.includes(name)) move[name] = { ticked: isTicked };
    }
    return Object.keys(move).length > 0 && this.history.push(after(this.history.present, move));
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

/**
 * @param {State} state
 * @param {Move} move
 * @returns {State}
 */
function after({ puzzle, ticked }, move) {
  for (const [name, edit] of Object.entries(move)) {
    if (isClue(name)) {
      ticked = edit.ticked ? [...ticked, name] : ticked.filter((other) => other !== name);
    }
    if (edit.entry !== undefined) puzzle = withEntry(puzzle, name, edit.entry);
    if (edit.marks !== undefined) puzzle = withMarks(puzzle, name, edit.marks);
  }
  return { puzzle, ticked, move };
}

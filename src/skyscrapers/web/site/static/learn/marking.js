/** How a learner marks the board in a drill: a pattern's cells, or a clue and its line's marks. */

/** @import { Options, View } from "../board/board.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Change, Puzzle, Step } from "../lib/types.js" */
/** @import { LessonLayout } from "./lesson_layout.js" */
/** @import { Claim, Drill } from "./types.js" */

import { Pad } from "../board/pad.js";
import { announce, notify } from "../lib/announce.js";
import { Segments } from "../lib/choices.js";
import { element } from "../lib/dom.js";
import { at, isClue, range, withEntry } from "../lib/puzzle.js";

/**
 * One of a drill's two stages.
 * @typedef {object} Stage
 * @property {string} heading
 * @property {string} task
 * @property {string} lack What to say if it is checked with nothing marked.
 * @property {string} keys What the keyboard does, apart from moving and checking.
 * @property {boolean} picking
 * @property {Child[]} controls Shown under the board.
 * @property {Omit<Options, "label">} handlers
 * @property {() => Partial<View>} view
 * @property {() => void} [home] Goes back to the digit that the nudges speak of.
 * @property {() => Claim | null} claim Null while nothing is marked.
 */

const NO_CHANGES = { placements: [], eliminations: [] };
const [STRIKE, PLACE] = [0, 1];

/**
 * @param {LessonLayout} layout
 * @param {Drill} drill
 * @param {() => void} onChange
 * @returns {Stage}
 */
export function findPattern({ board }, { puzzle, step, task }, onChange) {
  let digit = step.digit ?? 1;
  /** @param {number} chosen */
  const choose = (chosen) => {
    digit = chosen;
    board.select([]);
  };
  const digits = new Segments("Digit", choose);
  /** @type {[number, string][]} */
  const choices = range(puzzle.size, 1).map((value) => [value, `${value}`]);
  return {
    heading: "Find the pattern",
    task,
    lack: "Select the cells of the pattern first.",
    keys: "Space selects",
    picking: true,
    controls: [digits.root],
    handlers: { onSelect: onChange },
    view() {
      digits.show(choices, digit);
      return { digit, onlyDigit: true };
    },
    home() {
      if (step.digit && digit !== step.digit) choose(step.digit);
    },
    claim: () => (board.selection.length ? { ...NO_CHANGES, found: board.selection, digit } : null),
  };
}

/**
 * @param {LessonLayout} layout
 * @param {Claim} claim The pattern that was found.
 * @param {() => void} onChange
 * @returns {Stage}
 */
export function finishPattern({ board }, claim, onChange) {
  const digit = claim.digit ?? 0;
  const eliminations = () => board.selection.map((cell) => ({ cell, value: digit }));
  return {
    heading: `Which ${digit}s does it remove?`,
    task: `Select every cell that can no longer be ${digit}.`,
    lack: `Select the cells that lose their ${digit} first.`,
    keys: "Space selects",
    picking: true,
    controls: [],
    handlers: { onSelect: onChange },
    view: () => ({ digit, onlyDigit: true, shaded: claim.found, struck: eliminations() }),
    claim: () => (board.selection.length ? { ...claim, eliminations: eliminations() } : null),
  };
}

/**
 * @param {LessonLayout} layout
 * @param {Drill} drill
 * @param {() => void} onChange
 * @returns {Stage}
 */
export function findClue({ board }, { task }, onChange) {
  const clues = () => board.selection.filter(isClue);
  return {
    heading: "Where does the rule apply?",
    task,
    lack: "Select one of the clues round the grid first.",
    keys: "",
    picking: false,
    controls: [],
    handlers: { onSelect: onChange },
    view: () => ({}),
    claim: () => (clues().length ? { ...NO_CHANGES, found: clues(), digit: null } : null),
  };
}

/**
 * @param {LessonLayout} layout
 * @param {Claim} claim The clue that was found.
 * @param {Step} step What the rule gives there.
 * @param {Drill} drill
 * @param {() => void} onChange
 * @returns {Stage}
 */
export function finishClue({ board }, claim, step, drill, onChange) {
  const { puzzle } = board.view;
  const changes = new Changes(puzzle);
  let mode = step.placements.length ? PLACE : STRIKE;
  const modes = new Segments("What a number does", (chosen) => {
    mode = chosen;
  });
  modes.show(
    [
      [STRIKE, "Strike out"],
      [PLACE, "Write in"],
    ],
    mode,
  );
  const keys = element("div");
  new Pad(keys, board).refresh();
  return {
    heading: `What does ${claim.found[0]} tell you?`,
    task: "Select a cell of its line, then a number to strike out or write in. One change is enough.",
    lack: "Strike out a mark or write in a height first.",
    keys: "digits mark",
    picking: false,
    controls: [keys, modes.root],
    handlers: {
      onValue([cell], value, pencil) {
        changes.toggle({ cell, value }, mode === PLACE && !pencil);
        onChange();
      },
    },
    view: () => ({
      puzzle: changes.placements.reduce(
        (each, { cell, value }) => withEntry(each, cell, value),
        puzzle,
      ),
      shaded: [...(step.clues ?? []), ...drill.lines[claim.found[0]]],
      struck: changes.eliminations,
    }),
    claim() {
      const { placements, eliminations } = changes;
      return placements.length + eliminations.length
        ? { ...claim, placements, eliminations }
        : null;
    },
  };
}

/** What the learner has written in and struck out. */
class Changes {
  /** @type {Change[]} */
  placements = [];
  /** @type {Change[]} */
  eliminations = [];
  #puzzle;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
  }

  /**
   * Make a change, or take it back. The value 0 takes back all of a cell's.
   * @param {Change} change
   * @param {boolean} places
   */
  toggle({ cell, value }, places) {
    const marks = at(this.#puzzle.candidates, cell);
    if (value && !marks?.includes(value)) {
      notify(marks ? `${cell} has no mark for ${value}.` : `${cell} is already filled in.`);
      return;
    }
    /** @param {Change} other */
    const isSame = (other) => other.cell === cell && other.value === value;
    const isNew = value > 0 && !(places ? this.placements : this.eliminations).some(isSame);
    // A height hides the cell's marks, so the two kinds of change never share a cell.
    this.placements = this.placements.filter((other) => other.cell !== cell);
    this.eliminations = this.eliminations.filter(
      (other) => other.cell !== cell || (value > 0 && !places && !isSame(other)),
    );
    if (isNew) (places ? this.placements : this.eliminations).push({ cell, value });
    announce(
      isNew ? `${value} ${places ? "written in" : "struck out of"} ${cell}.` : "Taken back.",
    );
  }
}

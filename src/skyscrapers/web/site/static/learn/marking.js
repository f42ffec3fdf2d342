/** How a learner marks the board in a drill: a pattern's cells, or a clue and its line's marks. */

/** @import { Options, View } from "../board/board.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Step } from "../lib/types.js" */
/** @import { LessonLayout } from "./lesson_layout.js" */
/** @import { Claim, Drill } from "./types.js" */

import { Pad } from "../board/pad.js";
import { announce, notify } from "../lib/announce.js";
import { Segments } from "../lib/choices.js";
import { element } from "../lib/dom.js";
import { at, isClue, range, withEntry } from "../lib/puzzle.js";
import { Changes } from "./changes.js";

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

/** @type {Claim} */
const NOTHING = { found: [], digit: null, placements: [], eliminations: [] };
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
    heading: `Find the ${step.name}`,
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
    claim: () => (board.selection.length ? { ...NOTHING, found: board.selection, digit } : null),
  };
}

/**
 * @param {LessonLayout} layout
 * @param {Drill} drill
 * @param {() => void} onChange
 * @returns {Stage}
 */
export function findLink(layout, drill, onChange) {
  const heading = `Find a strong link on ${drill.step.digit}`;
  const lack = "Select two cells first.";
  return { ...findPattern(layout, drill, onChange), heading, lack, controls: [] };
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
export function findClue({ board }, { step, task }, onChange) {
  const clues = () => board.selection.filter(isClue);
  return {
    heading: `Where does ${step.name} apply?`,
    task,
    lack: "Select one of the clues round the grid first.",
    keys: "",
    picking: false,
    controls: [],
    handlers: { onSelect: onChange },
    view: () => ({}),
    claim: () => (clues().length ? { ...NOTHING, found: clues() } : null),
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
export function finishClue(layout, claim, step, drill, onChange) {
  const [clue] = claim.found;
  const stage = makeMove(layout, { ...drill, step }, onChange, claim);
  const shaded = [...(step.clues ?? []), ...drill.lines[clue]];
  return {
    ...stage,
    heading: `What does ${drill.clue_names[clue]} tell you?`,
    task: "Select a cell of its line, then a number. One change is enough.",
    view: () => ({ ...stage.view(), shaded }),
  };
}

/**
 * @param {LessonLayout} layout
 * @param {Drill} drill
 * @param {() => void} onChange
 * @param {Claim} [claim] What has been found already.
 * @returns {Stage}
 */
export function makeMove({ board }, { step, task }, onChange, claim = NOTHING) {
  const { puzzle } = board.view;
  const changes = new Changes();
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
    heading: `Your turn: ${step.name}`,
    task,
    lack: "Select a cell, and then a number to strike out or write in.",
    keys: "digits mark",
    picking: false,
    controls: [keys, modes.root],
    handlers: {
      onValue([cell], value, pencil) {
        const marks = at(puzzle.candidates, cell);
        if (value && !marks?.includes(value)) {
          return notify(
            marks ? `${cell} has no mark for ${value}.` : `${cell} is already filled in.`,
          );
        }
        const places = mode === PLACE && !pencil;
        const isNew = changes.toggle({ cell, value }, places);
        announce(
          isNew ? `${value} ${places ? "written in" : "struck out of"} ${cell}.` : "Taken back.",
        );
        onChange();
      },
    },
    view: () => ({
      puzzle: changes.placements.reduce(
        (each, { cell, value }) => withEntry(each, cell, value),
        puzzle,
      ),
      struck: changes.eliminations,
      digit: step.clues || step.placements.length ? null : step.digit,
    }),
    claim() {
      const { placements, eliminations } = changes;
      return placements.length + eliminations.length
        ? { ...claim, placements, eliminations }
        : null;
    },
  };
}

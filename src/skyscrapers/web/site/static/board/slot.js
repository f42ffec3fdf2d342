/** Paint one slot of the board, a cell or a clue, and say what it holds. */

/** @import { View } from "./board.js" */

import { assign, element, fill, icon } from "../lib/dom.js";
import { at, cellPlace, isClue, numberAt, PARK, valuesOf } from "../lib/puzzle.js";

/** @typedef {"clue" | "given" | "entry" | "answer" | "empty"} Kind */

/** @param {number} value */
export function glyph(value) {
  return value === PARK ? icon("park") : `${value}`;
}

/** @param {number} value */
export function spoken(value) {
  return value === PARK ? "park" : `${value}`;
}

/**
 * @param {HTMLElement} slot
 * @param {string} name
 * @param {View} view
 */
export function paintSlot(slot, name, view) {
  const { kind, value } = contentOf(name, view);
  const allMarks = value || isClue(name) ? [] : (at(view.puzzle.candidates, name) ?? []);
  const marks = allMarks.filter((mark) => !view.onlyDigit || !view.digit || mark === view.digit);
  const struck = (view.struck ?? []).filter(({ cell }) => cell === name).map((mark) => mark.value);
  const states = statesOf(name, view);
  const matches =
    !isClue(name) && Boolean(view.digit) && [value, ...marks].includes(view.digit ?? 0);
  const words = [
    spokenName(name),
    kind === "empty" ? marks.length === 0 && "empty" : `${kind} ${spoken(value)}`,
    marks.length > 0 && `marks ${marks.map(spoken).join(" ")}`,
    struck.length > 0 && `struck out ${struck.map(spoken).join(" ")}`,
    ...Object.values(states),
  ];
  assign(slot, {
    "aria-label": words.filter(Boolean).join(", "),
    "aria-readonly": view.locked && (kind === "given" || isClue(name)) && "true",
    "data-kind": kind,
    "data-match": matches && (value ? "value" : "mark"),
    "data-flag": Boolean(states.flag),
    "data-highlight": Boolean(states.highlight),
    "data-ticked": Boolean(states.ticked),
    "data-shade": view.shaded?.includes(name),
  });
  // A slot is repainted under the pointer, and replacing what was pressed would lose the click.
  const pickedOut = [...marks, ...struck].find((mark) => mark === view.digit);
  const content = JSON.stringify([value, marks, struck, pickedOut, view.onlyDigit && view.digit]);
  if (slot.dataset.content === content) return;
  slot.dataset.content = content;
  fill(
    slot,
    value ? element("span", { class: "value" }, glyph(value)) : pencilMarks(marks, struck, view),
  );
}

/**
 * @param {string} name
 * @param {View} view
 * @returns {{ kind: Kind, value: number }}
 */
function contentOf(name, { puzzle, answer }) {
  const printed = numberAt(puzzle, name);
  if (printed) return { kind: isClue(name) ? "clue" : "given", value: printed };
  if (isClue(name)) return { kind: "empty", value: 0 };
  const entry = at(puzzle.entries, name);
  const solved = answer ? at(answer, name) : 0;
  if (solved && solved !== entry) return { kind: "answer", value: solved };
  return { kind: entry ? "entry" : "empty", value: entry };
}

/**
 * Each state that the slot is in, as the words that a screen reader says for it.
 * @param {string} name
 * @param {View} view
 */
function statesOf(name, view) {
  const problem = view.flags?.find(({ where }) => where.includes(name));
  return {
    flag: problem && `problem: ${problem.message}`,
    highlight: view.highlights?.includes(name) && (view.highlightLabel ?? "highlighted"),
    ticked: view.ticked?.includes(name) && "ticked off",
  };
}

/** @param {string} name */
function spokenName(name) {
  if (isClue(name)) return name;
  const [row, column] = cellPlace(name);
  return `row ${row + 1} column ${column + 1}`;
}

/**
 * Every value has its own place, whether or not it is marked. A digit on its own takes the middle.
 * @param {number[]} marks
 * @param {number[]} struck
 * @param {View} view
 */
function pencilMarks(marks, struck, { puzzle, digit, onlyDigit }) {
  if (!marks.length) return null;
  const isAlone = Boolean(onlyDigit && digit);
  const places = (isAlone ? marks : valuesOf(puzzle)).map((value) => {
    const marked = marks.includes(value);
    return element(
      "span",
      { "data-match": marked && value === digit, "data-struck": marked && struck.includes(value) },
      marked && glyph(value),
      " ",
    );
  });
  return element(
    "span",
    { class: isAlone ? "marks single" : "marks", "aria-hidden": "true" },
    ...places,
  );
}

/** Paint one slot of the board, a cell or a clue, and say what it holds. */

/** @import { View } from "./board.js" */

import { assign, element, fill, icon } from "../lib/dom.js";
import { at, cellPlace, isClue, limitAt, numberAt, PARK, valuesOf } from "../lib/puzzle.js";

/** @typedef {"clue" | "given" | "entry" | "answer" | "empty"} Kind */

/** @param {number} value */
export function glyph(value) {
  return value === PARK ? icon("park") : `${value}`;
}

/** @param {number} value */
export function spoken(value) {
  return value === PARK ? "park" : `${value}`;
}

/** @param {number} value The longest clues may break between their thousands. */
function face(value) {
  if (value < 10_000) return [glyph(value)];
  return `${value}`.split(/(?=(?:\d{3})+$)/).flatMap((group) => [group, element("wbr")]);
}

/** @param {number} value */
function letter(value) {
  return value === PARK ? "x" : `${value}`;
}

/**
 * A region's colour while the map is drawn. The golden angle keeps neighbouring numbers apart.
 * @param {number} region
 */
export function hueOf(region) {
  return Math.round(region * 137.5 + 110) % 360;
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
  const limit = isClue(name) ? null : limitAt(view.puzzle, name);
  const overruled = kind === "answer" && states.flag ? at(view.puzzle.entries, name) : 0;
  const list = Array.isArray(limit) ? limit : null;
  const region = (!isClue(name) && view.puzzle.regions && at(view.puzzle.regions, name)) || 0;
  const tag = view.painting === "regions" && region;
  const isLocked = view.painting ? isClue(name) : view.locked && (kind === "given" || isClue(name));
  const erasable = { regions: region, parity: limit, values: value || marks.length };
  const matches =
    !isClue(name) && Boolean(view.digit) && [value, ...marks].includes(view.digit ?? 0);
  const words = [
    spokenName(name),
    region > 0 && `region ${region}`,
    list ? `only ${list.map(spoken).join(" ")}` : limit,
    kind === "empty" ? marks.length === 0 && "empty" : `${kind} ${spoken(value)}`,
    marks.length > 0 && `marks ${marks.map(spoken).join(" ")}`,
    struck.length > 0 && `struck out ${struck.map(spoken).join(" ")}`,
    ...Object.values(states),
  ];
  assign(slot, {
    "aria-label": words.filter(Boolean).join(", "),
    "aria-readonly": isLocked && "true",
    "data-erasable": !isLocked && Boolean(erasable[view.painting ?? "values"]),
    "data-parity": typeof limit === "string" && limit,
    "data-region": tag || false,
    "data-digits": value > 9 && `${value}`.length,
    "data-kind": kind,
    "data-match": matches && (value ? "value" : "mark"),
    "data-flag": Boolean(states.flag),
    "data-highlight": Boolean(states.highlight),
    "data-ticked": Boolean(states.ticked),
    "data-shade": view.shaded?.includes(name),
  });
  // A slot is repainted under the pointer, and replacing what was pressed would lose the click.
  const pickedOut = [...marks, ...struck].find((mark) => mark === view.digit);
  const alone = view.onlyDigit && view.digit;
  const content = JSON.stringify([
    value,
    marks,
    struck,
    pickedOut,
    alone,
    limit,
    tag,
    overruled,
    states.pinned,
  ]);
  if (slot.dataset.content === content) return;
  slot.dataset.content = content;
  slot.style.setProperty("--hue", tag ? `${hueOf(tag)}` : null);
  fill(
    slot,
    typeof limit === "string" && element("span", { class: "parity" }),
    list && element("span", { class: "allowed" }, list.map(letter).join(" ")),
    overruled !== 0 && element("s", { class: "overruled" }, glyph(overruled)),
    Boolean(states.pinned) && assign(icon("lock"), { class: "icon lock" }),
    Boolean(tag) && element("span", { class: "region-tag" }, tag),
    value ? element("span", { class: "value" }, ...face(value)) : pencilMarks(marks, struck, view),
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
    pinned: view.pinned?.includes(name) && "locked",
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
 * Past 9x9 those places are too small, so the marks close up and grow as they become fewer.
 * @param {number[]} marks
 * @param {number[]} struck
 * @param {View} view
 */
function pencilMarks(marks, struck, { puzzle, digit, onlyDigit }) {
  if (!marks.length) return null;
  const isAlone = Boolean(onlyDigit && digit);
  const isPacked = puzzle.size > 9;
  const places = (isAlone || isPacked ? marks : valuesOf(puzzle)).map((value) => {
    const marked = marks.includes(value);
    return element(
      "span",
      { "data-match": marked && value === digit, "data-struck": marked && struck.includes(value) },
      marked && glyph(value),
      " ",
    );
  });
  const look = { class: isAlone ? "marks single" : "marks", "aria-hidden": "true" };
  const grid = element("span", look, ...places);
  const columns = Math.max(2, Math.ceil(Math.sqrt(places.length)));
  grid.style.setProperty("--mark-columns", `${columns}`);
  return grid;
}

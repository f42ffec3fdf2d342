/** Keys on the screen, so that a phone's own keyboard never covers the board. */

/** @import { Board } from "./board.js" */

import { assign, button, fill, icon } from "../lib/dom.js";
import { at, isClue, PARK, range, valuesOf } from "../lib/puzzle.js";
import { glyph, spoken } from "./slot.js";

/** Ten digits, Erase and Skip. More would be too narrow for a finger on a small phone. */
const MOST_KEYS_A_ROW = 12;

export class Pad {
  #root;
  #board;
  #extraKeys;
  #layout = "";
  /** @type {Map<number, HTMLElement>} */
  #valueKeys = new Map();
  #zoom;

  /**
   * @param {HTMLElement} root
   * @param {Board} board
   * @param {HTMLElement[]} [extraKeys] Shown after the values and Erase.
   */
  constructor(root, board, extraKeys = []) {
    this.#root = startPad(root, "Number pad");
    this.#board = board;
    this.#extraKeys = extraKeys;
    this.#zoom = padKey(icon("zoom"), "Zoom", () => board.zoom.toggle());
    board.root.addEventListener("zoom", () => this.refresh());
  }

  /** Match the keys to the puzzle that the board shows, and to the marks of its selected cell. */
  refresh() {
    const { view, selection, zoom } = this.#board;
    const values = valuesOf(view.puzzle);
    const spellsOut =
      !view.locked && Boolean(view.clues?.values.some((it) => !values.includes(it)));
    const layout = `${values} ${spellsOut}`;
    if (layout !== this.#layout) this.#build(values, spellsOut);
    this.#layout = layout;
    const [name] = selection;
    const marks = selection.length === 1 && !isClue(name) ? at(view.puzzle.candidates, name) : [];
    for (const [value, key] of this.#valueKeys) {
      assign(key, { "data-marked": zoom.isOffered && marks?.includes(value) });
    }
    this.#zoom.ariaPressed = `${zoom.isOn}`;
  }

  /**
   * @param {number[]} values
   * @param {boolean} spellsOut Whether clues outgrow the values, so that the keys are digits.
   */
  #build(values, spellsOut) {
    const board = this.#board;
    /** @param {number} value */
    const press = (value) => {
      if (spellsOut && value !== PARK) return board.keys.type(value);
      board.keys.flush();
      board.enter(value);
    };
    const faces = spellsOut ? [...range(9, 1), 0, ...values.filter((it) => it === PARK)] : values;
    this.#valueKeys = new Map(
      faces.map((value) => [value, padKey(glyph(value), spoken(value), () => press(value))]),
    );
    const erase = () => board.keys.discard() || board.erase(false);
    const skip = () => board.keys.flush() || board.advance(1);
    layOutKeys(this.#root, [
      ...this.#valueKeys.values(),
      padKey(icon("erase"), "Erase", erase),
      ...(board.options.advance ? [padKey(icon("next"), "Skip", skip)] : []),
      ...(board.zoom.isOffered ? [this.#zoom] : []),
      ...this.#extraKeys,
    ]);
  }
}

/**
 * @param {HTMLElement} root
 * @param {string} label
 */
export function startPad(root, label) {
  // Pressing a key must leave the focus on the board.
  root.addEventListener("mousedown", (event) => event.preventDefault());
  return assign(root, { class: "pad", role: "group", "aria-label": label });
}

/**
 * @param {Node | string} face
 * @param {string} label
 * @param {() => void} onPress
 */
export function padKey(face, label, onPress) {
  return button(face, onPress, { class: "key", "aria-label": label, title: label });
}

/**
 * Put keys in the fewest rows that hold them, evenly filled.
 * @param {HTMLElement} root
 * @param {HTMLElement[]} keys
 */
export function layOutKeys(root, keys) {
  const rows = Math.ceil(keys.length / MOST_KEYS_A_ROW);
  fill(root, ...keys).style.setProperty("--keys", `${Math.ceil(keys.length / rows)}`);
}

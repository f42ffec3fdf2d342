/** Keys on the screen, so that a phone's own keyboard never covers the board. */

/** @import { Board } from "./board.js" */

import { assign, button, fill, icon } from "../lib/dom.js";
import { valuesOf } from "../lib/puzzle.js";
import { glyph, spoken } from "./slot.js";

export class Pad {
  #root;
  #board;
  #extraKeys;
  #values = "";

  /**
   * @param {HTMLElement} root
   * @param {Board} board
   * @param {HTMLElement[]} [extraKeys] Shown after the values and Erase.
   */
  constructor(root, board, extraKeys = []) {
    this.#root = assign(root, { class: "pad", role: "group", "aria-label": "Number pad" });
    this.#board = board;
    this.#extraKeys = extraKeys;
    // Pressing a key must leave the focus on the board.
    root.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Match the keys to the puzzle that the board shows. */
  refresh() {
    const board = this.#board;
    const values = valuesOf(board.view.puzzle);
    if (`${values}` === this.#values) return;
    this.#values = `${values}`;
    const keys = [
      ...values.map((value) => padKey(glyph(value), spoken(value), () => board.enter(value))),
      padKey(icon("erase"), "Erase", () => board.erase(true)),
      ...this.#extraKeys,
    ];
    fill(this.#root, ...keys);
    this.#root.style.setProperty("--narrow-keys", `${keysPerRow(keys.length, 7)}`);
    this.#root.style.setProperty("--wide-keys", `${keysPerRow(keys.length, 12)}`);
  }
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
 * The fewest rows that hold the keys, evenly filled.
 * @param {number} count
 * @param {number} most
 */
function keysPerRow(count, most) {
  return Math.ceil(count / Math.ceil(count / most));
}

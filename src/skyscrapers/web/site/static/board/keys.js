/** The keyboard of a board. */

/** @import { Board } from "./board.js" */

import { PARK } from "../lib/puzzle.js";

/** How long a 1 waits, on a grid past 9x9, to see whether it is the start of 10 to 16. */
const SECOND_DIGIT_MILLISECONDS = 700;

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

export class Keys {
  #board;
  /** @type {{ pencil: boolean, timer: number } | null} */
  #heldOne = null;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || MODIFIERS.includes(event.key)) return;
    const digit = /^\d$/.exec(event.key) ?? /(?<=^Digit)\d$/.exec(event.code);
    if (digit) {
      // Where Shift is how a digit is typed, as on French keyboards, it does not mean the pencil.
      this.#type(Number(digit[0]), event.shiftKey && event.key !== digit[0]);
    } else {
      this.flush();
      if (!this.#command(event)) return;
    }
    event.preventDefault();
  }

  /**
   * A lone number pasted into a slot is a value. Anything else is left for the page to read.
   * @param {ClipboardEvent} event
   */
  paste(event) {
    const text = event.clipboardData?.getData("text/plain").trim() ?? "";
    if (!/^\d\d?$/.test(text) || !this.#board.root.contains(document.activeElement)) return;
    event.preventDefault();
    this.#board.enter(Number(text));
  }

  /** Enter the 1 that is waiting for a second digit, if there is one. */
  flush() {
    const held = this.#release();
    if (held) this.#board.enter(1, held.pencil);
  }

  /**
   * @param {number} digit
   * @param {boolean} pencil
   */
  #type(digit, pencil) {
    const board = this.#board;
    if (this.#heldOne && 10 + digit <= board.tallest) {
      board.enter(10 + digit, this.#release()?.pencil);
      return;
    }
    this.flush();
    if (digit === 1 && board.tallest > 9) {
      this.#heldOne = { pencil, timer: setTimeout(() => this.flush(), SECOND_DIGIT_MILLISECONDS) };
    } else {
      board.enter(digit, pencil);
    }
  }

  #release() {
    const held = this.#heldOne;
    clearTimeout(held?.timer);
    this.#heldOne = null;
    return held;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was one of the board's.
   */
  #command({ key, shiftKey }) {
    const board = this.#board;
    if (key in ARROWS) board.move(ARROWS[key], shiftKey);
    else if (key === "." || key === "-") board.enter(0);
    else if (key === "x" || key === "X") board.enter(PARK, shiftKey);
    else if (key === "Delete") board.erase(false);
    else if (key === "Backspace") board.erase(true);
    else if (key === " ") board.pressSpace();
    else if (key === "Enter") board.options.onEnter?.();
    else return false;
    return true;
  }
}

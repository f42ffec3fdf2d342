/** Unlimited undo and redo over states that are never changed in place. */

import { isForField } from "./dom.js";
import { keyName } from "./keyboard.js";

/** @template State */
export class UndoHistory {
  /**
   * @param {State[]} states Oldest first, and at least one.
   * @param {number} [index] Which of them is the present.
   */
  constructor(states, index = states.length - 1) {
    this.states = states;
    this.index = index;
  }

  get present() {
    return this.states[this.index];
  }

  get canUndo() {
    return this.index > 0;
  }

  get canRedo() {
    return this.index < this.states.length - 1;
  }

  /**
   * @param {State} state
   * @returns {boolean} Whether it differs from the present, and so was recorded.
   */
  push(state) {
    if (JSON.stringify(state) === JSON.stringify(this.present)) return false;
    this.index += 1;
    this.states.splice(this.index, this.states.length, state);
    return true;
  }

  /**
   * @param {number} index
   * @returns {boolean} Whether there is such a state.
   */
  goTo(index) {
    if (index < 0 || index >= this.states.length) return false;
    this.index = index;
    return true;
  }

  undo() {
    return this.goTo(this.index - 1);
  }

  redo() {
    return this.goTo(this.index + 1);
  }
}

/**
 * Ctrl or Cmd with Z undoes; with Shift+Z or Y it redoes.
 * @param {() => void} undo
 * @param {() => void} redo
 */
export function onUndoKeys(undo, redo) {
  document.addEventListener("keydown", (event) => {
    const key = keyName(event);
    // AltGr, which types letters on many layouts, is reported as Ctrl with Alt.
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isCommand || isForField(event) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });
}

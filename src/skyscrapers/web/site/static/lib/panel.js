/** A page's panel, beside or under its board, in which the server's answers appear. */

/** @import { View } from "../board/board.js" */
/** @import { Child } from "./dom.js" */
/** @import { Puzzle, Skyline } from "./types.js" */

import { Channel, messageOf } from "./api.js";
import { byId, fill } from "./dom.js";
import { busy, verdict } from "./messages.js";

/** @typedef {Partial<View> & { skylines?: Record<string, Skyline> }} Overlay */

/** A reply that comes sooner than this needs no "working on it". */
export const PATIENCE_MILLISECONDS = 200;

export class Panel {
  /** Whether the panel holds no answer, and so may be written over unasked. */
  isIdle = true;
  /** @type {Overlay} What the answer adds to the board. */
  overlay = {};
  #root = byId("panel");
  #questions = new Channel();

  /** @returns {Puzzle} What questions are about. Each page supplies its own. */
  get puzzle() {
    throw new Error("The page has no puzzle.");
  }

  /**
   * Ask the server about the puzzle. An edit or a newer question cancels this one.
   * @param {string} route
   * @param {object} fields
   * @param {string} label What the panel says while it waits.
   * @param {Child[]} [above] What the panel keeps showing meanwhile.
   * @returns {Promise<any>} The reply, or null if there is none to show.
   */
  async ask(route, fields, label, above = []) {
    const reply = this.#questions.call(route, { puzzle: this.puzzle, ...fields });
    const cancel = () => {
      if (!above.length) return this.dismiss();
      this.cancel();
      this.say(...above);
    };
    const wait = () => this.say(...above, busy(label, cancel));
    const timer = setTimeout(wait, PATIENCE_MILLISECONDS);
    try {
      return await reply;
    } catch (error) {
      this.say(...above, verdict("bad", "warning", "That did not work", messageOf(error)));
      this.reveal();
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {...Child} parts The panel's new content. */
  say(...parts) {
    const hadFocus = this.#root.contains(document.activeElement);
    fill(this.#root, ...parts);
    this.isIdle = false;
    if (hadFocus) this.#root.focus({ preventScroll: true });
  }

  /**
   * In one column, scroll as much of the panel into view as fits with the board.
   * @param {HTMLElement} [part] The part of it that matters.
   */
  reveal(part = this.#root) {
    const panel = part.getBoundingClientRect();
    const stage = byId("stage").getBoundingClientRect();
    if (panel.left >= stage.right) return;
    const isPinned = getComputedStyle(byId("stage")).position === "sticky";
    const spare = isPinned ? panel.top - stage.height - 12 : stage.top;
    scrollBy(0, Math.min(spare, Math.max(0, panel.bottom + 12 - innerHeight)));
  }

  cancel() {
    this.#questions.cancel();
  }

  /** @param {Overlay} changes */
  show(changes) {
    this.overlay = { ...this.overlay, ...changes };
    this.render();
  }

  /** Drop the last question and its answer. */
  dismiss() {
    this.cancel();
    this.overlay = {};
    this.idle();
    this.render();
  }

  idle() {
    this.say(this.unasked());
    this.isIdle = true;
  }

  /** @returns {Child} What the panel says while it holds no answer. */
  unasked() {
    return null;
  }

  /** Each page draws its own board, with the overlay. */
  render() {}
}

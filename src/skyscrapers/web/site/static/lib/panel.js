/** A page's panel, beside or under its board, in which the server's answers appear. */

/** @import { View } from "../board/board.js" */
/** @import { Child } from "./dom.js" */
/** @import { Puzzle, Skyline } from "./types.js" */

import { Channel, messageOf } from "./api.js";
import { assign, button, byId, fill, icon } from "./dom.js";
import { busy, verdict } from "./messages.js";

/** @typedef {Partial<View> & { skylines?: Record<string, Skyline>, isStepping?: boolean }} Overlay */

/** A reply that comes sooner than this needs no "working on it". */
export const PATIENCE_MILLISECONDS = 200;

/** The pixels left clear beside what is scrolled into sight. */
const MARGIN = 8;

export class Panel {
  /** Whether the panel holds no answer, and so may be written over unasked. */
  isIdle = true;
  /** @type {Overlay} What the answer adds to the board. */
  overlay = {};
  /** @type {Promise<void> | null} A paste that is still being read, which questions wait for. */
  reading = null;
  #root = byId("panel");
  #questions = new Channel();
  #closer;

  /** @param {() => void} [onClose] If given, an answer has a button that dismisses it and calls this. */
  constructor(onClose) {
    const close = () => {
      this.dismiss();
      onClose?.();
    };
    const look = { class: "button quiet square panel-close", "aria-label": "Close this answer" };
    this.#closer = onClose && button(icon("close"), close, look);
  }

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
    if (this.reading && !(await this.#outlastsReading(label))) return null;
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

  /**
   * Whether a question still stands once the paste is read: the reader's notes come before it.
   * @param {string} label
   */
  async #outlastsReading(label) {
    let isWanted = true;
    const cancel = () => {
      isWanted = false;
      this.dismiss();
    };
    this.say(busy(label, cancel));
    await this.reading;
    return isWanted && !this.#root.querySelector("[role=alert]");
  }

  /** @param {...Child} parts The panel's new content. */
  say(...parts) {
    this.#write(false, [...parts, this.#closer]);
  }

  /**
   * @param {boolean} isIdle
   * @param {Child[]} parts
   */
  #write(isIdle, parts) {
    const hadFocus = this.#root.contains(document.activeElement);
    this.isIdle = isIdle;
    fill(assign(this.#root, { "data-answer": !isIdle }), ...parts).scrollTop = 0;
    if (hadFocus) this.#root.focus({ preventScroll: true });
  }

  /**
   * Bring the panel into sight, and the board with it.
   * @param {HTMLElement} [part] The part that matters. Its top comes first.
   */
  reveal(part = this.#root) {
    const scrollsAlone = getComputedStyle(this.#root).overflowY === "auto";
    const { top, bottom } = part.getBoundingClientRect();
    if (scrollsAlone) {
      const offset = top - this.#root.getBoundingClientRect().top - MARGIN;
      this.#root.scrollTop = part === this.#root ? 0 : this.#root.scrollTop + offset;
      scrollTo(0, 0);
    } else if (top < 0 || (part !== this.#root && bottom > innerHeight)) {
      const isAbove = top < 0;
      if (isAbove && part === this.#root) scrollTo(0, 0);
      else scrollBy(0, Math.min(top - MARGIN, isAbove ? 0 : bottom + MARGIN - innerHeight));
    }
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
    this.#write(true, [this.unasked()]);
  }

  /** @returns {Child} What the panel says while it holds no answer. */
  unasked() {
    return null;
  }

  /** Each page draws its own board, with the overlay. */
  render() {}
}

/** A closer look at a large board, whose pencil marks are too small to read in the whole. */

import { assign } from "../lib/dom.js";

/** In pixels. */
const SMALLEST_READABLE_MARK = 8;

export class Zoom {
  isOffered = false;
  isOn = false;
  #root;
  #hasChosen = false;

  /** @param {HTMLElement} root The board, which scrolls while zoomed and is sent a `zoom` event. */
  constructor(root) {
    this.#root = root;
    root.addEventListener("scroll", () => {
      root.style.setProperty("--scroll-top", `${root.scrollTop}px`);
      root.style.setProperty("--scroll-left", `${root.scrollLeft}px`);
    });
  }

  /** @param {boolean} isOffered */
  reset(isOffered) {
    this.isOffered = isOffered;
    this.#hasChosen = false;
    if (this.isOn) this.#set(false);
  }

  toggle() {
    this.#hasChosen = true;
    this.#set(!this.isOn);
  }

  /**
   * Zoom in on marks that cannot be read, unless the user has taken charge of the zoom.
   * @param {HTMLElement | undefined} slot
   */
  toRead(slot) {
    const marks = this.isOffered && !this.#hasChosen && slot?.querySelector(".marks");
    if (marks && parseFloat(getComputedStyle(marks).fontSize) < SMALLEST_READABLE_MARK) {
      this.#set(true);
    }
  }

  /**
   * Keep the cursor in sight, with a slot to spare. Only the board scrolls, never the page.
   * @param {boolean} [toMiddle]
   */
  follow(toMiddle = false) {
    const cursor = this.isOn && this.#root.querySelector('.slot[tabindex="0"]');
    if (!cursor) return;
    const [slot, frame] = [cursor, this.#root].map((it) => it.getBoundingClientRect());
    const spare = (toMiddle ? Math.min(frame.width, frame.height) - slot.width : slot.width) / 2;
    /** @type {(start: "top" | "left", end: "bottom" | "right") => number} */
    const overshoot = (start, end) =>
      Math.min(slot[start] - frame[start] - spare, 0) ||
      Math.max(slot[end] - frame[end] + spare, 0);
    this.#root.scrollBy(overshoot("left", "right"), overshoot("top", "bottom"));
  }

  /** @param {boolean} isOn */
  #set(isOn) {
    this.isOn = isOn;
    assign(this.#root, { "data-zoomed": isOn }).dispatchEvent(new Event("zoom"));
    this.follow(true);
  }
}

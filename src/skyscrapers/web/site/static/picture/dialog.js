/** The dialog that takes a picture from a file to a puzzle that the user has checked. */

import { Channel, messageOf } from "../lib/api.js";
import { button, element, fill, icon } from "../lib/dom.js";
import { Corners } from "./corners.js";
import { decode, PictureError, toRequest } from "./pixels.js";
import { Review } from "./review.js";

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {import("../lib/dom.js").Child[]} content
 * @property {HTMLElement[]} actions The last one takes the focus.
 * @property {(event: KeyboardEvent) => void} [press]
 */

const styles = element("link", {
  rel: "stylesheet",
  href: new URL("./picture.css", import.meta.url).href,
});
const styled = new Promise((resolve) => {
  styles.onload = styles.onerror = resolve;
});
document.head.append(styles);

/** @type {PictureDialog | undefined} */
let current;

/**
 * @param {import("./offer.js").OnPuzzle} onPuzzle
 * @param {Blob} [file]
 */
export async function openDialog(onPuzzle, file) {
  await styled;
  current?.close();
  current = new PictureDialog(onPuzzle);
  if (file) await current.open(file);
  else current.ask();
}

class PictureDialog {
  #dialog = element("dialog", { class: "picture-dialog", "aria-labelledby": "picture-title" });
  #channel = new Channel();
  /** @type {Screen | undefined} */
  #screen;
  #onPuzzle;

  /** @param {import("./offer.js").OnPuzzle} onPuzzle */
  constructor(onPuzzle) {
    this.#onPuzzle = onPuzzle;
    this.#dialog.addEventListener("close", () => this.close());
    this.#dialog.addEventListener("keydown", (event) => this.#screen?.press?.(event));
    document.body.append(this.#dialog);
    this.#dialog.showModal();
  }

  close() {
    this.#channel.cancel();
    this.#dialog.close();
    this.#dialog.remove();
  }

  /** @param {string} [message] Why the last file would not do. */
  ask(message) {
    const hasCamera = matchMedia("(pointer: coarse)").matches;
    const advice = hasCamera
      ? "Photograph the page, or choose a screenshot."
      : "Choose a photo or a screenshot, or paste or drop one here.";
    this.#show({
      title: "Read a puzzle from a picture",
      content: [
        element(
          "div",
          { class: "picture-side" },
          message && element("p", { class: "callout", "data-tone": "bad", role: "alert" }, message),
          element("p", {}, `${advice} Show the whole grid, with all its clues.`),
          element("p", {}, "Your own numbers and printed pencil marks are read too."),
        ),
      ],
      actions: hasCamera
        ? [this.#chooser("Choose a picture"), this.#chooser("Take a photo", true, "environment")]
        : [this.#chooser("Choose a picture", true)],
    });
  }

  /**
   * @param {string} label
   * @param {boolean} [isMain]
   * @param {string} [capture] The camera to open.
   */
  #chooser(label, isMain = false, capture = undefined) {
    const input = element("input", { type: "file", accept: "image/*", capture });
    input.addEventListener("change", () => input.files?.[0] && this.open(input.files[0]));
    return button(label, () => input.click(), { class: isMain ? "button primary" : "button" });
  }

  /** @param {Blob} file */
  async open(file) {
    this.#wait();
    try {
      await this.#read(await decode(file));
    } catch (error) {
      if (!(error instanceof PictureError)) throw error;
      this.ask(error.message);
    }
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {[number, number][]} [corners]
   * @param {number} [size]
   */
  async #read(canvas, corners, size) {
    this.#wait();
    const request = { ...(await toRequest(canvas)), corners, size };
    if (!this.#dialog.open) return;
    /** @type {import("./places.js").Reading | null} */
    let reading;
    try {
      reading = await this.#channel.call("picture", request);
    } catch (error) {
      this.#adjust(canvas, { corners, size, message: messageOf(error) });
      return;
    }
    if (!reading) return;
    const found = { corners: reading.corners, size: reading.puzzle.size };
    const onDone = (/** @type {any} */ puzzle) => {
      this.close();
      this.#onPuzzle(puzzle);
    };
    this.#show(new Review(reading, { onDone, onAdjust: () => this.#adjust(canvas, found) }));
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {ConstructorParameters<typeof Corners>[1]} start
   */
  #adjust(canvas, start) {
    this.#show(
      new Corners(canvas, start, {
        onRead: (corners, size) => this.#read(canvas, corners, size),
        onAnother: () => this.ask(),
      }),
    );
  }

  #wait() {
    const towers = element("span", { class: "towers" }, element("i"), element("i"), element("i"));
    const words = element("p", { role: "status" }, "Looking for the grid and its numbers…");
    this.#show({
      title: "Reading the picture",
      content: [element("div", { class: "busy" }, towers, words)],
      actions: [button("Cancel", () => this.close())],
    });
  }

  /** @param {Screen} screen */
  #show(screen) {
    this.#screen = screen;
    const close = button(icon("close"), () => this.close(), {
      class: "button quiet square",
      "aria-label": "Close",
    });
    fill(
      this.#dialog,
      element("header", {}, element("h2", { id: "picture-title" }, screen.title), close),
      element("div", { class: "picture-body" }, ...screen.content),
      element("footer", {}, ...screen.actions),
    );
    screen.actions.at(-1)?.focus();
  }
}

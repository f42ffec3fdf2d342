/** Ways in: the address, a paste, a dropped file, the Import dialog and the examples. */

/** @import { Read } from "../lib/reader.js" */
/** @import { Puzzle } from "../lib/types.js" */
/** @import { Editor } from "./editor.js" */

import { element } from "../lib/dom.js";
import { linkTo, THIS_PAGE } from "../lib/link.js";
import { complete, isSudoku } from "../lib/puzzle.js";
import { cautions, Reader } from "../lib/reader.js";

export class Importer {
  #editor;
  #onLoad;
  #reader;

  /**
   * @param {Editor} editor
   * @param {() => void} [onLoad]
   */
  constructor(editor, onLoad) {
    this.#editor = editor;
    this.#onLoad = onLoad;
    this.#reader = new Reader(editor, (item, isAddress) => this.#load(item, isAddress));
    addEventListener("hashchange", () => this.readAddress());
  }

  open() {
    this.#reader.offer("");
  }

  async readAddress() {
    if (location.hash.startsWith("#v=")) await this.#reader.read(location.href, true);
  }

  /**
   * @param {string} name
   * @returns {Promise<boolean>} Whether it was loaded.
   */
  async loadExample(name) {
    /** @type {Read | null} */
    const example = await this.#reader.call("example", { name });
    if (example) this.#load(example);
    return example !== null;
  }

  /**
   * @param {Read} item
   * @param {boolean} [isAddress]
   */
  #load(item, isAddress = false) {
    const puzzle = complete(item.puzzle);
    const path = pageFor(puzzle, isAddress);
    if (path !== THIS_PAGE) {
      if (isAddress) location.replace(linkTo(path, puzzle));
      else this.#leaveFor(linkTo(path, puzzle), item.notes);
      return;
    }
    const editor = this.#editor;
    const isFirst = isAddress && editor.history.states.length === 1;
    editor.replace(puzzle, `Loaded: ${item.title}.`);
    if (isFirst) editor.forgetThePast();
    // The board may be out of sight, and on a phone Solve may be behind it.
    if (!isAddress) scrollTo(0, 0);
    this.#onLoad?.();
    const notes = cautions(item.notes);
    if (!notes.length) return;
    editor.say(element("div", { class: "stack", role: "alert" }, ...notes));
    editor.reveal();
  }

  /**
   * A link cannot carry the reader's notes, so the user sees them before going.
   * @param {string} link
   * @param {string[]} notes
   */
  #leaveFor(link, notes) {
    const open = element("a", { class: "button", href: link }, "Open the puzzle");
    if (notes.length) this.#reader.offer("", ...cautions(notes), open);
    else location.assign(link);
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} isAddress
 */
function pageFor(puzzle, isAddress) {
  // The solver's own address may hold boxes whose clues are still to be typed.
  const staysPut = isAddress && THIS_PAGE === "/";
  return isSudoku(puzzle) && !staysPut ? "/sudoku" : "/";
}

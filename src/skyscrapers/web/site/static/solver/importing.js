/** Ways in: the address, a paste, a dropped file, the Import dialog and the examples. */

/** @import { Read } from "../lib/reader.js" */
/** @import { Puzzle } from "../lib/types.js" */
/** @import { Editor } from "./editor.js" */

import { element } from "../lib/dom.js";
import { linkTo, THIS_PAGE } from "../lib/link.js";
import { complete, isBlank, isSudoku } from "../lib/puzzle.js";
import { Reader } from "../lib/reader.js";

export class Importer {
  /** @type {Puzzle | null} The puzzle that last came in whole, rather than being typed. */
  loaded = null;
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
    const puzzle = asMeant(complete(item.puzzle), isAddress);
    const path = isSudoku(puzzle) ? "/sudoku" : "/";
    const remarks = this.#reader.remarks(item);
    if (path !== THIS_PAGE) {
      if (isAddress) location.replace(linkTo(path, puzzle));
      else this.#leaveFor(linkTo(path, puzzle), remarks);
      return;
    }
    const editor = this.#editor;
    this.loaded = puzzle;
    editor.open(puzzle, `Loaded: ${item.title}.`, isAddress);
    if (!isAddress) scrollTo(0, 0);
    this.#onLoad?.();
    if (remarks.length) editor.say(element("div", { class: "stack", role: "alert" }, ...remarks));
  }

  /**
   * A link cannot carry the reader's notes, so the user sees them before going.
   * @param {string} link
   * @param {HTMLElement[]} remarks
   */
  #leaveFor(link, remarks) {
    const open = element("a", { class: "button primary", href: link }, "Open the puzzle");
    if (remarks.length) this.#reader.offer("", ...remarks, open);
    else location.assign(link);
  }
}

/**
 * Empty boxes in the solver's own address are waiting for their clues, even if it states no kind.
 * @param {Puzzle} puzzle
 * @param {boolean} isAddress
 * @returns {Puzzle}
 */
function asMeant(puzzle, isAddress) {
  const isWaiting = isAddress && THIS_PAGE === "/" && isBlank(puzzle);
  return isWaiting ? { ...puzzle, kind: "skyscrapers" } : puzzle;
}

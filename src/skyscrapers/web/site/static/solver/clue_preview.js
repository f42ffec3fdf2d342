/** The view from the clue that the user is pointing at. */

/** @import { Editor } from "./editor.js" */

import { skylinePicture } from "../board/skyline.js";
import { assign, byId, element, fill } from "../lib/dom.js";
import { cellPlace, isClue, numberAt } from "../lib/puzzle.js";

const NARROW = matchMedia("(width < 860px)");

export class CluePreview {
  /** @type {string | null} The slot being pointed at. */
  target = null;
  #editor;
  #root = element("figure", { class: "clue-preview" });

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** @returns {string[]} The cells of the line that it shows. */
  refresh() {
    const { puzzle, overlay, check } = this.#editor;
    const skylines = overlay.skylines ?? (overlay.answer ? null : check?.skylines);
    const name = this.target ?? "";
    const line = isClue(name) && !overlay.picture ? skylines?.[name] : null;
    // On a phone it floats over the board, so it waits for an answer and stays out of typing's way.
    if (!line?.heights.some(Boolean) || (NARROW.matches && !overlay.answer)) {
      this.#root.remove();
      return line?.cells ?? [];
    }
    const seen = line.seen.filter(Boolean).length;
    const count = `${line.heights.includes(0) ? "At least " : ""}${seen} seen`;
    const caption = element(
      "figcaption",
      {},
      element("span", {}, line.name),
      element("span", {}, count),
    );
    fill(this.#root, caption, skylinePicture(line, numberAt(puzzle, name)));
    const [row] = cellPlace(line.cells[0]);
    assign(this.#root, { "data-half": row < puzzle.size / 2 ? "lower" : "upper" });
    byId(NARROW.matches ? "stage" : "side").append(this.#root);
    return line.cells;
  }
}

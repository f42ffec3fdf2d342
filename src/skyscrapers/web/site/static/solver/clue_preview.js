/** The view from the clue that the user is pointing at. */

/** @import { Editor } from "./editor.js" */

import { skylinePicture } from "../board/skyline.js";
import { byId, element, fill } from "../lib/dom.js";
import { isClue, numberAt } from "../lib/puzzle.js";

const NARROW = matchMedia("(width < 860px), (height < 520px)");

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
    // On a phone it needs the taller panel that an answer has.
    if (!line?.heights.some(Boolean) || (NARROW.matches && !overlay.answer)) {
      this.#root.remove();
      return line?.cells ?? [];
    }
    const caption = element("figcaption", {}, `${line.name} `, element("span", {}, line.caption));
    fill(this.#root, caption, skylinePicture(line, numberAt(puzzle, name)));
    if (!NARROW.matches) byId("side").append(this.#root);
    else if (!this.#root.isConnected) {
      byId("panel").prepend(this.#root);
      this.#editor.reveal();
    }
    return line.cells;
  }
}

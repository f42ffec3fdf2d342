/** Ways out: other formats, SVG and PDF. */

/** @import { Editor } from "./editor.js" */

import { dismissNote, notify } from "../lib/announce.js";
import { Channel, call, messageOf } from "../lib/api.js";
import { byId, download, element, fill, setAvailable } from "../lib/dom.js";
import { PATIENCE_MILLISECONDS } from "../lib/panel.js";
import { isSudoku } from "../lib/puzzle.js";

/** @typedef {{ name: string, title: string, text: string, suffix: string, note: string | null }} Written */

const DOUBLE_CLICK_MILLISECONDS = 500;

export class Exporter {
  #editor;
  /** @type {Written[]} */
  #formats = [];
  #choice = byId("export-format", HTMLSelectElement);
  #text = byId("export-text", HTMLTextAreaElement);
  #note = byId("export-note");
  #isSaving = false;
  #links = new Channel();

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.#choice.addEventListener("change", () => this.#showChoice());
    byId("export-copy").addEventListener("click", () => this.#copy());
    byId("export-save").addEventListener("click", () =>
      this.#save(`${this.#text.value}\n`, this.#formats[this.#choice.selectedIndex].suffix),
    );
    byId("export-svg").addEventListener("click", () => this.#savePicture("svg"));
    byId("export-pdf").addEventListener("click", () => this.#savePicture("pdf"));
  }

  /** @param {string} [format] The one to show first. */
  async open(format) {
    const timer = setTimeout(() => notify("Getting the formats ready…"), PATIENCE_MILLISECONDS);
    try {
      this.#formats = (await call("write", { puzzle: this.#editor.puzzle })).formats;
      this.#formats.push({
        name: "penpa",
        title: "Penpa+ link",
        text: "",
        suffix: "txt",
        note: null,
      });
      dismissNote();
    } catch (error) {
      notify(messageOf(error));
      return;
    } finally {
      clearTimeout(timer);
    }
    const chosen =
      format || this.#choice.value || (isSudoku(this.#editor.puzzle) ? "line" : "ring");
    const options = this.#formats.map(({ name, title }) =>
      element("option", { value: name, selected: name === chosen }, title),
    );
    fill(this.#choice, ...options);
    this.#showChoice();
    byId("export-dialog", HTMLDialogElement).showModal();
  }

  #showChoice() {
    const chosen = this.#formats[this.#choice.selectedIndex];
    const { text, note } = chosen;
    for (const id of ["export-copy", "export-save"]) byId(id, HTMLButtonElement).disabled = !text;
    this.#text.value = text;
    this.#text.style.whiteSpace = text.includes("\n") ? "pre" : "pre-wrap";
    fill(this.#note, note);
    if (!text) this.#writePenpa(chosen);
  }

  /** @param {Written} format Its link holds the answer, so it is made only when it is chosen. */
  async #writePenpa(format) {
    fill(this.#note, "Making the link…");
    try {
      const written = await this.#links.call("penpa", { puzzle: this.#editor.puzzle });
      if (!written) return;
      Object.assign(format, written);
      format.note ??= "Penpa+ tells whoever solves it when their answer is right.";
      this.#showChoice();
    } catch (error) {
      fill(this.#note, messageOf(error));
    }
  }

  /** @param {"svg" | "pdf"} type */
  async #savePicture(type) {
    if (this.#isSaving) return;
    const { puzzle, overlay } = this.#editor;
    this.#setSaving(true);
    fill(this.#note, `Making the ${type.toUpperCase()}…`);
    try {
      const { base64 } = await call("print", { puzzle, type, solution: overlay.answer });
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      this.#save(bytes, type);
    } catch (error) {
      fill(this.#note, messageOf(error));
    }
    // The second click of a double click may come after a quick reply.
    setTimeout(() => this.#setSaving(false), DOUBLE_CLICK_MILLISECONDS);
  }

  /** @param {boolean} isSaving */
  #setSaving(isSaving) {
    this.#isSaving = isSaving;
    for (const id of ["export-svg", "export-pdf"]) setAvailable(byId(id), !isSaving);
  }

  /**
   * @param {BlobPart} content
   * @param {string} extension
   */
  #save(content, extension) {
    const { puzzle } = this.#editor;
    const kind = isSudoku(puzzle) ? "sudoku" : "skyscrapers";
    const name = `${kind}-${puzzle.size}x${puzzle.size}.${extension}`;
    download(content, name);
    fill(this.#note, `Saved as ${name}.`);
  }

  async #copy() {
    try {
      // There is no clipboard at an address that is not https.
      await navigator.clipboard.writeText(this.#text.value);
      fill(this.#note, "Copied.");
    } catch {
      fill(this.#note, "The browser did not allow copying. Select the text instead.");
    }
  }
}

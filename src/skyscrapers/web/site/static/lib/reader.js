/** Have the server read a paste, a dropped file, or the text of the Import dialog. */

/** @import { Panel } from "./panel.js" */
/** @import { SparsePuzzle } from "./types.js" */

import { notify } from "./announce.js";
import { Channel, messageOf } from "./api.js";
import { button, byId, element, fill, isForField } from "./dom.js";
import { counted } from "./messages.js";

/** As much as the server takes in one request, with room for JSON's escapes. */
const LARGEST_FILE = 200 * 1024;

/**
 * @typedef {{ status: "read", puzzle: SparsePuzzle, title: string, notes: string[] }} Read
 * @typedef {{ status: "error", message: string }} Unread
 */

export class Reader {
  #panel;
  #onRead;
  #reads = new Channel();
  #dialog = byId("import-dialog", HTMLDialogElement);
  #text = byId("import-text", HTMLTextAreaElement);

  /**
   * @param {Panel} panel
   * @param {(item: Read, isAddress: boolean) => void} onRead
   */
  constructor(panel, onRead) {
    this.#panel = panel;
    this.#onRead = onRead;
    const chooser = byId("import-file", HTMLInputElement);
    byId("import-load").addEventListener("click", () => this.read(this.#text.value));
    byId("import-choose").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      if (chooser.files?.length) this.#readFile(chooser.files[0]);
      chooser.value = "";
    });
    /**
     * @param {Event} event
     * @param {DataTransfer | null} data
     */
    const receive = (event, data) => {
      if (!data || event.defaultPrevented || (isForField(event) && !data.files.length)) return;
      event.preventDefault();
      const text = data.getData("text/plain");
      // A spreadsheet copies its cells both as text and as a picture file.
      if (data.files.length && (!text || event.type === "drop")) this.#readFile(data.files[0]);
      else if (text.trim()) this.read(text);
    };
    document.addEventListener("paste", (event) => receive(event, event.clipboardData));
    document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
    document.addEventListener("dragover", (event) => event.preventDefault());
  }

  /** @param {File} file */
  async #readFile(file) {
    if (file.size <= LARGEST_FILE) await this.read(await file.text());
    else this.offer("", refusal(`The file is larger than ${LARGEST_FILE / 1024} KiB.`));
  }

  /**
   * @param {string} text
   * @param {boolean} [isAddress]
   */
  async read(text, isAddress = false) {
    /** @type {{ puzzles: (Read | Unread)[], complete: boolean } | null} */
    const reply = await this.call("read", { text });
    if (!reply) return;
    const [first] = reply.puzzles;
    if (reply.puzzles.length === 1 && first.status === "read") {
      this.#load(first, isAddress);
    } else if (reply.puzzles.every(({ status }) => status === "error")) {
      this.offer(text, this.#choice(first, 0));
    } else {
      const count = `${reply.complete ? "" : "The first "}${counted(reply.puzzles.length, "item")}`;
      const choices = reply.puzzles.map((item, index) =>
        element("li", {}, this.#choice(item, index)),
      );
      const list = element("ol", { class: "items choices" }, ...choices);
      this.offer(text, element("p", {}, `${count}. Choose a puzzle:`), list);
    }
  }

  /**
   * The reply, unless it failed or the user has edited the puzzle in the meantime.
   * @param {string} route
   * @param {object} request
   */
  async call(route, request) {
    const before = this.#panel.puzzle;
    try {
      const reply = await this.#reads.call(route, request);
      return this.#panel.puzzle === before ? reply : null;
    } catch (error) {
      if (this.#dialog.open) fill(byId("import-result"), refusal(messageOf(error)));
      else notify(messageOf(error));
      return null;
    }
  }

  /**
   * @param {Read | Unread} item
   * @param {number} index
   */
  #choice(item, index) {
    if (item.status === "error") return refusal(item.message);
    const { id = index + 1 } = /** @type {{ id?: string | number }} */ (item.puzzle);
    return button(`${id}: ${item.title}`, () => this.#load(item), { class: "item" });
  }

  /**
   * @param {string} text
   * @param {...HTMLElement} result
   */
  offer(text, ...result) {
    this.#text.value = text;
    fill(byId("import-result"), ...result);
    this.#dialog.showModal();
  }

  /**
   * @param {Read} item
   * @param {boolean} [isAddress]
   */
  #load(item, isAddress = false) {
    this.#dialog.close();
    this.#onRead(item, isAddress);
  }
}

/** @param {string} message */
export function refusal(message) {
  return element("p", { class: "callout", "data-tone": "bad" }, message);
}

/** @param {string[]} notes What the reader assumed, which the user should know. */
export function cautions(notes) {
  return notes.map((note) => element("p", { class: "callout", "data-tone": "warning" }, note));
}

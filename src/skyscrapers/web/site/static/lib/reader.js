/** Have a paste, a dropped file, a picture or the text of the Import dialog read as a puzzle. */

/** @import { Panel } from "./panel.js" */
/** @import { SparsePuzzle, Status } from "./types.js" */

import { acceptPictures, isPicture, pictureButton } from "../picture/offer.js";
import { notify } from "./announce.js";
import { ApiError, Channel, messageOf } from "./api.js";
import { button, byId, element, fill, isForField } from "./dom.js";
import { busy, counted } from "./messages.js";
import { PATIENCE_MILLISECONDS } from "./panel.js";

/** As much as the server takes in one request, with room for JSON's escapes. */
const LARGEST_FILE = 200 * 1024;

/** The wait before a link is read again. It doubles with each failure, up to the longest. */
const RETRY_MILLISECONDS = { first: 500, longest: 8000 };

/**
 * @typedef {{ label: string, title: string, puzzle: SparsePuzzle, verdict: Status, taken: boolean }} Reading
 * @typedef {{ status: "read", puzzle: SparsePuzzle, title: string, notes: string[], readings?: Reading[] }} Read
 * @typedef {{ status: "error", message: string, readings?: Reading[] }} Unread
 */

/** @type {Record<Status, string>} */
const VERDICTS = {
  unique: "Exactly one answer",
  multiple: "More than one answer",
  none: "No answer",
  unknown: "Not checked",
};

export class Reader {
  #panel;
  #onRead;
  #reads = new Channel();
  #turn = 0;
  #openPicture;
  #dialog = byId("import-dialog", HTMLDialogElement);
  #text = byId("import-text", HTMLTextAreaElement);

  /**
   * @param {Panel} panel
   * @param {(item: Read, isAddress: boolean) => void} onRead
   */
  constructor(panel, onRead) {
    this.#panel = panel;
    this.#onRead = onRead;
    this.#openPicture = acceptPictures((puzzle) => {
      const title = `${puzzle.size}x${puzzle.size}, from a picture`;
      this.#load({ status: "read", puzzle, title, notes: [] });
    });
    byId("import-ways").prepend(pictureButton(this.#openPicture));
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
      const text = data.getData("text/plain");
      // A spreadsheet copies its cells both as text and as a picture file.
      const file = !text || event.type === "drop" ? data.files[0] : undefined;
      event.preventDefault();
      if (file) this.#readFile(file);
      else if (text.trim()) this.read(text);
    };
    document.addEventListener("paste", (event) => receive(event, event.clipboardData));
    document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
    document.addEventListener("dragover", (event) => event.preventDefault());
  }

  /** @param {File} file */
  async #readFile(file) {
    if (isPicture(file)) await this.#openPicture(file);
    else if (file.size <= LARGEST_FILE) await this.read(await file.text());
    else this.offer("", refusal(`The file is larger than ${LARGEST_FILE / 1024} KiB.`));
  }

  /**
   * @param {string} text
   * @param {boolean} [isAddress]
   */
  async read(text, isAddress = false) {
    const reading = this.#read(text, isAddress);
    this.#panel.reading = reading;
    await reading;
    if (this.#panel.reading === reading) this.#panel.reading = null;
  }

  /**
   * @param {string} text
   * @param {boolean} isAddress
   */
  async #read(text, isAddress) {
    const before = this.#panel.puzzle;
    /** @type {{ puzzles: (Read | Unread)[], complete: boolean } | null} */
    const reply = await this.#ask("read", { text }, isAddress);
    if (!reply) return;
    const [first] = reply.puzzles;
    if (reply.puzzles.length === 1 && first.status === "read") {
      const open = { label: "Open it", run: () => this.#load(first) };
      // A late reply never takes the place of what has been typed since.
      if (this.#panel.puzzle === before) this.#load(first, isAddress);
      else notify(`The ${isAddress ? "link" : "text"} holds a ${first.title}.`, open);
    } else if (reply.puzzles.every(({ status }) => status === "error")) {
      this.offer(text, ...this.#otherReadings(first), this.#choice(first, 0));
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
    const reply = await this.#ask(route, request, false);
    return this.#panel.puzzle === before ? reply : null;
  }

  /**
   * @param {string} route
   * @param {object} request
   * @param {boolean} insists Whether to ask again for as long as the fault is not the request's.
   */
  async #ask(route, request, insists) {
    const turn = ++this.#turn;
    const endWait = this.#showWait();
    try {
      for (let pause = RETRY_MILLISECONDS.first; turn === this.#turn; pause *= 2) {
        try {
          return await this.#reads.call(route, request);
        } catch (error) {
          const isPassing = error instanceof ApiError && (!error.status || error.status >= 500);
          if (!insists || !isPassing) throw error;
        }
        await new Promise((wake) => setTimeout(wake, Math.min(pause, RETRY_MILLISECONDS.longest)));
      }
    } catch (error) {
      if (this.#dialog.open) fill(byId("import-result"), refusal(messageOf(error)));
      else notify(messageOf(error));
    } finally {
      endWait();
    }
    return null;
  }

  /** @returns {() => void} Takes the sign of work away again. */
  #showWait() {
    /** @type {HTMLElement | undefined} */
    let sign;
    const timer = setTimeout(() => {
      sign = busy("Reading the puzzle…", () => {
        this.#turn += 1;
        this.#reads.cancel();
        end();
      });
      if (this.#dialog.open) fill(byId("import-result"), sign);
      else this.#panel.say(sign);
    }, PATIENCE_MILLISECONDS);
    const end = () => {
      clearTimeout(timer);
      if (sign?.closest(".panel")) this.#panel.idle();
      sign?.remove();
    };
    return end;
  }

  /**
   * What the user should know of a text that was read: its other readings, and what was assumed.
   * @param {Read} item
   */
  remarks(item) {
    const choices = this.#otherReadings(item);
    const chosen = item.readings?.find(({ taken }) => taken)?.label.toLowerCase();
    /** @param {string} note */
    const repeatsChoices = (note) =>
      choices.length > 0 && note.toLowerCase().startsWith(`read as ${chosen}`);
    return [...choices, ...cautions(item.notes.filter((note) => !repeatsChoices(note)))];
  }

  /**
   * The ways in which an ambiguous text can be read, other than the one taken, to choose from.
   * @param {Read | Unread} item
   * @returns {HTMLElement[]}
   */
  #otherReadings({ readings = [] }) {
    const rows = readings
      .filter(({ taken }) => !taken)
      .map(({ label, title, puzzle, verdict }) => {
        const load = () => this.#load({ status: "read", puzzle, title, notes: [] });
        const face = [label, element("small", {}, ` ${VERDICTS[verdict]}`)];
        return element("li", {}, button(face, load, { class: "item" }));
      });
    if (!rows.length) return [];
    const chosen = readings.find(({ taken }) => taken);
    const lead = chosen
      ? `Read as: ${chosen.label}. Or read it another way:`
      : "Choose how to read it:";
    return [element("p", {}, lead), element("ul", { class: "items readings" }, ...rows)];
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
    // The text box would bring up a phone's keyboard, over what there is to read or choose.
    if (result.length) byId("import-result").focus();
    else if (matchMedia("(pointer: fine)").matches) this.#text.focus();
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
function cautions(notes) {
  return notes.map((note) => element("p", { class: "callout", "data-tone": "warning" }, note));
}

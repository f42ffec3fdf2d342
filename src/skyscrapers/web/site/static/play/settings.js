/** The player's preferences, which every tab shares. */

import { toggle } from "../lib/choices.js";
import { byId, fill } from "../lib/dom.js";
import { readAll, requireVersion, StoredItem, Unreadable } from "./storage.js";

const VERSION = 1;

const DEFAULTS = {
  conflicts: true,
  tidy: true,
  fill: false,
  highlight: true,
  timer: true,
  // The last choices for a new game.
  kind: "skyscrapers",
  size: 5,
  difficulty: "easy",
  style: "sparse",
  parks: false,
  diagonals: false,
  boxes: false,
  regions: false,
  parity: false,
  clue_kind: "count",
};

/** @type {["conflicts" | "tidy" | "fill" | "highlight" | "timer", string][]} */
const SWITCHES = [
  ["conflicts", "Show repeats and broken clues at once"],
  ["tidy", "Clean pencil marks as cells are filled"],
  ["fill", "Start new games with every pencil mark"],
  ["highlight", "Highlight the selected digit and its lines"],
  ["timer", "Show the timer"],
];

/** @typedef {typeof DEFAULTS} Choices */

export class Settings {
  #stored;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    const [saved] = savedSettings().usable;
    this.#stored = saved?.stored ?? new StoredItem("settings", fromRecord);
    this.#onChange = onChange;
    this.now = saved?.value ?? DEFAULTS;
    addEventListener("storage", () => this.#follow() && onChange());
  }

  /** @param {Partial<Choices>} changes */
  change(changes) {
    this.#follow();
    this.now = { ...this.now, ...changes };
    this.#stored.write({ ...this.now, version: VERSION });
    this.#onChange();
  }

  open() {
    const switches = SWITCHES.map(
      ([name, label]) => toggle(label, this.now[name], (on) => this.change({ [name]: on })).root,
    );
    fill(byId("switches"), ...switches);
    byId("settings-dialog", HTMLDialogElement).showModal();
  }

  /** @returns {boolean} Whether another tab has changed them. */
  #follow() {
    const [saved] = savedSettings().usable;
    if (!saved || saved.stored.text === this.#stored.text) return false;
    this.#stored = saved.stored;
    this.now = saved.value;
    return true;
  }
}

export function savedSettings() {
  return readAll("settings", fromRecord);
}

/**
 * @param {any} record
 * @returns {Choices}
 */
function fromRecord(record) {
  requireVersion(record, VERSION);
  const choices = { ...DEFAULTS, ...record };
  const fits = Object.entries(DEFAULTS).every(
    ([name, usual]) => typeof choices[name] === typeof usual,
  );
  if (!fits) throw new Unreadable("damaged");
  return choices;
}

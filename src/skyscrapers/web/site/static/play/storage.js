/** Records in the browser's storage. One is written only by a tab that has read it or made it. */

import { byId, element, fill, icon } from "../lib/dom.js";

const VERSION = 1;

/** @typedef {"game" | "settings"} Kind */

/**
 * By key. The page lists the games often, and replaying hundreds of them each time would show.
 * @type {Map<string, { text: string | null, value: any }>}
 */
const decoded = new Map();

/** A record that this version cannot use. It stays in the storage exactly as it is. */
export class Unreadable extends Error {
  /** @param {"damaged" | "newer"} cause */
  constructor(cause) {
    super(cause === "newer" ? "Saved by a newer version" : "Damaged");
  }
}

/** @template T */
export class StoredItem {
  /** What the storage held when this tab last looked. @type {string | null} */
  text = null;
  /** Whether this tab has changes that the storage refused. */
  isBehind = false;
  #kind;
  #decode;

  /**
   * @param {Kind} kind
   * @param {(record: any) => T} decode Throws `Unreadable`.
   * @param {string} [key]
   */
  constructor(kind, decode, key = newKey(kind)) {
    this.#kind = kind;
    this.#decode = decode;
    this.key = key;
  }

  get isPresent() {
    return textAt(this.key) !== null;
  }

  /** @returns {T} */
  read() {
    const text = textAt(this.key);
    this.text = text;
    const known = decoded.get(this.key);
    const value = known?.text === text ? known.value : this.#decode(recordIn(text));
    decoded.set(this.key, { text, value });
    return value;
  }

  /**
   * What another tab has written since this one looked, if anything. Where following it would
   * lose either tab's work, this tab moves to a key of its own.
   * @returns {T | null}
   */
  pull() {
    const text = textAt(this.key);
    if (text === null || text === this.text) return null;
    try {
      if (!this.isBehind) return this.read();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
    }
    this.#moveAway();
    return null;
  }

  /** @param {object} record */
  write(record) {
    if (![null, this.text].includes(textAt(this.key))) this.#moveAway();
    const text = JSON.stringify({ version: VERSION, ...record });
    try {
      localStorage.setItem(this.key, text);
      this.text = text;
      this.isBehind = false;
      if (this.#kind === "game") fill(byId("unsaved"));
    } catch (error) {
      this.isBehind = true;
      reportUnsaved(error);
    }
  }

  remove() {
    if (this.text !== null && textAt(this.key) === this.text) localStorage.removeItem(this.key);
  }

  #moveAway() {
    this.key = newKey(this.#kind);
    this.text = null;
  }
}

/**
 * Every record of a kind, sorted into those that can be used and those that are set aside.
 * @template T
 * @param {Kind} kind
 * @param {(record: any) => T} decode
 */
export function readAll(kind, decode) {
  /** @type {{ stored: StoredItem<T>, value: T }[]} */
  const usable = [];
  /** @type {{ stored: StoredItem<T>, kind: Kind, reason: string }[]} */
  const aside = [];
  const keys = Object.keys(storage() ?? {}).filter((key) => key.startsWith(prefixOf(kind)));
  for (const key of keys.sort()) {
    const stored = new StoredItem(kind, decode, key);
    try {
      usable.push({ stored, value: stored.read() });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      aside.push({ stored, kind, reason: error.message });
    }
  }
  return { usable, aside };
}

/** @param {string | null} text */
function recordIn(text) {
  let record;
  try {
    record = JSON.parse(text ?? "");
  } catch {
    throw new Unreadable("damaged");
  }
  if (record?.version === VERSION) return record;
  throw new Unreadable(record?.version > VERSION ? "newer" : "damaged");
}

/** Where site data is blocked, merely naming `localStorage` throws. */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** @param {string} key */
function textAt(key) {
  return storage()?.getItem(key) ?? null;
}

/** @param {Kind} kind */
function prefixOf(kind) {
  return `skyscrapers.${kind}.`;
}

/** @param {Kind} kind */
function newKey(kind) {
  return prefixOf(kind) + crypto.randomUUID();
}

/** @param {unknown} error */
function reportUnsaved(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull
    ? "The browser's storage is full. Delete some games under Games to make room."
    : "The browser does not allow this page any storage.";
  const words = element("span", {}, element("strong", {}, "Your play is not being saved. "), cause);
  // Writing it again would have a screen reader repeat it after every move.
  if (byId("unsaved").textContent === words.textContent) return;
  fill(
    byId("unsaved"),
    element("p", { class: "callout", "data-tone": "bad" }, icon("warning"), words),
  );
}

/** The setter's bench: locks, Finish and Trim, with a report that follows the draft. */

/** @import { View } from "../board/board.js" */
/** @import { Puzzle, SparsePuzzle } from "../lib/types.js" */
/** @import { Editor } from "./editor.js" */

import { announce } from "../lib/announce.js";
import { LONGEST_TIME_LIMIT } from "../lib/api.js";
import { assign, button, byId, element } from "../lib/dom.js";
import { onPageKeys } from "../lib/keyboard.js";
import { counted, verdict } from "../lib/messages.js";
import {
  cellNames,
  complete,
  numberAt,
  range,
  rulesOnly,
  SIDES,
  withNumber,
  withoutProgress,
} from "../lib/puzzle.js";
import { DraftReport } from "./draft_report.js";

/**
 * A locked number stays as it is. A place that was locked while empty stays a place for a number,
 * whichever one Finish puts there.
 * @typedef {Record<string, "number" | "place">} Locks
 * @typedef {{ isOn: boolean, locks: Locks }} BenchState
 */

const HOW_TO_LOCK =
  "Tap the numbers that must stay. If you lock empty places too, Finish puts numbers in exactly the locked places.";

export class Bench {
  /** @type {BenchState} */
  state = { isOn: false, locks: {} };
  report;
  #editor;
  #level = byId("bench-level", HTMLSelectElement);
  /** @type {WeakSet<Puzzle>} Those that Finish and Trim made, and the setter did not. */
  #made = new WeakSet();

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.report = new DraftReport(editor);
    byId("bench-enter").addEventListener("click", () => this.#turn(true));
    byId("bench-leave").addEventListener("click", () => this.#turn(false));
    byId("bench-lock").addEventListener("click", () => this.#chooseLocks());
    byId("bench-finish").addEventListener("click", () => this.#finish());
    byId("bench-trim").addEventListener("click", () => this.#trim());
    onPageKeys({ l: () => this.state.isOn && !editor.onPick && this.#toggleLock() });
  }

  /** The locks in force. That of an erased number waits, in case Undo brings it back. */
  get #locked() {
    const { isOn, locks } = this.state;
    const { puzzle } = this.#editor;
    const inForce = (/** @type {string} */ name) =>
      locks[name] === "place" || (locks[name] && numberAt(puzzle, name));
    return isOn ? placesOf(puzzle).filter(inForce) : [];
  }

  /** The locked numbers, which no tool may change. */
  get kept() {
    return this.#locked.filter((name) => numberAt(this.#editor.puzzle, name));
  }

  /** @returns {Partial<View>} What the bench adds to the board, once the controls match it. */
  refresh() {
    const { isOn } = this.state;
    const editor = this.#editor;
    const isShown = isOn && !editor.painter.layer;
    assign(byId("workspace"), { "data-bench": isShown });
    if (!isShown) return {};
    this.report.follow();
    return { pinned: this.#locked, ...(editor.isIdle ? this.report.view() : {}) };
  }

  /**
   * A number that the setter types over a locked one is theirs to keep. Any other starts unlocked.
   * @param {string} name
   * @param {number} value
   */
  noteTyping(name, value) {
    if (!value) return;
    if (this.#locked.includes(name)) this.state.locks[name] = "number";
    else delete this.state.locks[name];
  }

  /** @param {boolean} isOn */
  #turn(isOn) {
    const editor = this.#editor;
    this.state.isOn = isOn;
    if (isOn) editor.modes.now = "givens";
    editor.dismiss();
    editor.remember();
    editor.board.focus();
    scrollTo(0, 0);
    announce(isOn ? "The setter's bench is open." : "Back in the solver.");
  }

  /** @param {string[]} names Every place that is to be locked. */
  #lock(names) {
    const editor = this.#editor;
    const before = this.#locked;
    /** @param {string} name */
    const lockFor = (name) => {
      if (before.includes(name)) return this.state.locks[name];
      return numberAt(editor.puzzle, name) ? "number" : "place";
    };
    this.state.locks = Object.fromEntries(names.map((name) => [name, lockFor(name)]));
    if (editor.isIdle) editor.idle();
    editor.render();
    editor.remember();
  }

  #toggleLock() {
    const { cursor } = this.#editor.board;
    const others = this.#locked.filter((name) => name !== cursor);
    const isLocking = others.length === this.#locked.length;
    this.#lock(isLocking ? [...others, cursor] : others);
    announce(`${cursor} is ${isLocking ? "locked" : "unlocked"}.`);
  }

  #chooseLocks() {
    const editor = this.#editor;
    const { board } = editor;
    const locked = this.#locked;
    const done = () => {
      editor.dismiss();
      board.focus();
    };
    editor.dismiss();
    editor.pick((names) => this.#lock(names));
    editor.say(
      verdict("plain", "lock", "Locks", HOW_TO_LOCK),
      element(
        "div",
        { class: "row next" },
        button("Done", done, { class: "button primary" }),
        button("Lock all numbers", () => board.select(printedIn(editor.puzzle))),
        button("Unlock all", () => board.select([])),
      ),
    );
    board.select(locked, board.cursor);
    board.focus();
  }

  async #finish() {
    const editor = this.#editor;
    const { puzzle } = editor;
    editor.dismiss();
    // With no locks, what the setter has typed is the theme.
    const keepsAll = !this.#locked.length && !this.#made.has(puzzle);
    const locked = keepsAll ? printedIn(puzzle) : this.#locked;
    const numbers = locked.filter((name) => this.state.locks[name] !== "place");
    const request = {
      puzzle: undefined,
      theme: numbers.reduce(
        (theme, name) => withNumber(theme, name, numberAt(puzzle, name)),
        rulesOnly(puzzle),
      ),
      places: numbers.length < locked.length ? locked : null,
      difficulty: this.#level.value || null,
    };
    const game = await editor.ask("generate", request, "Looking for a way to finish it…");
    if (!game) return;
    const isSame =
      JSON.stringify(complete(game.puzzle)) === JSON.stringify(withoutProgress(puzzle));
    if (isSame) return this.#refuse("Nothing to add", "It has one solution already.");
    if (keepsAll) this.#lock(locked);
    this.#take(game.puzzle, `Finished: it is ${game.difficulty}.`);
  }

  async #trim() {
    const editor = this.#editor;
    editor.dismiss();
    const request = { keep: this.kept, time_limit: LONGEST_TIME_LIMIT };
    const reply = await editor.ask("trim", request, "Trimming…");
    if (!reply) return;
    const spared = reply.puzzle?.meta.removed.length;
    if (!spared) return this.#refuse("Nothing to trim", reply.message);
    const late = reply.puzzle.meta.minimal ? "" : " Time ran out, so more may be spare.";
    this.#take(reply.puzzle, `Took out ${counted(spared, "number")}.${late}`);
  }

  /**
   * @param {SparsePuzzle} result
   * @param {string} message
   */
  #take(result, message) {
    const puzzle = complete(result);
    this.#made.add(puzzle);
    this.#editor.replace(puzzle, message);
  }

  /**
   * @param {string} headline
   * @param {string} detail
   */
  #refuse(headline, detail) {
    this.#editor.say(verdict("plain", "pencil", headline, detail));
    this.#editor.reveal();
  }
}

/** @param {Puzzle} puzzle */
function placesOf({ size }) {
  return [
    ...SIDES.flatMap((side) => range(size, 1).map((n) => `${side} ${n}`)),
    ...cellNames(size),
  ];
}

/** @param {Puzzle} puzzle */
function printedIn(puzzle) {
  return placesOf(puzzle).filter((name) => numberAt(puzzle, name));
}

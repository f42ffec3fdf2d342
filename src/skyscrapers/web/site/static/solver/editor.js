/** What the solver and the pattern finder share: a puzzle being edited, and a panel that answers. */

/** @import { View } from "../board/board.js" */
/** @import { Problem, Puzzle, Skyline } from "../lib/types.js" */

import { Board } from "../board/board.js";
import { Pad } from "../board/pad.js";
import { announce, dismissNote, notify } from "../lib/announce.js";
import { Channel, messageOf, onServerBack } from "../lib/api.js";
import { assign, byId, setAvailable } from "../lib/dom.js";
import { onUndoKeys, UndoHistory } from "../lib/history.js";
import { fragmentOf } from "../lib/link.js";
import { problemList } from "../lib/messages.js";
import { Panel } from "../lib/panel.js";
import { isBlank, rulesOnly } from "../lib/puzzle.js";
import { startShell } from "../lib/shell.js";
import { typed } from "./typing.js";

/**
 * @typedef {object} Check The reply of the `check` route.
 * @property {Problem[]} problems
 * @property {Puzzle["candidates"] | null} candidates
 * @property {Record<string, Skyline>} skylines
 */

/**
 * @typedef {object} Page
 * @property {Puzzle} blank
 * @property {boolean} ring
 * @property {() => HTMLElement} welcome What the panel says beside an empty grid.
 * @property {() => HTMLElement} guide What it says once there is something to ask about.
 * @property {() => Partial<View>} refresh Updates the page's own controls, and adds to the view.
 * @property {() => void} onEnter
 * @property {(name: string | null) => void} [onPoint]
 */

export class Editor extends Panel {
  /** @type {Check | null} */
  check = null;
  /** @type {((names: string[]) => void) | null} While set, the board picks cells for it. */
  onPick = null;
  /** @type {(() => Promise<void>) | null} Asks the panel's question again, after its options change. */
  askAgain = null;

  #page;
  #checks = new Channel();

  /** @param {Page} page */
  constructor(page) {
    super(() => this.board.focus());
    this.#page = page;
    this.history = new UndoHistory([page.blank]);
    this.board = new Board(byId("board"), {
      label: page.ring ? "Clues and grid" : "Sudoku grid",
      advance: true,
      onValue: (names, value, pencil) => this.edit(typed(this, names, value, pencil)),
      onSelect: (names) => this.onPick?.(names),
      onPoint: page.onPoint,
      onEnter: page.onEnter,
    });
    this.pad = new Pad(byId("pad"), this.board);
  }

  get puzzle() {
    return this.history.present;
  }

  start() {
    const undo = () => this.history.undo() && this.#changed("Undone.");
    const redo = () => this.history.redo() && this.#changed("Redone.");
    onUndoKeys(undo, redo);
    byId("undo").addEventListener("click", undo);
    byId("redo").addEventListener("click", redo);
    byId("clear").addEventListener("click", () => {
      this.replace(rulesOnly(this.puzzle), "Cleared.");
    });
    byId("modes").addEventListener("change", () => {
      this.board.pencil = this.mode === "marks";
    });
    onServerBack(() => this.#inspect());
    startShell(() => this.puzzle);
    this.dismiss();
  }

  /** What typing writes in a cell: `givens`, `entries` or `marks`. */
  get mode() {
    return byId("modes").querySelector(":checked")?.getAttribute("value");
  }

  /** @param {Puzzle} puzzle */
  edit(puzzle) {
    if (this.history.push(puzzle)) this.#changed();
  }

  /**
   * An edit that sweeps work away, and so offers the way back.
   * @param {Puzzle} puzzle
   * @param {string} message
   */
  replace(puzzle, message) {
    const before = this.puzzle;
    this.edit(puzzle);
    if (isBlank(before) || this.puzzle === before) announce(message);
    else notify(message, { label: "Undo", run: () => byId("undo").click() });
  }

  /** The puzzle that a page opens with is no edit, so Undo must not take it away. */
  forgetThePast() {
    this.history = new UndoHistory([this.puzzle]);
    this.render();
  }

  dismiss() {
    this.askAgain = null;
    if (this.onPick) this.pick(null);
    super.dismiss();
  }

  unasked() {
    const problems = this.check?.problems ?? [];
    if (problems.length) return problemList(problems);
    return isBlank(this.puzzle) ? this.#page.welcome() : this.#page.guide();
  }

  /** @param {((names: string[]) => void) | null} listener */
  pick(listener) {
    this.onPick = null;
    this.board.picking = listener !== null;
    this.board.select([]);
    this.onPick = listener;
  }

  render() {
    const { puzzle, board } = this;
    const flags = this.check?.problems;
    board.show({ puzzle, ring: this.#page.ring, flags, ...this.#page.refresh(), ...this.overlay });
    this.pad.refresh();
    assign(byId("board-card"), { "data-watching": Boolean(this.overlay.picture || this.onPick) });
    setAvailable(byId("undo"), this.history.canUndo);
    setAvailable(byId("redo"), this.history.canRedo);
  }

  /** @param {string} [announcement] */
  #changed(announcement) {
    if (announcement) announce(announcement);
    dismissNote();
    // The last check stays up until the next arrives, so that flags and marks do not flicker.
    if (this.board.view.puzzle.size !== this.puzzle.size) this.check = null;
    this.dismiss();
    history.replaceState(null, "", `#${fragmentOf(this.puzzle)}`);
    this.#inspect();
  }

  async #inspect() {
    const known = this.check?.problems.map(({ message }) => message) ?? [];
    try {
      const reply = await this.#checks.call("check", { puzzle: this.puzzle });
      if (!reply) return;
      this.check = /** @type {Check} */ (reply);
      const fresh = this.check.problems.find(({ message }) => !known.includes(message));
      if (fresh) announce(fresh.message);
    } catch (error) {
      announce(messageOf(error));
      this.check = null;
    }
    if (this.isIdle && (known.length || this.check?.problems.length)) this.idle();
    this.render();
  }
}

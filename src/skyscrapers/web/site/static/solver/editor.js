/** What the solver and the pattern finder share: a puzzle being edited, and a panel that answers. */

/** @import { View } from "../board/board.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Problem, Puzzle, Skyline, SparsePuzzle } from "../lib/types.js" */

import { Board } from "../board/board.js";
import { Pad } from "../board/pad.js";
import { announce, dismissNote, notify } from "../lib/announce.js";
import { Channel, messageOf, onServerBack } from "../lib/api.js";
import { assign, button, byId, element, isInSight, setAvailable } from "../lib/dom.js";
import { onUndoKeys, UndoHistory } from "../lib/history.js";
import { onPageKeys } from "../lib/keyboard.js";
import { fragmentOf } from "../lib/link.js";
import { problemList, verdict } from "../lib/messages.js";
import { Panel } from "../lib/panel.js";
import { complete, hasNumbers, isBlank, isClue, numberAt } from "../lib/puzzle.js";
import { startShell } from "../lib/shell.js";
import { Bench } from "./bench.js";
import { ClueKinds } from "./clue_kinds.js";
import { Exporter } from "./exporting.js";
import { Modes } from "./modes.js";
import { Painter } from "./painter.js";
import { mapFaults, withoutFaultyMap } from "./region_map.js";
import { emptied } from "./rule_changes.js";
import { recall, remember } from "./tab_memory.js";
import { typed } from "./typing.js";
import { progressGuide, welcome } from "./welcome.js";

/**
 * @typedef {object} Check The reply of the `check` route.
 * @property {Problem[]} problems
 * @property {Puzzle["candidates"] | null} candidates
 * @property {Record<string, Skyline>} skylines
 * @property {string} title
 * @property {{ title: string, text: string }[]} rules
 */

/**
 * @typedef {object} Page
 * @property {Puzzle} blank
 * @property {boolean} ring
 * @property {() => HTMLElement} guide What the panel says unasked, while nothing is wrong.
 * @property {() => Partial<View>} refresh Updates the page's own controls, and adds to the view.
 * @property {() => void} onEnter
 * @property {(name: string | null) => void} [onPoint]
 */

const NO_CLUES_YET = { values: [], refusal: "This kind of clue is still loading." };

export class Editor extends Panel {
  /** @type {Check | null} */
  check = null;
  /** @type {((names: string[]) => void) | null} While set, the board picks cells for it. */
  onPick = null;
  /** @type {(() => Promise<void>) | null} Asks the panel's question again, after its options change. */
  askAgain = null;
  clueKinds = new ClueKinds();
  modes = new Modes(() => this.#modeChanged());
  painter = new Painter(this);
  bench = new Bench(this);
  exporter = new Exporter(this);

  #page;
  #checks = new Channel();
  #earlierWork = recall();

  /** @param {Page} page */
  constructor(page) {
    super(() => this.board.focus());
    this.#page = page;
    this.history = new UndoHistory([page.blank]);
    this.board = new Board(byId("board"), {
      label: page.ring ? "Clues and grid" : "Sudoku grid",
      advance: true,
      onValue: ([name], value, pencil) => this.#type(name, value, pencil),
      onLocked: (name, value) => this.#refuse(name, value),
      onPaint: (name, isFirst) => this.painter.paint(name, isFirst),
      onSelect: (names) => (this.onPick ? this.onPick(names) : this.pad.refresh()),
      onPoint: page.onPoint,
      onEnter: () => {
        if (this.painter.layer) this.painter.finish();
        else if (this.onPick) this.onPick(this.board.selection);
        else page.onEnter();
      },
    });
    this.pad = new Pad(byId("pad"), this.board);
  }

  get puzzle() {
    return this.history.present;
  }

  /** @returns {boolean} Whether the address holds a puzzle that is still to be read. */
  start() {
    this.#listen();
    startShell(() => this.puzzle);
    const work = this.#earlierWork;
    const isLink = location.hash.startsWith("#v=");
    const resumes = work !== null && (!isLink || location.hash === hashOf(work.puzzle));
    this.modes.now = resumes ? work.mode : "givens";
    if (resumes) {
      this.bench.state = work.bench ?? this.bench.state;
      this.history = new UndoHistory([work.puzzle]);
      this.#changed(`Loaded: ${work.puzzle.size}x${work.puzzle.size}, as you left it.`);
    } else {
      this.dismiss();
      if (!isLink) this.#inspect();
    }
    this.selectFirstSlot();
    if (this.#page.ring) this.clueKinds.load(() => this.render());
    return isLink && !resumes;
  }

  #listen() {
    const undo = () => this.history.undo() && this.#changed("Undone.");
    const redo = () => this.history.redo() && this.#changed("Redone.");
    onUndoKeys(undo, redo);
    byId("undo").addEventListener("click", undo);
    byId("redo").addEventListener("click", redo);
    byId("clear").addEventListener("click", () => this.#clear());
    onPageKeys({
      Escape: () => {
        if (this.painter.layer) return this.painter.finish();
        this.dismiss();
        if (isInSight(this.board.root)) this.board.focus();
      },
      p: () => this.bench.state.isOn || this.modes.toggleMarks(),
    });
    // After a click on a control round the board, Space and the arrows are the board's again.
    byId("board-card").addEventListener("click", ({ target, detail }) => {
      const isControl = target instanceof Element && target.closest(".segments, .history");
      if (isControl && detail > 0) this.board.focus();
    });
    // A stray key closes no answer that is being read.
    this.board.keys.listenToPage(
      ({ target }) => this.isIdle || (target === document.body && !this.overlay.picture),
    );
    onServerBack(() => this.#inspect());
  }

  /** @param {Puzzle} puzzle */
  edit(puzzle) {
    if (this.history.push(puzzle)) this.#changed();
  }

  /**
   * Take the entries and marks of a position that a step has reached.
   * @param {SparsePuzzle} position
   */
  advanceTo(position) {
    const { entries, candidates } = complete(position);
    this.edit({ ...this.puzzle, entries, candidates });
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

  /**
   * Put another puzzle on the board, ready to be typed in from its first slot.
   * @param {Puzzle} puzzle
   * @param {string} message
   * @param {boolean} [isAddress] The puzzle that a page opens with is no edit to be undone, unless
   *   it takes the place of this tab's earlier work.
   */
  open(puzzle, message, isAddress = false) {
    const isFirst = isAddress && this.history.states.length === 1 && isBlank(this.puzzle);
    const earlier = this.#earlierWork?.puzzle;
    const keepsEarlier = earlier !== undefined && !isBlank(earlier);
    if (isFirst) this.history = new UndoHistory([keepsEarlier ? earlier : puzzle]);
    this.painter.layer = null;
    this.bench.state.locks = {};
    if (!hasNumbers(puzzle) || this.bench.state.isOn) this.modes.now = "givens";
    else if (puzzle.entries.flat().some(Boolean)) this.modes.now = "entries";
    // The edit below redraws nothing if the puzzle is the one already held.
    this.#changed();
    this.replace(puzzle, message);
    this.selectFirstSlot();
  }

  selectFirstSlot() {
    this.board.select([this.board.order[0]]);
  }

  /** Whether the regions, if there are any, are finished. If not, the panel says what they lack. */
  hasWholeMap() {
    const faults = mapFaults(this.puzzle.regions);
    if (!faults.length) return true;
    this.dismiss();
    this.show({ flags: faults });
    this.say(
      verdict("warning", "warning", "The regions are not finished"),
      problemList(faults),
      element("div", { class: "row next" }, this.#wayToMap()),
    );
    announce(`The regions are not finished. ${faults[0].message}`);
    this.reveal();
    return false;
  }

  #wayToMap() {
    return button("Go on drawing", () => this.painter.start("regions"));
  }

  /** @type {Panel["ask"]} */
  async ask(...question) {
    return this.hasWholeMap() ? super.ask(...question) : null;
  }

  dismiss() {
    this.askAgain = null;
    if (this.onPick) this.pick(null);
    super.dismiss();
    if (!this.board.selection.length) this.board.select([this.board.cursor]);
  }

  /** @returns {Child} */
  unasked() {
    if (this.painter.layer) return this.painter.guide();
    if (mapFaults(this.puzzle.regions).length) {
      return welcome("Regions", "The regions are not finished.", [], [this.#wayToMap()]);
    }
    const problems = this.check?.problems ?? [];
    if (problems.length) return problemList(problems);
    if (this.bench.state.isOn) return this.bench.report.panel();
    return this.modes.now === "givens" ? this.#page.guide() : progressGuide(this);
  }

  /** @param {((names: string[]) => void) | null} listener */
  pick(listener) {
    this.onPick = null;
    this.board.picking = listener !== null;
    this.board.select([]);
    this.onPick = listener;
  }

  render() {
    const { puzzle, board, modes, painter } = this;
    board.pencil = modes.now === "marks" && !painter.layer;
    board.show({
      puzzle,
      ring: this.#page.ring,
      locked: modes.now !== "givens",
      clues: this.clueKinds.choices(puzzle) ?? NO_CLUES_YET,
      flags: this.check?.problems,
      ...this.#page.refresh(),
      ...this.bench.refresh(),
      ...painter.refresh(),
      ...this.overlay,
    });
    this.pad.refresh();
    const { picture, isStepping } = this.overlay;
    // The last page of a walk-through has no picture, but the pad must not come up under a finger.
    assign(byId("board-card"), { "data-watching": Boolean(picture || isStepping || this.onPick) });
    setAvailable(byId("undo"), this.history.canUndo);
    setAvailable(byId("redo"), this.history.canRedo);
  }

  /**
   * @param {string} name
   * @param {number} value
   * @param {boolean} pencil
   */
  #type(name, value, pencil) {
    const { puzzle, board, modes, painter } = this;
    const key = { name, value, pencil, mode: modes.now };
    const shown = board.view.puzzle.candidates;
    if (!painter.layer) this.bench.noteTyping(name, value);
    this.edit(painter.layer ? painter.painted(name, value) : typed(puzzle, key, shown));
  }

  /**
   * A whole row may be typed over its givens, so only a key that disagrees with one is remarked on.
   * @param {string} name
   * @param {number} value
   */
  #refuse(name, value) {
    if (this.painter.layer || !value || value === numberAt(this.puzzle, name)) return;
    notify(`Choose Givens to change ${isClue(name) ? "a clue" : "a given"}.`);
  }

  #clear() {
    const { painter, puzzle } = this;
    if (painter.layer) this.replace(painter.cleared(), "Cleared.");
    else this.open(emptied(puzzle), "Cleared.");
    this.selectFirstSlot();
    this.board.focus();
  }

  #modeChanged() {
    if (this.isIdle) this.idle();
    this.render();
    if (!this.board.order.includes(this.board.cursor)) this.selectFirstSlot();
    this.remember();
  }

  remember() {
    remember({ puzzle: this.puzzle, mode: this.modes.now, bench: this.bench.state });
  }

  /** @param {string} [announcement] */
  #changed(announcement) {
    const { puzzle } = this;
    if (announcement) announce(announcement);
    dismissNote();
    // The last check stays up until the next arrives, so that flags and marks do not flicker.
    if (this.board.view.puzzle.size !== puzzle.size) this.check = null;
    this.dismiss();
    this.remember();
    this.#inspect();
    if (location.hash !== hashOf(puzzle)) history.replaceState(null, "", hashOf(puzzle));
  }

  async #inspect() {
    const known = this.check?.problems.map(({ message }) => message) ?? [];
    try {
      const reply = await this.#checks.call("check", { puzzle: withoutFaultyMap(this.puzzle) });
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

/** @param {Puzzle} puzzle */
function hashOf(puzzle) {
  return `#${fragmentOf(withoutFaultyMap(puzzle))}`;
}

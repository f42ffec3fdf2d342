/** The game on the screen: this turns keys into moves, and keeps the page in step. */

/** @import { View } from "../board/board.js" */
/** @import { Problem } from "../lib/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */

import { Board } from "../board/board.js";
import { spoken } from "../board/slot.js";
import { announce, dismissNote, notify } from "../lib/announce.js";
import { Channel, call, messageOf, onServerBack } from "../lib/api.js";
import { byId, element } from "../lib/dom.js";
import { Panel } from "../lib/panel.js";
import { at, hasClues, isClue, limitAt, numberAt } from "../lib/puzzle.js";
import { valueAt, withMember } from "./game.js";
import { filled, tidied, typed, withRoomFor } from "./marks.js";
import { Settings } from "./settings.js";

/**
 * @typedef {object} Page
 * @property {(game: Game) => void} refresh Updates the controls round the board.
 * @property {(game: Game, problems: Problem[]) => HTMLElement} idle What the panel says unasked.
 * @property {(game: Game, isFresh: boolean) => void} onTurn After each change of game or position.
 * @property {() => void} onDaily
 */

export class GameScreen extends Panel {
  /** @type {Session | null} */
  session = null;
  settings = new Settings(() => {
    this.render();
    this.#inspect();
  });
  board = new Board(byId("board"), {
    label: "Puzzle",
    multiple: true,
    onValue: (names, value, pencil) => this.#type(names, value, pencil),
    onSelect: () => this.render(),
    onActivate: (name) => (this.overlay.picture ? this.dismiss() : this.#tick(name)),
    onEnter: () => this.togglePencil(),
  });

  #page;
  /** @type {Problem[]} */
  #conflicts = [];
  #inspections = new Channel();

  /** @param {Page} page */
  constructor(page) {
    super(() => this.board.focus());
    this.#page = page;
    addEventListener("storage", () => this.follow());
    document.addEventListener("visibilitychange", () => {
      this.session?.tick(document.hidden);
      this.follow();
      if (document.hidden) this.session?.saveTime();
    });
    addEventListener("pagehide", () => this.saveTime());
    onServerBack(() => {
      this.#inspect();
      this.#fetchRules();
    });
  }

  /** Of two windows on one game only the one in use saves, lest its time overwrite a move. */
  tick() {
    this.session?.tick();
    if (this.session?.isTimeToSave && document.hasFocus()) this.saveTime();
  }

  saveTime() {
    this.follow();
    this.session?.saveTime();
  }

  /**
   * Change what is known of the game, apart from its moves.
   * @param {(game: Game) => void} edit
   */
  amend(edit) {
    this.follow();
    if (!this.session) return;
    edit(this.session.game);
    this.session.save();
    if (this.isIdle) this.idle();
    this.render();
  }

  /** @param {string} date The day whose daily puzzle the game has turned out to be. */
  markAsDaily(date) {
    this.amend(({ deal }) => Object.assign(deal, { date }));
    this.#page.onDaily();
  }

  get puzzle() {
    return this.session?.game.puzzle ?? this.board.view.puzzle;
  }

  /** The puzzle with the marks that the player sees. */
  get shown() {
    const houses = this.session?.game.deal.houses;
    return houses && this.settings.now.tidy ? tidied(this.puzzle, houses) : this.puzzle;
  }

  /** @param {Session} session */
  open(session) {
    this.saveTime();
    this.session = session;
    this.#conflicts = [];
    this.board.pencil = false;
    session.follow();
    session.game.played = Date.now();
    session.save();
    this.#turn(false);
    this.board.select([], session.game.cells[0]);
    this.#fetchRules();
  }

  /**
   * Change the game, starting from whatever another tab has made of it, and save it.
   * @param {(game: Game) => boolean} edit Returns whether it changed anything.
   * @param {string} [announcement]
   */
  act(edit, announcement) {
    this.follow();
    const { session } = this;
    if (!session || session.game.isSolved) return false;
    session.tick();
    if (!edit(session.game)) return false;
    session.game.played = Date.now();
    session.save();
    dismissNote();
    if (announcement) announce(announcement);
    this.#turn(true);
    return true;
  }

  undo() {
    this.act((game) => game.history.undo(), "Undone.");
  }

  redo() {
    this.act((game) => game.history.redo(), "Redone.");
  }

  restart() {
    if (!this.act((game) => game.play(game.history.states[0]))) return;
    notify("Back at the start.", { label: "Undo", run: () => this.undo() });
  }

  fillMarks() {
    const { tidy } = this.settings.now;
    if (this.act((game) => game.play(filled(game, tidy)), "Pencil marks filled in.")) return;
    notify("Every empty cell has its marks already.");
  }

  togglePencil() {
    this.board.pencil = !this.board.pencil;
    announce(`Pencil ${this.board.pencil ? "on" : "off"}.`);
    this.render();
  }

  unasked() {
    if (!this.session) return element("p", {}, "Press New to choose a puzzle.");
    return this.#page.idle(this.session.game, this.#conflicts);
  }

  render() {
    if (!this.session) return;
    const { game } = this.session;
    this.board.show({
      puzzle: this.shown,
      ring: hasClues(game.start),
      locked: true,
      ticked: game.ticked,
      flags: this.#conflicts,
      ...(this.settings.now.highlight && aroundSelection(game, this.board.selection)),
      ...this.overlay,
    });
    this.#page.refresh(game);
  }

  /**
   * @param {string[]} names
   * @param {number} value
   * @param {boolean} pencil
   */
  #type(names, value, pencil) {
    const isMark = value !== 0 && (pencil || names.length > 1);
    this.act((game) => {
      const cells = isMark && this.settings.now.tidy ? withRoomFor(game, names, value) : names;
      if (!cells.length) notify(whyNoRoom(game, names, value));
      return game.play(typed(game, cells, value, isMark));
    });
  }

  /** @param {string} name */
  #tick(name) {
    if (!isClue(name) || !numberAt(this.puzzle, name)) return;
    this.act((game) =>
      game.play({ ticked: withMember(game.ticked, name, !game.ticked.includes(name)) }),
    );
  }

  follow() {
    if (this.session?.follow()) this.#turn(false);
  }

  /** @param {boolean} isFresh Whether this tab's player has just moved. */
  #turn(isFresh) {
    if (!this.session) return;
    const { game } = this.session;
    // Conflicts stay up until the next reply, so that they do not flicker.
    if (game.isSolved) this.#conflicts = [];
    this.dismiss();
    this.#page.onTurn(game, isFresh);
    this.#inspect();
  }

  /** A game from the first release was saved without them. */
  async #fetchRules() {
    const { session } = this;
    if (!session || session.game.deal.rules.length) return;
    const reply = await call("check", { puzzle: session.game.start }).catch(messageOf);
    if (!reply.rules || session !== this.session) return;
    const rules = reply.rules.map((/** @type {{ text: string }} */ { text }) => text);
    this.amend(({ deal }) => Object.assign(deal, { rules }));
  }

  async #inspect() {
    const known = this.#conflicts.map(({ message }) => message);
    const problems = await this.#askForConflicts();
    if (!problems || (!problems.length && !known.length)) return;
    this.#conflicts = problems;
    const fresh = problems.find(({ message }) => !known.includes(message));
    if (fresh) announce(fresh.message);
    if (this.isIdle) this.idle();
    this.render();
  }

  /** @returns {Promise<Problem[] | null>} Null when a later move has overtaken the question. */
  async #askForConflicts() {
    this.#inspections.cancel();
    if (!this.settings.now.conflicts || !this.session || this.session.game.isSolved) return [];
    try {
      const reply = await this.#inspections.call("conflicts", { puzzle: this.puzzle });
      return reply?.problems ?? null;
    } catch (error) {
      // Play goes on without them, and the banner says when the server is the cause.
      messageOf(error);
      return [];
    }
  }
}

/**
 * @param {Game} game
 * @param {string[]} names
 * @param {number} value
 */
function whyNoRoom({ puzzle }, [name], value) {
  const limit = limitAt(puzzle, name);
  if (!limit || at(puzzle.allowed ?? [], name)?.includes(value)) {
    return `A filled cell already rules out ${spoken(value)} here.`;
  }
  return `This cell takes only ${Array.isArray(limit) ? limit.map(spoken).join(", ") : `${limit} numbers`}.`;
}

/**
 * @param {Game} game
 * @param {string[]} selection
 * @returns {Partial<View>} The selected cell's digit, and the cells that it sees.
 */
function aroundSelection({ puzzle, cells, deal }, selection) {
  const [name] = selection;
  if (selection.length !== 1 || !cells.includes(name)) return {};
  const shaded = deal.houses.filter((house) => house.includes(name)).flat();
  return { digit: valueAt(puzzle, name), shaded };
}

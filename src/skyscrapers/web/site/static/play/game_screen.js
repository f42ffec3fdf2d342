/** The game on the screen: this turns keys into moves, and keeps the page in step. */

/** @import { View } from "../board/board.js" */
/** @import { Problem } from "../lib/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */

import { Board } from "../board/board.js";
import { spoken } from "../board/slot.js";
import { announce, dismissNote, notify } from "../lib/announce.js";
import { Channel, messageOf, onServerBack } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { Panel } from "../lib/panel.js";
import { hasClues, isClue, numberAt } from "../lib/puzzle.js";
import { valueAt } from "./game.js";
import { filled, tidied, typed, withRoomFor } from "./marks.js";
import { Settings } from "./settings.js";

/**
 * @typedef {object} Page
 * @property {(game: Game) => void} refresh Updates the controls round the board.
 * @property {(game: Game, problems: Problem[]) => HTMLElement} idle What the panel says unasked.
 * @property {(game: Game, isFresh: boolean) => void} onTurn After each change of game or position.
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
    super();
    this.#page = page;
    addEventListener("storage", () => this.#follow());
    document.addEventListener("visibilitychange", () => {
      this.session?.tick(document.hidden);
      this.#follow();
      if (document.hidden) this.session?.saveTime();
    });
    onServerBack(() => this.#inspect());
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
    this.#follow();
    this.session?.saveTime();
    this.session = session;
    this.#conflicts = [];
    this.board.pencil = false;
    session.follow();
    session.game.played = Date.now();
    session.save();
    this.#turn(false);
    this.board.select([], session.game.cells[0]);
  }

  /**
   * Change the game, starting from whatever another tab has made of it, and save it.
   * @param {(game: Game) => boolean} edit Returns whether it changed anything.
   * @param {string} [announcement]
   */
  act(edit, announcement) {
    this.#follow();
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
    if (!this.act((game) => game.play(game.start, []))) return;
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
    return this.session && this.#page.idle(this.session.game, this.#conflicts);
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
      if (!cells.length) notify(`A filled cell already rules out ${spoken(value)} here.`);
      return game.play(typed(game.puzzle, cells, value, isMark));
    });
  }

  /** @param {string} name */
  #tick(name) {
    if (!isClue(name) || !numberAt(this.puzzle, name)) return;
    this.act((game) => {
      const others = game.ticked.filter((other) => other !== name);
      return game.play(
        game.puzzle,
        others.length < game.ticked.length ? others : [...others, name],
      );
    });
  }

  #follow() {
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
 * @param {string[]} selection
 * @returns {Partial<View>} The selected cell's digit, and the cells that it sees.
 */
function aroundSelection({ puzzle, cells, deal }, selection) {
  const [name] = selection;
  if (selection.length !== 1 || !cells.includes(name)) return {};
  const shaded = deal.houses.filter((house) => house.includes(name)).flat();
  return { digit: valueAt(puzzle, name), shaded };
}

/** Where games come from: the generator, the calendar, a paste, the address and the storage. */

/** @import { Puzzle, SparsePuzzle } from "../lib/types.js" */
/** @import { Saved } from "./saves.js" */
/** @import { Work } from "./dealing.js" */
/** @import { Order } from "./choices.js" */
/** @import { GameScreen } from "./game_screen.js" */

import { announce } from "../lib/announce.js";
import { ApiError, call, messageOf } from "../lib/api.js";
import { byId, element } from "../lib/dom.js";
import { fragmentOf, linkTo } from "../lib/link.js";
import { verdict } from "../lib/messages.js";
import { complete, isSudoku } from "../lib/puzzle.js";
import { Reader } from "../lib/reader.js";
import { nearestLevel, orderFor, orderLike, USUAL_SIZES } from "./choices.js";
import { chooseGame, Dealing } from "./dealing.js";
import { Game } from "./game.js";
import { isGamesFile } from "./games_file.js";
import { filled } from "./marks.js";
import { savedGames, savedGamesOf } from "./saves.js";
import { Session } from "./session.js";
import { titleOf, today } from "./words.js";

/** A file of exported games is taken wherever a puzzle is. */
class PuzzleReader extends Reader {
  /** @type {(file: Blob) => void} */
  onGames = () => {};

  /**
   * @override
   * @param {string} text
   * @param {boolean} [isAddress]
   */
  async read(text, isAddress) {
    if (!isGamesFile(text)) return super.read(text, isAddress);
    byId("import-dialog", HTMLDialogElement).close();
    this.onGames(new Blob([text]));
  }
}

export class GameLoader {
  #screen;
  #dealing;
  /** @type {{ session: Session | null, moves: number } | null} The last random game, as dealt. */
  #random = null;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#dealing = new Dealing(screen);
    /** @type {PuzzleReader} */
    this.reader = new PuzzleReader(screen, (item) =>
      this.openPuzzle(item.puzzle, this.reader.remarks(item)),
    );
    addEventListener("hashchange", () => this.openAddress());
  }

  /** The game that the address names, or else the last one played, or else a new one. */
  async openAddress() {
    const fragment = location.hash.slice(1);
    const games = savedGames().usable;
    const same = games.filter(({ value }) => fragmentOf(value.start) === fragment);
    const own = same.find(({ stored }) => stored.key === history.state?.key) ?? likeliest(same);
    if (own) return this.resume(own);
    if (fragment.startsWith("v=")) await this.reader.read(location.href, true);
    if (this.#screen.session || this.#dealing.isBusy) return;
    const unfinished = games.find(({ value }) => !value.isSolved);
    if (unfinished) this.resume(unfinished);
    else this.generate(orderFor(this.#screen.settings.now));
  }

  /** @param {Saved} saved */
  resume({ value, stored }) {
    this.#dealing.stop();
    if (stored.key !== this.#screen.session?.stored.key) this.#open(new Session(value, stored));
  }

  /** @param {Order} order */
  generate(order) {
    return this.#dealRandom(order, (ask) => ask("generate", order));
  }

  /** Another puzzle like the one on the board, at the nearest level that can be made. */
  next() {
    const { session, settings } = this.#screen;
    if (!session) return;
    const order = orderLike(session.game, settings.now);
    const { difficulty, ...rules } = order;
    this.#dealRandom(order, async (ask) => {
      const offer = await ask("levels", rules);
      if (!offer) return null;
      if (!offer.levels.length) throw new ApiError(offer.message, 400);
      return ask("generate", { ...rules, difficulty: nearestLevel(difficulty, offer.levels) });
    });
  }

  /**
   * @param {Order} order
   * @param {Work} work
   */
  async #dealRandom({ size }, work) {
    const deal = await this.#dealing.ask(`Making a new ${size}×${size} puzzle…`, work);
    if (!deal) return;
    const game = new Game(deal);
    this.#begin(game);
    this.#random = { session: this.#screen.session, moves: game.moves.length };
  }

  /** @param {string} kind */
  async daily(kind) {
    const saved = todaysGame(savedGames().usable, kind);
    if (saved) return this.resume(saved);
    const request = { date: today(), kind };
    const deal = await this.#dealing.ask("Making today's puzzle…", (ask) => ask("daily", request));
    if (!deal) return;
    const begun = likeliest(savedGamesOf(complete(deal.puzzle)));
    if (!begun) return this.#begin(new Game(deal));
    this.resume(begun);
    this.#screen.markAsDaily(deal.date);
  }

  /** The same puzzle, as a game of its own. */
  replay() {
    const deal = this.#screen.session?.game.deal;
    if (deal) this.#begin(new Game({ ...deal, date: null }));
  }

  /**
   * Play a puzzle from elsewhere with its progress, or go on with the saved game that it is from.
   * @param {SparsePuzzle} sparse
   * @param {HTMLElement[]} [notes] What its reader assumed, and the other ways to read it.
   */
  async openPuzzle(sparse, notes = []) {
    const puzzle = complete(sparse);
    const screen = this.#screen;
    const deal = await this.#dealing.ask("Checking that it has one answer…", (ask) =>
      ask("deal", { puzzle }),
    );
    if (!deal) return;
    if (deal.status !== "unique") {
      const refusal = verdict("bad", "warning", "That puzzle cannot be played", deal.message);
      const ways = [solverLink(puzzle), !screen.session && chooseGame()];
      screen.say(refusal, ...notes, element("div", { class: "row next" }, ...ways));
      return screen.reveal();
    }
    const game = new Game(deal);
    game.adopt(puzzle);
    const begun = likeliest(savedGamesOf(game.start).filter(({ value }) => passed(value, game)));
    if (begun) this.resume(begun);
    else this.#begin(game);
    this.#recogniseDaily();
    if (!notes.length) return;
    screen.say(element("div", { class: "stack", role: "alert" }, ...notes));
    screen.reveal();
  }

  /** A link holds only the puzzle, so it takes today's to tell that it is the daily one. */
  async #recogniseDaily() {
    const { session } = this.#screen;
    if (!session) return;
    const { start, deal } = session.game;
    const kind = isSudoku(start) ? "sudoku" : "skyscrapers";
    if (deal.date || start.size !== USUAL_SIZES[kind] || todaysGame(savedGames().usable, kind))
      return;
    const daily = await call("daily", { date: today(), kind }).catch(messageOf);
    const isIt = daily.puzzle && fragmentOf(complete(daily.puzzle)) === fragmentOf(start);
    if (isIt && session === this.#screen.session) this.#screen.markAsDaily(daily.date);
  }

  /** @param {Game} game */
  #begin(game) {
    const { fill, tidy } = this.#screen.settings.now;
    if (fill) game.play(filled(game, tidy));
    this.#open(new Session(game));
  }

  /** @param {Session} session */
  #open(session) {
    this.#screen.open(session);
    // A random puzzle that was passed over untouched is not worth a place in the list.
    const { session: left, moves } = this.#random ?? {};
    if (left?.game.moves.length === moves) left?.stored.remove();
    this.#random = null;
    if (!session.game.isSolved) announce(`${titleOf(session.game.deal)} is on the board.`);
    if (!document.querySelector("dialog[open]")) this.#screen.board.focus();
    scrollTo(0, 0);
  }
}

/**
 * @param {Saved[]} games
 * @param {string} kind
 */
export function todaysGame(games, kind) {
  return games.find(
    ({ value }) => value.deal.date === today() && isSudoku(value.start) === (kind === "sudoku"),
  );
}

/**
 * Of some games, the last played first, the one that a player most likely means.
 * @param {Saved[]} games
 */
function likeliest(games) {
  return games.find(({ value }) => !value.isSolved) ?? games.at(0);
}

/**
 * Whether a saved game has been where another stands, so that opening it instead loses nothing.
 * @param {Game} saved
 * @param {Game} other
 */
function passed(saved, other) {
  const wanted = JSON.stringify([other.puzzle.entries, other.puzzle.candidates]);
  return saved.history.states
    .slice(0, saved.history.index + 1)
    .some(({ puzzle }) => JSON.stringify([puzzle.entries, puzzle.candidates]) === wanted);
}

/** @param {Puzzle} puzzle */
function solverLink(puzzle) {
  const href = linkTo(isSudoku(puzzle) ? "/sudoku" : "/", puzzle);
  return element("a", { class: "button", href }, "Open it in the solver");
}

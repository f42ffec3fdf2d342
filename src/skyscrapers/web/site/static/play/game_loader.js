/** Where games come from: the generator, the calendar, a paste, the address and the storage. */

/** @import { Read } from "../lib/reader.js" */
/** @import { Puzzle } from "../lib/types.js" */
/** @import { Saved } from "./saves.js" */
/** @import { Choices } from "./settings.js" */
/** @import { GameScreen } from "./game_screen.js" */

import { announce } from "../lib/announce.js";
import { Channel, messageOf } from "../lib/api.js";
import { button, byId, element, fill } from "../lib/dom.js";
import { fragmentOf, linkTo } from "../lib/link.js";
import { busy, verdict } from "../lib/messages.js";
import { complete, isSudoku } from "../lib/puzzle.js";
import { cautions, Reader } from "../lib/reader.js";
import { rulesOf } from "./chooser.js";
import { Game } from "./game.js";
import { filled } from "./marks.js";
import { savedGames } from "./saves.js";
import { Session } from "./session.js";
import { titleOf, today } from "./words.js";

export class GameLoader {
  #screen;
  /** Apart from the panel's questions, so that playing on does not cancel the next game. */
  #requests = new Channel();
  /** @type {{ session: Session | null, moves: number } | null} The last random game, as dealt. */
  #random = null;
  #waitTimer = 0;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.reader = new Reader(screen, (item) => this.#openRead(item));
    addEventListener("hashchange", () => this.openAddress());
  }

  /** The game that the address names, or else the last one played, or else a new one. */
  async openAddress() {
    const fragment = location.hash.slice(1);
    const games = savedGames().usable;
    const same = games.filter(({ value }) => fragmentOf(value.start) === fragment);
    const own = same.find(({ stored }) => stored.key === history.state?.key) ?? same[0];
    if (own) return this.resume(own);
    if (fragment.startsWith("v=")) await this.reader.read(location.href, true);
    if (this.#screen.session || this.#isLoading) return;
    const unfinished = games.find(({ value }) => !value.isSolved);
    if (unfinished) this.resume(unfinished);
    else this.generate(this.#screen.settings.now);
  }

  /** @param {Saved} saved */
  resume({ value, stored }) {
    this.#stop();
    if (stored.key !== this.#screen.session?.stored.key) this.#open(new Session(value, stored));
  }

  /** @param {Choices} choices */
  async generate(choices) {
    const { difficulty, size } = choices;
    const request = { ...rulesOf(choices), difficulty };
    const deal = await this.#ask("generate", request, `Making a new ${size}×${size} puzzle…`);
    if (!deal) return;
    const game = new Game(deal);
    this.#begin(game);
    this.#random = { session: this.#screen.session, moves: game.moves.length };
  }

  /** @param {string} kind */
  async daily(kind) {
    const saved = todaysGame(savedGames().usable, kind);
    if (saved) return this.resume(saved);
    const deal = await this.#ask("daily", { date: today(), kind }, "Making today's puzzle…");
    if (deal) this.#begin(new Game(deal));
  }

  /** The same puzzle, as a game of its own. */
  replay() {
    const deal = this.#screen.session?.game.deal;
    if (deal) this.#begin(new Game({ ...deal, date: null }));
  }

  /** @param {Read} item */
  async #openRead({ puzzle: sparse, notes }) {
    const puzzle = complete(sparse);
    const reply = await this.#ask("deal", { puzzle }, "Checking that it has one answer…");
    if (!reply) return;
    const screen = this.#screen;
    if (reply.status === "unique") {
      const game = new Game(reply);
      game.play(puzzle);
      this.#begin(game);
      if (!notes.length) return;
      screen.say(element("div", { class: "stack", role: "alert" }, ...cautions(notes)));
    } else {
      screen.say(
        verdict("bad", "warning", "That puzzle cannot be played", reply.message),
        ...cautions(notes),
        solverLink(puzzle),
      );
    }
    screen.reveal();
  }

  get #isLoading() {
    return byId("loading").hasChildNodes();
  }

  /**
   * @param {string} route
   * @param {object} request
   * @param {string} label
   * @returns {Promise<any>} The reply, or null if there is none to play.
   */
  async #ask(route, request, label) {
    this.#showWait(label);
    try {
      const reply = await this.#requests.call(route, request);
      if (reply) this.#stop();
      return reply;
    } catch (error) {
      this.#stop();
      const retry = button("Choose a game", () => byId("new-game").click());
      this.#screen.say(verdict("bad", "warning", "No new game", messageOf(error)), retry);
      this.#screen.reveal();
      return null;
    }
  }

  /** @param {string} label */
  #showWait(label) {
    this.#stop();
    const view = busy(label, () => this.#cancel());
    const elapsed = element("small", { class: "muted" });
    view.querySelector("p")?.append(elapsed);
    fill(byId("loading"), view);
    let seconds = 0;
    this.#waitTimer = setInterval(() => fill(elapsed, `${++seconds} s so far`), 1000);
  }

  #cancel() {
    this.#stop();
    announce("Cancelled.");
    byId("new-game").focus();
  }

  #stop() {
    this.#requests.cancel();
    clearInterval(this.#waitTimer);
    fill(byId("loading"));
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
    const { session: passed, moves } = this.#random ?? {};
    if (passed?.game.moves.length === moves) passed?.stored.remove();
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

/** @param {Puzzle} puzzle */
function solverLink(puzzle) {
  const href = linkTo(isSudoku(puzzle) ? "/sudoku" : "/", puzzle);
  return element("a", { class: "button", href }, "Open it in the solver");
}

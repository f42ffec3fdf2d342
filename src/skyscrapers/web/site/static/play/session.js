/** The game that this tab has open: its clock, its place in the storage, and other tabs' moves. */

/** @import { Game } from "./game.js" */

import { fragmentOf } from "../lib/link.js";
import { fromRecord, toRecord } from "./saves.js";
import { StoredItem } from "./storage.js";

/** A longer gap between ticks means that the computer slept, which is not time played. */
const LONGEST_TICK_SECONDS = 10;

/** A phone may end a page without warning, so the clock is saved this often between moves. */
const SECONDS_BETWEEN_SAVES = 5;

export class Session {
  #savedSeconds = 0;
  #lastTick = performance.now();

  /**
   * @param {Game} game
   * @param {StoredItem<Game>} [stored]
   */
  constructor(game, stored = new StoredItem("game", fromRecord)) {
    this.game = game;
    this.stored = stored;
  }

  /** @param {boolean} [wasInSight] Whether the page could be seen since the last tick. */
  tick(wasInSight = !document.hidden) {
    const now = performance.now();
    const seconds = Math.min((now - this.#lastTick) / 1000, LONGEST_TICK_SECONDS);
    this.#lastTick = now;
    if (wasInSight && !this.game.isSolved) this.game.seconds += seconds;
  }

  /** @returns {boolean} Whether another tab has moved in this game, which this one now follows. */
  follow() {
    const theirs = this.stored.pull();
    if (!theirs) return false;
    const ours = this.game;
    this.game = theirs;
    if (!theirs.isSolved) theirs.seconds = Math.max(theirs.seconds, ours.seconds);
    return JSON.stringify(theirs.history.present) !== JSON.stringify(ours.history.present);
  }

  save() {
    this.#write();
    this.#claimAddress();
  }

  /** Keep the clock's time, without bringing back a game that has been deleted. */
  saveTime() {
    if (this.stored.isPresent && !this.game.isSolved) this.#write();
  }

  get isTimeToSave() {
    return this.game.seconds - this.#savedSeconds >= SECONDS_BETWEEN_SAVES;
  }

  #write() {
    this.#savedSeconds = this.game.seconds;
    this.stored.write(toRecord(this.game));
  }

  /** The address shares the puzzle, and the tab's own history says which game of it this is. */
  #claimAddress() {
    const hash = `#${fragmentOf(this.game.start)}`;
    if (location.hash === hash && history.state?.key === this.stored.key) return;
    history.replaceState({ key: this.stored.key }, "", hash);
  }
}

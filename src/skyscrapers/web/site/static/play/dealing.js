/** The wait for a new game, over which the old one can be played on, and its failure. */

/** @import { GameScreen } from "./game_screen.js" */

import { announce } from "../lib/announce.js";
import { Channel, messageOf, onServerBack } from "../lib/api.js";
import { button, byId, element, fill } from "../lib/dom.js";
import { busy, verdict } from "../lib/messages.js";

/** @typedef {(ask: Channel["call"]) => Promise<any>} Work Calls that Cancel can stop. */

export class Dealing {
  #screen;
  /** Apart from the panel's questions, so that playing on does not cancel the next game. */
  #requests = new Channel();
  #timer = 0;
  /** @type {(triesAgain: boolean) => void} Settles what becomes of the last failure. */
  #decide = () => {};

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    onServerBack(() => screen.session || this.#decide(true));
  }

  get isBusy() {
    return byId("dealing").hasChildNodes();
  }

  /**
   * @param {string} label
   * @param {Work} work
   * @returns {Promise<any>} Its result, or null if it was cancelled, overtaken or given up.
   */
  async ask(label, work) {
    this.#showWait(label);
    try {
      const reply = await work((route, request) => this.#requests.call(route, request));
      if (reply) this.stop();
      return reply;
    } catch (error) {
      this.stop();
      return (await this.#offerAgain(messageOf(error))) ? this.ask(label, work) : null;
    }
  }

  stop() {
    this.#decide(false);
    this.#requests.cancel();
    clearInterval(this.#timer);
    fill(byId("dealing"));
  }

  /** @param {string} label */
  #showWait(label) {
    this.stop();
    const view = busy(label, () => this.#cancel());
    const elapsed = element("small", { class: "muted" });
    view.querySelector("p")?.append(elapsed);
    fill(byId("dealing"), view);
    let seconds = 0;
    this.#timer = setInterval(() => fill(elapsed, `${++seconds} s so far`), 1000);
  }

  #cancel() {
    this.stop();
    announce("Cancelled.");
    if (!this.#screen.session) this.#screen.dismiss();
    byId("new-game").focus();
  }

  /** @param {string} message */
  #offerAgain(message) {
    const again = () => {
      this.#screen.dismiss();
      this.#decide(true);
    };
    const ways = element("div", { class: "row next" }, button("Try again", again), chooseGame());
    this.#screen.say(verdict("bad", "warning", "No new game", message), ways);
    this.#screen.reveal();
    return new Promise((resolve) => {
      this.#decide = resolve;
    });
  }
}

export function chooseGame() {
  return button("Choose a game", () => byId("new-game").click());
}

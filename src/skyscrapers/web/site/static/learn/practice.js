/** A lesson's drills, one after another: the wait for each, and the tally. */

/** @import { Room } from "./room.js" */
/** @import { Lesson } from "./types.js" */

import { PATIENCE_MILLISECONDS } from "../lib/desk.js";
import { button, element, fill } from "../lib/dom.js";
import { busy, verdict } from "../lib/messages.js";
import { Attempt } from "./attempt.js";
import { Supply } from "./supply.js";

export class Practice {
  /** How many drills the learner has finished without being shown the answer. */
  solved = 0;
  #room;
  #supply;
  /** @type {Attempt | null} */
  #attempt = null;
  #isEntered = false;
  #isWaiting = false;
  #ticker = 0;

  /**
   * @param {Room} room
   * @param {Lesson} lesson
   */
  constructor(room, lesson) {
    this.#room = room;
    this.lesson = lesson;
    this.#supply = new Supply(lesson.technique);
  }

  /** Show the drill, just as it was left if the learner went to look at the lesson. */
  enter() {
    this.#isEntered = true;
    if (this.#attempt) this.#attempt.show();
    else if (this.#isWaiting) this.#showWait();
    else this.next();
  }

  leave() {
    this.#isEntered = false;
    this.#attempt?.hide();
    clearTimeout(this.#ticker);
  }

  close() {
    this.leave();
    this.#supply.cancel();
  }

  async next() {
    this.#attempt?.hide();
    this.#attempt = null;
    this.#isWaiting = true;
    this.#showWait();
    const delivery = await this.#supply.take();
    if (!delivery) return;
    this.#isWaiting = false;
    if ("drill" in delivery) this.#attempt = new Attempt(this.#room, this, delivery.drill);
    if (!this.#isEntered) return;
    clearTimeout(this.#ticker);
    if ("failure" in delivery) this.#offerAgain("No drill this time", delivery.failure);
    else this.#attempt?.show();
  }

  #showWait() {
    const room = this.#room;
    const started = performance.now();
    const clock = element("p", { class: "muted" });
    const tick = () => {
      const seconds = Math.floor((performance.now() - started) / 1000);
      fill(clock, `Making puzzles until one calls for it: ${seconds} s so far.`);
      this.#ticker = setTimeout(tick, 1000);
    };
    room.wait(this.lesson.example.puzzle);
    room.say();
    this.#ticker = setTimeout(() => {
      room.say(
        busy("Finding a drill…", () => this.#cancel()),
        clock,
      );
      tick();
    }, PATIENCE_MILLISECONDS);
  }

  #cancel() {
    clearTimeout(this.#ticker);
    this.#supply.cancel();
    this.#isWaiting = false;
    this.#offerAgain("Cancelled", "Every drill is a new puzzle, and some take longer to find.");
  }

  /**
   * @param {string} headline
   * @param {string} detail
   */
  #offerAgain(headline, detail) {
    const again = button("Find a drill", () => this.next(), { class: "button primary" });
    this.#room.say(verdict("plain", "clock", headline, detail), again);
  }
}

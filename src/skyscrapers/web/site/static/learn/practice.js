/** A lesson's drills, one after another: the wait for each, and the tally. */

/** @import { Host } from "./attempt.js" */
/** @import { LessonLayout } from "./lesson_layout.js" */
/** @import { Lesson } from "./types.js" */

import { button, element, fill, icon } from "../lib/dom.js";
import { busy, verdict } from "../lib/messages.js";
import { PATIENCE_MILLISECONDS } from "../lib/panel.js";
import { Attempt } from "./attempt.js";
import { DrillQueue } from "./drill_queue.js";

export class Practice {
  /** How many drills the learner has finished without being shown the answer. */
  #solved = 0;
  #layout;
  #queue;
  /** @type {Attempt | null} */
  #attempt = null;
  #isEntered = false;
  #isWaiting = false;
  #ticker = 0;

  /**
   * @param {LessonLayout} layout
   * @param {Lesson} lesson
   */
  constructor(layout, lesson) {
    this.#layout = layout;
    this.lesson = lesson;
    this.#queue = new DrillQueue(lesson.technique);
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
    this.#queue.cancel();
  }

  async next() {
    this.#attempt?.hide();
    this.#attempt = null;
    this.#isWaiting = true;
    this.#showWait();
    const next = await this.#queue.take();
    if (!next) return;
    this.#isWaiting = false;
    if ("drill" in next) this.#attempt = new Attempt(this.#layout, this.#host(), next.drill);
    if (!this.#isEntered) return;
    clearTimeout(this.#ticker);
    if ("failure" in next) this.#offerAgain("No drill this time", next.failure);
    else this.#attempt?.show();
  }

  /** @returns {Host} */
  #host() {
    const { technique, spotting } = this.lesson;
    const next = async () => {
      await this.next();
      this.#layout.reveal();
    };
    return {
      technique,
      spotting,
      onSolved: () => {
        this.#solved += 1;
      },
      onward: () => button(["Next drill", icon("forward")], next, { class: "button primary" }),
      footer: (isOver) =>
        element(
          "div",
          { class: "row spread tally" },
          element("span", { class: "eyebrow" }, `${this.#solved} solved`),
          !isOver && button("Skip this one", next, { class: "button small quiet" }),
        ),
    };
  }

  #showWait() {
    const layout = this.#layout;
    const started = performance.now();
    const clock = element("p", { class: "muted" });
    const tick = () => {
      const seconds = Math.floor((performance.now() - started) / 1000);
      fill(clock, `Making puzzles until one calls for it: ${seconds} s so far.`);
      this.#ticker = setTimeout(tick, 1000);
    };
    layout.wait(this.lesson.example.puzzle);
    layout.say();
    this.#ticker = setTimeout(() => {
      layout.say(
        busy("Finding a drill…", () => this.#cancel()),
        clock,
      );
      tick();
    }, PATIENCE_MILLISECONDS);
  }

  #cancel() {
    clearTimeout(this.#ticker);
    this.#queue.cancel();
    this.#isWaiting = false;
    this.#offerAgain("Cancelled", "Every drill is a new puzzle, and some take longer to find.");
  }

  /**
   * @param {string} headline
   * @param {string} detail
   */
  #offerAgain(headline, detail) {
    const again = button("Find a drill", () => this.next(), { class: "button primary" });
    this.#layout.say(verdict("plain", "clock", headline, detail));
    this.#layout.offer([again]);
  }
}

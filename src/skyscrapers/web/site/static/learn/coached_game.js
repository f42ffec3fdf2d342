/** A game in which a wrong number is never written in, but is answered with its reason. */

/** @import { View } from "../board/board.js" */
/** @import { Problem, Step } from "../lib/types.js" */
/** @import { Game } from "../play/game.js" */
/** @import { LessonLayout } from "./lesson_layout.js" */
/** @import { PageHost } from "./types.js" */

import { Pad } from "../board/pad.js";
import { spoken } from "../board/slot.js";
import { announce, dismissNote, notify } from "../lib/announce.js";
import { assign, button, byId, element } from "../lib/dom.js";
import { at, isClue, withEntry } from "../lib/puzzle.js";
import { valueAt } from "../play/game.js";
import { tidied } from "../play/marks.js";
import { stepCard } from "../steps/step.js";

/** @typedef {{ against: Problem | null, for: Problem | null, step: Step | null }} Reasons */

export class CoachedGame {
  /** @type {Partial<View>} What the panel's present words add to the board. */
  overlay = {};
  #keys = element("div");
  #pad;

  /**
   * @param {LessonLayout} layout
   * @param {Game} game
   * @param {PageHost} host
   */
  constructor(layout, game, host) {
    this.layout = layout;
    this.game = game;
    this.host = host;
    layout.open(game.deal.puzzle);
    this.#pad = new Pad(this.#keys, layout.board);
    // The board would type in its first cell, which a beginner never meant.
    const guard = (/** @type {Event} */ press) => {
      if (layout.board.selection.length) return;
      press.stopPropagation();
      notify("Select a cell first, and then its number.");
    };
    this.#keys.addEventListener("click", guard, { capture: true });
  }

  /** The puzzle with the marks that the learner sees. */
  get shown() {
    return tidied(this.game.puzzle, this.game.deal.houses);
  }

  /**
   * Take the keys, and show the pad above some buttons.
   * @param {HTMLElement[]} actions
   * @param {() => void} [onEnter]
   */
  listen(actions, onEnter = () => {}) {
    this.layout.listen({
      onValue: ([name], value, pencil) => this.#type(name, value, pencil),
      onLocked: (name) =>
        notify(isClue(name) ? "That is a clue. Select a cell of the grid." : `${name} is given.`),
      onSelect: () => (this.overlay.flags ? this.rest() : this.render()),
      onActivate: () => this.overlay.picture && this.rest(),
      onEnter,
    });
    const back = button("Back to the puzzle", () => this.#resume(), { class: "button way-back" });
    this.layout.offer([...actions, back], [this.#keys]);
  }

  hide() {
    dismissNote();
  }

  /** @returns {Partial<View>} What each kind of page adds to the board. */
  decoration() {
    return {};
  }

  /** What the panel says unasked. */
  introduce() {}

  /**
   * A number or Erase, pressed on a cell.
   * @param {string} _name
   * @param {number} _value
   * @param {boolean} _pencil
   */
  enter(_name, _value, _pencil) {}

  render() {
    const { board } = this.layout;
    const { ring } = board.view;
    board.show({ puzzle: this.shown, ring, locked: true, ...this.decoration(), ...this.overlay });
    assign(byId("board-card"), { "data-pencil": board.pencil });
    this.#pad.refresh();
  }

  /** Drop the last answer. */
  rest() {
    this.layout.cancel();
    this.overlay = {};
    this.introduce();
    this.render();
  }

  #resume() {
    this.rest();
    this.layout.board.focus();
  }

  /** @param {Partial<View>} changes */
  show(changes) {
    this.overlay = { ...this.overlay, ...changes };
    this.render();
  }

  /**
   * @param {string} name
   * @param {number} value
   */
  isRight(name, value) {
    return at(this.game.deal.solution, name) === value;
  }

  /**
   * @param {object} question
   * @param {string} label What the panel says while it waits.
   */
  ask(question, label) {
    return this.layout.ask("coach", { ...this.host.place, ...question }, label);
  }

  /**
   * The number stands in its cell only for as long as the reason is read.
   * @param {string} cell
   * @param {number} value
   * @param {string} [reason] If it is known without asking.
   */
  refuseEntry(cell, value, reason = "") {
    this.overlay = { puzzle: withEntry(this.shown, cell, value) };
    const lead = `${cell} cannot be ${spoken(value)}.`;
    if (reason) this.#explain(lead, { message: reason, where: [cell] });
    else this.#findReason(lead, cell, value, "against");
  }

  /**
   * @param {string} cell
   * @param {number} value
   * @param {boolean} isRubbedOut If not, it is being added.
   */
  refuseMark(cell, value, isRubbedOut) {
    this.overlay = {};
    const lead = `${cell} ${isRubbedOut ? "could still" : "cannot"} be ${spoken(value)}.`;
    this.#findReason(lead, cell, value, isRubbedOut ? "for" : "against");
  }

  /**
   * @param {string} lead
   * @param {string} cell
   * @param {number} value
   * @param {"against" | "for"} side
   */
  async #findReason(lead, cell, value, side) {
    this.show({ flags: [{ message: lead, where: [cell] }] });
    const puzzle = { ...this.game.puzzle, candidates: undefined };
    const question = { question: "value", puzzle, cell, value };
    /** @type {Reasons | null} */
    const reasons = await this.ask(question, `${lead} Finding the reason…`);
    const problem = reasons?.[side];
    if (problem) this.#explain(lead, problem, side === "against" ? reasons.step : null);
  }

  /**
   * @param {string} lead
   * @param {Problem} problem
   * @param {Step | null} [step] The reason as a step, which can be drawn.
   */
  #explain(lead, problem, step) {
    const draw = (/** @type {string | null} */ picture) => this.show({ picture });
    const unfold = () => step && this.tell(stepCard(step, draw));
    const words = [element("strong", {}, lead), ` ${problem.message}`];
    this.layout.cancel();
    this.show({ flags: [problem] });
    const offer = step && button("Show why", unfold, { class: "button small" });
    this.tell(element("p", { class: "callout", "data-tone": "bad" }, offer, ...words));
    announce(`${lead} ${problem.message}`);
  }

  /** @param {...HTMLElement} parts An answer, which the next move clears. */
  tell(...parts) {
    this.layout.say(...parts);
    this.layout.reveal();
  }

  /**
   * @param {string} name
   * @param {number} value
   * @param {boolean} pencil
   */
  #type(name, value, pencil) {
    dismissNote();
    const there = valueAt(this.game.puzzle, name);
    // Erase means the wrong number on show, and not the marks under it.
    if (!value && this.overlay.puzzle) this.rest();
    else if (!value || !there) this.enter(name, value, pencil);
    else notify(`${name} is ${spoken(there)} already, and that is right.`);
  }
}

/** One small task in a guided puzzle: fill some cells, or put one cell's pencil marks right. */

/** @import { LessonLayout } from "./lesson_layout.js" */
/** @import { PageHost, TaskPage } from "./types.js" */

import { announce } from "../lib/announce.js";
import { button, element, icon } from "../lib/dom.js";
import { verdict } from "../lib/messages.js";
import { at, withEntry, withMarks, withMarkToggled } from "../lib/puzzle.js";
import { Game, valueAt } from "../play/game.js";
import { withRoomFor } from "../play/marks.js";
import { CoachedGame } from "./coached_game.js";

export class GuidedTask extends CoachedGame {
  #page;
  /** @type {[string, number[]] | undefined} The cell to pencil in, and the marks wanted there. */
  #pencil;

  /**
   * @param {LessonLayout} layout
   * @param {TaskPage} page
   * @param {PageHost} host
   */
  constructor(layout, page, host) {
    super(layout, new Game(page.deal), host);
    this.#page = page;
    [this.#pencil] = Object.entries(page.pencil);
    layout.board.pencil = Boolean(this.#pencil);
    this.listen([button([icon("eye"), "Show me"], () => this.#giveAway())]);
    this.rest();
    this.#point();
    layout.board.focus();
    announce(`${page.title}. ${page.text}`);
  }

  /** @override */
  decoration() {
    const { highlights = [], shaded, find } = this.#page;
    return { highlights: find ? highlights : [...highlights, ...this.#open], shaded };
  }

  /** @override */
  introduce() {
    this.layout.say(element("h2", {}, this.#page.title), element("p", {}, this.#page.text));
  }

  /**
   * The task stays in sight under the reason.
   * @override
   * @param {...HTMLElement} parts
   */
  tell(...parts) {
    super.tell(...parts, element("p", {}, this.#page.text));
  }

  /**
   * @override
   * @param {string} name
   * @param {number} value
   */
  enter(name, value) {
    if (!value) this.rest();
    else if (this.#pencil) this.#mark(name, value, this.#pencil);
    else if (!withRoomFor(this.game, [name], value).length) this.refuseEntry(name, value);
    else if (!this.#open.includes(name)) this.#redirect(name);
    else if (this.isRight(name, value)) this.#play(withEntry(this.game.puzzle, name, value));
    else this.refuseEntry(name, value, this.#page.why);
  }

  /** The cells that are still to be done. */
  get #open() {
    const { puzzle } = this.game;
    if (!this.#pencil) return this.#page.fill.filter((name) => !valueAt(puzzle, name));
    const [name, marks] = this.#pencil;
    return `${at(puzzle.candidates, name)}` === `${marks}` ? [] : [name];
  }

  /**
   * @param {string} name
   * @param {number} value
   * @param {[string, number[]]} wanted
   */
  #mark(name, value, [cell, marks]) {
    const { puzzle } = this.game;
    const isThere = Boolean(at(puzzle.candidates, name)?.includes(value));
    if (name !== cell) this.#redirect(name);
    else if (isThere !== marks.includes(value)) this.#play(withMarkToggled(puzzle, [name], value));
    else this.refuseMark(name, value, isThere);
  }

  /** @param {string} name A cell that the task is not about. */
  #redirect(name) {
    const [cell] = this.#open;
    const words = `This step is not about ${name}, but about the yellow cell, ${cell}.`;
    this.rest();
    this.show({ highlights: [cell] });
    this.tell(element("p", { class: "callout", "data-tone": "warning" }, words));
    announce(words);
  }

  #giveAway() {
    const { puzzle, deal } = this.game;
    const [name] = this.#open;
    if (this.#pencil) this.#play(withMarks(puzzle, ...this.#pencil), true);
    else this.#play(withEntry(puzzle, name, at(deal.solution, name)), true);
  }

  /**
   * @param {Game["puzzle"]} puzzle
   * @param {boolean} [wasShown]
   */
  #play(puzzle, wasShown = false) {
    const { layout } = this;
    this.game.play({ puzzle });
    this.rest();
    if (this.#open.length) return this.#point();
    const { praise } = this.#page;
    layout.listen({});
    layout.say(
      wasShown
        ? verdict("plain", "eye", "Like this", praise)
        : verdict("good", "check", "Right", praise),
    );
    layout.offerOnward(this.host.finish());
  }

  #point() {
    if (!this.#page.find) this.layout.board.select(this.#open.slice(0, 1));
  }
}

/** The puzzle that ends a stage. Its hints keep to the techniques that have been taught. */

/** @import { Hint } from "../steps/hint.js" */
/** @import { State } from "../play/game.js" */
/** @import { LessonLayout } from "./lesson_layout.js" */
/** @import { PageHost, PuzzlePage } from "./types.js" */

import { announce } from "../lib/announce.js";
import { assign, button, byId, element, setAvailable } from "../lib/dom.js";
import { counted, verdict } from "../lib/messages.js";
import { at, complete } from "../lib/puzzle.js";
import { tool } from "../play/controls.js";
import { valueAt } from "../play/game.js";
import { filled, stepped, typed, withRoomFor } from "../play/marks.js";
import { trusted } from "../play/mistakes.js";
import { deepenHint, hintView } from "../steps/hint.js";
import { CoachedGame } from "./coached_game.js";
import { lessonLink } from "./link.js";
import { savedGameOf } from "./progress.js";

export class StagePuzzle extends CoachedGame {
  #page;
  #save;
  #undo = tool("undo", "Undo", () => this.game.history.undo() && this.#turn());
  #pencil = tool("pencil", "Pencil", () => this.#togglePencil());

  /**
   * @param {LessonLayout} layout
   * @param {PuzzlePage} page
   * @param {PageHost} host
   */
  constructor(layout, page, host) {
    const { game, save } = savedGameOf(page.deal);
    super(layout, game, host);
    this.#page = page;
    this.#save = save;
    const rules = page.deal.rules.map((rule) => element("p", {}, rule));
    byId("onward").append(element("h2", {}, "The rules"), ...rules);
    if (game.isSolved) this.#congratulate();
    else this.#start();
  }

  /** @override */
  decoration() {
    const [name] = this.layout.board.selection;
    return { digit: this.game.cells.includes(name) ? valueAt(this.game.puzzle, name) : null };
  }

  /** @override */
  introduce() {
    const words = [element("strong", {}, "Now solve a whole puzzle. "), this.#page.text];
    if (this.#page.has_routine)
      words.push(" Fast forward does the steps of earlier stages for you.");
    this.layout.say(element("p", {}, ...words));
  }

  /** @override */
  render() {
    super.render();
    setAvailable(this.#undo, this.game.history.canUndo);
    this.#pencil.ariaPressed = `${this.layout.board.pencil}`;
  }

  /**
   * @override
   * @param {string} name
   * @param {number} value
   * @param {boolean} pencil
   */
  enter(name, value, pencil) {
    const { game } = this;
    const isMarked = at(this.shown.candidates, name)?.includes(value);
    if (value && !pencil && !this.isRight(name, value)) this.refuseEntry(name, value);
    else if (value && pencil && !withRoomFor(game, [name], value).length) {
      this.refuseMark(name, value, false);
    } else if (pencil && isMarked && game.full.includes(name) && this.isRight(name, value)) {
      this.refuseMark(name, value, true);
    } else this.#play(typed(game, [name], value, pencil));
  }

  #start() {
    const tools = element(
      "div",
      { class: "play-tools", role: "group", "aria-label": "Tools" },
      this.#undo,
      this.#pencil,
      tool("marks", "Fill marks", () => this.#play(filled(this.game, true))),
      this.#page.has_routine && tool("skip", "Fast forward", () => this.#fastForward()),
      assign(
        tool("bulb", "Hint", () => this.#hint()),
        { class: "button primary" },
      ),
    );
    // As on the pad, a press leaves the keyboard on the board.
    tools.addEventListener("mousedown", (event) => event.preventDefault());
    this.listen([tools], () => this.#togglePencil());
    this.rest();
    this.layout.board.focus();
    announce(`${this.#page.title}. ${this.#page.text}`);
  }

  #togglePencil() {
    const { board } = this.layout;
    board.pencil = !board.pencil;
    announce(`Pencil ${board.pencil ? "on" : "off"}.`);
    this.render();
  }

  /** @param {Partial<State>} next */
  #play(next) {
    this.game.play(next);
    this.#turn();
  }

  #turn() {
    this.#save();
    if (this.game.isSolved) this.#congratulate();
    else this.rest();
  }

  #congratulate() {
    const { layout, game } = this;
    const again = () => {
      game.history.goTo(0);
      this.#save();
      this.#start();
    };
    layout.cancel();
    this.overlay = {};
    layout.board.pencil = false;
    layout.listen({});
    this.render();
    layout.say(
      verdict("good", "check", "Solved", "That completes this stage."),
      element("div", {}, button("Solve it again", again, { class: "button small" })),
    );
    layout.offerOnward(this.host.finish());
  }

  async #hint() {
    if (deepenHint()) return;
    this.rest();
    /** @type {Hint | null} */
    const reply = await this.ask({ question: "hint", puzzle: trusted(this.game) }, "Looking…");
    if (!reply) return;
    this.tell(
      hintView(reply, {
        draw: (picture) => this.show({ picture }),
        highlight: (highlights) => this.show({ highlights, highlightLabel: "look here" }),
        flag: (flags) => this.show({ flags }),
        apply: (after, step) => {
          this.#play(stepped(this.game, step, after));
          if (!this.game.isSolved) this.layout.board.focus();
        },
        lesson: lessonLink,
      }),
    );
  }

  async #fastForward() {
    this.rest();
    const reply = await this.ask({ question: "routine", puzzle: trusted(this.game) }, "Working…");
    if (!reply) return;
    const { entries, candidates } = complete(reply.puzzle);
    this.#play({ puzzle: { ...this.game.puzzle, entries, candidates }, full: this.game.cells });
    if (this.game.isSolved) return;
    const detail = `The next step needs what this stage teaches. ${this.#page.text}`;
    const done = reply.steps ? `${counted(reply.steps, "step")} done` : "Nothing to skip";
    this.tell(verdict("plain", "skip", done, detail));
  }
}

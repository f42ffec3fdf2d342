/** The list of a Sudoku's patterns, or of everything that one digit allows. */

/** @import { Problem, Puzzle, SparsePuzzle, Status, Step } from "../lib/types.js" */
/** @import { Stage } from "./move.js" */
/** @import { Editor } from "./editor.js" */

import { toggle } from "../lib/choices.js";
import { button, element, icon, isForField } from "../lib/dom.js";
import { digitOf } from "../lib/keyboard.js";
import { counted, problemList, verdict } from "../lib/messages.js";
import { mistakesView } from "../steps/hint.js";
import { hint, offerToDiagnose } from "./explaining.js";
import { Judge } from "./judge.js";
import { applyAll, byDigit, moveList } from "./move.js";

/**
 * @typedef {object} Report The reply of the `patterns` route.
 * @property {Step[]} steps
 * @property {{ steps: number[] }[]} groups
 * @property {Problem[]} warnings
 * @property {number} [advanced]
 * @property {SparsePuzzle} [puzzle]
 * @property {Status} status
 * @property {number[]} digits Every digit that has a pattern, whichever was asked for.
 * @property {boolean} has_easier_step
 * @property {{ state: string }[]} [outlook] Only a complete list has this and the next two.
 * @property {string[]} [in_brief]
 * @property {SparsePuzzle} [after]
 */

export class Patterns {
  /** @type {number | null} */
  digit = null;
  #editor;
  #complete = this.#switch("Everything that one digit allows");
  #grouped = this.#switch("Grouped patterns");
  #twoCandidates = this.#switch("Two-candidate Empty Rectangles");

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    // While cells are being picked, a digit has nothing to be written in.
    document.addEventListener("keydown", (event) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || isForField(event));
      const digit = editor.onPick && isPlain && digitOf(event)?.digit;
      if (digit && digit <= editor.puzzle.size) this.choose(digit);
    });
  }

  /** @param {number | null} digit */
  choose(digit) {
    this.digit = digit;
    this.#editor.render();
    this.#editor.askAgain?.();
  }

  /** @param {string} label */
  #switch(label) {
    const made = toggle(label, false, async () => {
      await this.#editor.askAgain?.();
      made.input.focus({ preventScroll: true });
    });
    return made;
  }

  get #options() {
    return {
      digit: this.digit,
      complete: this.#complete.input.checked,
      grouped: this.#grouped.input.checked,
      two_candidate_er: this.#twoCandidates.input.checked,
    };
  }

  /** @param {Puzzle} [skipFrom] Play the easier moves from this position first. */
  async list(skipFrom = undefined) {
    const editor = this.#editor;
    if (editor.onPick) editor.pick(null);
    const skipping = skipFrom && { puzzle: skipFrom, advance: true };
    const request = { ...this.#options, ...skipping, mistakes_first: true };
    /** @type {Report | { mistakes: Problem[] } | null} */
    const report = await editor.ask("patterns", request, "Looking…");
    if (!report) return;
    const isSound = !("mistakes" in report);
    if (isSound && report.advanced !== undefined && report.puzzle) editor.advanceTo(report.puzzle);
    editor.dismiss();
    editor.show({ flags: isSound ? report.warnings : report.mistakes });
    if (isSound) {
      editor.askAgain = () => this.list();
      const narrower = report.outlook ? [] : [this.#grouped.root, this.#twoCandidates.root];
      const answer = byDigit(
        report.warnings.length > 0 && problemList(report.warnings),
        offerToDiagnose(editor, report.status, () => this.list()),
        ...(report.groups.length ? this.#found(report) : this.#nothingFound(report)),
        element("div", {}, this.#complete.root, ...narrower),
      );
      editor.say(answer);
    } else {
      editor.say(mistakesView(report.mistakes));
    }
    editor.reveal();
  }

  /** Let the user pick cells, and judge them as they are picked. */
  ask() {
    new Judge(this.#editor, this.#stage, () => this.digit).start();
  }

  /** @param {Report} report */
  #found(report) {
    const { steps, groups, advanced, in_brief, after } = report;
    const moves = groups.map((group) => group.steps.map((index) => steps[index]));
    const lead = advanced ? `This is after ${counted(advanced, "easier step")}. ` : "";
    const headline = `${counted(groups.length, "pattern move")}${this.#onDigit}`;
    const skip = this.#skipButton(report);
    const need = skip
      ? "None is needed yet: easier moves are left."
      : "Choose one to see it drawn.";
    return [
      verdict("good", "search", headline, `${lead}${need}`),
      skip && element("div", {}, skip),
      moveList(moves, this.#stage),
      in_brief && element("p", {}, in_brief.join(" ")),
      after && moves.length > 1 && applyAll(after, this.#stage),
    ];
  }

  /** @param {Report} report */
  #skipButton({ has_easier_step, status }) {
    if (!has_easier_step || status === "none") return null;
    const skip = () => this.list(this.#editor.puzzle);
    return button([icon("skip"), "Skip ahead to the pattern that is needed"], skip);
  }

  /** @param {Report} report */
  #nothingFound(report) {
    const editor = this.#editor;
    const { advanced, digits, status } = report;
    const { givens, entries } = editor.puzzle;
    const after = advanced ? ` after ${counted(advanced, "easier step")}` : "";
    if (givens.flat().every((given, cell) => given || entries.flat()[cell])) {
      return [verdict("good", "check", "Solved", `The grid is full${after}. It needs no pattern.`)];
    }
    const skip = this.#skipButton(report);
    if (report.outlook) return this.#nothingMore(report, skip);
    const headline = `No pattern${this.#onDigit} here`;
    const further = button("Try every placement", () => this.#complete.input.click(), {
      title: "Find out whether any reasoning about one digit can remove a candidate",
    });
    if (digits.length) {
      const others = new Intl.ListFormat("en-GB").format(digits.map(String));
      const where = `There is none${this.#onDigit}${after}, but there ${digits.length > 1 ? "are" : "is"} on ${others}.`;
      const shows = digits.map((digit) =>
        button(`Show ${digit}`, () => this.choose(digit), { class: "button small" }),
      );
      const ways = element("div", { class: "row" }, ...shows, skip, further);
      return [verdict("plain", "search", headline, where), ways];
    }
    if (status === "none") return [verdict("plain", "search", headline)];
    const why = skip
      ? "Patterns tend to appear once the easier moves have been played."
      : `The easier moves have run out${after}. A hint will find another technique.`;
    const way = skip ?? button("Get a hint", () => hint(editor));
    return [
      verdict("plain", "search", headline, why),
      element("div", { class: "row" }, way, further),
    ];
  }

  /**
   * @param {Report} report
   * @param {HTMLElement | null} skip
   */
  #nothingMore({ outlook = [], in_brief = [] }, skip) {
    const isSure = outlook.every(({ state }) => state === "nothing" || state === "placed");
    const headline = isSure
      ? `Nothing more on ${this.digit ?? "any one digit"}`
      : "No removal was found";
    const way = skip ?? button("Get a hint", () => hint(this.#editor));
    return [verdict("plain", "search", headline, in_brief.join(" ")), element("div", {}, way)];
  }

  /** @returns {Stage} */
  get #stage() {
    const editor = this.#editor;
    return {
      draw: (picture) => editor.show({ picture }),
      apply: (after) => {
        editor.advanceTo(after);
        this.list();
      },
      skip: (after) => this.list(after),
      reveal: (part) => editor.reveal(part),
    };
  }

  get #onDigit() {
    return this.digit ? ` on ${this.digit}` : "";
  }
}

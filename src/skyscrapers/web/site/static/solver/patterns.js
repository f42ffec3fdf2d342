/** The list of a Sudoku's patterns, and the question "is this a pattern?". */

/** @import { Problem, Puzzle, SparsePuzzle, Status, Step } from "../lib/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Stage } from "./move.js" */
/** @import { Editor } from "./editor.js" */

import { toggle } from "../lib/choices.js";
import { button, element, fill, icon, isForField } from "../lib/dom.js";
import { digitOf } from "../lib/keyboard.js";
import { counted, problemList, verdict } from "../lib/messages.js";
import { mistakesView } from "../steps/hint.js";
import { hint, offerToDiagnose } from "./explaining.js";
import { moveCard, summary } from "./move.js";

const MOVE = { class: "item pattern", "aria-expanded": "false" };

/**
 * @typedef {object} Report The reply of the `patterns` route.
 * @property {Step[]} steps
 * @property {Group[]} groups
 * @property {Problem[]} warnings
 * @property {number} [advanced]
 * @property {SparsePuzzle} [puzzle]
 * @property {Status} status
 * @property {number[]} digits Every digit that has a pattern, whichever was asked for.
 * @property {boolean} has_easier_step
 */

/** @typedef {{ names: string[], steps: number[] }} Group */
/** @typedef {{ valid: boolean, message: string, where: string[], steps: Step[] }} Judgement */

export class Patterns {
  /** @type {number | null} */
  digit = null;
  #editor;
  #twoCandidates = toggle("Two-candidate Empty Rectangles", false, async () => {
    await this.#editor.askAgain?.();
    this.#twoCandidates.input.focus({ preventScroll: true });
  });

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

  get #options() {
    return { digit: this.digit, two_candidate_er: this.#twoCandidates.input.checked };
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
      this.#say(
        report.warnings.length > 0 && problemList(report.warnings),
        offerToDiagnose(editor, report.status, () => this.list()),
        ...(report.groups.length ? this.#found(report) : this.#nothingFound(report)),
        this.#twoCandidates.root,
      );
    } else {
      editor.say(mistakesView(report.mistakes));
    }
    editor.reveal();
  }

  /** @param {...Child} parts An answer that depends on the digit, whose bar a phone then keeps. */
  #say(...parts) {
    this.#editor.say(element("div", { class: "stack by-digit" }, ...parts));
  }

  /** Let the user pick cells, and judge them as they are picked. */
  ask() {
    const editor = this.#editor;
    editor.dismiss();
    if (!editor.hasWholeMap()) return;
    editor.pick(() => this.#judge());
    editor.askAgain = () => this.#judge();
    editor.board.focus();
    this.#judge().then(() => editor.reveal());
  }

  async #judge() {
    const editor = this.#editor;
    const cells = editor.board.selection;
    editor.show({ picture: null, highlights: [] });
    if (!this.digit || cells.length < 2) {
      const next = this.digit
        ? `Select the cells whose ${this.digit}s make the pattern: tap them, or press Space.`
        : "Choose a digit in the bar, or type it. Then select the cells that make the pattern.";
      editor.cancel();
      this.#say(verdict("plain", "select", "Is this a pattern?", next));
      return;
    }
    /** @type {Judgement | null} */
    const judgement = await editor.ask("judge", { ...this.#options, cells }, "Checking…");
    if (!judgement) return;
    const { valid, message, where, steps } = judgement;
    if (!valid) editor.show({ highlights: where, highlightLabel: "does not fit" });
    const card = valid && moveCard(steps, this.#stage);
    const heading = valid
      ? verdict("good", "check", "Yes, that is a pattern", message)
      : verdict("warning", "select", "Not a pattern so far", message);
    this.#say(heading, card, this.#twoCandidates.root);
  }

  /** @param {Report} report */
  #found(report) {
    const { steps, groups, advanced } = report;
    const moves = groups.map(({ names, steps: indexes }) => {
      const instances = indexes.map((index) => steps[index]);
      const head = button(summary(names, instances[0]), () => choose(head), MOVE);
      return { head, instances, body: element("div", { class: "stack" }) };
    });
    /** @param {HTMLElement} pressed */
    const choose = (pressed) => {
      this.#editor.show({ picture: null });
      for (const { head, body, instances } of moves) {
        const opens = head === pressed && head.ariaExpanded === "false";
        head.ariaExpanded = `${opens}`;
        fill(body, opens && moveCard(instances, this.#stage));
      }
      this.#editor.reveal(pressed.parentElement ?? pressed);
    };
    const rows = moves.map(({ head, body }) => element("li", { class: "move" }, head, body));
    const lead = advanced ? `This is after ${counted(advanced, "easier step")}. ` : "";
    const headline = `${counted(groups.length, "pattern move")}${this.#onDigit}`;
    const skip = this.#skipButton(report);
    const need = skip
      ? "None is needed yet: easier moves are left."
      : "Choose one to see it drawn.";
    return [
      verdict("good", "search", headline, `${lead}${need}`),
      skip && element("div", {}, skip),
      element("ul", { class: "items" }, ...rows),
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
    const headline = `No pattern${this.#onDigit} here`;
    const skip = this.#skipButton(report);
    if (digits.length) {
      const others = new Intl.ListFormat("en-GB").format(digits.map(String));
      const where = `There is none${this.#onDigit}${after}, but there ${digits.length > 1 ? "are" : "is"} on ${others}.`;
      const shows = digits.map((digit) =>
        button(`Show ${digit}`, () => this.choose(digit), { class: "button small" }),
      );
      const ways = element("div", { class: "row" }, ...shows, skip);
      return [verdict("plain", "search", headline, where), ways];
    }
    if (status === "none") return [verdict("plain", "search", headline)];
    const why = skip
      ? "Patterns tend to appear once the easier moves have been played."
      : `The easier moves have run out${after}. A hint will find another technique.`;
    const way = skip ?? button("Get a hint", () => hint(editor));
    return [verdict("plain", "search", headline, why), element("div", {}, way)];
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
    };
  }

  get #onDigit() {
    return this.digit ? ` on ${this.digit}` : "";
  }
}

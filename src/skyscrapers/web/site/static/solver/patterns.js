/** The list of a Sudoku's patterns, and the question "is this a pattern?". */

/** @import { Problem, Puzzle, SparsePuzzle, Step } from "../lib/types.js" */
/** @import { Stage } from "./move.js" */
/** @import { Editor } from "./editor.js" */

import { toggle } from "../lib/choices.js";
import { button, element, fill, icon } from "../lib/dom.js";
import { counted, problemList, verdict } from "../lib/messages.js";
import { complete } from "../lib/puzzle.js";
import { hint } from "./explaining.js";
import { moveCard, summary } from "./move.js";

const MOVE = { class: "item pattern", "aria-expanded": "false" };

/**
 * @typedef {object} Report The reply of the `patterns` route.
 * @property {Step[]} steps
 * @property {Group[]} groups
 * @property {Problem[]} warnings
 * @property {number} [advanced]
 * @property {SparsePuzzle} [puzzle]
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
  }

  get #options() {
    return { digit: this.digit, two_candidate_er: this.#twoCandidates.input.checked };
  }

  /** @param {Puzzle} [skipFrom] Play the easier moves from this position first. */
  async list(skipFrom = undefined) {
    const editor = this.#editor;
    if (editor.onPick) editor.pick(null);
    const skipping = skipFrom && { puzzle: skipFrom, advance: true };
    /** @type {Report | null} */
    const report = await editor.ask("patterns", { ...this.#options, ...skipping }, "Looking…");
    if (!report) return;
    if (report.puzzle) editor.edit(complete(report.puzzle));
    editor.dismiss();
    editor.askAgain = () => this.list();
    if (report.warnings.length) editor.show({ flags: report.warnings });
    editor.say(
      report.warnings.length > 0 && problemList(report.warnings),
      ...(report.groups.length ? this.#found(report) : this.#nothingFound(report)),
      this.#twoCandidates.root,
    );
    editor.reveal();
  }

  /** Let the user pick cells, and judge them as they are picked. */
  ask() {
    const editor = this.#editor;
    editor.dismiss();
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
        ? `Select the cells whose ${this.digit}s make the pattern: click them, or press Space.`
        : "Choose a digit above the grid, then select the cells that make the pattern.";
      editor.cancel();
      editor.say(verdict("plain", "select", "Is this a pattern?", next));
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
    editor.say(heading, card, this.#twoCandidates.root);
  }

  /** @param {Report} report */
  #found({ steps, groups, advanced }) {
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
    return [
      verdict("good", "search", headline, `${lead}Choose one to see it drawn and explained.`),
      element("ul", { class: "items" }, ...rows),
    ];
  }

  /** @param {Report} report */
  #nothingFound({ advanced }) {
    const editor = this.#editor;
    const headline = `No pattern${this.#onDigit} here`;
    if (advanced === undefined) {
      const why = "Patterns tend to appear once the easier moves have been played.";
      const skip = button([icon("skip"), "Skip ahead to a pattern"], () =>
        this.list(editor.puzzle),
      );
      return [verdict("plain", "search", headline, why), skip];
    }
    const played = counted(advanced, "easier step");
    if (!editor.puzzle.candidates.flat().some(Boolean)) {
      return [verdict("good", "check", "Solved", `The grid is full after ${played}.`)];
    }
    const why = `The easier moves have run out, after ${played}. A hint will find another technique.`;
    return [verdict("plain", "search", headline, why), button("Get a hint", () => hint(editor))];
  }

  /** @returns {Stage} */
  get #stage() {
    const editor = this.#editor;
    return {
      draw: (picture) => editor.show({ picture }),
      apply: (after) => {
        editor.edit(after);
        this.list();
      },
      skip: (after) => this.list(after),
    };
  }

  get #onDigit() {
    return this.digit ? ` on ${this.digit}` : "";
  }
}

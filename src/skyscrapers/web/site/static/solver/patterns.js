/** The list of a Sudoku's patterns, and the question "is this a pattern?". */

/** @import { Problem, Puzzle, SparsePuzzle, Step } from "../lib/types.js" */
/** @import { Stage } from "./move.js" */
/** @import { Workbench } from "./workbench.js" */

import { toggle } from "../lib/choices.js";
import { button, element, fill, icon } from "../lib/dom.js";
import { counted, problemList, verdict } from "../lib/messages.js";
import { complete } from "../lib/puzzle.js";
import { hint } from "./coaching.js";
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
  #bench;
  #twoCandidates = toggle("Two-candidate Empty Rectangles", false, async () => {
    await this.#bench.askAgain?.();
    this.#twoCandidates.input.focus({ preventScroll: true });
  });

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
  }

  get #options() {
    return { digit: this.digit, two_candidate_er: this.#twoCandidates.input.checked };
  }

  /** @param {Puzzle} [skipFrom] Play the easier moves from this position first. */
  async list(skipFrom = undefined) {
    const bench = this.#bench;
    if (bench.onPick) bench.pick(null);
    const skipping = skipFrom && { puzzle: skipFrom, advance: true };
    /** @type {Report | null} */
    const report = await bench.ask("patterns", { ...this.#options, ...skipping }, "Looking…");
    if (!report) return;
    if (report.puzzle) bench.edit(complete(report.puzzle));
    bench.dismiss();
    bench.askAgain = () => this.list();
    if (report.warnings.length) bench.show({ flags: report.warnings });
    bench.say(
      report.warnings.length > 0 && problemList(report.warnings),
      ...(report.groups.length ? this.#found(report) : this.#nothingFound(report)),
      this.#twoCandidates.root,
    );
    bench.reveal();
  }

  /** Let the user pick cells, and judge them as they are picked. */
  ask() {
    const bench = this.#bench;
    bench.dismiss();
    bench.pick(() => this.#judge());
    bench.askAgain = () => this.#judge();
    bench.board.focus();
    this.#judge().then(() => bench.reveal());
  }

  async #judge() {
    const bench = this.#bench;
    const cells = bench.board.selection;
    bench.show({ picture: null, highlights: [] });
    if (!this.digit || cells.length < 2) {
      const next = this.digit
        ? `Select the cells whose ${this.digit}s make the pattern: click them, or press Space.`
        : "Choose a digit above the grid, then select the cells that make the pattern.";
      bench.cancel();
      bench.say(verdict("plain", "select", "Is this a pattern?", next));
      return;
    }
    /** @type {Judgement | null} */
    const judgement = await bench.ask("judge", { ...this.#options, cells }, "Checking…");
    if (!judgement) return;
    const { valid, message, where, steps } = judgement;
    if (!valid) bench.show({ highlights: where, highlightLabel: "does not fit" });
    const card = valid && moveCard(steps, this.#stage);
    const heading = valid
      ? verdict("good", "check", "Yes, that is a pattern", message)
      : verdict("warning", "select", "Not a pattern so far", message);
    bench.say(heading, card, this.#twoCandidates.root);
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
      this.#bench.show({ picture: null });
      for (const { head, body, instances } of moves) {
        const opens = head === pressed && head.ariaExpanded === "false";
        head.ariaExpanded = `${opens}`;
        fill(body, opens && moveCard(instances, this.#stage));
      }
      this.#bench.reveal(pressed.parentElement ?? pressed);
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
    const bench = this.#bench;
    const headline = `No pattern${this.#onDigit} here`;
    if (advanced === undefined) {
      const why = "Patterns tend to appear once the easier moves have been played.";
      const skip = button([icon("skip"), "Skip ahead to a pattern"], () => this.list(bench.puzzle));
      return [verdict("plain", "search", headline, why), skip];
    }
    const played = counted(advanced, "easier step");
    if (!bench.puzzle.candidates.flat().some(Boolean)) {
      return [verdict("good", "check", "Solved", `The grid is full after ${played}.`)];
    }
    const why = `The easier moves have run out, after ${played}. A hint will find another technique.`;
    return [verdict("plain", "search", headline, why), button("Get a hint", () => hint(bench))];
  }

  /** @returns {Stage} */
  get #stage() {
    const bench = this.#bench;
    return {
      draw: (picture) => bench.show({ picture }),
      apply: (after) => {
        bench.edit(after);
        this.list();
      },
      skip: (after) => this.list(after),
    };
  }

  get #onDigit() {
    return this.digit ? ` on ${this.digit}` : "";
  }
}

/** What the bench says of a draft as it changes: its solutions first, and then its logic. */

/** @import { View } from "../board/board.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Grid, Puzzle, SparsePuzzle, Status, Step } from "../lib/types.js" */
/** @import { Editor } from "./editor.js" */

import { announce } from "../lib/announce.js";
import { Channel, call, LONGEST_TIME_LIMIT, messageOf } from "../lib/api.js";
import { button, element } from "../lib/dom.js";
import { counted, verdict } from "../lib/messages.js";
import { cellName, complete, hasNumbers } from "../lib/puzzle.js";
import { stepCard } from "../steps/step.js";
import { diagnose } from "./answers.js";
import { mapFaults } from "./region_map.js";
import { welcome } from "./welcome.js";

/**
 * @typedef {object} Survey The reply of the `survey` route.
 * @property {Status} status
 * @property {Grid[]} solutions
 * @property {number} [count]
 * @property {boolean} [count_complete]
 * @property {string[]} [settled]
 * @property {string[]} [redundant]
 * @property {string[]} [conflict]
 */

/**
 * @typedef {object} Reach The reply of the `reach` route.
 * @property {string} message
 * @property {string[]} filled
 * @property {SparsePuzzle | null} stalled_at
 * @property {string | null} difficulty
 * @property {Step | null} bottleneck
 */

/** @typedef {{ puzzle: Puzzle, survey?: Survey, reach?: Reach, failure?: string }} Findings */

const SURVEY_SECONDS = 3;
/** Stopping a search costs the static site a worker, so one starts only when typing pauses. */
const PAUSE_MILLISECONDS = 300;

export class DraftReport {
  #editor;
  /** @type {Findings | null} They may be those of an earlier draft. */
  #findings = null;
  /** @type {Puzzle | null} */
  #followed = null;
  /** The last survey, which is short and is left to end. */
  #surveying = Promise.resolve();
  #logic = new Channel();

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** Start on the editor's puzzle, if it is a new one. */
  follow() {
    const { puzzle } = this.#editor;
    if (puzzle === this.#followed) return;
    this.#followed = puzzle;
    this.#logic.cancel();
    if (!hasNumbers(puzzle) || mapFaults(puzzle.regions).length) this.#findings = null;
    else this.#surveying = this.#surveying.then(() => this.#survey(puzzle, SURVEY_SECONDS));
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number} time_limit
   */
  async #survey(puzzle, time_limit) {
    if (puzzle !== this.#followed) return;
    try {
      const survey = await call("survey", { puzzle, time_limit });
      this.#show({ puzzle, survey });
      setTimeout(() => this.#reach(puzzle, survey), PAUSE_MILLISECONDS);
    } catch (error) {
      this.#show({ puzzle, failure: messageOf(error) });
    }
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Survey} survey
   */
  async #reach(puzzle, survey) {
    if (puzzle !== this.#followed || !["unique", "multiple"].includes(survey.status)) return;
    const time_limit = survey.status === "unique" ? LONGEST_TIME_LIMIT : SURVEY_SECONDS * 2;
    try {
      const reach = await this.#logic.call("reach", { puzzle, time_limit });
      if (reach) this.#show({ puzzle, survey, reach });
    } catch (error) {
      this.#show({ puzzle, survey, failure: messageOf(error) });
    }
  }

  /** @param {Findings} findings */
  #show(findings) {
    const editor = this.#editor;
    if (findings.puzzle !== this.#followed) return;
    this.#findings = findings;
    if (editor.isIdle) editor.idle();
    editor.render();
    if (editor.isIdle && editor.bench.state.isOn) announce(headline(findings));
  }

  /** @returns {Partial<View>} The settled cells in grey, and the spare or clashing numbers. */
  view() {
    const survey = this.#findings?.puzzle === this.#editor.puzzle && this.#findings.survey;
    if (!survey) return {};
    const { status, solutions, settled = [], redundant, conflict: where } = survey;
    const isKnown = (/** @type {string} */ name) => status === "unique" || settled.includes(name);
    const answer = solutions[0]?.map((line, row) =>
      line.map((value, column) => (isKnown(cellName(row, column)) ? value : 0)),
    );
    const flags = where && { flags: [{ message: "These cannot all be right.", where }] };
    return { answer, highlights: this.#unlocked(redundant), highlightLabel: "spare", ...flags };
  }

  /**
   * A locked number is not offered as spare, since Trim leaves it alone.
   * @param {string[]} [names]
   */
  #unlocked(names = []) {
    const { kept } = this.#editor.bench;
    return names.filter((name) => !kept.includes(name));
  }

  /** The last findings stay up, dimmed, until those of this draft come. */
  panel() {
    const { puzzle } = this.#editor;
    const findings = this.#findings;
    if (!hasNumbers(puzzle)) {
      return welcome(
        "Set a puzzle",
        "Type the numbers that you want in it. Finish it for me adds the rest.",
        [
          "As you type, this shows how many solutions are left and how far logic gets.",
          "Lock chooses the numbers and places that Finish, Trim and repairs must leave alone.",
        ],
      );
    }
    const isStale = findings?.puzzle !== puzzle;
    return element(
      "div",
      { class: "stack draft-report", "aria-busy": `${isStale}`, inert: isStale },
      element("h2", {}, findings ? headline(findings) : "Counting the solutions…"),
      ...(findings ? this.#details(findings) : []),
    );
  }

  /**
   * @param {Findings} findings
   * @returns {Child[]}
   */
  #details({ puzzle, survey, reach, failure }) {
    const editor = this.#editor;
    /** @type {(label: string, run: () => void) => HTMLElement} */
    const offer = (label, run) => button(label, run, { class: "button small" });
    const back = () => editor.dismiss();
    const { status } = survey ?? {};
    const isSolvable = status === "unique" || status === "multiple";
    const { bottleneck, stalled_at: stall } = reach ?? {};
    const searchOn = () => {
      this.#findings = null;
      editor.idle();
      this.#survey(puzzle, LONGEST_TIME_LIMIT);
    };
    const offers = [
      bottleneck && offer(`Bottleneck: ${bottleneck.name}`, () => this.#showStep(bottleneck)),
      reach && stall && offer("Where it stalls", () => this.#showStall(stall, reach)),
      status === "unique" && offer("Penpa+ link", () => editor.exporter.open("penpa")),
      (status === "none" || survey?.count_complete) &&
        offer("Suggest repairs", () => diagnose(editor, back, back)),
      (!survey || status === "unknown") && offer("Search for longer", searchOn),
    ];
    const logic = failure ?? reach?.message ?? (isSolvable && "Following the logic…");
    const numbers = survey && numbersInWords(survey, this.#unlocked(survey.redundant));
    const words = [numbers, logic].filter(Boolean);
    return [element("p", {}, words.join(" ")), element("div", { class: "row" }, ...offers)];
  }

  /** @param {Step} step */
  #showStep(step) {
    const editor = this.#editor;
    editor.say(stepCard(step, (picture) => editor.show({ picture })));
    editor.render();
    editor.reveal();
  }

  /**
   * @param {SparsePuzzle} position
   * @param {Reach} reach
   */
  #showStall(position, { message }) {
    const editor = this.#editor;
    const detail = `${message} The small numbers are what each cell can still be.`;
    editor.say(verdict("plain", "marks", "Where logic stalls", detail));
    editor.show({ puzzle: complete(position) });
    editor.reveal();
  }
}

/** @param {Findings} findings */
function headline({ survey, reach }) {
  if (!survey) return "That did not work";
  const { status, count = 2, count_complete } = survey;
  return {
    unique: reach?.difficulty ? `One solution: ${reach.difficulty}` : "One solution",
    multiple: `${count_complete ? "" : "At least "}${count.toLocaleString("en")} solutions`,
    none: "No solution",
    unknown: "Not counted in time",
  }[status];
}

/**
 * @param {Survey} survey
 * @param {string[]} spare
 */
function numbersInWords({ status, settled, redundant, conflict }, spare) {
  if (conflict?.length) return `These cannot all be right: ${conflict.join(", ")}.`;
  if (conflict) return "No grid fits these rules.";
  if (settled?.length) return `${counted(settled.length, "cell")} settled, in grey.`;
  if (settled) return "No cell is settled.";
  if (spare.length === 1) return "The outlined number is spare.";
  if (spare.length) return `Any one of the ${spare.length} outlined numbers could go.`;
  if (redundant?.length) return "Every number that is not locked is needed.";
  if (redundant) return "Every number is needed.";
  const sought = { unique: "spare numbers", multiple: "settled cells", none: "clash" };
  return status === "unknown" ? "" : `There was no time to find the ${sought[status]}.`;
}

/** The question "is this a pattern?": first the cells of the pattern, then what it removes. */

/** @import { SparsePuzzle, Step } from "../lib/types.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Stage } from "./move.js" */

import { button, element } from "../lib/dom.js";
import { verdict } from "../lib/messages.js";
import { applyAll, byDigit, moveCard, moveList } from "./move.js";

/**
 * @typedef {object} Judgement The reply of the `judge` route.
 * @property {boolean | null} sound
 * @property {string} message It starts with a sentence that says yes or no.
 * @property {string[]} where
 * @property {Step[]} steps
 * @property {Step[]} justified_by
 * @property {SparsePuzzle} after
 */

export class Judge {
  /** @type {string[] | null} The pattern's cells, while the selection is what it removes. */
  #pattern = null;
  #editor;
  #stage;
  #digit;

  /**
   * @param {Editor} editor
   * @param {Stage} stage
   * @param {() => number | null} digit
   */
  constructor(editor, stage, digit) {
    this.#editor = editor;
    this.#stage = stage;
    this.#digit = digit;
  }

  start() {
    const editor = this.#editor;
    editor.dismiss();
    if (!editor.hasWholeMap()) return;
    editor.pick(() => this.#judge());
    editor.askAgain = () => this.#judge();
    editor.board.focus();
    this.#judge().then(() => editor.reveal());
  }

  #changeStage() {
    const { board } = this.#editor;
    const pattern = this.#pattern;
    this.#pattern = pattern ? null : [...board.selection];
    board.select(pattern ?? []);
    board.focus();
  }

  async #judge() {
    const editor = this.#editor;
    const digit = this.#digit();
    const picked = editor.board.selection;
    const highlights = this.#pattern ?? [];
    editor.show({ picture: null, highlights, highlightLabel: "in the pattern", flags: [] });
    if (!digit || picked.length < (this.#pattern ? 1 : 2)) {
      editor.cancel();
      editor.say(byDigit(...this.#prompt(digit)));
      return;
    }
    const claim = this.#pattern ? { cells: this.#pattern, removes: picked } : { cells: picked };
    /** @type {Judgement | null} */
    const judgement = await editor.ask("judge", { digit, grouped: true, ...claim }, "Checking…");
    if (!judgement) return;
    const { sound, where, message } = judgement;
    if (!sound && this.#pattern) editor.show({ flags: [{ message, where }] });
    else if (!sound) editor.show({ highlights: where, highlightLabel: "does not fit" });
    editor.say(byDigit(...(sound ? this.#praise(judgement) : this.#refusal(judgement))));
  }

  /** @param {number | null} digit */
  #prompt(digit) {
    if (digit && this.#pattern) {
      const next = `Select the cells that you think lose their ${digit}.`;
      return [verdict("plain", "select", "What does it remove?", next), this.#stageButton()];
    }
    const next = digit
      ? `Select the cells whose ${digit}s make the pattern: tap them, or press Space.`
      : "Choose a digit in the bar, or type it. Then select the cells that make the pattern.";
    return [verdict("plain", "select", "Is this a pattern?", next)];
  }

  /** @param {Judgement} judgement */
  #praise({ message, steps, after }) {
    const [lead, detail] = leadAndDetail(message);
    const firsts = steps[0].eliminations.map(({ cell }) => cell);
    const goesFurther = steps.some((step) =>
      step.eliminations.some(({ cell }) => !firsts.includes(cell)),
    );
    // The card announces itself, and the verdict must be heard last.
    const card = moveCard(steps, this.#stage);
    const yes = this.#pattern ? "Yes, that is what it removes" : "Yes, that is a pattern";
    return [
      verdict("good", "check", lead === "Yes" ? yes : lead, detail),
      this.#stageButton(),
      card,
      goesFurther && applyAll(after, this.#stage),
    ];
  }

  /** @param {Judgement} judgement */
  #refusal({ sound, message, justified_by }) {
    const overreach = justified_by.length ? "Not for that reason" : "That does not follow";
    const headline = this.#pattern ? overreach : "Not a pattern so far";
    const [lead, detail] = leadAndDetail(message);
    const reasons = justified_by.map((step) => [step]);
    return [
      verdict("warning", "select", sound === null ? lead : headline, detail),
      reasons.length > 0 && moveList(reasons, this.#stage),
      this.#stageButton(),
    ];
  }

  #stageButton() {
    const label = this.#pattern ? "Change the pattern's cells" : "Check what it removes";
    const change = button(label, () => this.#changeStage(), { class: "button small" });
    return element("div", {}, change);
  }
}

/** @param {string} message */
function leadAndDetail(message) {
  const end = message.indexOf(". ");
  return [message.slice(0, end), message.slice(end + 2)];
}

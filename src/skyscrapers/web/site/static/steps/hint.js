/** A hint, revealed a little at a time: where to look, which technique, the whole step. */

/** @import { Problem, SparsePuzzle, Status, Step } from "../lib/types.js" */
/** @import { Draw } from "./step.js" */

import { announce } from "../lib/announce.js";
import { button, byId, element, fill, icon } from "../lib/dom.js";
import { counted, problemList, verdict } from "../lib/messages.js";
import { stepCard, stepper } from "./step.js";

/**
 * @typedef {object} Hint The reply of the `hint` route.
 * @property {Status} status
 * @property {string} [message]
 * @property {Problem[]} mistakes
 * @property {Problem} [look]
 * @property {string} [nudge]
 * @property {Step | null} step
 * @property {number[][]} [options] For a puzzle of one line: what each of its cells can hold.
 * @property {Step[]} [steps] The reasons for `options`.
 */

/**
 * @typedef {object} Stage What a hint needs of its page.
 * @property {Draw} draw
 * @property {(names: string[]) => void} highlight
 * @property {(problems: Problem[]) => void} flag
 * @property {(after: SparsePuzzle, step: Step) => void} apply
 * @property {(step: Step) => HTMLElement | null} [lesson] A link, shown once the technique is named.
 */

/**
 * @param {Hint} hint
 * @param {Stage} stage
 */
export function hintView(hint, stage) {
  const { mistakes, look, nudge, step, message } = hint;
  if (mistakes.length) {
    stage.flag(mistakes);
    return mistakesView(mistakes);
  }
  if (hint.options) {
    const answer = verdict("plain", "bulb", "What this line can hold", message);
    const reasons = hint.steps ? [stepper(hint.steps, stage.draw, { noun: "Reason" })] : [];
    return element("div", { class: "stack" }, answer, ...reasons);
  }
  if (!step || !look) return verdict("plain", "bulb", "No step to give", message);

  const view = element("div", { class: "stack" });
  /**
   * Each depth hands the focus to its own button, so that Enter goes on to the next.
   * @param {HTMLElement} next
   * @param {...(HTMLElement | null | undefined)} parts
   */
  const reveal = (next, ...parts) => {
    fill(view, ...parts);
    next.focus({ preventScroll: true });
    view.closest(".panel")?.scrollTo(0, 0);
  };
  const apply = button(
    [icon("check"), "Apply"],
    () => step.after && stage.apply(step.after, step),
    {
      class: "button primary",
      "data-hint": "apply",
    },
  );
  const showStep = deeper("Show the step", () => {
    stage.highlight([]);
    reveal(apply, stepCard(step, stage.draw, [apply]), stage.lesson?.(step));
  });
  const nameIt = deeper("Which technique?", () => {
    const heading = verdict("plain", "bulb", "The technique", `${look.message} ${nudge}`);
    reveal(
      showStep,
      heading,
      element("div", { class: "row next" }, showStep, stage.lesson?.(step)),
    );
  });
  stage.highlight(look.where);
  const heading = verdict("plain", "bulb", "Where to look", look.message);
  return fill(view, heading, element("div", { class: "row next" }, nameIt));
}

/**
 * @param {string} label
 * @param {() => void} reveal
 */
function deeper(label, reveal) {
  return button(label, reveal, { "data-hint": "deeper" });
}

/**
 * Show the next depth of the hint in the panel. At the last, move the keyboard to Apply.
 * @returns {boolean} Whether a hint is open.
 */
export function deepenHint() {
  const next = byId("panel").querySelector("[data-hint]");
  if (!(next instanceof HTMLElement)) return false;
  if (next.dataset.hint === "deeper") next.click();
  else next.focus();
  return true;
}

/** @param {Problem[]} mistakes */
export function mistakesView(mistakes) {
  const headline = `${counted(mistakes.length, "mistake")} to put right first`;
  const heading = verdict("bad", "warning", headline);
  announce(`${headline}. ${mistakes[0].message}`);
  return element("div", { class: "stack" }, heading, problemList(mistakes));
}

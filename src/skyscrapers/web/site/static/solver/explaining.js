/** Hint and Walk through. */

/** @import { Grid, Problem, Status } from "../lib/types.js" */
/** @import { Hint } from "../steps/hint.js" */
/** @import { Told } from "../steps/story.js" */
/** @import { Editor } from "./editor.js" */

import { lessonLink } from "../learn/link.js";
import { LONGEST_TIME_LIMIT } from "../lib/api.js";
import { button, element } from "../lib/dom.js";
import { verdict } from "../lib/messages.js";
import { hasProgress } from "../lib/puzzle.js";
import { hintView, mistakesView } from "../steps/hint.js";
import { storyView } from "../steps/story.js";
import { diagnose } from "./answers.js";

/**
 * @typedef {object} Explanation The reply of the `explain` route.
 * @property {Status} status
 * @property {boolean} solved
 * @property {string} message
 * @property {string | null} difficulty
 * @property {Problem[]} [mistakes]
 * @property {Grid} reached The values in the grid after the last step.
 */

/** @param {Editor} editor */
export async function hint(editor) {
  editor.dismiss();
  /** @type {Hint | null} */
  const reply = await editor.ask("hint", { path: "short" }, "Looking for the next step…");
  if (!reply) return;
  const view = hintView(reply, {
    draw: (picture) => {
      editor.show({ picture });
      queueMicrotask(() => editor.reveal());
    },
    highlight: (highlights) => editor.show({ highlights, highlightLabel: "look here" }),
    lesson: lessonLink,
    flag: (flags) => editor.show({ flags }),
    apply: (after) => {
      editor.advanceTo(after);
      hint(editor);
    },
  });
  editor.say(view, !reply.options && offerToDiagnose(editor, reply.status, hint));
  view.querySelector("button")?.focus({ preventScroll: true });
  editor.reveal();
}

/** @param {Editor} editor */
export async function walkThrough(editor) {
  editor.dismiss();
  const fields = { time_limit: LONGEST_TIME_LIMIT };
  /** @type {(Explanation & Told) | null} */
  const reply = await editor.ask("explain", fields, "Working out every step…");
  if (!reply) return;
  const { status, solved, message, steps, difficulty, mistakes = [], reached } = reply;
  if (!steps.length) {
    const heading = verdict("plain", "steps", "No steps to show", message);
    editor.say(heading, offerToDiagnose(editor, status, walkThrough));
    return;
  }
  const isRemainder = hasProgress(editor.puzzle) && !mistakes.length;
  const level = isRemainder
    ? `Difficulty of what was left: ${difficulty}. The whole puzzle may be harder.`
    : `Difficulty: ${difficulty}.`;
  const ending = () => {
    editor.show({ picture: null, answer: reached, flags: [], isStepping: true });
    return solved
      ? verdict("good", "check", "Solved", `${message} ${level}`)
      : verdict("warning", "clock", "The steps stop here", message);
  };
  /** @param {string | null} picture */
  const draw = (picture) => editor.show({ picture, answer: null, flags: [], isStepping: true });
  const start = () => {
    const view = storyView(reply, draw, ending);
    editor.say(view);
    view.querySelector("input")?.focus({ preventScroll: true });
    editor.reveal();
  };
  if (!mistakes.length) return start();
  const restart = button("Walk through from the givens", start);
  editor.show({ flags: mistakes });
  editor.say(mistakesView(mistakes), element("div", { class: "row next" }, restart));
  restart.focus({ preventScroll: true });
  editor.reveal();
}

/**
 * @param {Editor} editor
 * @param {Status} status
 * @param {(editor: Editor) => void} askAgain What the user was asking, which a repair goes back to.
 */
export function offerToDiagnose(editor, status, askAgain) {
  if (status !== "none" && status !== "multiple") return null;
  // In a sound puzzle the fault is an entry or a mark, and a hint names those first.
  const nameMistakes = () => hint(editor);
  const show = () => diagnose(editor, () => askAgain(editor), nameMistakes);
  return element("div", {}, button("Show what is wrong", show));
}

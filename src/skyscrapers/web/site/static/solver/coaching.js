/** Hint and Walk through. */

/** @import { Grid, Problem, Status, Step } from "../lib/types.js" */
/** @import { Hint } from "../steps/hint.js" */
/** @import { Workbench } from "./workbench.js" */

import { lessonLink } from "../learn/link.js";
import { LONGEST_TIME_LIMIT } from "../lib/api.js";
import { button, element } from "../lib/dom.js";
import { problemList, verdict } from "../lib/messages.js";
import { complete } from "../lib/puzzle.js";
import { hintView } from "../steps/hint.js";
import { stepper } from "../steps/step.js";
import { solve } from "./answers.js";

/**
 * @typedef {object} Explanation The reply of the `explain` route.
 * @property {Status} status
 * @property {boolean} solved
 * @property {string} message
 * @property {string | null} difficulty
 * @property {Step[]} steps
 * @property {Problem[]} [mistakes]
 * @property {Grid} reached The values in the grid after the last step.
 */

/** @param {Workbench} bench */
export async function hint(bench) {
  bench.dismiss();
  /** @type {Hint | null} */
  const reply = await bench.ask("hint", {}, "Looking for the easiest step…");
  if (!reply) return;
  const view = hintView(reply, {
    draw: (picture) => {
      bench.show({ picture });
      queueMicrotask(() => bench.reveal());
    },
    highlight: (highlights) => bench.show({ highlights, highlightLabel: "look here" }),
    lesson: lessonLink,
    flag: (flags) => bench.show({ flags }),
    apply: (after) => {
      bench.edit(complete(after));
      hint(bench);
    },
  });
  bench.say(view, offerToSolve(bench, reply.status));
  bench.reveal();
}

/** @param {Workbench} bench */
export async function walkThrough(bench) {
  bench.dismiss();
  const fields = { time_limit: LONGEST_TIME_LIMIT };
  /** @type {Explanation | null} */
  const reply = await bench.ask("explain", fields, "Working out every step…");
  if (!reply) return;
  const { status, solved, message, steps, difficulty, mistakes = [], reached } = reply;
  if (!steps.length) {
    const heading = verdict("plain", "steps", "No steps to show", message);
    bench.say(heading, offerToSolve(bench, status));
    return;
  }
  const ending = () =>
    solved
      ? verdict("good", "check", "Solved", `${message} Difficulty: ${difficulty}.`)
      : verdict("warning", "clock", "The steps stop here", message);
  /** @param {string | null} picture */
  const draw = (picture) => bench.show({ picture, answer: picture ? null : reached });
  const view = stepper(steps, draw, { ending });
  const restart = element("p", {}, "The steps start from the givens, because of this:");
  bench.say(view, ...(mistakes.length ? [restart, problemList(mistakes)] : []));
  view.querySelector("input")?.focus({ preventScroll: true });
  bench.reveal();
}

/**
 * @param {Workbench} bench
 * @param {Status} status
 */
function offerToSolve(bench, status) {
  const isFaulty = status === "none" || status === "multiple";
  return isFaulty && button("Show what is wrong", () => solve(bench));
}

/** What the panel says before anything is asked. */

/** @import { Editor } from "./editor.js" */

import { button, element } from "../lib/dom.js";
import { checkAnswer } from "./answers.js";

/**
 * @param {string} headline
 * @param {string} lead Two short lines, which are all that a small phone has the space for.
 * @param {string[]} [paragraphs]
 * @param {HTMLElement[]} [offers] The first stands beside the lead on a phone.
 */
export function welcome(headline, lead, paragraphs = [], offers = []) {
  return element(
    "div",
    { class: "stack welcome" },
    element("h2", {}, headline),
    element("p", { class: "lead" }, lead),
    ...paragraphs.map((paragraph) => element("p", { class: "muted" }, paragraph)),
    offers.length > 0 && element("div", { class: "row" }, ...offers),
  );
}

/** @param {Editor} editor */
export function progressGuide(editor) {
  const task =
    editor.modes.now === "marks"
      ? "A digit adds a pencil mark, or removes it."
      : "Type what you have filled in so far.";
  return welcome(
    "Your own progress",
    `${task} The puzzle itself is safe until you choose Givens.`,
    ["Hint checks your entries and marks, and goes on from there."],
    [button("Check", () => checkAnswer(editor), { "aria-label": "Check my answer" })],
  );
}

/** Whoever brings a whole puzzle has no givens left to type. */
export function loadedGuide() {
  return welcome(
    "Ready when you are",
    "Stuck halfway? Choose Entries and type what you have so far. Hint goes on from there.",
    [
      "Solve shows the whole answer. Hint gives away one step, a little at a time, and Walk through explains them all.",
    ],
  );
}

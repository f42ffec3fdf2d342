/** One move of a Sudoku: what it removes, and every pattern that shows it. */

/** @import { Puzzle, Step } from "../lib/types.js" */
/** @import { Draw } from "../steps/step.js" */

import { button, element, fill, icon } from "../lib/dom.js";
import { complete } from "../lib/puzzle.js";
import { outcomeOf, stepCard } from "../steps/step.js";

/** @typedef {{ draw: Draw, apply: (after: Puzzle) => void, skip: (after: Puzzle) => void }} Stage */

/**
 * The move as a line of the list.
 * @param {string[]} names The most specific first.
 * @param {Step} best
 */
export function summary([name, ...others], { digit, eliminations }) {
  const cells = eliminations.map(({ cell }) => cell).join(", ");
  return [
    element("span", { class: "digit" }, digit),
    element("span", {}, element("strong", {}, ` ${name}`), ` clears ${cells}`),
    others.length > 0 && element("small", {}, ` Also ${others.join(", ")}`),
  ];
}

/**
 * @param {Step[]} instances The most specific first.
 * @param {Stage} stage
 */
export function moveCard(instances, stage) {
  const card = element("div");
  /** @param {Step} step */
  const show = (step) => {
    const after = step.after && complete(step.after);
    const actions = after && [
      button([icon("check"), "Apply"], () => stage.apply(after), { class: "button primary" }),
      button([icon("skip"), "Skip ahead"], () => stage.skip(after), {
        title: "Apply it, and play the easier moves up to the next pattern",
      }),
    ];
    fill(card, stepCard(step, stage.draw, actions));
  };
  show(instances[0]);
  if (instances.length === 1) return card;
  const options = instances.map((step) =>
    element("option", {}, `${step.name}: ${outcomeOf(step)}`),
  );
  const choice = element("select", {}, ...options);
  choice.addEventListener("change", () => show(instances[choice.selectedIndex]));
  const label = `${instances.length} patterns make this move`;
  return element(
    "div",
    { class: "stack" },
    card,
    element("label", { class: "field" }, label, choice),
  );
}

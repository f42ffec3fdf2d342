/** The moves of a Sudoku: what each removes, and every pattern that shows it. */

/** @import { Puzzle, SparsePuzzle, Step } from "../lib/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Draw } from "../steps/step.js" */

import { button, element, fill, icon } from "../lib/dom.js";
import { counted } from "../lib/messages.js";
import { complete } from "../lib/puzzle.js";
import { outcomeOf, stepCard } from "../steps/step.js";

/**
 * @typedef {object} Stage
 * @property {Draw} draw
 * @property {(after: Puzzle) => void} apply
 * @property {(after: Puzzle) => void} skip
 * @property {(part: HTMLElement) => void} reveal
 */

const MOVE = { class: "item pattern", "aria-expanded": "false" };

/** @param {...Child} parts An answer that depends on the digit, whose bar a phone then keeps. */
export function byDigit(...parts) {
  return element("div", { class: "stack by-digit" }, ...parts);
}

/**
 * Moves that open one at a time. A move is the removals of its first step.
 * @param {Step[][]} moves
 * @param {Stage} stage
 */
export function moveList(moves, stage) {
  const rows = moves.map((instances) => {
    const head = button(summary(instances), () => choose(head), MOVE);
    return { head, instances, body: element("div", { class: "stack" }) };
  });
  /** @param {HTMLElement} pressed */
  const choose = (pressed) => {
    stage.draw(null);
    for (const { head, body, instances } of rows) {
      const opens = head === pressed && head.ariaExpanded === "false";
      head.ariaExpanded = `${opens}`;
      fill(body, opens && moveCard(instances, stage));
    }
    stage.reveal(pressed.parentElement ?? pressed);
  };
  const items = rows.map(({ head, body }) => element("li", { class: "move" }, head, body));
  return element("ul", { class: "items" }, ...items);
}

/**
 * @param {SparsePuzzle} after
 * @param {Stage} stage
 */
export function applyAll(after, stage) {
  const apply = () => stage.apply(complete(after));
  return element("div", {}, button([icon("check"), "Apply them all"], apply));
}

/**
 * @param {Step[]} instances The most specific first. Some may make other removals than the first.
 * @param {Stage} stage
 */
export function moveCard(instances, stage) {
  const card = element("div");
  const same = makingTheMove(instances);
  /** @param {Step} step */
  const show = (step) => {
    const after = step.after && complete(step.after);
    const label = same.includes(step) ? "Apply" : `Clear ${cleared(step)}`;
    const actions = after && [
      button([icon("check"), label], () => stage.apply(after), { class: "button primary" }),
      button([icon("skip"), "Skip ahead"], () => stage.skip(after), {
        title: "Apply it, and play the easier moves up to the next pattern",
      }),
    ];
    fill(card, stepCard(step, stage.draw, actions));
  };
  show(instances[0]);
  if (instances.length === 1) return card;
  const others = instances.filter((step) => !same.includes(step));
  const choice = element(
    "select",
    {},
    ...same.map(option),
    others.length > 0 && element("optgroup", { label: "Related moves" }, ...others.map(option)),
  );
  choice.addEventListener("change", () => show([...same, ...others][choice.selectedIndex]));
  const makers = `${counted(same.length, "pattern")} ${same.length > 1 ? "make" : "makes"} this move`;
  const related = others.length ? ` (and ${others.length} related)` : "";
  return element(
    "div",
    { class: "stack" },
    card,
    element("label", { class: "field" }, makers + related, choice),
  );
}

/**
 * The move as a line of the list.
 * @param {Step[]} instances
 */
function summary(instances) {
  const [best] = instances;
  const [name, ...others] = new Set(makingTheMove(instances).map((step) => step.name));
  return [
    element("span", { class: "digit" }, best.digit),
    element("span", {}, element("strong", {}, ` ${name}`), ` clears ${cleared(best)}`),
    others.length > 0 && element("small", {}, ` Also ${others.join(", ")}`),
  ];
}

/** @param {Step[]} instances */
function makingTheMove(instances) {
  return instances.filter((step) => cleared(step) === cleared(instances[0]));
}

/** @param {Step} step */
function cleared({ eliminations }) {
  return eliminations.map(({ cell }) => cell).join(", ");
}

/** @param {Step} step */
function option(step) {
  return element("option", {}, `${step.name}: ${outcomeOf(step)}`);
}

/** A step in words beside its picture, and a run of steps with back and forward. */

/** @import { Step } from "../lib/types.js" */
/** @import { Page } from "./pager.js" */

import { announce, notify } from "../lib/announce.js";
import { Channel, LONGEST_TIME_LIMIT, messageOf } from "../lib/api.js";
import { button, element, fill, icon, parseSvg } from "../lib/dom.js";
import { counted } from "../lib/messages.js";
import { pager } from "./pager.js";

/** @typedef {(svg: string | null) => void} Draw Puts a picture on the board, or takes it off. */

const unfoldings = new Channel();

/**
 * The step's name, reason and notation, with its other views and a what-if's reasoning.
 * @param {Step} step
 * @param {Draw} draw
 * @param {HTMLElement[]} [actions] Such as an Apply button.
 */
export function stepCard(step, draw, actions = []) {
  const card = element("div", { class: "step stack" });
  const words = element("div", { class: "step stack" });
  const details = element("div", { class: "step stack" });
  /** @param {Step} view */
  const tell = (view) => {
    fill(words, element("h2", {}, view.name), element("p", {}, view.text));
    fill(details, ...smallPrint(view));
    draw(view.svg);
    announce(`${view.name}. ${view.text}`);
  };
  const { substeps = [], views = [] } = step;
  const unfoldLabel = `Unfold the reasoning (${counted(substeps.length, "step")})`;
  const unfold = button([icon("fork"), unfoldLabel], async () => {
    fill(unfold, icon("clock"), "Drawing the reasons…");
    const reasons = await drawnReasons(step);
    fill(unfold, icon("fork"), unfoldLabel);
    if (!reasons || !unfold.isConnected) return;
    // The last reason is a broken rule or the last case, and does not say what follows.
    const conclusion = {
      place: "The conclusion",
      view: () => stepCard({ ...step, substeps: [], views: [] }, draw, actions),
    };
    const pages = [...stepPages(reasons, draw, "Reason"), conclusion];
    fill(card, element("div", {}, fold), pager(pages, "reason"));
    fold.focus({ preventScroll: true });
  });
  const fold = button(
    [icon("back"), `Back to ${step.name}`],
    () => {
      showFolded();
      unfold.focus({ preventScroll: true });
    },
    { class: "button small quiet" },
  );
  const showFolded = () => {
    const buttons = substeps.length ? [...actions, unfold] : actions;
    const row = buttons.length > 0 && element("div", { class: "row next" }, ...buttons);
    fill(card, words, row, details, views.length > 0 && viewChoices([step, ...views], tell));
    tell(step);
  };
  showFolded();
  return card;
}

/**
 * A walk-through leaves a what-if's reasons undrawn. The hint for `before` is the same step.
 * @param {Step} step
 * @returns {Promise<Step[] | undefined>} Nothing if they could not be had, or are no longer wanted.
 */
async function drawnReasons({ before, substeps, notation }) {
  if (!before) return substeps;
  try {
    const hint = await unfoldings.call("hint", { puzzle: before, time_limit: LONGEST_TIME_LIMIT });
    if (!hint || hint.step?.notation === notation) return hint?.step.substeps;
    notify("The reasons could not be drawn in time. Ask for the walk-through again.");
  } catch (error) {
    notify(messageOf(error));
  }
}

/**
 * Steps one at a time.
 * @param {Step[]} steps
 * @param {Draw} draw
 * @param {{ noun?: string }} [options]
 */
export function stepper(steps, draw, { noun = "Step" } = {}) {
  return pager(stepPages(steps, draw, noun), noun.toLowerCase());
}

/**
 * @param {Step[]} steps
 * @param {Draw} draw
 * @param {string} noun
 */
function stepPages(steps, draw, noun) {
  return steps.map((step, index) =>
    stepPage(step, draw, `${index + 1}`, `${noun} ${index + 1} of ${steps.length}`),
  );
}

/**
 * @param {Step} step
 * @param {Draw} draw
 * @param {string} number
 * @param {string} place
 * @returns {Page}
 */
export function stepPage(step, draw, number, place) {
  return { place, view: () => stepCard(step, draw), row: { number, content: rowOf(step) } };
}

/**
 * A step as an item of a list.
 * @param {Step} step
 * @param {() => void} onPress
 */
export function stepButton(step, onPress) {
  return button(rowOf(step), onPress, { class: "item" });
}

/** @param {Step} step */
function rowOf(step) {
  return [element("strong", {}, step.name), element("code", {}, outcomeOf(step))];
}

/** @param {Step} step */
export function outcomeOf({ notation, name }) {
  return notation.startsWith(`${name}: `) ? notation.slice(name.length + 2) : notation;
}

/** @param {Step} step */
function smallPrint(step) {
  const notation = [outcomeOf(step), step.eureka].filter(Boolean).join("\n");
  return [
    step.legend !== "" && element("div", { class: "legend" }, parseSvg(step.legend)),
    notation !== "" && element("code", { class: "notation" }, notation),
  ];
}

/**
 * @param {Step[]} views
 * @param {(view: Step) => void} tell
 */
function viewChoices(views, tell) {
  /** @param {Step} view */
  const nameOf = (view) => {
    const namesakes = views.filter(({ name }) => name === view.name);
    return namesakes.length > 1 ? `${view.name} ${namesakes.indexOf(view) + 1}` : view.name;
  };
  const choices = views.map((view, index) =>
    button(
      nameOf(view),
      () => {
        for (const [at, choice] of choices.entries()) choice.ariaPressed = `${at === index}`;
        tell(view);
      },
      { class: "button small", "aria-pressed": `${index === 0}` },
    ),
  );
  const label = "The same move, seen as";
  return element(
    "div",
    { class: "step stack", role: "group", "aria-label": label },
    element("p", { class: "eyebrow" }, label),
    element("div", { class: "row" }, ...choices),
  );
}

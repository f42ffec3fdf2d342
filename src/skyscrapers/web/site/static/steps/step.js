/** A step in words beside its picture, and a run of steps with back and forward. */

/** @import { Step } from "../lib/types.js" */

import { announce, notify } from "../lib/announce.js";
import { Channel, LONGEST_TIME_LIMIT, messageOf } from "../lib/api.js";
import {
  assign,
  button,
  element,
  fill,
  icon,
  isForField,
  isInSight,
  parseSvg,
  setAvailable,
} from "../lib/dom.js";
import { counted } from "../lib/messages.js";

/** @typedef {(svg: string | null) => void} Draw Puts a picture on the board, or takes it off. */

const unfoldings = new Channel();

/** @type {WeakMap<Element, (key: string) => boolean>} What each stepper does with a key. */
const steppers = new WeakMap();

/**
 * The innermost stepper takes its keys wherever the focus is, even on the board under its picture.
 * @param {KeyboardEvent} event
 */
function passToStepper(event) {
  const { target, altKey, metaKey, ctrlKey } = event;
  const isTaken = target instanceof Element && target.matches("select, [type=radio]");
  if (altKey || metaKey || ctrlKey || isTaken || isForField(event)) return;
  const stepper = [...document.querySelectorAll(".stepper")].findLast(isInSight);
  if (!stepper || !steppers.get(stepper)?.(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
}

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
    fill(card, element("div", {}, fold), stepper(reasons, draw, { noun: "Reason" }));
    fold.focus({ preventScroll: true });
  });
  const fold = button(
    [icon("back"), `Back to the ${step.name}`],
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
 * A walk-through leaves a what-if's reasons undrawn. The hint at its position is the same step.
 * @param {Step} step
 * @returns {Promise<Step[] | undefined>} Nothing if they could not be had, or are no longer wanted.
 */
async function drawnReasons({ before, substeps }) {
  if (!before) return substeps;
  try {
    const hint = await unfoldings.call("hint", { puzzle: before, time_limit: LONGEST_TIME_LIMIT });
    if (hint && !hint.step) notify(hint.message);
    return hint?.step?.substeps;
  } catch (error) {
    notify(messageOf(error));
  }
}

/**
 * Steps one at a time. The arrow keys, Home and End work while it is in sight.
 * @param {Step[]} steps
 * @param {Draw} draw
 * @param {{ noun?: string, ending?: () => HTMLElement }} [options] `ending` is a last page.
 */
export function stepper(steps, draw, { noun = "Step", ending } = {}) {
  const last = steps.length - (ending ? 0 : 1);
  const page = element("div", { class: "stepper-page" });
  const place = element("span", { class: "eyebrow" });
  const slider = element("input", { type: "range", min: 0, max: last, value: 0 });
  /** @param {number} index */
  const go = (index) => {
    if (index < 0 || index > last) return;
    slider.valueAsNumber = index;
    fill(place, index < steps.length ? `${noun} ${index + 1} of ${steps.length}` : "The end");
    setAvailable(back, index > 0);
    setAvailable(forward, index < last);
    for (const [at, row] of rows.entries()) assign(row, { "aria-current": at === index && "step" });
    if (index === steps.length) draw(null);
    const hadFocus = page.contains(document.activeElement);
    fill(page, index < steps.length ? stepCard(steps[index], draw) : ending?.());
    if (hadFocus) slider.focus({ preventScroll: true });
    page.closest(".panel")?.scrollTo(0, 0);
  };
  /** @param {number} places */
  const move = (places) => go(slider.valueAsNumber + places);
  const back = iconButton("back", `Previous ${noun.toLowerCase()}`, () => move(-1));
  const forward = iconButton("forward", `Next ${noun.toLowerCase()}`, () => move(1));
  const rows = steps.map((step, index) => stepButton(step, () => go(index)));
  const controls = element(
    "div",
    { class: "stepper-controls" },
    back,
    element("label", {}, place, slider),
    forward,
  );
  slider.addEventListener("input", () => move(0));
  const root = element("div", { class: "stepper stack" }, controls, page, stepList(rows, noun));
  steppers.set(root, (key) => {
    const now = slider.valueAsNumber;
    const index = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: last }[key];
    if (index !== undefined) go(index);
    return index !== undefined;
  });
  addEventListener("keydown", passToStepper, { capture: true });
  go(0);
  return root;
}

/**
 * A step as an item of a list.
 * @param {Step} step
 * @param {() => void} onPress
 */
export function stepButton(step, onPress) {
  const content = [element("strong", {}, step.name), element("code", {}, outcomeOf(step))];
  return button(content, onPress, { class: "item" });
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

/**
 * @param {HTMLElement[]} rows
 * @param {string} noun
 */
function stepList(rows, noun) {
  return element(
    "details",
    {},
    element("summary", {}, `All ${noun.toLowerCase()}s`),
    element("ol", { class: "items step-list" }, ...rows.map((row) => element("li", {}, row))),
  );
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} onPress
 */
function iconButton(name, label, onPress) {
  return button(icon(name), onPress, { class: "button square", "aria-label": label });
}

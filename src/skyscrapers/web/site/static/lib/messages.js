/** The blocks in which a panel speaks: a verdict, a list of problems, and "working on it". */

/** @import { Problem } from "./types.js" */

import { announce } from "./announce.js";
import { button, element, icon } from "./dom.js";

/** @typedef {"good" | "bad" | "warning" | "plain"} Tone */

/**
 * A headline and its explanation, which are also announced.
 * @param {Tone} tone
 * @param {string} iconName
 * @param {string} headline
 * @param {string} [detail]
 */
export function verdict(tone, iconName, headline, detail = "") {
  announce(`${headline}. ${detail}`);
  return element(
    "div",
    { class: "verdict", "data-tone": tone },
    icon(iconName),
    element("h2", {}, headline),
    detail !== "" && element("p", {}, detail),
  );
}

/** @param {Problem[]} problems */
export function problemList(problems) {
  const items = problems.map(({ message }) =>
    element("li", { class: "callout", "data-tone": "bad" }, message),
  );
  return element("ul", { class: "items" }, ...items);
}

/**
 * @param {string} label
 * @param {() => void} onCancel
 */
export function busy(label, onCancel) {
  announce(label);
  return element(
    "div",
    { class: "busy" },
    element("span", { class: "towers" }, element("i"), element("i"), element("i")),
    element("p", {}, label),
    button("Cancel", onCancel, { class: "button small" }),
  );
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

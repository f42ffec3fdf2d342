/** The way from a hint to the lesson on its technique. */

/** @import { Step } from "../lib/types.js" */

import { element, icon } from "../lib/dom.js";
import { pageAddress } from "../lib/link.js";

/**
 * Every technique has an address on the page. A new tab leaves the puzzle as it is.
 * @param {Pick<Step, "technique" | "name">} step
 */
export function lessonLink({ technique, name }) {
  return element(
    "a",
    { class: "button quiet", href: `${pageAddress("/learn")}#${technique}`, target: "_blank" },
    icon("book"),
    `Lesson: ${name}`,
    element("span", { class: "unseen" }, " (opens in a new tab)"),
  );
}

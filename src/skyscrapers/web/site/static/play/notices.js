/** The notices above the game: play that is not being saved, and saves that have been set aside. */

/** @import { Trouble } from "./storage.js" */

import { button, byId, element, fill, icon } from "../lib/dom.js";
import { counted } from "../lib/messages.js";

const CAUSES = {
  full: "The browser's storage is full.",
  blocked: "The browser does not allow this page any storage.",
};

/**
 * @param {Trouble} trouble
 * @param {() => void} openGames
 */
export function showUnsaved(trouble, openGames) {
  const words = trouble && `${CAUSES[trouble]} Your play lasts only while this tab is open.`;
  const label = trouble === "full" ? "Make room" : "Keep it";
  showNotice("unsaved", "bad", words, button(label, openGames, { class: "button small" }));
}

/**
 * @param {number} count
 * @param {() => void} openGames
 */
export function showSetAside(count, openGames) {
  const words = `${counted(count, "save")} could not be opened, and ${count > 1 ? "have" : "has"} been set aside unchanged.`;
  const review = button("Review", openGames, { class: "button small" });
  showNotice("set-aside", "warning", count ? words : null, review);
}

/**
 * @param {string} id
 * @param {string} tone
 * @param {string | null} words With none, the notice goes.
 * @param {HTMLElement} action
 */
function showNotice(id, tone, words, action) {
  const look = { class: "button small quiet square", "aria-label": "Dismiss" };
  const close = button(icon("close"), () => fill(byId(id)), look);
  const parts = [icon("warning"), element("span", {}, words), action, close];
  fill(byId(id), words && element("p", { class: "callout", "data-tone": tone }, ...parts));
}

/** The parts of the shell that every page has. */

/** @import { Puzzle } from "./types.js" */

import { copy } from "./announce.js";
import { byId } from "./dom.js";
import { pageAddress, THIS_PAGE } from "./link.js";

/** @param {() => Puzzle | null} currentPuzzle What a problem report should hold. */
export function startShell(currentPuzzle) {
  for (const closer of document.querySelectorAll("[data-closes]")) {
    closer.addEventListener("click", () => closer.closest("dialog")?.close());
  }
  const extras = document.getElementById("extras");
  // It closes before the button's own work, which may open a dialog or move the focus.
  extras?.addEventListener(
    "click",
    ({ target }) =>
      target instanceof Element && target.closest("a, button") && extras.togglePopover(false),
    { capture: true },
  );
  // Following the link to this very page would leave its puzzle or game behind.
  for (const link of document.querySelectorAll(".masthead a")) {
    link.addEventListener("click", (event) => {
      const { ctrlKey, metaKey, shiftKey } = /** @type {MouseEvent} */ (event);
      const isHere = link instanceof HTMLAnchorElement && link.href === pageAddress(THIS_PAGE);
      if (isHere && location.hash.startsWith("#v=") && !(ctrlKey || metaKey || shiftKey))
        event.preventDefault();
    });
  }
  byId("report").addEventListener("click", () => {
    const lines = [
      byId("version").textContent,
      `Page: ${location.href}`,
      `Browser: ${navigator.userAgent}`,
      `Puzzle: ${JSON.stringify(currentPuzzle())}`,
      `Last message: ${byId("announcer").textContent}`,
      "",
      "What I did:",
      "What I expected:",
    ];
    copy(lines.join("\n"), "Problem report");
  });
}

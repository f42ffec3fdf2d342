/** The parts of the shell that every page has. */

/** @import { Puzzle } from "./types.js" */

import { copy } from "./announce.js";
import { byId } from "./dom.js";

/** @param {() => Puzzle | null} currentPuzzle What a problem report should hold. */
export function startShell(currentPuzzle) {
  for (const closer of document.querySelectorAll("[data-closes]")) {
    closer.addEventListener("click", () => closer.closest("dialog")?.close());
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

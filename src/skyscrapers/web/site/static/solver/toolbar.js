/** The buttons that both pages have, above and below the panel. */

/** @import { Importer } from "./importing.js" */
/** @import { Editor } from "./editor.js" */

import { button, byId, element, fill, icon, isForField } from "../lib/dom.js";
import { copyLink, linkTo, THIS_PAGE } from "../lib/link.js";
import { hint, walkThrough } from "./explaining.js";
import { Exporter } from "./exporting.js";

/**
 * @param {Editor} editor
 * @param {Importer} importer
 * @param {HTMLElement[]} actions The page's own, which come before Hint and Walk through.
 * @param {() => void} loadExample
 */
export function startToolbar(editor, importer, actions, loadExample) {
  const exporter = new Exporter(editor);
  const quiet = { class: "button quiet" };
  fill(
    byId("actions"),
    ...actions,
    button([icon("bulb"), "Hint"], () => hint(editor)),
    button([icon("steps"), "Walk through"], () => walkThrough(editor)),
  );
  fill(
    byId("transfer"),
    button([icon("city"), "Example"], loadExample, quiet),
    button([icon("import"), "Import"], () => importer.open(), quiet),
    button([icon("export"), "Export"], () => exporter.open(), quiet),
    button([icon("link"), "Copy link"], () => copyLink(linkTo(THIS_PAGE, editor.puzzle)), quiet),
    button([icon("play"), "Play it"], () => location.assign(linkTo("/play", editor.puzzle)), quiet),
  );
  document.addEventListener("keydown", (event) => {
    if (isForField(event) || event.defaultPrevented) return;
    if (event.key === "Escape") editor.dismiss();
    else passToBoard(event, editor);
  });
  byId("done").addEventListener("click", () => {
    editor.dismiss();
    editor.board.focus();
  });
}

/**
 * Typing needs no click on the board: not on a fresh page, and not after choosing a size.
 * Enter stays with the control that has the focus, and a stray digit closes no answer being read.
 * @param {KeyboardEvent} event
 * @param {Editor} editor
 */
function passToBoard(event, { board, isIdle }) {
  const isUnfocused = event.target === document.body;
  const isMeant = /^\d$/.test(event.key)
    ? isUnfocused || isIdle
    : isUnfocused && event.key === "Enter";
  if (!isMeant || event.ctrlKey || event.metaKey || event.altKey) return;
  board.focus();
  board.keys.press(event);
}

/**
 * What the panel says before anything is asked.
 * @param {string} headline
 * @param {string[]} paragraphs
 * @param {HTMLElement} [offer]
 */
export function welcome(headline, paragraphs, offer) {
  const text = paragraphs.map((paragraph) => element("p", { class: "muted" }, paragraph));
  const heading = element("h2", {}, headline);
  const action = offer && element("div", {}, offer);
  return element("div", { class: "stack welcome" }, heading, ...text, action);
}

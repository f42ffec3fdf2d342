/** The buttons that both pages have, above and below the panel. */

/** @import { Importer } from "./importing.js" */
/** @import { Editor } from "./editor.js" */

import { button, byId, element, fill, icon } from "../lib/dom.js";
import { onPageKeys } from "../lib/keyboard.js";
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
  onPageKeys({ Escape: () => editor.dismiss() });
  // A stray key closes no answer that is being read.
  editor.board.keys.listenToPage(({ target }) => editor.isIdle || target === document.body);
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

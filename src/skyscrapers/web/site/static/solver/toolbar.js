/** The buttons that both pages have, above and below the panel. */

/** @import { Importer } from "./importing.js" */
/** @import { Editor } from "./editor.js" */

import { button, byId, fill, icon } from "../lib/dom.js";
import { copyLink, linkTo, THIS_PAGE } from "../lib/link.js";
import { deepenHint } from "../steps/hint.js";
import { hint, walkThrough } from "./explaining.js";

/**
 * @param {Editor} editor
 * @param {Importer} importer
 * @param {HTMLElement[]} actions The page's own, which come before Hint and Walk through.
 * @param {() => void} loadExample
 */
export function startToolbar(editor, importer, actions, loadExample) {
  const quiet = { class: "button quiet" };
  /** @type {(iconName: string, label: string, send: () => void) => HTMLElement} */
  const wayOut = (iconName, label, send) =>
    button([icon(iconName), label], () => editor.hasWholeMap() && send(), quiet);
  fill(
    byId("actions"),
    ...actions,
    button([icon("bulb"), "Hint"], () => deepenHint() || hint(editor)),
    button([icon("steps"), "Walk through"], () => walkThrough(editor)),
  );
  fill(
    byId("transfer"),
    button([icon("city"), "Example"], loadExample, quiet),
    button([icon("import"), "Import"], () => importer.open(), quiet),
    wayOut("export", "Export", () => editor.exporter.open()),
    wayOut("link", "Copy link", () => copyLink(linkTo(THIS_PAGE, editor.puzzle))),
    wayOut("play", "Play it", () => location.assign(linkTo("/play", editor.puzzle))),
  );
}

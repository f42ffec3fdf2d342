/** The Skyscrapers solver's page. */

import { skylinePicture } from "../board/skyline.js";
import { button, byId, fill, icon } from "../lib/dom.js";
import { complete } from "../lib/puzzle.js";
import { solve } from "./answers.js";
import { CluePreview } from "./clue_preview.js";
import { Editor } from "./editor.js";
import { walkThrough } from "./explaining.js";
import { Importer } from "./importing.js";
import { Setup, USUAL_SIZES } from "./setup.js";
import { startToolbar, welcome } from "./toolbar.js";

/** @type {Editor} */
const editor = new Editor({
  blank: complete({ size: 5 }),
  ring: true,
  welcome: () =>
    welcome(
      "Type your puzzle",
      [
        "Clues go in the ring, and printed heights go inside. Space leaves a slot empty.",
        "Or paste it: a grid, a game ID or a link.",
      ],
      button(`Load the ${exampleSize()} by ${exampleSize()} example`, loadExample),
    ),
  guide: () =>
    welcome("Ready when you are", [
      "Solve shows the whole answer. Hint gives away one step, a little at a time, and Walk through explains them all.",
      "Stuck halfway? Choose Entries and type what you have so far. Hint checks it, and goes on from there.",
    ]),
  refresh() {
    setup.refresh();
    return { shaded: cluePreview.refresh() };
  },
  onEnter: () => solve(editor),
  onPoint(name) {
    if (name === cluePreview.target) return;
    cluePreview.target = name;
    editor.render();
  },
});
const setup = new Setup(editor);
const cluePreview = new CluePreview(editor);
const importer = new Importer(editor);

function exampleSize() {
  return Math.min(editor.puzzle.size, Math.max(...USUAL_SIZES));
}

function loadExample() {
  importer.loadExample(`${exampleSize()}x${exampleSize()}`);
}

/** The guide's figures, from `data-skyline="CLUE: HEIGHTS"` and `data-seen`. */
function drawFigures() {
  /** @param {string | null} text */
  const numbers = (text) => text?.match(/\d+/g)?.map(Number) ?? [];
  for (const figure of document.querySelectorAll("[data-skyline]")) {
    const [clue, ...heights] = numbers(figure.getAttribute("data-skyline"));
    const seen = numbers(figure.getAttribute("data-seen")).map(Boolean);
    fill(figure, skylinePicture({ heights, seen }, clue));
  }
}

const solveButton = button([icon("check"), "Solve"], () => solve(editor), {
  class: "button primary",
});
startToolbar(editor, importer, [solveButton], loadExample);
byId("worked-example").addEventListener("click", async () => {
  if (await importer.loadExample("4x4")) walkThrough(editor);
});
drawFigures();
editor.start();
importer.readAddress();

/** The Skyscrapers solver's page. */

import { skylinePicture } from "../board/skyline.js";
import { Segments } from "../lib/choices.js";
import { button, byId, element, fill, icon } from "../lib/dom.js";
import { complete, isBlank, range } from "../lib/puzzle.js";
import { solve } from "./answers.js";
import { CluePreview } from "./clue_preview.js";
import { Editor } from "./editor.js";
import { walkThrough } from "./explaining.js";
import { Importer } from "./importing.js";
import { RulesDialog } from "./rules_dialog.js";
import { startToolbar } from "./toolbar.js";
import { loadedGuide, welcome } from "./welcome.js";

const USUAL_SIZES = range(7, 3);

/** @type {Editor} */
const editor = new Editor({
  blank: complete({ size: 5 }),
  ring: true,
  guide,
  refresh() {
    const faces = USUAL_SIZES.map((size) => /** @type {[number, string]} */ ([size, `${size}`]));
    sizes.show(faces, editor.puzzle.size);
    rules.refresh();
    return { shaded: cluePreview.refresh() };
  },
  onEnter: () => solve(editor),
  onPoint(name) {
    if (name === cluePreview.target) return;
    cluePreview.target = name;
    editor.render();
  },
});
const rules = new RulesDialog(editor, true);
const sizes = new Segments("Size", (size) => rules.resize(size));
const cluePreview = new CluePreview(editor);
const importer = new Importer(editor);

function guide() {
  const { puzzle } = editor;
  if (!isBlank(puzzle)) {
    if (puzzle === importer.loaded) return loadedGuide();
    return welcome(
      "Ready when you are",
      "Typing goes clockwise round the clues, then row by row. The last key of the pad skips a place.",
      [
        "Solve shows the whole answer. Hint gives away one step, a little at a time, and Walk through explains them all.",
        "Stuck halfway? Choose Entries and type what you have so far. Hint checks it, and goes on from there.",
      ],
    );
  }
  return welcome(
    "Type your puzzle",
    "Type the clues clockwise from the top left, or import a picture.",
    [
      "The cells come next, row by row. Space, or the last key of the pad, skips an empty place.",
      "You can also paste a picture, a grid, a game ID or a link.",
    ],
    [
      button([icon("import"), "Import"], () => importer.open(), {
        "aria-label": "Import a puzzle",
      }),
      button(`Load the ${exampleSize()} by ${exampleSize()} example`, loadExample),
    ],
  );
}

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

const label = element("span", { class: "eyebrow", "aria-hidden": "true" }, "Size");
fill(byId("setup"), label, sizes.root, rules.opener);
const solveButton = button([icon("check"), "Solve"], () => solve(editor), {
  class: "button primary",
});
startToolbar(editor, importer, [solveButton], loadExample);
byId("worked-example").addEventListener("click", async () => {
  if (await importer.loadExample("4x4")) walkThrough(editor);
});
drawFigures();
if (editor.start()) importer.readAddress();

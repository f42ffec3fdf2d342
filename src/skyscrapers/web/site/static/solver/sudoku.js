/** The Sudoku pattern finder's page. */

import { Segments, toggle } from "../lib/choices.js";
import { button, byId, element, fill, icon } from "../lib/dom.js";
import { complete, range } from "../lib/puzzle.js";
import { solve } from "./answers.js";
import { Editor } from "./editor.js";
import { Importer } from "./importing.js";
import { Patterns } from "./patterns.js";
import { startToolbar, welcome } from "./toolbar.js";

const EXAMPLES = ["sudoku-1", "sudoku-2"];
let examplesLoaded = 0;

/** @type {Editor} */
const editor = new Editor({
  blank: complete({ size: 9, boxes: [3, 3] }),
  ring: false,
  welcome: () =>
    welcome(
      "Type or paste a grid",
      [
        "A line of 81 cells, a pencil-mark grid from a forum and links from the big Sudoku sites all paste.",
      ],
      button("Load an example", loadExample),
    ),
  guide: () =>
    welcome("Ready when you are", [
      "Find patterns lists what is there as the grid stands. Hint gives away the easiest step of any kind.",
      "Stuck halfway? Add your Entries and Marks first, and both go on from there.",
    ]),
  refresh() {
    const { puzzle, check } = editor;
    if ((patterns.digit ?? 0) > puzzle.size) patterns.digit = null;
    const { digit } = patterns;
    const faces = range(puzzle.size + 1).map((value) => `${value || "All"}`);
    digits.show([...faces.entries()], digit ?? 0);
    const showsAll = everyCandidate.input.checked || digit !== null;
    const candidates = (showsAll && check?.candidates) || puzzle.candidates;
    return { puzzle: { ...puzzle, candidates }, digit, onlyDigit: true };
  },
  onEnter: () => solve(editor),
});
const patterns = new Patterns(editor);
const importer = new Importer(editor, () => {
  everyCandidate.input.checked = true;
  editor.render();
});
const digits = new Segments("Show the candidates of", (digit) => {
  patterns.digit = digit || null;
  editor.render();
  editor.askAgain?.();
});
const everyCandidate = toggle("Fill in candidates", false, () => editor.render());

async function loadExample() {
  if (await importer.loadExample(EXAMPLES[examplesLoaded++ % EXAMPLES.length])) patterns.list();
}

function resetMarks() {
  editor.replace(complete({ ...editor.puzzle, candidates: undefined }), "Pencil marks reset.");
}

const label = element("span", { class: "eyebrow", "aria-hidden": "true" }, "Digit");
fill(byId("setup"), element("div", { class: "setup-row" }, label, digits.root));
const reset = button("Reset marks", resetMarks, { class: "button small quiet" });
byId("editing").append(element("div", { class: "row spread" }, everyCandidate.root, reset));
const actions = [
  button([icon("search"), "Find patterns"], () => patterns.list(), {
    class: "button primary half",
  }),
  button([icon("select"), "Is this a pattern?"], () => patterns.ask(), { class: "button half" }),
  button([icon("check"), "Solve"], () => solve(editor)),
];
startToolbar(editor, importer, actions, loadExample);
editor.start();
importer.readAddress();

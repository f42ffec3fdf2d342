/** The Sudoku pattern finder's page. */

import { Segments, toggle } from "../lib/choices.js";
import { button, byId, element, fill, icon } from "../lib/dom.js";
import { complete, isBlank, range } from "../lib/puzzle.js";
import { solve } from "./answers.js";
import { Editor } from "./editor.js";
import { Importer } from "./importing.js";
import { Patterns } from "./patterns.js";
import { RulesDialog } from "./rules_dialog.js";
import { startToolbar } from "./toolbar.js";
import { loadedGuide, welcome } from "./welcome.js";

const EXAMPLES = ["sudoku-1", "sudoku-2"];
let examplesLoaded = 0;

/** @type {Editor} */
const editor = new Editor({
  blank: complete({ size: 9, boxes: [3, 3] }),
  ring: false,
  guide,
  refresh() {
    const { puzzle, check } = editor;
    if ((patterns.digit ?? 0) > puzzle.size) patterns.digit = null;
    const { digit } = patterns;
    const faces = range(puzzle.size + 1).map((value) => `${value || "All"}`);
    digits.show([...faces.entries()], digit ?? 0);
    rules.refresh();
    const showsAll = everyCandidate.input.checked || digit !== null;
    const candidates = (showsAll && check?.candidates) || puzzle.candidates;
    return { puzzle: { ...puzzle, candidates }, digit, onlyDigit: true };
  },
  onEnter: () => solve(editor),
});
const rules = new RulesDialog(editor, false);
const patterns = new Patterns(editor);
const importer = new Importer(editor, () => {
  everyCandidate.input.checked = true;
  editor.render();
});
const digits = new Segments("Show the candidates of", (digit) => patterns.choose(digit || null));
const everyCandidate = toggle("Fill in candidates", false, () => editor.render());

function guide() {
  const { puzzle } = editor;
  if (!isBlank(puzzle)) {
    if (puzzle === importer.loaded) return loadedGuide();
    return welcome(
      "Ready when you are",
      "Typing goes row by row, and the last key of the pad skips a cell. Then find the patterns.",
      [
        "Find patterns lists what is there as the grid stands. Hint gives away the next step of any kind.",
        "Stuck halfway? Add your Entries and Marks first, and both go on from there.",
      ],
    );
  }
  return welcome(
    "Type or paste a grid",
    "Type the givens row by row, or import a picture.",
    [
      "Space, or the last key of the pad, skips a cell. A line of 81 cells, a pencil-mark grid from a forum and links from the big Sudoku sites all paste.",
    ],
    [
      button([icon("import"), "Import"], () => importer.open(), {
        "aria-label": "Import a puzzle",
      }),
      button("Load an example", loadExample),
    ],
  );
}

async function loadExample() {
  if (await importer.loadExample(EXAMPLES[examplesLoaded++ % EXAMPLES.length])) patterns.list();
}

function resetMarks() {
  editor.replace(complete({ ...editor.puzzle, candidates: undefined }), "Pencil marks reset.");
}

const label = element("span", { class: "eyebrow", "aria-hidden": "true" }, "Digit");
fill(byId("setup"), label, digits.root, rules.opener);
const reset = button("Reset marks", resetMarks, { class: "button small quiet" });
byId("extras").prepend(element("div", { class: "row spread" }, everyCandidate.root, reset));
const actions = [
  button([icon("search"), "Find patterns"], () => patterns.list(), {
    class: "button primary half",
  }),
  button([icon("select"), "Is this a pattern?"], () => patterns.ask(), { class: "button half" }),
  button([icon("check"), "Solve"], () => solve(editor)),
];
startToolbar(editor, importer, actions, loadExample);
if (editor.start()) importer.readAddress();

/** Solve: the verdict, both answers when there are two, and repairs when something is wrong. */

/** @import { Child } from "../lib/dom.js" */
/** @import { Grid, Problem, Puzzle, Repair, Skyline, Status } from "../lib/types.js" */
/** @import { Editor } from "./editor.js" */

import { spoken } from "../board/slot.js";
import { LONGEST_TIME_LIMIT } from "../lib/api.js";
import { button, element } from "../lib/dom.js";
import { counted, problemList, verdict } from "../lib/messages.js";
import {
  at,
  cellName,
  cellNames,
  complete,
  hasClues,
  hasProgress,
  isBlank,
  PARK,
} from "../lib/puzzle.js";

const REPAIRS_AT_FIRST = 4;
const WHY_SEVERAL = "Something may be missing, or in the wrong place.";

/** @typedef {{ time_limit?: number, keep_progress?: boolean }} Options */

/**
 * @typedef {object} Solved The reply of the `solve` route.
 * @property {Status} status
 * @property {Grid[]} solutions
 * @property {string[]} differences
 * @property {Problem[]} problems
 * @property {Record<string, Skyline>[]} skylines One set for each solution.
 */

/**
 * @typedef {object} Diagnosis The reply of the `diagnose` route.
 * @property {Problem[]} problems
 * @property {Repair[]} repairs
 * @property {string[]} [conflict]
 * @property {number} [count]
 * @property {boolean} [count_complete]
 * @property {boolean} complete
 */

/**
 * @param {Editor} editor
 * @param {Options} [options]
 */
export async function solve(editor, options = {}) {
  editor.dismiss();
  editor.board.select([]);
  /** @type {Solved | null} */
  const solved = await editor.ask("solve", options, "Solving…");
  if (!solved) return;
  editor.show({ answer: solved.solutions[0], skylines: solved.skylines[0] });
  const parts = PANELS[solved.status](editor, solved, options);
  editor.say(...parts);
  editor.reveal();
  const isFaulty = solved.status === "none" || solved.status === "multiple";
  if (isFaulty && !options.keep_progress && !isBlank(editor.puzzle))
    await offerRepairs(editor, parts, () => solve(editor));
}

/**
 * Judge the entries by the rules alone, which gives nothing of the answer away.
 * @param {Editor} editor
 */
export async function checkAnswer(editor) {
  editor.dismiss();
  /** @type {{ correct: boolean, mistakes: (Problem & { kind: string })[] } | null} */
  const reply = await editor.ask("check-answer", {}, "Checking…");
  if (!reply) return;
  const flags = reply.mistakes.filter(({ kind }) => kind !== "empty");
  editor.show({ flags });
  if (reply.correct) editor.say(verdict("good", "check", "Correct", "The grid keeps every rule."));
  else if (flags.length) editor.say(verdict("bad", "close", "Not correct"), problemList(flags));
  else {
    const detail = `${reply.mistakes[0].message} Hint also finds wrong entries that break no rule yet.`;
    editor.say(verdict("plain", "check", "No rule is broken so far", detail));
  }
  editor.reveal();
}

/**
 * Say what is wrong with the puzzle, and offer repairs, without giving an answer away.
 * @param {Editor} editor
 * @param {() => void} onRepaired
 * @param {() => void} onSound Called if the clues and givens are not at fault.
 */
export async function diagnose(editor, onRepaired, onSound) {
  editor.dismiss();
  /** @type {Solved | null} */
  const solved = await editor.ask("solve", {}, "Checking the puzzle…");
  if (!solved) return;
  if (solved.status === "unique" || solved.status === "unknown") return onSound();
  const parts =
    solved.status === "none"
      ? PANELS.none(editor, solved, {})
      : [verdict("warning", "fork", "More than one answer", WHY_SEVERAL)];
  editor.say(...parts);
  editor.reveal();
  if (!isBlank(editor.puzzle)) await offerRepairs(editor, parts, onRepaired);
}

/** @type {Record<Status, (editor: Editor, solved: Solved, options: Options) => Child[]>} */
const PANELS = {
  unique(editor, { solutions }, { keep_progress }) {
    const { puzzle } = editor;
    const numbers = hasClues(puzzle) ? "these clues" : "these givens";
    const printed = keep_progress ? `${numbers} with your entries and marks` : numbers;
    const detail = `No other way of filling the grid fits ${printed}. The answer is shown in grey.`;
    const wrong = wrongEntries(puzzle, solutions[0]);
    if (!wrong.length) return [verdict("good", "check", "Exactly one answer", detail)];
    editor.show({ flags: wrong });
    const headline = `Exactly one answer, and ${counted(wrong.length, "mistake")} in your entries`;
    const heading = verdict("warning", "warning", headline);
    return [heading, problemList(wrong), element("p", { class: "muted" }, detail)];
  },

  multiple(editor, solved, { keep_progress }) {
    const cells = counted(solved.differences.length, "outlined cell");
    const detail = `Here are two, which differ in the ${cells}. ${WHY_SEVERAL}`;
    editor.show({ highlights: solved.differences, highlightLabel: "differs between the answers" });
    const mayBind = !keep_progress && hasProgress(editor.puzzle);
    return [
      verdict("warning", "fork", "More than one answer", detail),
      bothAnswers(editor, solved),
      mayBind &&
        button("Solve with my entries and marks", () => solve(editor, { keep_progress: true })),
    ];
  },

  none(_, { problems }, { keep_progress }) {
    if (problems.length) return [verdict("bad", "close", "No answer"), problemList(problems)];
    const what = keep_progress ? "your entries and marks" : "all of these numbers";
    return [verdict("bad", "close", "No answer", `No way of filling the grid fits ${what}.`)];
  },

  unknown(editor, { solutions }, options) {
    const detail = solutions.length
      ? "The answer shown fits, but there was no time to prove that it is the only one."
      : "The search stopped before it found an answer or ruled one out.";
    const heading = verdict("warning", "clock", "Out of time", detail);
    const retry = button(`Search for ${LONGEST_TIME_LIMIT} seconds`, () =>
      solve(editor, { ...options, time_limit: LONGEST_TIME_LIMIT }),
    );
    return options.time_limit ? [heading] : [heading, retry];
  },
};

/**
 * @param {Puzzle} puzzle
 * @param {Grid} answer
 * @returns {Problem[]}
 */
function wrongEntries({ size, entries }, answer) {
  return cellNames(size)
    .filter((name) => ![0, at(answer, name)].includes(at(entries, name)))
    .map((name) => ({
      message: `${name} is ${spoken(at(answer, name))}, not your ${spoken(at(entries, name))}.`,
      where: [name],
    }));
}

/**
 * The two answers side by side. Choosing one puts it on the board.
 * @param {Editor} editor
 * @param {Solved} solved
 */
function bothAnswers(editor, { solutions, differences, skylines }) {
  const choices = solutions.map((answer, index) =>
    button(
      [miniature(answer, differences), `Answer ${index + 1}`],
      () => {
        for (const choice of choices) choice.ariaPressed = `${choice === choices[index]}`;
        editor.show({ answer, skylines: skylines[index] });
      },
      { class: "answer", "aria-pressed": `${index === 0}` },
    ),
  );
  return element("div", { class: "answers" }, ...choices);
}

/**
 * @param {Grid} answer
 * @param {string[]} differences
 */
function miniature(answer, differences) {
  const names = answer.flatMap((line, row) => line.map((_, column) => cellName(row, column)));
  const cells = names.map((name) => {
    const value = at(answer, name);
    return element(differences.includes(name) ? "mark" : "span", {}, value === PARK ? "x" : value);
  });
  const grid = element("span", { class: "miniature", "aria-hidden": "true" }, ...cells);
  grid.style.setProperty("--size", `${answer.length}`);
  return grid;
}

/**
 * @param {Editor} editor
 * @param {Child[]} parts What the panel already says.
 * @param {() => void} onRepaired
 */
async function offerRepairs(editor, parts, onRepaired) {
  /** @type {Diagnosis | null} */
  const diagnosis = await editor.ask(
    "diagnose",
    { keep: editor.bench.kept },
    "Looking for repairs…",
    parts,
  );
  if (!diagnosis) return;
  const { repairs, conflict: where, count, count_complete, complete } = diagnosis;
  const isPlain = diagnosis.problems.length > 0;
  const conflict = where &&
    !isPlain && { message: `These cannot all be right: ${where.join(", ")}.`, where };
  if (conflict) editor.show({ flags: [conflict] });
  const total = `${count_complete ? "In all there are" : "There are at least"} ${count?.toLocaleString("en")} answers.`;
  const shortfall = complete
    ? `No small change${editor.bench.kept.length ? " outside the locks" : ""} leaves exactly one answer.`
    : "Time ran out before a repair was found.";
  const rows = repairs.map((repair) => repairRow(editor, repair, onRepaired));
  const rest = rows.splice(REPAIRS_AT_FIRST);
  editor.say(
    ...parts,
    conflict && problemList([conflict]),
    count !== undefined && element("p", {}, total),
    rows.length === 0 && element("p", { class: "muted" }, shortfall),
    rows.length > 0 && element("h3", { class: "eyebrow" }, "Repairs that leave exactly one answer"),
    rows.length > 0 && element("ul", { class: "items" }, ...rows),
    rest.length > 0 &&
      element(
        "details",
        {},
        element("summary", {}, counted(rest.length, "more repair")),
        element("ul", { class: "items" }, ...rest),
      ),
  );
}

/**
 * Pointing at a repair lights up its slots, and its button applies it.
 * @param {Editor} editor
 * @param {Repair} repair
 * @param {() => void} onRepaired
 */
function repairRow(editor, { message, changes, puzzle }, onRepaired) {
  const apply = () => {
    editor.replace(complete(puzzle), "Repair applied.");
    onRepaired();
  };
  const row = element(
    "li",
    { class: "item repair" },
    element("span", {}, message),
    button("Apply", apply, { class: "button small", "aria-label": `Apply: ${message}` }),
  );
  const { highlights, highlightLabel } = editor.overlay;
  // A change to a cell's rule is named as in "region r1c2".
  const slots = changes.map(({ at }) => at.replace(/^\w+ (?=r\d)/, ""));
  const light = () => editor.show({ highlights: slots, highlightLabel: "to repair" });
  // A row that an edit has just removed may still report that the pointer or the focus left it.
  const dim = () =>
    editor.overlay.highlightLabel === "to repair" && editor.show({ highlights, highlightLabel });
  for (const type of ["mouseenter", "focusin"]) row.addEventListener(type, light);
  for (const type of ["mouseleave", "focusout"]) row.addEventListener(type, dim);
  return row;
}

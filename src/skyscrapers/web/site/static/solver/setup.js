/** The size of the grid, and under More the larger sizes and the variants. */

/** @import { Puzzle } from "../lib/types.js" */
/** @import { Editor } from "./editor.js" */

import { Segments, toggle } from "../lib/choices.js";
import { button, byId, element, fill, icon } from "../lib/dom.js";
import {
  cellNames,
  complete,
  numberAt,
  range,
  SIDES,
  valuesOf,
  withNumber,
  withoutProgress,
} from "../lib/puzzle.js";

export const USUAL_SIZES = range(7, 3);
const ALL_SIZES = range(14, 3);

export class Setup {
  #editor;
  #sizes = new Segments("Size", (size) => this.#resize(size));
  #size = menu((value) => this.#resize(Number(value)));
  #parks = menu((value) => this.#changeParks(Number(value)));
  #boxes = menu((value) => {
    const [rows, columns] = value.split("x").map(Number);
    this.#editor.edit({ ...this.#editor.puzzle, boxes: value ? [rows, columns] : null });
  });
  #diagonals = toggle("Diagonals", false, (diagonals) =>
    this.#editor.edit({ ...this.#editor.puzzle, diagonals }),
  );
  #more = button(
    [icon("options"), element("span", {}, "More")],
    () => this.#unfold(this.#variants.hidden === true),
    {
      class: "button more",
      "aria-expanded": "false",
    },
  );
  #variants = element(
    "div",
    { class: "variants", hidden: true },
    element("label", { class: "field" }, "Any size", this.#size),
    element("label", { class: "field" }, "Parks a line", this.#parks),
    element("label", { class: "field" }, "Sudoku boxes", this.#boxes),
    this.#diagonals.root,
  );
  #rules = "";

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    const label = element("span", { class: "eyebrow", "aria-hidden": "true" }, "Size");
    const row = element("div", { class: "setup-row" }, label, this.#sizes.root, this.#more);
    fill(byId("setup"), row, this.#variants);
  }

  refresh() {
    const { size, parks, boxes, diagonals } = this.#editor.puzzle;
    const rules = JSON.stringify([size, parks, boxes, diagonals]);
    if (rules === this.#rules) return;
    this.#rules = rules;
    this.#sizes.show(
      USUAL_SIZES.map((usual) => [usual, `${usual}`]),
      size,
    );
    offer(
      this.#size,
      ALL_SIZES.map((any) => [`${any}`, `${any} × ${any}`]),
      `${size}`,
    );
    offer(
      this.#parks,
      range(size).map((count) => [`${count}`, `${count || "None"}`]),
      `${parks}`,
    );
    const shapes = range(size - 2, 2)
      .filter((rows) => size % rows === 0)
      .map((rows) => [`${rows}x${size / rows}`, `${rows} × ${size / rows}`]);
    offer(this.#boxes, [["", "None"], ...shapes], boxes?.join("x") ?? "");
    this.#boxes.disabled = !shapes.length;
    this.#diagonals.input.checked = diagonals;
    // A rule that is in force must be in sight.
    if (parks || boxes || diagonals || !USUAL_SIZES.includes(size)) this.#unfold(true);
  }

  /** @param {boolean} open */
  #unfold(open) {
    this.#variants.hidden = !open;
    this.#more.ariaExpanded = `${open}`;
  }

  /**
   * Coming back to a size brings back the work that was left there.
   * @param {number} size
   */
  #resize(size) {
    const { states, index } = this.#editor.history;
    const earlier = states.slice(0, index + 1).findLast((puzzle) => puzzle.size === size);
    this.#editor.replace(earlier ?? complete({ size }), `The grid is now ${size} by ${size}.`);
  }

  /** @param {number} parks */
  #changeParks(parks) {
    /** @type {Puzzle} */
    let puzzle = { ...withoutProgress(this.#editor.puzzle), parks };
    const { size } = puzzle;
    const clues = SIDES.flatMap((side) => range(size, 1).map((number) => `${side} ${number}`));
    for (const name of [...clues, ...cellNames(size)]) {
      if (!valuesOf(puzzle).includes(numberAt(puzzle, name))) puzzle = withNumber(puzzle, name, 0);
    }
    this.#editor.replace(puzzle, `Heights now run from 1 to ${size - parks}.`);
  }
}

/** @param {(value: string) => void} onChoose */
function menu(onChoose) {
  const select = element("select");
  select.addEventListener("change", () => onChoose(select.value));
  return select;
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[][]} options Each a value and its label.
 * @param {string} chosen
 */
function offer(select, options, chosen) {
  fill(select, ...options.map(([value, label]) => element("option", { value }, label)));
  select.value = chosen;
}

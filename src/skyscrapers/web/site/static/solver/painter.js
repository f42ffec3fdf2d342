/** Drawing regions and marking odd and even cells: with a brush from the pad, or by typing. */

/** @import { View } from "../board/board.js" */
/** @import { Puzzle } from "../lib/types.js" */
/** @import { Editor } from "./editor.js" */

import { layOutKeys, padKey, startPad } from "../board/pad.js";
import { hueOf } from "../board/slot.js";
import { announce } from "../lib/announce.js";
import { assign, byId, element, fill, icon } from "../lib/dom.js";
import { onPageKeys } from "../lib/keyboard.js";
import { problemList } from "../lib/messages.js";
import { at, limitAt, parityValues, range, withCell } from "../lib/puzzle.js";
import { blankMap, cellsOf, mapFaults, nextToDraw, scatteredRegions } from "./region_map.js";
import { usualBoxes } from "./rule_changes.js";
import { welcome } from "./welcome.js";

/** @typedef {"regions" | "parity"} Layer */

/** The brushes 1 and 2. */
const PARITIES = /** @type {const} */ (["odd", "even"]);

export class Painter {
  /** @type {Layer | null} */
  layer = null;
  #editor;
  /** A region's number, or 1 for odd and 2 for even. 0 erases. */
  #brush = 1;
  /** @type {{ value: number, before: Puzzle } | null} */
  #stroke = null;
  #pad = startPad(byId("brushes"), "Brushes");

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    byId("painted").addEventListener("click", () => this.finish());
    addEventListener("pointerup", () => this.#endStroke());
    const typeParity = (/** @type {number} */ value) => () =>
      this.layer === "parity" && editor.board.enter(value);
    onPageKeys({ o: typeParity(1), e: typeParity(2) });
  }

  /** @param {Layer} layer */
  start(layer) {
    const editor = this.#editor;
    const { regions } = editor.puzzle;
    this.layer = layer;
    this.#brush = layer === "regions" && regions ? nextToDraw(regions, 1) : 1;
    editor.dismiss();
    editor.selectFirstSlot();
    editor.board.focus();
    announce(this.guide().textContent ?? "");
  }

  finish() {
    this.layer = null;
    this.#editor.dismiss();
    this.#editor.selectFirstSlot();
    this.#editor.board.focus();
    this.#editor.hasWholeMap();
  }

  /**
   * The puzzle with one cell painted.
   * @param {string} name
   * @param {number} value
   * @returns {Puzzle}
   */
  painted(name, value) {
    const { puzzle } = this.#editor;
    if (this.layer === "regions") {
      return withMap(puzzle, withCell(puzzle.regions ?? blankMap(puzzle.size), name, value));
    }
    const values = value ? parityValues(puzzle, PARITIES[value - 1]) : [];
    const limits = puzzle.allowed ?? puzzle.givens.map((row) => row.map(() => null));
    const allowed = withCell(limits, name, values.length ? values : null);
    return { ...puzzle, allowed: allowed.flat().some(Boolean) ? allowed : null };
  }

  /** @returns {Puzzle} The puzzle with nothing of this layer. */
  cleared() {
    const { puzzle } = this.#editor;
    return this.layer === "regions" ? withMap(puzzle, null) : { ...puzzle, allowed: null };
  }

  /**
   * A stroke is one edit. One that starts on the brush's own colour erases.
   * @param {string} name
   * @param {boolean} isFirst
   */
  paint(name, isFirst) {
    const { puzzle, history } = this.#editor;
    if (isFirst) {
      const value = this.#valueAt(name) === this.#brush ? 0 : this.#brush;
      this.#stroke = { value, before: puzzle };
    }
    if (!this.#stroke || this.#valueAt(name) === this.#stroke.value) return;
    const painted = this.painted(name, this.#stroke.value);
    if (puzzle !== this.#stroke.before) history.undo();
    this.#editor.edit(painted);
  }

  /** Once a region has all its cells, the brush goes on to the next. */
  #endStroke() {
    const { regions, size } = this.#editor.puzzle;
    const hasAdded = this.layer === "regions" && this.#stroke?.value;
    this.#stroke = null;
    if (hasAdded && regions && cellsOf(regions, this.#brush).length === size) {
      this.#choose(nextToDraw(regions, this.#brush));
    }
  }

  /** @param {string} name */
  #valueAt(name) {
    const { puzzle } = this.#editor;
    if (this.layer === "regions") return puzzle.regions ? at(puzzle.regions, name) : 0;
    const limit = limitAt(puzzle, name);
    return Array.isArray(limit) ? null : limit ? PARITIES.indexOf(limit) + 1 : 0;
  }

  /** @param {number} brush */
  #choose(brush) {
    this.#brush = brush;
    this.#editor.dismiss();
  }

  /** What the panel says meanwhile. */
  guide() {
    const { size, regions } = this.#editor.puzzle;
    if (this.layer === "parity") {
      return welcome("Odd and even cells", "Choose Odd or Even, then tap or drag over cells.", [
        "On a keyboard, type O or 1 for odd, E or 2 for even, and Space for neither. Enter ends.",
      ]);
    }
    const faults = mapFaults(regions);
    const excess = faults.filter(({ isExcess }) => isExcess);
    if (excess.length) return problemList(excess);
    const brush = this.#brush;
    const count = regions ? cellsOf(regions, brush).length : 0;
    const task = brush
      ? `Drag over the cells of region ${brush}. It has ${count} of its ${size}.`
      : "Drag over cells to take them out of their regions.";
    const [scattered] = regions ? scatteredRegions(regions) : [];
    const end = scattered
      ? `Region ${scattered} is in separate pieces. If that is meant, press Done.`
      : "The map is whole. Press Done.";
    return welcome("Regions", regions && !faults.length ? end : task, [
      "On a keyboard, type each cell's region number, row by row. Enter ends.",
    ]);
  }

  /** @returns {Partial<View>} What painting adds to the board, once the controls match it. */
  refresh() {
    const { layer } = this;
    const { size, regions } = this.#editor.puzzle;
    assign(byId("workspace"), { "data-painting": layer });
    if (!layer) return {};
    fill(byId("layer"), layer === "regions" ? "Drawing regions" : "Odd and even cells");
    const values = range(layer === "regions" ? size : 2, 1);
    this.#showBrushes([...values, 0]);
    const refusal =
      layer === "regions" ? `The regions run from 1 to ${size}.` : "Type 1 for odd, or 2 for even.";
    const flags = layer === "regions" ? mapFaults(regions).filter(({ isExcess }) => isExcess) : [];
    return { painting: layer, cells: { values, refusal }, flags, digit: null };
  }

  /** @param {number[]} brushes */
  #showBrushes(brushes) {
    const layout = `${this.layer} ${brushes}`;
    if (this.#pad.dataset.layout !== layout) {
      this.#pad.dataset.layout = layout;
      layOutKeys(
        this.#pad,
        brushes.map((brush) => this.#key(brush)),
      );
    }
    for (const [index, key] of [...this.#pad.children].entries()) {
      key.ariaPressed = `${brushes[index] === this.#brush}`;
    }
  }

  /** @param {number} brush */
  #key(brush) {
    const choose = () => this.#choose(brush);
    if (!brush) return padKey(icon("erase"), "Eraser", choose);
    if (this.layer === "parity") {
      const label = ["Odd", "Even"][brush - 1];
      const face = element("span", { class: `sign ${PARITIES[brush - 1]}` }, label);
      return padKey(face, label, choose);
    }
    const key = assign(padKey(`${brush}`, `Region ${brush}`, choose), { "data-region": brush });
    key.style.setProperty("--hue", `${hueOf(brush)}`);
    return key;
  }
}

/**
 * A Sudoku's first region takes the place of its boxes, which come back when its last one goes.
 * @param {Puzzle} puzzle
 * @param {Puzzle["regions"]} map
 * @returns {Puzzle}
 */
function withMap(puzzle, map) {
  const regions = map?.flat().some(Boolean) ? map : null;
  if (puzzle.kind !== "sudoku" || Boolean(regions) === Boolean(puzzle.regions)) {
    return { ...puzzle, regions };
  }
  return { ...puzzle, regions, boxes: regions ? null : (puzzle.boxes ?? usualBoxes(puzzle.size)) };
}

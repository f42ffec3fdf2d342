/** The New game dialog. */

/** @import { Choices, Settings } from "./settings.js" */

import { Channel, messageOf } from "../lib/api.js";
import { Segments, toggle } from "../lib/choices.js";
import { byId, element, fill, setAvailable } from "../lib/dom.js";
import { range } from "../lib/puzzle.js";
import { capitalised } from "./words.js";

export const KINDS = ["skyscrapers", "sudoku"];
const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];
const STYLES = ["sparse", "all-clues", "no-givens"];
const STYLE_NAMES = ["Fewest", "All clues", "No givens"];

export class Chooser {
  #settings;
  #choices;
  /** @type {string[]} The levels that the server can make with the chosen rules. */
  #levels = LEVELS;
  #questions = new Channel();
  #dialog = byId("new-dialog", HTMLDialogElement);
  #kind = new Segments("Puzzle", (at) => this.#choose({ kind: KINDS[at], size: at ? 9 : 5 }));
  #size = new Segments("Size", (size) => this.#choose({ size }));
  #level = new Segments("Level", (at) => this.#choose({ difficulty: LEVELS[at] }));
  #style = new Segments("Numbers shown", (at) => this.#choose({ style: STYLES[at] }));
  #styleField = field(this.#style);
  #variants = {
    diagonals: toggle("Diagonals", false, (diagonals) => this.#choose({ diagonals })),
    parks: toggle("Parks", false, (parks) => this.#choose({ parks })),
    boxes: toggle("Boxes", false, (boxes) => this.#choose({ boxes })),
  };

  /**
   * @param {Settings} settings
   * @param {(choices: Choices) => void} onStart
   */
  constructor(settings, onStart) {
    this.#settings = settings;
    this.#choices = settings.now;
    const switches = Object.values(this.#variants).map(({ root }) => root);
    fill(
      byId("new-choices"),
      this.#kind.root,
      field(this.#size),
      field(this.#level),
      this.#styleField,
      element(
        "div",
        { class: "row variant-row", role: "group", "aria-label": "Variants" },
        ...switches,
      ),
    );
    byId("new-start").addEventListener("click", () => {
      if (!this.#levels.length) return;
      const { kind, size, style, parks, diagonals, boxes } = this.#choices;
      settings.change({ kind, size, style, parks, diagonals, boxes, difficulty: this.#difficulty });
      this.#dialog.close();
      onStart(settings.now);
    });
  }

  open() {
    this.#choose(this.#settings.now);
    this.#dialog.showModal();
  }

  /** The chosen level, or the nearest that can be had. */
  get #difficulty() {
    const { difficulty } = this.#choices;
    /** @param {string} level */
    const distance = (level) => Math.abs(LEVELS.indexOf(level) - LEVELS.indexOf(difficulty));
    return this.#levels.toSorted((a, b) => distance(a) - distance(b))[0] ?? difficulty;
  }

  /** @param {Partial<Choices>} changes */
  async #choose(changes) {
    this.#choices = { ...this.#choices, ...changes };
    // Until the reply comes, Start is the server's to refuse.
    if (!this.#levels.length) this.#levels = LEVELS;
    this.#render();
    try {
      const reply = await this.#questions.call("levels", rulesOf(this.#choices));
      if (!reply) return;
      this.#levels = reply.levels;
      const isLimited = reply.levels.length < LEVELS.length;
      const limits = isLimited ? "The dimmed levels need a larger grid or other rules." : "";
      fill(byId("new-note"), reply.message || limits);
      this.#render();
    } catch (error) {
      fill(byId("new-note"), messageOf(error));
    }
  }

  #render() {
    const { kind, size, style } = this.#choices;
    const isSudoku = kind === "sudoku";
    const sizes = isSudoku ? [4, 6, 9] : range(6, 4);
    this.#kind.show(numbered(KINDS.map(capitalised)), KINDS.indexOf(kind));
    this.#size.show(
      sizes.map((each) => [each, `${each}×${each}`]),
      size,
    );
    this.#level.show(numbered(LEVELS.map(capitalised)), LEVELS.indexOf(this.#difficulty));
    this.#style.show(numbered(STYLE_NAMES), STYLES.indexOf(style));
    for (const [at, input] of this.#level.root.querySelectorAll("input").entries()) {
      input.disabled = !this.#levels.includes(LEVELS[at]);
    }
    const { diagonals, parks, boxes } = this.#variants;
    diagonals.input.checked = this.#choices.diagonals;
    parks.input.checked = this.#choices.parks;
    boxes.input.checked = this.#choices.boxes;
    for (const part of [this.#styleField, parks.root, boxes.root]) part.hidden = isSudoku;
    setAvailable(byId("new-start"), this.#levels.length > 0);
  }
}

/**
 * The fields that the `levels` and `generate` routes share.
 * @param {Choices} choices
 */
export function rulesOf({ kind, size, style, parks, diagonals, boxes }) {
  const rules = { kind, size, diagonals };
  return kind === "sudoku" ? rules : { ...rules, style, boxes, parks: Number(parks) };
}

/** @param {Segments} segments */
function field({ root }) {
  const label = element("span", { class: "eyebrow", "aria-hidden": "true" }, root.ariaLabel);
  return element("div", { class: "field" }, label, root);
}

/**
 * @param {string[]} faces
 * @returns {[number, string][]}
 */
function numbered(faces) {
  return [...faces.entries()];
}

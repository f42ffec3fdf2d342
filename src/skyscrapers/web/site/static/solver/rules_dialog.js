/** The Rules dialog: the size and the variants, the ways into drawing, and the rules in words. */

/** @import { Puzzle } from "../lib/types.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Layer } from "./painter.js" */

import { toggle } from "../lib/choices.js";
import { assign, button, byId, element, fill, icon } from "../lib/dom.js";
import { digitOf } from "../lib/keyboard.js";
import { counted } from "../lib/messages.js";
import { complete, hasProgress, isBlank, range } from "../lib/puzzle.js";
import { boxShapes, refitted, usualBoxes } from "./rule_changes.js";

const ALL_SIZES = range(14, 3);

export class RulesDialog {
  #editor;
  #dialog = byId("rules-dialog", HTMLDialogElement);
  #count = element("span", { class: "count", "aria-hidden": "true" });
  opener = button(
    [icon("options"), element("span", {}, "Rules"), this.#count],
    () => this.#open(),
    {
      class: "button rules-button",
    },
  );
  #size = menu("Size", (value) => this.resize(Number(value)));
  #clues = menu("Clues", (clue_kind) => this.#refit({ clue_kind }));
  #parks = menu("Parks a line", (value) => this.#refit({ parks: Number(value) }));
  #boxes = menu("Sudoku boxes", (value) => {
    const [rows, columns] = value.split("x").map(Number);
    this.#change({ boxes: value ? [rows, columns] : null });
  });
  #diagonals = toggle("Diagonals", false, (diagonals) => this.#change({ diagonals }));
  #shown = "";
  /** @type {{ from: Puzzle, to: Puzzle } | null} The latest run of changes that may drop numbers. */
  #refits = null;

  /**
   * @param {Editor} editor
   * @param {boolean} ring
   */
  constructor(editor, ring) {
    this.#editor = editor;
    const menus = [
      ...(ring ? [this.#clues] : []),
      this.#size,
      ...(ring ? [this.#parks] : []),
      this.#boxes,
    ];
    this.#clues.root.classList.add("wide");
    fill(byId("rule-menus"), ...menus.map(({ root }) => root), this.#diagonals.root);
    this.#dialog.addEventListener("close", () => editor.board.focus());
    // Whoever starts typing has chosen, and a digit would only change the menu again.
    this.#dialog.addEventListener("keydown", (event) => {
      if (!digitOf(event) && event.key !== ".") return;
      this.#dialog.close();
      editor.board.focus();
      editor.board.keys.press(event);
    });
    /** @type {(label: string, layer: Layer) => HTMLElement} */
    const painting = (label, layer) =>
      button(label, () => {
        this.#dialog.close();
        editor.painter.start(layer);
      });
    fill(
      byId("rule-layers"),
      painting("Draw regions", "regions"),
      painting("Mark odd and even cells", "parity"),
    );
  }

  #open() {
    fill(byId("rules-note"));
    this.#dialog.showModal();
  }

  refresh() {
    const { puzzle, check, clueKinds } = this.#editor;
    const { size, parks, boxes, diagonals, regions, allowed, clue_kind, kind } = puzzle;
    const ownBoxes = boxes && (kind !== "sudoku" || regions);
    const variants = [clue_kind !== "count", parks, ownBoxes, diagonals, regions, allowed];
    const count = variants.filter(Boolean).length;
    const state = [size, parks, boxes, diagonals, clue_kind, count, clueKinds.all.length];
    const shown = JSON.stringify([state, check?.title, check?.rules]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    // A rule that is in force must show, even with the dialog shut.
    fill(this.#count, count > 0 && count);
    assign(this.opener, { title: check?.title ?? "Rules" });
    this.#showMenus(puzzle);
    this.#diagonals.input.checked = diagonals;
    for (const place of document.querySelectorAll("[data-rules]")) {
      const paragraphs = check?.rules.map(({ title, text }) =>
        element("p", {}, element("strong", {}, `${title}. `), text),
      );
      if (paragraphs) fill(place, ...paragraphs);
    }
  }

  /** @param {Puzzle} puzzle */
  #showMenus(puzzle) {
    const { size, parks, boxes, clue_kind } = puzzle;
    const { clueKinds } = this.#editor;
    /** @param {Partial<Puzzle>} changes */
    const isBarred = (changes) => !clueKinds.choices({ ...puzzle, ...changes });
    this.#size.offer(
      ALL_SIZES.map((any) => [`${any}`, `${any} × ${any}`]),
      `${size}`,
    );
    this.#clues.offer(
      clueKinds.all.map(({ key, title }) => [key, title, isBarred({ clue_kind: key })]),
      clue_kind,
    );
    this.#parks.offer(
      range(size).map((count) => [`${count}`, `${count || "None"}`, isBarred({ parks: count })]),
      `${parks}`,
    );
    /** @type {Option[]} */
    const shapes = boxShapes(size).map((shape) => [shape.join("x"), shape.join(" × ")]);
    this.#boxes.offer([["", "None"], ...shapes], boxes?.join("x") ?? "");
  }

  /**
   * Coming back to a size brings back the work that was left there.
   * @param {number} size
   */
  resize(size) {
    const editor = this.#editor;
    const { states, index } = editor.history;
    const { kind, clue_kind } = editor.puzzle;
    const earlier = states.slice(0, index + 1).findLast((puzzle) => puzzle.size === size);
    const fresh = complete({
      size,
      kind,
      boxes: kind === "sudoku" ? usualBoxes(size) : null,
      clue_kind: editor.clueKinds.choices({ size, parks: 0, clue_kind }) ? clue_kind : undefined,
    });
    const hasWork = earlier && !isBlank(earlier);
    editor.open(hasWork ? earlier : fresh, `The grid is now ${size} by ${size}.`);
  }

  /** @param {Partial<Puzzle>} changes */
  #change(changes) {
    fill(byId("rules-note"));
    this.#editor.edit({ ...this.#editor.puzzle, ...changes });
  }

  /** @param {Partial<Pick<Puzzle, "parks" | "clue_kind">>} changes */
  #refit(changes) {
    const now = this.#editor.puzzle;
    // The arrow keys choose every option on the way, and those passed must cost no numbers.
    const before = this.#refits?.to === now ? this.#refits.from : now;
    const rules = { parks: now.parks, clue_kind: now.clue_kind, ...changes };
    const clues = this.#editor.clueKinds.choices({ ...before, ...rules })?.values ?? [];
    const { puzzle, dropped } = refitted(before, rules, clues);
    this.#change(puzzle);
    this.#refits = { from: before, to: this.#editor.puzzle };
    const losses = [
      dropped.length > 0 && counted(dropped.length, "number"),
      hasProgress(before) && !hasProgress(puzzle) && "your entries and marks",
    ].filter(Boolean);
    const note = `That took out ${losses.join(" and ")}, which Undo brings back.`;
    fill(byId("rules-note"), losses.length > 0 && note);
  }
}

/** @typedef {[value: string, label: string, isDisabled?: boolean]} Option */

/**
 * @param {string} label
 * @param {(value: string) => void} onChoose
 */
function menu(label, onChoose) {
  const select = element("select");
  select.addEventListener("change", () => onChoose(select.value));
  return {
    root: element("label", { class: "field" }, label, select),
    /** @type {(options: Option[], chosen: string) => void} */
    offer(options, chosen) {
      const items = options.map(([value, face, disabled]) =>
        element("option", { value, disabled }, face),
      );
      fill(select, ...items).value = chosen;
      select.disabled = options.length < 2;
    },
  };
}

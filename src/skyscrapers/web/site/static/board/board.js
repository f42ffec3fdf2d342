/** The board: it shows a view of a puzzle and reports what the user does. It owns no puzzle. */

/** @import { Change, Grid, Problem, Puzzle } from "../lib/types.js" */

import { notify } from "../lib/announce.js";
import { assign, element, fill } from "../lib/dom.js";
import { complete, isClue, PARK, valuesOf } from "../lib/puzzle.js";
import { axes, gridLines, neighbour, overlay, slotNames, typingOrder } from "./geometry.js";
import { Keys } from "./keys.js";
import { paintSlot } from "./slot.js";

/**
 * @typedef {object} View
 * @property {Puzzle} puzzle With the player's entries and pencil marks.
 * @property {boolean} ring Whether there are slots for clues.
 * @property {boolean} [locked] Clues and givens cannot be typed over.
 * @property {Grid | null} [answer] Shown in gray.
 * @property {Problem[]} [flags] Slots that are wrong, and why.
 * @property {string[]} [highlights] Slots to look at.
 * @property {string} [highlightLabel] What a screen reader says of them.
 * @property {string[]} [shaded] Slots with a faint wash, such as a clue's line.
 * @property {string[]} [ticked] Clues that the player has ticked off.
 * @property {Change[]} [struck] Pencil marks to show crossed out.
 * @property {number | null} [digit] The value to pick out, among values and marks.
 * @property {boolean} [onlyDigit] Hide every other pencil mark.
 * @property {string | null} [picture] A step's SVG, shown in place of the slots.
 */

/**
 * @typedef {object} Options
 * @property {string} label
 * @property {boolean} [advance] Typing moves on to the next slot.
 * @property {boolean} [multiple] Shift, Ctrl and dragging select several slots.
 * @property {(names: string[], value: number, pencil: boolean) => void} [onValue] 0 erases.
 * @property {(names: string[]) => void} [onSelect]
 * @property {(name: string) => void} [onActivate] A click, a tap or Space.
 * @property {(name: string | null) => void} [onPoint] The slot under the mouse or the cursor.
 * @property {() => void} [onEnter]
 */

export class Board {
  /** While set, values are pencil marks. */
  pencil = false;
  /** While set, a tap or Space adds a slot to the selection or takes it out. */
  picking = false;
  /** @type {string[]} */
  selection = [];
  /** The slot that has the keyboard. */
  cursor = "";
  /** @type {View} */
  view = { puzzle: complete({ size: 4 }), ring: true };
  keys = new Keys(this);

  /** @type {Map<string, HTMLElement>} */
  #slots = new Map();
  #shape = "";
  /** @type {string | null} */
  #shownPicture = null;
  #grid = element("div", { class: "board-grid", role: "grid" });
  #lines = element("div", { class: "board-frame" });
  #picture = element("div", { class: "board-picture", "aria-hidden": "true" });

  /**
   * @param {HTMLElement} root
   * @param {Options} options
   */
  constructor(root, options) {
    this.root = root;
    this.options = options;
    root.classList.add("board");
    fill(root, this.#grid, this.#lines, this.#picture);
    const grid = assign(this.#grid, { "aria-multiselectable": options.multiple && "true" });
    grid.addEventListener("keydown", (event) => this.keys.press(event));
    // A paste goes to where text was last selected, which need not be the slot with the focus.
    addEventListener("paste", (event) => this.keys.paste(event), { capture: true });
    grid.addEventListener("focusout", () => this.keys.flush());
    grid.addEventListener("pointerleave", () => options.onPoint?.(this.selection[0] ?? null));
  }

  get tallest() {
    return this.view.puzzle.size - this.view.puzzle.parks;
  }

  /** @param {View} view */
  show(view) {
    this.view = view;
    const { size, boxes, diagonals, parks } = view.puzzle;
    const shape = JSON.stringify([size, boxes, diagonals, parks, view.ring]);
    if (shape !== this.#shape) {
      // Building may move the focus, and a page's onSelect may then call this again.
      this.#shape = shape;
      this.#build();
    }
    for (const [name, slot] of this.#slots) paintSlot(slot, name, view);
    const picture = view.picture ?? null;
    if (picture !== this.#shownPicture) fill(this.#picture, picture && overlay(picture, size));
    this.#shownPicture = picture;
    assign(this.root, { "data-locked": view.locked, "data-pictured": picture !== null });
  }

  /**
   * @param {string[]} names
   * @param {string} [cursor]
   */
  select(names, cursor = names.at(-1) ?? this.cursor) {
    const hadFocus = this.#grid.contains(document.activeElement);
    this.selection = names;
    this.cursor = cursor;
    this.#paintSelection();
    if (hadFocus) this.focus();
    this.options.onSelect?.(names);
    this.options.onPoint?.(names.length ? cursor : null);
  }

  focus() {
    this.#slots.get(this.cursor)?.focus({ preventScroll: true });
  }

  /**
   * Put a value in the selected slots, as a key or the pad does.
   * @param {number} value 0 erases.
   * @param {boolean} [pencil]
   */
  enter(value, pencil = false) {
    const parkInRing = value === PARK && isClue(this.cursor);
    if (value && (parkInRing || !valuesOf(this.view.puzzle).includes(value))) {
      notify(`Numbers here run from 1 to ${this.tallest}.`);
      return;
    }
    const asMark = (pencil || this.pencil) && !isClue(this.cursor);
    this.#report(value, asMark);
    if (!asMark) this.#advance(1);
  }

  /** @param {boolean} backwards From an empty slot, step back first, as in a text field. */
  erase(backwards) {
    const isEmpty = !this.#slots.get(this.cursor)?.hasChildNodes();
    if (backwards && isEmpty) this.#advance(-1);
    this.#report(0, this.pencil);
  }

  /**
   * @param {number[]} direction
   * @param {boolean} extend
   */
  move(direction, extend) {
    const names = slotNames(this.view.puzzle.size, this.view.ring);
    const next = neighbour(names, this.cursor, direction);
    if (this.picking) this.select(this.selection, next);
    else if (extend && this.options.multiple) this.#extend(next);
    else this.select([next]);
  }

  pressSpace() {
    if (this.picking) this.#toggle(this.cursor);
    else if (this.options.advance) this.enter(0);
    this.options.onActivate?.(this.cursor);
  }

  /**
   * @param {number} value
   * @param {boolean} pencil
   */
  #report(value, pencil) {
    if (this.picking) return;
    if (!this.selection.length) this.select([this.cursor]);
    const open = this.selection.filter((name) => this.#slots.get(name)?.ariaReadOnly !== "true");
    if (open.length) this.options.onValue?.(open, value, pencil);
  }

  /** @param {number} places */
  #advance(places) {
    if (!this.options.advance || this.picking || this.selection.length > 1) return;
    const order = typingOrder(this.view.puzzle.size, this.view.ring);
    this.select([order[order.indexOf(this.cursor) + places] ?? this.cursor]);
  }

  /** @param {string} name */
  #extend(name) {
    this.select([...new Set([...this.selection, name])], name);
  }

  /** @param {string} name */
  #toggle(name) {
    const others = this.selection.filter((other) => other !== name);
    this.select(others.length < this.selection.length ? others : [...others, name], name);
  }

  #build() {
    const { puzzle, ring, locked } = this.view;
    const hadFocus = this.#grid.contains(document.activeElement);
    this.#slots.clear();
    const rows = slotNames(puzzle.size, ring).map((names) =>
      element("div", { role: "row" }, ...names.map((name) => this.#makeSlot(name))),
    );
    const label = `${this.options.label}, ${puzzle.size} by ${puzzle.size}`;
    fill(assign(this.#grid, { "aria-label": label }), ...rows);
    fill(this.#lines, gridLines(puzzle), ...axes(puzzle.size));
    assign(this.root, { "data-ring": ring, "data-large": puzzle.size > 9 });
    this.root.style.setProperty("--size", `${puzzle.size}`);
    const markColumns = Math.ceil(Math.sqrt(valuesOf(puzzle).length));
    this.root.style.setProperty("--mark-columns", `${markColumns}`);
    this.selection = [];
    this.cursor = typingOrder(puzzle.size, ring && !locked)[0];
    this.#paintSelection();
    if (hadFocus) this.focus();
  }

  /** @param {string} name */
  #makeSlot(name) {
    if (!name) return element("div", { role: "gridcell", "aria-label": "corner" });
    const kind = isClue(name) ? "clue" : "cell";
    const slot = element("div", { role: "gridcell", class: `slot ${kind}`, "data-name": name });
    slot.addEventListener("pointerdown", () => this.keys.flush());
    // A touch becomes a mousedown only once it is known not to be a scroll.
    slot.addEventListener("mousedown", (event) => {
      const adding = event.shiftKey || event.ctrlKey || event.metaKey;
      if (this.picking || (adding && this.options.multiple)) this.#toggle(name);
      else this.select([name]);
    });
    slot.addEventListener("click", () => this.options.onActivate?.(name));
    slot.addEventListener("pointerenter", ({ buttons, pointerType }) => {
      if (pointerType !== "mouse") return;
      if (buttons === 1 && this.options.multiple) this.#extend(name);
      this.options.onPoint?.(name);
    });
    slot.addEventListener("focus", () => {
      if (this.picking || (name === this.cursor && this.selection.length)) return;
      if (name !== this.cursor || slot.matches(":focus-visible")) this.select([name]);
    });
    this.#slots.set(name, slot);
    return slot;
  }

  #paintSelection() {
    for (const [name, slot] of this.#slots) {
      slot.tabIndex = name === this.cursor ? 0 : -1;
      slot.ariaSelected = `${this.selection.includes(name)}`;
    }
  }
}

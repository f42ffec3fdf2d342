/** The straightened picture with the reading over it, where the user confirms or retypes places. */

import { assign, button, element, fill } from "../lib/dom.js";
import { counted } from "../lib/messages.js";
import { contextOf, toCanvas } from "./pixels.js";
import { inWords, placesOf, puzzleOf } from "./places.js";

/** @typedef {import("./places.js").Place} Place */
/** @typedef {import("./places.js").Role} Role */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {[Role, string][]} */
const ROLES = [
  ["given", "Given"],
  ["entry", "Entry"],
  ["marks", "Marks"],
];
/** In cells. */
const CLOSE_UP = 1.3;

export class Review {
  /** @type {Place | undefined} */
  #chosen;
  /** @type {Map<Place, HTMLButtonElement>} */
  #buttons = new Map();
  #panel = element("div", { class: "picture-panel" });
  #status = element("p", { class: "picture-status", role: "status" });
  #closeUp = element("canvas", { class: "picture-close-up", width: 128, height: 128 });
  #main = button("", () => this.#goOn(), { class: "button primary" });
  #reading;
  #places;
  #view;
  #onDone;

  /**
   * @param {import("./places.js").Reading} reading
   * @param {{onDone: (puzzle: any) => void, onAdjust: () => void}} handlers
   */
  constructor(reading, { onDone, onAdjust }) {
    this.#reading = reading;
    this.#places = placesOf(reading);
    this.#view = toCanvas(reading.view);
    this.#onDone = onDone;
    const { size, boxes, diagonals } = reading.puzzle;
    const kind = "top 1" in reading.places ? "Skyscrapers" : "Sudoku";
    const rules = [boxes && kind !== "Sudoku" && "boxes", diagonals && "diagonals"].filter(Boolean);
    this.title = `${size}×${size} ${kind}${rules.length ? ` with ${rules.join(" and ")}` : ""}`;
    this.content = [
      this.#stage(),
      element("div", { class: "picture-side" }, this.#status, this.#panel),
    ];
    this.actions = [button("Adjust the grid", onAdjust), this.#main];
    this.#chosen = this.#places.find((place) => place.doubtful);
    this.#show();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) this.#move(ARROWS[key]);
    else if (/^[1-9]$/.test(key) && Number(key) <= this.#reading.puzzle.size) this.#type(+key);
    else if (["0", "Backspace", "Delete"].includes(key)) this.#type(0);
    else if (key === "Enter" && this.#chosen && event.target === this.#buttons.get(this.#chosen)) {
      this.#goOn();
    } else return;
    event.preventDefault();
  }

  get #width() {
    return this.#reading.puzzle.size + 2 * this.#reading.view.margin;
  }

  #stage() {
    const stage = element("div", {
      class: "picture-stage",
      role: "group",
      "aria-label": "The reading",
    });
    stage.style.setProperty("--cells", String(this.#width));
    for (const place of this.#places) {
      const made = button("", () => this.#choose(place), { class: "picture-place" });
      made.dataset.place = place.name;
      made.style.setProperty("--x", String(place.x + this.#reading.view.margin));
      made.style.setProperty("--y", String(place.y + this.#reading.view.margin));
      this.#buttons.set(place, made);
    }
    return fill(stage, this.#view, ...this.#buttons.values());
  }

  /** @param {Place | undefined} place */
  #choose(place) {
    this.#chosen = place;
    this.#show();
    (place ? this.#buttons.get(place) : this.#main)?.focus();
  }

  /** @param {[number, number]} step */
  #move([across, down]) {
    const from = this.#chosen;
    if (!from) return this.#choose(this.#places[0]);
    /** @param {Place} place */
    const ahead = ({ x, y }) => (x - from.x) * across + (y - from.y) * down;
    const inLine = this.#places.filter(
      (place) => ahead(place) > 0 && (across ? place.y === from.y : place.x === from.x),
    );
    this.#choose(inLine.sort((a, b) => ahead(a) - ahead(b))[0] ?? from);
  }

  /** @param {number} digit 0 empties the place. */
  #type(digit) {
    const place = this.#chosen;
    if (!place) return;
    if (digit && place.role === "marks") {
      const others = place.digits.filter((mark) => mark !== digit);
      place.digits = others.length < place.digits.length ? others : [...others, digit].sort();
      this.#show();
      return;
    }
    place.digits = digit ? [digit] : [];
    if (place.doubtful) this.#goOn();
    else this.#show();
  }

  /** Confirm the chosen place and go to the next doubt, or finish if there was none. */
  #goOn() {
    if (!this.#places.some((place) => place.doubtful)) {
      this.#onDone(puzzleOf(this.#reading, this.#places));
      return;
    }
    if (this.#chosen) this.#chosen.doubtful = false;
    this.#choose(this.#places.find((place) => place.doubtful));
  }

  #show() {
    const chosen = this.#chosen;
    for (const [place, made] of this.#buttons) {
      assign(made, {
        "aria-label": `${place.name}: ${inWords(place)}${place.doubtful ? ", doubtful" : ""}`,
        "aria-current": place === chosen && "true",
        "data-role": place.role,
        "data-doubtful": place.doubtful,
        tabindex: place === (chosen ?? this.#places[0]) ? 0 : -1,
      });
      fill(made, place.digits.length > 0 && element("span", {}, place.digits.join("")));
    }
    const doubts = this.#places.filter((place) => place.doubtful).length;
    const left = doubts ? ` (${counted(doubts, "doubt")} left)` : "";
    const next = chosen?.doubtful ? "That is right" : "Next doubt";
    fill(this.#main, doubts ? next : "Use this puzzle");
    fill(
      this.#status,
      chosen ? `${chosen.name}: ${inWords(chosen)}${left}` : "Choose any place to correct it.",
    );
    // The panel is built anew, so the focus is put back on the control that had it.
    const focused = [...this.#panel.querySelectorAll("button")].findIndex((control) =>
      control.matches(":focus"),
    );
    fill(this.#panel, ...(chosen ? this.#editor(chosen) : [legend()]), ...this.#notes());
    this.#panel.querySelectorAll("button")[focused]?.focus();
  }

  #notes() {
    return this.#reading.notes.map((note) =>
      element("p", { class: "callout", "data-tone": "warning" }, note),
    );
  }

  /** @param {Place} place */
  #editor(place) {
    const pitch = this.#view.width / this.#width;
    const [left, top] = [place.x, place.y].map(
      (at) => (at + this.#reading.view.margin - CLOSE_UP / 2) * pitch,
    );
    const context = contextOf(this.#closeUp);
    context.reset();
    context.drawImage(this.#view, left, top, CLOSE_UP * pitch, CLOSE_UP * pitch, 0, 0, 128, 128);
    const roles = ROLES.map(([role, label]) =>
      button(label, () => this.#setRole(place, role), {
        class: "button small",
        "aria-pressed": String(place.role === role),
      }),
    );
    const keys = Array.from({ length: this.#reading.puzzle.size }, (_, index) =>
      button(index + 1, () => this.#type(index + 1), {
        "aria-pressed": String(place.digits.includes(index + 1)),
      }),
    );
    const empty = button("Empty", () => this.#type(0), { class: "button small" });
    const choices = place.role === "clue" ? [empty] : [...roles, empty];
    return [
      element("div", { class: "picture-roles" }, this.#closeUp, ...choices),
      element("div", { class: "picture-keys" }, ...keys),
    ];
  }

  /**
   * @param {Place} place
   * @param {Role} role
   */
  #setRole(place, role) {
    if (role !== "marks" && place.digits.length > 1) place.digits = [];
    place.role = role;
    this.#show();
  }
}

function legend() {
  const samples = ROLES.map(([role, label]) =>
    element(
      "li",
      { "data-role": role },
      element("span", {}, role === "marks" ? "123" : "4"),
      label,
    ),
  );
  return element("ul", { class: "picture-legend" }, ...samples);
}

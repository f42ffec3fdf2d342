/** The switch that says what typing writes in a cell. It is the only record of that. */

import { announce } from "../lib/announce.js";
import { byId } from "../lib/dom.js";

/** @typedef {"givens" | "entries" | "marks"} Mode */

export class Modes {
  root = byId("modes");
  #inputs = [...this.root.querySelectorAll("input")];
  /** @type {Mode} */
  #beforeMarks = "entries";

  /** @param {() => void} onChoose */
  constructor(onChoose) {
    this.root.addEventListener("change", onChoose);
  }

  get now() {
    return /** @type {Mode} */ (this.#inputs.find(({ checked }) => checked)?.value ?? "givens");
  }

  set now(mode) {
    for (const input of this.#inputs) input.checked = input.value === mode;
  }

  toggleMarks() {
    const { now } = this;
    this.now = now === "marks" ? this.#beforeMarks : "marks";
    if (now !== "marks") this.#beforeMarks = now;
    announce(`Typing writes ${this.now}.`);
    this.root.dispatchEvent(new Event("change"));
  }
}

/** The kinds of clue, as the model states them. Counts can be typed before it has answered. */

/** @import { Choices, Puzzle } from "../lib/types.js" */

import { call, messageOf, onServerBack } from "../lib/api.js";
import { range } from "../lib/puzzle.js";

/**
 * @typedef {object} ClueKind
 * @property {string} key
 * @property {string} title
 * @property {Record<number, { clues: number[], expected: string } | undefined>} ranges By the
 *   tallest height. There is none past the kind's limit.
 */

export class ClueKinds {
  /** @type {ClueKind[]} */
  all = [];

  /** @param {() => void} onKnown */
  async load(onKnown) {
    onServerBack(() => this.all.length || this.#fetch(onKnown));
    await this.#fetch(onKnown);
  }

  /** @param {() => void} onKnown */
  async #fetch(onKnown) {
    try {
      this.all = (await call("about")).clue_kinds;
      onKnown();
    } catch (error) {
      messageOf(error);
    }
  }

  /**
   * @param {Pick<Puzzle, "size" | "parks" | "clue_kind">} rules
   * @returns {Choices | null} Null if the kind does not go with so many heights, or is not known yet.
   */
  choices({ size, parks, clue_kind }) {
    const tallest = size - parks;
    if (clue_kind === "count") {
      const refusal = `Clues here run from 1 to ${tallest}. Rules has other kinds of clue.`;
      return { values: range(tallest, 1), refusal };
    }
    const found = this.all.find(({ key }) => key === clue_kind)?.ranges[tallest];
    if (!found) return null;
    return { values: found.clues, refusal: `That cannot be a clue: expected ${found.expected}.` };
  }
}

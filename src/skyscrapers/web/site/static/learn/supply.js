/** An endless supply of drills on one technique, with the next always on order. */

/** @import { Drill } from "./types.js" */

import { call, messageOf } from "../lib/api.js";

/** @typedef {{ drill: Drill } | { failure: string } | null} Delivery Null if it was cancelled. */

export class Supply {
  #technique;
  #hangUp = new AbortController();
  /** @type {Promise<Delivery> | null} */
  #ordered = null;

  /** @param {string} technique */
  constructor(technique) {
    this.#technique = technique;
    this.#orderAhead();
  }

  /** @returns {Promise<Delivery>} */
  async take() {
    const delivery = await (this.#ordered ?? this.#order());
    if (delivery && "drill" in delivery) this.#orderAhead();
    return delivery;
  }

  cancel() {
    this.#hangUp.abort();
    this.#hangUp = new AbortController();
    this.#ordered = null;
  }

  /** An order that fails is forgotten, so that the next to ask gets a fresh try. */
  async #orderAhead() {
    this.#ordered = this.#order();
    const delivery = await this.#ordered;
    if (delivery && "failure" in delivery) this.#ordered = null;
  }

  /** @returns {Promise<Delivery>} */
  async #order() {
    const { signal } = this.#hangUp;
    try {
      const drill = await call("drill", { technique: this.#technique, time_limit: 30 }, signal);
      return signal.aborted ? null : { drill };
    } catch (error) {
      return signal.aborted ? null : { failure: messageOf(error) };
    }
  }
}

/** What a learner has written in and struck out. */

/** @import { Change } from "../lib/types.js" */

export class Changes {
  /** @type {Change[]} */
  placements = [];
  /** @type {Change[]} */
  eliminations = [];

  /**
   * Make a change, or take it back. The value 0 takes back all of a cell's.
   * @param {Change} change
   * @param {boolean} places
   * @returns {boolean} Whether it was made.
   */
  toggle({ cell, value }, places) {
    /** @param {Change} other */
    const isSame = (other) => other.cell === cell && other.value === value;
    const isNew = value > 0 && !(places ? this.placements : this.eliminations).some(isSame);
    // A height hides the cell's marks, so the two kinds of change never share a cell.
    this.placements = this.placements.filter((other) => other.cell !== cell);
    this.eliminations = this.eliminations.filter(
      (other) => other.cell !== cell || (value > 0 && !places && !isSame(other)),
    );
    if (isNew) (places ? this.placements : this.eliminations).push({ cell, value });
    return isNew;
  }
}

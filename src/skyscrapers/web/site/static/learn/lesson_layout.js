/** What every part of a lesson shares: one board, the strips above and below it, and a panel. */

/** @import { Options, View } from "../board/board.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { SparsePuzzle } from "../lib/types.js" */

import { Board } from "../board/board.js";
import { assign, byId, fill } from "../lib/dom.js";
import { Panel } from "../lib/panel.js";
import { complete, isSudoku } from "../lib/puzzle.js";

export class LessonLayout extends Panel {
  board = new Board(byId("board"), { label: "Position" });

  /** @override */
  get puzzle() {
    return this.board.view.puzzle;
  }

  /**
   * Clear the lesson and put a position on the board.
   * @param {SparsePuzzle} sparse
   */
  open(sparse) {
    const { givens, entries, ...rest } = complete(sparse);
    // Whatever is filled in already is given, so that the learner's own entries stand out.
    const filled = givens.map((row, at) =>
      row.map((given, column) => given || entries[at][column]),
    );
    const puzzle = complete({ ...rest, givens: filled });
    this.listen({});
    this.board.show({ puzzle, ring: !isSudoku(puzzle), locked: true });
    this.setStrips([], []);
    assign(byId("board-card"), { "data-waiting": false });
  }

  /**
   * An empty board, while a position is on its way.
   * @param {SparsePuzzle} like
   */
  wait({ size, boxes }) {
    this.open({ size, boxes });
    assign(byId("board-card"), { "data-waiting": true });
  }

  /**
   * Hand the board to a new listener, with nothing selected.
   * @param {Omit<Options, "label">} handlers
   * @param {boolean} [picking]
   */
  listen(handlers, picking = false) {
    const { board } = this;
    const { label } = board.options;
    board.options = { label };
    board.picking = picking;
    board.select([]);
    board.options = { label, ...handlers };
    const grid = board.root.querySelector("[role=grid]");
    if (grid) assign(grid, { "aria-multiselectable": picking && "true" });
    assign(board.root, { "data-active": Object.keys(handlers).length > 0 });
  }

  /** @param {Partial<View>} changes */
  show(changes) {
    this.board.show({ ...this.board.view, ...changes });
  }

  /** Scroll so that the board and what is under it are in view. */
  frame() {
    const parts = byId("parts");
    const { top, bottom } = parts.getBoundingClientRect();
    const isAboveBoard = bottom <= byId("stage").getBoundingClientRect().top;
    if (top < 0 || isAboveBoard) parts.scrollIntoView();
  }

  /** @param {string | null} picture */
  draw = (picture) => this.show({ picture });

  /**
   * @param {Child[]} above
   * @param {Child[]} below
   */
  setStrips(above, below) {
    fill(byId("above"), ...above);
    fill(byId("below"), ...below);
  }
}

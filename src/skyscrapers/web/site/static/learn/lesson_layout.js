/** What every part of a lesson shares: one board, its controls, a panel and the ways on. */

/** @import { Options, View } from "../board/board.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { SparsePuzzle } from "../lib/types.js" */

import { Board } from "../board/board.js";
import { assign, byId, fill } from "../lib/dom.js";
import { Panel } from "../lib/panel.js";
import { complete, isSudoku, rulesOnly } from "../lib/puzzle.js";

export class LessonLayout extends Panel {
  board = new Board(byId("board"), { label: "Position" });

  constructor() {
    super();
    this.board.keys.listenToPage(() => Boolean(this.board.options.onEnter));
  }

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
    this.board.pencil = false;
    this.offer([]);
    fill(byId("street"));
    assign(byId("board-card"), { "data-waiting": false, "data-pencil": false });
  }

  /**
   * An empty board, while a position is on its way.
   * @param {SparsePuzzle} like
   */
  wait(like) {
    this.open(rulesOnly(complete(like)));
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

  /** @param {string | null} picture */
  draw = (picture) => this.show({ picture });

  /**
   * @param {Child[]} actions The ways on, which stay in sight however long the panel's words are.
   * @param {Child[]} [below] Controls under the board.
   */
  offer(actions, below = []) {
    const hadFocus = byId("actions").contains(document.activeElement);
    fill(byId("actions"), ...actions);
    fill(byId("below"), ...below);
    if (hadFocus) byId("panel").focus({ preventScroll: true });
  }

  /** @param {HTMLElement} link The one way on, which takes the keyboard so that Enter follows it. */
  offerOnward(link) {
    this.offer([link]);
    link.focus({ preventScroll: true });
  }
}

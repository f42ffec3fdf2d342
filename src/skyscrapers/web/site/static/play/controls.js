/** The controls round the board: the title and timer, the pad, the tools and their keys. */

/** @import { Game } from "./game.js" */
/** @import { GameScreen } from "./game_screen.js" */

import { Pad } from "../board/pad.js";
import { assign, button, byId, element, fill, icon, isForField, setAvailable } from "../lib/dom.js";
import { onUndoKeys } from "../lib/history.js";
import { PARK, valuesOf } from "../lib/puzzle.js";
import { check, hint } from "./check_and_hint.js";
import { valueAt } from "./game.js";
import { clockFace, tagsOf, titleOf } from "./words.js";

const TICK_MILLISECONDS = 500;

export class Controls {
  #screen;
  #pad;
  #tools;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#pad = new Pad(byId("pad"), screen.board);
    this.#tools = {
      undo: tool("undo", "Undo", () => screen.undo()),
      redo: tool("redo", "Redo", () => screen.redo()),
      pencil: tool("pencil", "Pencil", () => screen.togglePencil()),
      fill: tool("marks", "Fill marks", () => screen.fillMarks()),
      restart: tool("restart", "Restart", () => screen.restart()),
    };
    fill(byId("tools"), ...Object.values(this.#tools));
    fill(
      byId("actions"),
      button([icon("bulb"), "Hint"], () => hint(screen)),
      button([icon("check"), "Check"], () => check(screen)),
    );
    // As on the pad, a press leaves the keyboard on the board.
    for (const id of ["tools", "actions", "timer"]) {
      byId(id).addEventListener("mousedown", (event) => event.preventDefault());
    }
    byId("timer").addEventListener("click", () => {
      screen.settings.change({ timer: !screen.settings.now.timer });
    });
    setInterval(() => {
      screen.session?.tick();
      this.#showTime();
    }, TICK_MILLISECONDS);
    onUndoKeys(
      () => screen.undo(),
      () => screen.redo(),
    );
    byId("game").addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("keydown", (event) => this.#passOn(event));
  }

  /** @param {Game} game */
  refresh(game) {
    const { board, overlay } = this.#screen;
    const { undo, redo, pencil, restart } = this.#tools;
    fill(byId("game-title"), titleOf(game.deal));
    fill(byId("game-tags"), ...tagsOf(game.deal).map((tag) => element("span", {}, tag)));
    assign(byId("game"), { "data-empty": false, "data-solved": game.isSolved });
    assign(byId("board-card"), {
      "data-watching": Boolean(overlay.picture) || game.isSolved,
      "data-pencil": board.pencil,
    });
    setAvailable(undo, game.history.canUndo);
    setAvailable(redo, game.history.canRedo);
    setAvailable(restart, game.history.canUndo);
    pencil.ariaPressed = `${board.pencil}`;
    this.#pad.refresh();
    markUsedUp(game);
    this.#showTime();
  }

  #showTime() {
    const { session, settings } = this.#screen;
    const time = session && settings.now.timer ? clockFace(session.game.seconds) : "";
    const action = settings.now.timer ? "Hide the timer" : "Show the timer";
    if (byId("time").textContent !== time) fill(byId("time"), time);
    fill(byId("timer-action"), action);
    byId("timer").title = action;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || isForField(event)) return;
    const screen = this.#screen;
    const command = {
      p: () => screen.togglePencil(),
      m: () => screen.fillMarks(),
      c: () => check(screen),
      h: () => hint(screen),
      escape: () => {
        screen.dismiss();
        screen.board.focus();
      },
    }[event.key.toLowerCase()];
    command?.();
  }

  /**
   * A digit is meant for the selected cell even when a hint or a click has taken the focus away.
   * @param {KeyboardEvent} event
   */
  #passOn(event) {
    const { board } = this.#screen;
    const isValue = /^(\d|Backspace|Delete)$/.test(event.key) || event.code.startsWith("Digit");
    const isOnBoard = event.composedPath().includes(board.root);
    if (!isValue || isOnBoard || isForField(event) || !board.selection.length) return;
    board.focus();
    document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event));
  }
}

/**
 * @param {string} iconName
 * @param {string} label
 * @param {() => void} onPress
 */
function tool(iconName, label, onPress) {
  return button([icon(iconName), label], onPress, { class: "button quiet" });
}

/**
 * Fade the keys of the values that stand in the grid as often as they can.
 * @param {Game} game
 */
function markUsedUp({ puzzle, cells }) {
  const keys = byId("pad").children;
  for (const [index, value] of valuesOf(puzzle).entries()) {
    const count = cells.filter((name) => valueAt(puzzle, name) === value).length;
    const all = puzzle.size * (value === PARK ? puzzle.parks : 1);
    assign(keys[index], { "data-used-up": count === all });
  }
}

/** The controls round the board: the title and timer, the pad, the tools and their keys. */

/** @import { Game } from "./game.js" */
/** @import { GameScreen } from "./game_screen.js" */

import { Pad } from "../board/pad.js";
import { assign, button, byId, element, fill, icon, setAvailable } from "../lib/dom.js";
import { onUndoKeys } from "../lib/history.js";
import { onPageKeys } from "../lib/keyboard.js";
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
    };
    fill(
      byId("tools"),
      ...Object.values(this.#tools),
      tool("check", "Check", () => check(screen)),
      assign(
        tool("bulb", "Hint", () => hint(screen)),
        { class: "button primary" },
      ),
    );
    // As on the pad, a press leaves the keyboard on the board.
    for (const id of ["tools", "timer"]) {
      byId(id).addEventListener("mousedown", (event) => event.preventDefault());
    }
    byId("timer").addEventListener("click", () => {
      screen.settings.change({ timer: !screen.settings.now.timer });
    });
    setInterval(() => {
      screen.tick();
      this.#showTime();
    }, TICK_MILLISECONDS);
    onUndoKeys(
      () => screen.undo(),
      () => screen.redo(),
    );
    onPageKeys({
      p: () => screen.togglePencil(),
      m: () => screen.fillMarks(),
      c: () => check(screen),
      h: () => hint(screen),
      Escape: () => {
        screen.dismiss();
        screen.board.focus();
      },
    });
    screen.board.keys.listenToPage(() => screen.session !== null);
  }

  /** @param {Game} game */
  refresh(game) {
    const { board, overlay } = this.#screen;
    const { undo, redo, pencil } = this.#tools;
    fill(byId("game-title"), titleOf(game.deal));
    fill(byId("game-tags"), ...tagsOf(game.deal).map((tag) => element("span", {}, tag)));
    assign(byId("game"), { "data-empty": false, "data-solved": game.isSolved });
    assign(byId("board-card"), {
      "data-watching": Boolean(overlay.picture) || game.isSolved,
      "data-pencil": board.pencil,
    });
    setAvailable(undo, game.history.canUndo);
    setAvailable(redo, game.history.canRedo);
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
}

/**
 * @param {string} iconName
 * @param {string} label
 * @param {() => void} onPress
 */
export function tool(iconName, label, onPress) {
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

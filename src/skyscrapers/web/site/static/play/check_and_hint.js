/** Check and Hint. */

/** @import { Hint } from "../steps/hint.js" */
/** @import { Game } from "./game.js" */
/** @import { GameScreen } from "./game_screen.js" */
/** @import { Mistake } from "./mistakes.js" */

import { spoken } from "../board/slot.js";
import { lessonLink } from "../learn/link.js";
import { button, byId, element, icon } from "../lib/dom.js";
import { counted, verdict } from "../lib/messages.js";
import { at } from "../lib/puzzle.js";
import { deepenHint, hintView } from "../steps/hint.js";
import { valueAt } from "./game.js";
import { stepped } from "./marks.js";
import { firstMistake, takenBack, trusted } from "./mistakes.js";

/**
 * Say whether all is right so far, or else show the first mistake and offer the way back.
 * Asked again, it moves the keyboard to that offer.
 * @param {GameScreen} screen
 */
export function check(screen) {
  const game = screen.session?.game;
  if (!game || game.isSolved) return;
  if (screen.overlay.flags?.length && wayOn()) return wayOn()?.focus();
  const mistake = firstMistake(game);
  if (mistake) return showMistake(screen, game, mistake);
  const empty = game.cells.filter((name) => !valueAt(game.puzzle, name));
  const hasNotes = empty.some(
    (name) => at(screen.shown.candidates, name) && !game.full.includes(name),
  );
  const detail = `${counted(empty.length, "cell")} to go.${hasNotes ? " Your own notes are not checked." : ""}`;
  screen.dismiss();
  screen.say(verdict("good", "check", "All right so far", detail));
  screen.reveal();
}

/**
 * Give a hint or, if one is open, its next depth.
 * @param {GameScreen} screen
 */
export function hint(screen) {
  const game = screen.session?.game;
  if (!game || game.isSolved || deepenHint()) return;
  const mistake = firstMistake(game);
  if (!mistake) return askForHint(screen);
  const anyway = button("Hint without my marks", () => askForHint(screen));
  showMistake(screen, game, mistake, mistake.isEntry ? undefined : anyway);
}

/** @returns {HTMLElement | null} The first button of the answer in the panel. */
function wayOn() {
  return byId("panel").querySelector(".next button");
}

/**
 * @param {GameScreen} screen
 * @param {Game} game
 * @param {Mistake} mistake
 * @param {HTMLElement} [offer] In place of the offer to put just this cell right.
 */
function showMistake(screen, game, mistake, offer) {
  const { name, isEntry, others, before } = mistake;
  const message = isEntry
    ? `The ${spoken(at(game.puzzle.entries, name))} in ${name} is wrong.`
    : `The pencil marks in ${name} leave out its true value.`;
  const more = others ? ` There ${others > 1 ? `are ${others}` : "is one"} more after it.` : "";
  /** @param {(game: Game) => boolean} edit */
  const mend = (edit) => () => {
    screen.act(edit, "Taken back.");
    screen.board.select([name]);
    screen.board.focus();
  };
  const alone = mend((now) => now.play(takenBack(now, mistake)));
  const moves = game.history.index - (before ?? 0);
  const primary = { class: "button primary" };
  const rewind =
    before === null
      ? button([icon("undo"), `Rewind ${isEntry ? "this entry" : "these marks"}`], alone, primary)
      : button(
          [icon("undo"), `Rewind ${counted(moves, "move")}`],
          mend((now) => now.history.goTo(before)),
          primary,
        );
  const keepRest =
    before !== null && moves > 1 && button(isEntry ? "Erase only it" : "Refill them", alone);
  screen.dismiss();
  screen.show({ flags: [{ message, where: [name] }] });
  screen.say(
    verdict("bad", "warning", others ? "The first mistake" : "One mistake", message + more),
    element("div", { class: "row next" }, rewind, offer ?? keepRest),
  );
  screen.reveal();
}

/** @param {GameScreen} screen */
async function askForHint(screen) {
  if (!screen.session) return;
  const puzzle = trusted(screen.session.game);
  screen.dismiss();
  /** @type {Hint | null} */
  const reply = await screen.ask("hint", { puzzle, path: "short" }, "Looking for the next step…");
  if (!reply) return;
  const notation = reply.step?.notation;
  if (notation) screen.amend((game) => game.countHint(notation));
  const view = hintView(reply, {
    draw: (picture) => {
      screen.show({ picture });
      queueMicrotask(() => screen.reveal());
    },
    highlight: (highlights) => screen.show({ highlights, highlightLabel: "look here" }),
    flag: (flags) => screen.show({ flags }),
    apply: (after, step) => {
      screen.act((game) => game.play(stepped(game, step, after)), `${step.name} applied.`);
      screen.board.focus();
    },
    lesson: lessonLink,
  });
  screen.say(view);
  screen.reveal();
}

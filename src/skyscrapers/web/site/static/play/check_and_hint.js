/** Check and Hint. */

/** @import { Problem } from "../lib/types.js" */
/** @import { Hint } from "../steps/hint.js" */
/** @import { Game } from "./game.js" */
/** @import { GameScreen } from "./game_screen.js" */

import { spoken } from "../board/slot.js";
import { lessonLink } from "../learn/link.js";
import { button, byId, element, icon } from "../lib/dom.js";
import { counted, verdict } from "../lib/messages.js";
import { at } from "../lib/puzzle.js";
import { hintView } from "../steps/hint.js";
import { valueAt } from "./game.js";
import { stepped } from "./marks.js";
import { firstMistake, mistakesIn } from "./mistakes.js";

/**
 * Say whether all is right so far, or else show the first mistake and offer the way back.
 * @param {GameScreen} screen
 * @param {...HTMLElement} offers Further buttons, for when there is a mistake.
 */
export function check(screen, ...offers) {
  const game = screen.session?.game;
  if (!game || game.isSolved) return;
  screen.dismiss();
  const { tidy } = screen.settings.now;
  const first = firstMistake(game, tidy);
  if (first) {
    const problem = described(game, first.name);
    const others = mistakesIn(game, tidy).length - 1;
    const more = others ? ` There ${others > 1 ? `are ${others}` : "is one"} more after it.` : "";
    const label = `Rewind ${counted(game.history.index - first.lastRight, "move")}`;
    const rewind = () => {
      screen.act(({ history }) => history.goTo(first.lastRight), "Rewound. All is right so far.");
      screen.board.select([first.name]);
      screen.board.focus();
    };
    const primary = button([icon("undo"), label], rewind, { class: "button primary" });
    screen.show({ flags: [problem] });
    screen.say(
      verdict(
        "bad",
        "warning",
        others ? "The first mistake" : "One mistake",
        problem.message + more,
      ),
      element("div", { class: "row" }, primary, ...offers),
    );
  } else {
    const empty = game.cells.filter((name) => !valueAt(game.puzzle, name));
    screen.say(
      verdict("good", "check", "All right so far", `${counted(empty.length, "cell")} to go.`),
    );
  }
  screen.reveal();
}

/**
 * Give a hint or, if one is open, its next depth.
 * @param {GameScreen} screen
 */
export function hint(screen) {
  const game = screen.session?.game;
  if (!game || game.isSolved) return;
  if (screen.overlay.highlights?.length) {
    byId("panel").querySelector("button")?.click();
    return;
  }
  const mistakes = mistakesIn(game, screen.settings.now.tidy);
  if (!mistakes.length) {
    askForHint(screen, screen.shown);
  } else if (mistakes.some((name) => at(game.puzzle.entries, name))) {
    check(screen);
  } else {
    // Some players note only a few of a cell's values, and mean nothing by the others.
    const unmarked = { ...game.puzzle, candidates: game.start.candidates };
    check(
      screen,
      button("Hint without my marks", () => askForHint(screen, unmarked)),
    );
  }
}

/**
 * @param {GameScreen} screen
 * @param {Game["puzzle"]} puzzle
 */
async function askForHint(screen, puzzle) {
  screen.dismiss();
  /** @type {Hint | null} */
  const reply = await screen.ask("hint", { puzzle }, "Looking for the easiest step…");
  if (reply?.step) screen.session?.countHint();
  if (reply) {
    const view = hintView(reply, {
      draw: (picture) => {
        screen.show({ picture });
        queueMicrotask(() => screen.reveal());
      },
      highlight: (highlights) => screen.show({ highlights, highlightLabel: "look here" }),
      flag: (flags) => screen.show({ flags }),
      apply: (after, step) => {
        screen.act((game) => game.play(stepped(game.puzzle, step, after)), `${step.name} applied.`);
        screen.board.focus();
      },
      lesson: lessonLink,
    });
    screen.say(view);
  }
  screen.reveal();
}

/**
 * @param {Game} game
 * @param {string} name
 * @returns {Problem}
 */
function described({ puzzle }, name) {
  const entry = at(puzzle.entries, name);
  const message = entry
    ? `The ${spoken(entry)} in ${name} is wrong.`
    : `The pencil marks in ${name} leave out its true value.`;
  return { message, where: [name] };
}

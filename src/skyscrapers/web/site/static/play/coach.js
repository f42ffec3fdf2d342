/** Check and Hint. */

/** @import { Problem } from "../lib/types.js" */
/** @import { Hint } from "../steps/hint.js" */
/** @import { Game } from "./game.js" */
/** @import { Table } from "./table.js" */

import { spoken } from "../board/box.js";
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
 * @param {Table} table
 * @param {...HTMLElement} offers Further buttons, for when there is a mistake.
 */
export function check(table, ...offers) {
  const game = table.session?.game;
  if (!game || game.isSolved) return;
  table.dismiss();
  const { tidy } = table.settings.now;
  const first = firstMistake(game, tidy);
  if (first) {
    const problem = described(game, first.name);
    const others = mistakesIn(game, tidy).length - 1;
    const more = others ? ` There ${others > 1 ? `are ${others}` : "is one"} more after it.` : "";
    const label = `Rewind ${counted(game.history.index - first.lastRight, "move")}`;
    const rewind = () => {
      table.act(({ history }) => history.goTo(first.lastRight), "Rewound. All is right so far.");
      table.board.select([first.name]);
      table.board.focus();
    };
    const primary = button([icon("undo"), label], rewind, { class: "button primary" });
    table.show({ flags: [problem] });
    table.say(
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
    table.say(
      verdict("good", "check", "All right so far", `${counted(empty.length, "cell")} to go.`),
    );
  }
  table.reveal();
}

/**
 * Give a hint or, if one is open, its next depth.
 * @param {Table} table
 */
export function hint(table) {
  const game = table.session?.game;
  if (!game || game.isSolved) return;
  if (table.overlay.highlights?.length) {
    byId("panel").querySelector("button")?.click();
    return;
  }
  const mistakes = mistakesIn(game, table.settings.now.tidy);
  if (!mistakes.length) {
    askForHint(table, table.shown);
  } else if (mistakes.some((name) => at(game.puzzle.entries, name))) {
    check(table);
  } else {
    // Some players note only a few of a cell's values, and mean nothing by the others.
    const unmarked = { ...game.puzzle, candidates: game.start.candidates };
    check(
      table,
      button("Hint without my marks", () => askForHint(table, unmarked)),
    );
  }
}

/**
 * @param {Table} table
 * @param {Game["puzzle"]} puzzle
 */
async function askForHint(table, puzzle) {
  table.dismiss();
  /** @type {Hint | null} */
  const reply = await table.ask("hint", { puzzle }, "Looking for the easiest step…");
  if (reply?.step) table.session?.countHint();
  if (reply) {
    const view = hintView(reply, {
      draw: (picture) => {
        table.show({ picture });
        queueMicrotask(() => table.reveal());
      },
      highlight: (highlights) => table.show({ highlights, highlightLabel: "look here" }),
      flag: (flags) => table.show({ flags }),
      apply: (after, step) => {
        table.act((game) => game.play(stepped(game.puzzle, step, after)), `${step.name} applied.`);
        table.board.focus();
      },
      lesson: lessonLink,
    });
    table.say(view);
  }
  table.reveal();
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

/** The page on which puzzles are played. */

import { copy } from "../lib/announce.js";
import { button, byId, element, fill, icon } from "../lib/dom.js";
import { linkTo } from "../lib/link.js";
import { startShell } from "../lib/shell.js";
import { Chooser, KINDS } from "./chooser.js";
import { City } from "./city.js";
import { Controls } from "./controls.js";
import { Dealer, todaysGame } from "./dealer.js";
import { Library } from "./library.js";
import { inPlay, solved } from "./panels.js";
import { savedGames } from "./saves.js";
import { Table } from "./table.js";
import { capitalised, dayName } from "./words.js";

/** @type {Table} */
const table = new Table({
  refresh: (game) => controls.refresh(game),
  idle: (game, conflicts) => (game.isSolved ? solved(game, offers()) : inPlay(game, conflicts)),
  onTurn(game, isFresh) {
    if (game.isSolved) city.show(game, isFresh);
    else city.hide();
    labelWayBack();
    if (game.isSolved && isFresh) {
      scrollTo(0, 0);
      byId("panel").focus({ preventScroll: true });
    }
    if (game.isSolved || !isFresh) showDailies();
  },
});
const controls = new Controls(table);
const dealer = new Dealer(table);
const library = new Library(table, dealer);
const chooser = new Chooser(table.settings, (choices) => dealer.generate(choices));
const city = new City(byId("city", HTMLCanvasElement), table.board);

function offers() {
  return [
    button("Next puzzle", () => dealer.generate(table.settings.now), { class: "button primary" }),
    button("Play it again", () => dealer.replay()),
  ];
}

function showDailies() {
  const games = savedGames().usable;
  const buttons = KINDS.map((kind) => {
    const game = todaysGame(games, kind)?.value;
    const face = [
      element("span", { class: "unseen" }, "Daily "),
      capitalised(kind),
      game?.isSolved && icon("check"),
      game?.isSolved && element("span", { class: "unseen" }, ", solved"),
    ];
    return button(face, () => dealer.daily(kind), { class: "button" });
  });
  fill(byId("dailies"), ...buttons);
  fill(byId("daily-date"), dayName(new Date()));
}

/** The button under the board leaves a hint's picture, or swaps the city and the grid. */
function labelWayBack() {
  const finished = city.isShown ? "Show the grid" : "Show the city";
  fill(byId("done"), table.session?.game.isSolved ? finished : "Back to the game");
}

function goBack() {
  const game = table.session?.game;
  if (!game?.isSolved) {
    table.dismiss();
    table.board.focus();
  } else if (city.isShown) city.hide();
  else city.show(game, true);
  labelWayBack();
}

function share() {
  if (table.session) copy(linkTo("/play", table.session.game.start), "Link to this puzzle");
}

const quiet = { class: "button quiet" };
fill(
  byId("transfer"),
  button([icon("city"), "Games"], () => library.open(), quiet),
  button([icon("import"), "Import"], () => dealer.reader.offer(""), quiet),
  button([icon("link"), "Copy link"], share, quiet),
  button([icon("options"), "Settings"], () => table.settings.open(), quiet),
);
byId("new-game").addEventListener("click", () => chooser.open());
byId("done").addEventListener("click", goBack);
// The date may have turned while the tab was out of sight.
document.addEventListener("visibilitychange", showDailies);
startShell(() => table.session?.game.puzzle ?? null);
showDailies();
library.reportSetAside();
dealer.openAddress();

/** The page on which puzzles are played. */

import { button, byId, element, fill, icon } from "../lib/dom.js";
import { copyLink, linkTo } from "../lib/link.js";
import { startShell } from "../lib/shell.js";
import { KINDS, orderFor } from "./choices.js";
import { Chooser } from "./chooser.js";
import { City } from "./city.js";
import { Controls } from "./controls.js";
import { GameLoader, todaysGame } from "./game_loader.js";
import { GameScreen } from "./game_screen.js";
import { GamesDialog } from "./games_dialog.js";
import { howToPlay, inPlay, solved } from "./panels.js";
import { savedGames } from "./saves.js";
import { hasUnsavedGames } from "./storage.js";
import { capitalised, dayName, today } from "./words.js";

/** @type {GameScreen} */
const screen = new GameScreen({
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
  onDaily: showDailies,
});
const controls = new Controls(screen);
const loader = new GameLoader(screen);
const gamesDialog = new GamesDialog(screen, loader);
const chooser = new Chooser(screen.settings, (choices) => loader.generate(orderFor(choices)));
const city = new City(byId("city", HTMLCanvasElement), screen.board);

function offers() {
  return [
    button("Next puzzle", () => loader.next(), { class: "button primary" }),
    button("Play it again", () => loader.replay()),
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
    return button(face, () => loader.daily(kind), { class: "button" });
  });
  fill(byId("dailies"), ...buttons);
  fill(byId("daily-date"), dayName(new Date())).dataset.date = today();
}

/** The button under the board leaves a hint's picture, or swaps the city and the grid. */
function labelWayBack() {
  const finished = city.isShown ? "Show the grid" : "Show the city";
  fill(byId("done"), screen.session?.game.isSolved ? finished : "Back to the game");
}

function goBack() {
  const game = screen.session?.game;
  if (!game?.isSolved) {
    screen.dismiss();
    screen.board.focus();
  } else if (city.isShown) city.hide();
  else city.show(game, true);
  labelWayBack();
}

function share() {
  if (screen.session) copyLink(linkTo("/play", screen.session.game.start), "Link to this puzzle");
}

function showRules() {
  screen.dismiss();
  if (screen.session) screen.say(howToPlay(screen.session.game));
}

function restart() {
  if (screen.session?.game.isSolved) loader.replay();
  else screen.restart();
}

const quiet = { class: "button quiet" };
fill(
  byId("transfer"),
  button([icon("book"), "How to play"], showRules, { class: "button quiet narrow-only" }),
  button([icon("restart"), "Restart"], restart, quiet),
  button([icon("city"), "Games"], () => gamesDialog.open(), quiet),
  button([icon("import"), "Import"], () => loader.reader.offer(""), quiet),
  button([icon("link"), "Copy link"], share, quiet),
  button([icon("options"), "Settings"], () => screen.settings.open(), quiet),
);
byId("new-game").addEventListener("click", () => chooser.open());
byId("done").addEventListener("click", goBack);
byId("games-dialog").addEventListener("close", showDailies);
// Another tab may have solved one meanwhile.
document.addEventListener("visibilitychange", showDailies);
setInterval(() => byId("daily-date").dataset.date !== today() && showDailies(), 1000);
addEventListener("beforeunload", (event) => hasUnsavedGames() && event.preventDefault());
startShell(() => screen.session?.game.puzzle ?? null);
showDailies();
gamesDialog.reportSetAside();
loader.openAddress();

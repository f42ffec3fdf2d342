/** The Saved games dialog, and the notice about saves that have been set aside. */

/** @import { GameLoader } from "./game_loader.js" */
/** @import { Game } from "./game.js" */
/** @import { Saved } from "./saves.js" */
/** @import { StoredItem } from "./storage.js" */
/** @import { GameScreen } from "./game_screen.js" */

import { announce } from "../lib/announce.js";
import { button, byId, download, element, fill, icon } from "../lib/dom.js";
import { counted } from "../lib/messages.js";
import { savedGames } from "./saves.js";
import { savedSettings } from "./settings.js";
import { clockFace, dayName, tagsOf, titleOf } from "./words.js";

/** @typedef {{ stored: StoredItem<unknown>, kind: string, reason: string }} Aside */

export class GamesDialog {
  #screen;
  #loader;
  #dialog = byId("games-dialog", HTMLDialogElement);

  /**
   * @param {GameScreen} screen
   * @param {GameLoader} loader
   */
  constructor(screen, loader) {
    this.#screen = screen;
    this.#loader = loader;
  }

  open() {
    this.#list();
    this.#dialog.showModal();
  }

  reportSetAside() {
    const count = setAside().length;
    const words = `${counted(count, "save")} could not be opened, and ${count > 1 ? "have" : "has"} been set aside unchanged.`;
    const notice = element(
      "p",
      { class: "callout", "data-tone": "warning" },
      icon("warning"),
      element("span", {}, words),
      button("Review", () => this.open(), { class: "button small" }),
      button(icon("close"), () => fill(byId("set-aside")), {
        class: "button small quiet",
        "aria-label": "Dismiss",
      }),
    );
    fill(byId("set-aside"), count > 0 && notice);
  }

  #list() {
    const games = savedGames().usable;
    const playing = games.filter(({ value }) => !value.isSolved);
    const solved = games.filter(({ value }) => value.isSolved);
    fill(
      byId("games"),
      ...group(
        "Set aside",
        setAside().map((aside) => this.#asideRow(aside)),
      ),
      ...group(
        "In play",
        playing.map((saved) => this.#gameRow(saved)),
      ),
      ...group(
        "Solved",
        solved.map((saved) => this.#gameRow(saved)),
      ),
      element("p", { class: "muted aside" }, "Games are saved in this browser after every move."),
    );
  }

  /** @param {Saved} saved */
  #gameRow(saved) {
    const { value: game, stored } = saved;
    const isOpen = stored.key === this.#screen.session?.stored.key;
    const resume = () => {
      this.#dialog.close();
      this.#loader.resume(saved);
    };
    const title = titleOf(game.deal);
    const face = [element("strong", {}, title), element("small", {}, summaryOf(game))];
    const choice = button(face, resume, { class: "item", "aria-current": isOpen && "true" });
    return element("li", {}, choice, !isOpen && this.#deleter(stored, title));
  }

  /** @param {Aside} aside */
  #asideRow({ stored, kind, reason }) {
    const title = kind === "game" ? "A game" : "Settings";
    const keep = button(icon("export"), () => download(stored.text ?? "", `${stored.key}.json`), {
      class: "button quiet square",
      "aria-label": "Download",
      title: "Download",
    });
    const face = element(
      "div",
      { class: "item" },
      element("strong", {}, title),
      element("small", {}, reason),
    );
    return element("li", {}, face, keep, this.#deleter(stored, title));
  }

  /**
   * A button that asks once more, since a deletion cannot be undone.
   * @param {StoredItem<unknown>} stored
   * @param {string} title
   */
  #deleter(stored, title) {
    const remove = () => {
      stored.remove();
      this.#list();
      this.reportSetAside();
      byId("games").focus();
      announce("Deleted.");
    };
    const ask = button(
      icon("clear"),
      () => {
        const confirm = button("Really delete", remove, { class: "button small danger" });
        ask.replaceWith(confirm);
        confirm.focus();
      },
      { class: "button quiet square", "aria-label": `Delete: ${title}`, title: "Delete" },
    );
    return ask;
  }
}

/** @returns {Aside[]} */
function setAside() {
  return [...savedGames().aside, ...savedSettings().aside];
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} rows
 */
function group(heading, rows) {
  if (!rows.length) return [];
  return [element("h3", { class: "eyebrow" }, heading), element("ul", { class: "items" }, ...rows)];
}

/** @param {Game} game */
function summaryOf(game) {
  const progress = game.isSolved ? [] : [`${Math.floor(game.progress * 100)}% filled`];
  const played = game.deal.date ? [] : [dayName(new Date(game.played))];
  return [...tagsOf(game.deal), ...progress, clockFace(game.seconds), ...played].join(" · ");
}

/** The Saved games dialog, and the notice about saves that have been set aside. */

/** @import { GameLoader } from "./game_loader.js" */
/** @import { Game } from "./game.js" */
/** @import { Tally } from "./games_file.js" */
/** @import { Saved } from "./saves.js" */
/** @import { StoredItem } from "./storage.js" */
/** @import { GameScreen } from "./game_screen.js" */

import { button, byId, download, element, fill, icon } from "../lib/dom.js";
import { counted } from "../lib/messages.js";
import { gamesAsText, importGames, LARGEST_FILE, Refusal } from "./games_file.js";
import { showSetAside, showUnsaved } from "./notices.js";
import { savedGames } from "./saves.js";
import { savedSettings } from "./settings.js";
import { hasUnsavedGames, onTrouble } from "./storage.js";
import { clockFace, dayName, tagsOf, titleOf, today } from "./words.js";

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
    const chooser = byId("games-file", HTMLInputElement);
    byId("games-export").addEventListener("click", () => this.#export());
    byId("games-import").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      if (chooser.files?.length) this.importFile(chooser.files[0]);
      chooser.value = "";
    });
    loader.reader.onGames = (file) => this.importFile(file);
    onTrouble((trouble) => showUnsaved(trouble, () => this.open()));
  }

  open() {
    this.#screen.saveTime();
    this.#list();
    const advice =
      "Some games are not saved. Export them to a file, or delete others to make room.";
    fill(byId("games-result"), hasUnsavedGames() && callout("warning", advice));
    this.#dialog.showModal();
  }

  reportSetAside() {
    showSetAside(setAside().length, () => this.open());
  }

  /** @param {Blob} file */
  async importFile(file) {
    if (!this.#dialog.open) this.open();
    try {
      if (file.size > LARGEST_FILE) {
        throw new Refusal(`The file is larger than ${LARGEST_FILE / 2 ** 20} MiB.`);
      }
      const tally = importGames(await file.text());
      this.#screen.follow();
      this.#list();
      const unsaved = hasUnsavedGames() ? " Not all are saved, so keep the file." : "";
      const isWhole = !unsaved && !tally.damaged && !tally.newer;
      this.#tell(isWhole ? "good" : "warning", tallyInWords(tally) + unsaved);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
      this.#tell("bad", `${error.message} Your games are as they were.`);
    }
  }

  #export() {
    this.#screen.saveTime();
    const count = savedGames().usable.length;
    if (!count) return this.#tell("warning", "There is no game to export yet.");
    download(gamesAsText(), `skyscrapers-games-${today()}.json`);
    this.#tell(
      "good",
      `${counted(count, "game")} exported. To go on elsewhere, import the file there.`,
    );
  }

  /**
   * @param {string} tone
   * @param {string} message
   */
  #tell(tone, message) {
    fill(byId("games-result"), callout(tone, message));
  }

  #list() {
    const games = savedGames().usable;
    const playing = games.filter(({ value }) => !value.isSolved);
    const solved = games.filter(({ value }) => value.isSolved);
    const spare = solved.map(({ stored }) => stored).filter((each) => !this.#isOpen(each));
    /** @param {Saved[]} some */
    const rows = (some) => some.map((saved) => this.#gameRow(saved));
    fill(
      byId("games"),
      ...group(
        "Set aside",
        setAside().map((aside) => this.#asideRow(aside)),
      ),
      ...group("In play", rows(playing)),
      ...group(
        "Solved",
        rows(solved),
        spare.length > 1 && this.#deleter(spare, "all solved games"),
      ),
      element("p", { class: "muted aside" }, "Games are saved in this browser after every move."),
    );
  }

  /** @param {StoredItem<unknown>} stored */
  #isOpen(stored) {
    return stored.key === this.#screen.session?.stored.key;
  }

  /** @param {Saved} saved */
  #gameRow(saved) {
    const { value: game, stored } = saved;
    const isOpen = this.#isOpen(stored);
    const resume = () => {
      this.#dialog.close();
      this.#loader.resume(saved);
    };
    const title = titleOf(game.deal);
    const face = [element("strong", {}, title), element("small", {}, summaryOf(game))];
    const choice = button(face, resume, { class: "item", "aria-current": isOpen && "true" });
    return element("li", {}, choice, !isOpen && this.#deleter([stored], title));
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
    return element("li", {}, face, keep, this.#deleter([stored], title));
  }

  /**
   * A button that asks once more, since a deletion cannot be undone.
   * @param {StoredItem<unknown>[]} items
   * @param {string} title
   */
  #deleter(items, title) {
    const remove = () => {
      const kept = items.filter((stored) => !stored.remove());
      this.#list();
      this.reportSetAside();
      byId("games").focus();
      if (kept.length)
        this.#tell("warning", "Another tab has just played in that game, so it is kept.");
      else this.#tell("plain", "Deleted.");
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
 * @param {HTMLElement | false} [action]
 */
function group(heading, rows, action) {
  if (!rows.length) return [];
  const title = element("h3", { class: "eyebrow" }, heading);
  return [
    element("div", { class: "row spread" }, title, action),
    element("ul", { class: "items" }, ...rows),
  ];
}

/** @param {Game} game */
function summaryOf(game) {
  const progress = game.isSolved ? [] : [`${Math.floor(game.progress * 100)}% filled`];
  const played = game.deal.date ? [] : [dayName(new Date(game.played))];
  return [...tagsOf(game.deal), ...progress, clockFace(game.seconds), ...played].join(" · ");
}

/** @param {Tally} tally */
function tallyInWords({ added, updated, known, damaged, newer }) {
  const sentences = [
    added > 0 && `${counted(added, "game")} added.`,
    updated > 0 && `${counted(updated, "game")} brought up to date.`,
    known > 0 && `${counted(known, "game")} already here.`,
    damaged > 0 && `${counted(damaged, "damaged game")} left out.`,
    newer > 0 && `${counted(newer, "game")} from a newer version left out.`,
  ];
  return sentences.filter(Boolean).join(" ") || "The file holds no games.";
}

/**
 * @param {string} tone
 * @param {string} message
 */
function callout(tone, message) {
  return element("p", { class: "callout", "data-tone": tone }, message);
}

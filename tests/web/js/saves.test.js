/** Saved games: their versions, the file that moves them, and a storage that is full. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { gamesAsText, importGames, Refusal } from "../../../src/skyscrapers/web/site/static/play/games_file.js";
import { firstMistake } from "../../../src/skyscrapers/web/site/static/play/mistakes.js";
import { fromRecord, savedGames, toRecord } from "../../../src/skyscrapers/web/site/static/play/saves.js";
import { hasUnsavedGames, onTrouble, StoredItem, Unreadable } from "../../../src/skyscrapers/web/site/static/play/storage.js";
import { ANSWER, enter, newGame } from "./games.js";

function fixture(version) {
  const file = new URL(`../saved-version-${version}.json`, import.meta.url);
  return Object.values(JSON.parse(readFileSync(file, "utf8")))[0];
}

/** As in a browser, its own keys are its items. */
class Storage {
  static room = Infinity;
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    const used = Object.values({ ...this, [key]: text }).join("").length;
    if (used > Storage.room) throw new DOMException("Full", "QuotaExceededError");
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

function anotherDevice() {
  Object.defineProperty(globalThis, "localStorage", { value: new Storage(), configurable: true });
  Storage.room = Infinity;
}

function save(game, stored = new StoredItem("game", fromRecord)) {
  stored.write(toRecord(game));
  return stored;
}

const outcome = (text) => Object.fromEntries(Object.entries(importGames(text)).filter(([, n]) => n));
const fileOf = (...games) => JSON.stringify({ format: "skyscrapers-games", games });

beforeEach(anotherDevice);

test("version 1 opens whole, and is written as version 2", () => {
  const old = fixture(1);
  const { version, id, rules, last_hint, head_start, moves, ...rest } = toRecord(fromRecord(old, "key"));
  const withoutFull = JSON.parse(JSON.stringify(moves, (key, it) => (key === "full" ? undefined : it)));
  assert.deepEqual({ ...rest, moves: withoutFull, version: 1 }, old);
  assert.deepEqual([version, id, rules, last_hint, head_start], [2, "key", [], "", false]);
});

test("version 1's filled marks stay judged, and its notes and imports are told apart", () => {
  const open = (...moves) => fromRecord({ ...fixture(1), hints: 0, moves, made: moves.length }, "");
  assert.equal(firstMistake(open({ r1c1: { marks: [1] } }, { r1c1: { marks: [1, 2] } })), null);
  const filledIn = { r1c1: { marks: [1, 2, 3] }, r1c3: { marks: [1] } };
  assert.deepEqual(open(filledIn).full, ["r1c1", "r1c3"]);
  assert.equal(firstMistake(open(filledIn, { r1c1: { marks: [1, 2] } })).name, "r1c1");
  assert.deepEqual(open(filledIn, { r1c1: { marks: null } }).full, ["r1c3"]);
  assert.ok(open({ r1c1: { entry: 3 }, r1c3: { entry: 1 } }).headStart);
});

test("version 2 opens and is written back unchanged", () => {
  assert.deepEqual(toRecord(fromRecord(fixture(2), "other")), fixture(2));
});

test("no field of a record can be swapped for junk without a clear refusal or a playable game", () => {
  const junk = [undefined, null, -7, 1e99, "", "x", [], {}, [[]], [null], [{}], true];
  let refused = 0;
  for (const record of [fixture(1), fixture(2)]) {
    const spoilt = (object) => Object.keys(object).flatMap((key) => junk.map((it) => ({ ...object, [key]: it })));
    const puzzles = spoilt(record.puzzle).map((puzzle) => ({ ...record, puzzle }));
    const moves = spoilt(record.moves[0]).map((move) => ({ ...record, moves: [move], made: 1 }));
    for (const each of [...junk, ...spoilt(record), ...puzzles, ...moves]) {
      try {
        const game = fromRecord(each, "");
        firstMistake(game);
        fromRecord(JSON.parse(JSON.stringify(toRecord(game))), "");
      } catch (error) {
        assert.ok(error instanceof Unreadable, `${error} for ${JSON.stringify(each)}`);
        refused += 1;
      }
    }
  }
  assert.ok(refused > 400);
});

test("an answer that repeats is damage", () => {
  const record = { ...toRecord(newGame()), solution: ANSWER.with(0, ANSWER[1]) };
  assert.throws(() => fromRecord(record, ""), Unreadable);
});

test("games move to another device whole, and importing again adds nothing", () => {
  const [one, replay] = [newGame(), newGame()];
  enter(one, "r1c1", 3);
  for (const game of [one, replay]) save(game);
  const file = gamesAsText();
  assert.deepEqual(outcome(file), { known: 2 });
  anotherDevice();
  assert.deepEqual(outcome(file), { added: 2 });
  assert.deepEqual(outcome(file), { known: 2 });
  assert.deepEqual(toRecord(savedGames().usable.find(({ value }) => value.id === one.id).value), toRecord(one));
});

test("an import continues a game, never sets it back, and keeps both when they part", () => {
  const game = newGame();
  enter(game, "r1c1", 3);
  const early = toRecord(game);
  enter(game, "r1c2", 4);
  const late = toRecord(game);
  game.history.undo();
  enter(game, "r2c2", 1);
  const parted = toRecord(game);
  const outcomes = [early, late, early, parted, parted, late].map((it) => Object.keys(outcome(fileOf(it)))[0]);
  assert.deepEqual(outcomes, ["added", "updated", "known", "added", "known", "known"]);
  assert.equal(savedGames().usable.length, 2);
});

test("bad games are counted and left out, and a bad file changes nothing", () => {
  const good = toRecord(newGame());
  assert.deepEqual(outcome(fileOf(null, { ...good, version: 3 }, good)), { added: 1, damaged: 1, newer: 1 });
  const before = { ...localStorage };
  for (const text of ["", "null", "[1]", '{"size": 4}', fileOf(good).slice(0, 99), fileOf(...Array(10_001).fill(0))]) {
    assert.throws(() => importGames(text), Refusal);
  }
  assert.deepEqual({ ...localStorage }, before);
});

test("games that find no room are still listed and exported, and saved once there is", () => {
  const troubles = [];
  onTrouble((trouble) => troubles.push(trouble));
  const old = save(newGame({ givens: ANSWER }));
  Storage.room = old.text.length + 10;
  const game = newGame();
  const stored = save(game);
  enter(game, "r1c1", 3);
  save(game, stored);
  assert.ok(hasUnsavedGames());
  assert.deepEqual(JSON.parse(gamesAsText()).games.map(({ made }) => made).sort(), [0, 1]);
  assert.ok(old.remove());
  assert.deepEqual([troubles, Object.keys(localStorage)], [["full", null], [stored.key]]);
});

test("a game is not deleted under another tab's move", () => {
  const game = newGame();
  const theirs = save(game);
  const [{ stored }] = savedGames().usable;
  enter(game, "r1c1", 3);
  save(game, theirs);
  assert.deepEqual([stored.remove(), stored.isPresent], [false, true]);
});

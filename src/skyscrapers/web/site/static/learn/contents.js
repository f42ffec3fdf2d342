/** The front of the page: a card for each lesson, and the glossary. */

/** @import { Card, Contents, Family, Listing } from "./types.js" */

import { assign, byId, element, fill, parseSvg } from "../lib/dom.js";

/** @param {Contents} contents */
export function showContents({ lessons, glossary }) {
  for (const kind of ["skyscrapers", "sudoku"]) {
    const cards = lessons.filter((lesson) => lesson.kind === kind).map(card);
    fill(byId(`${kind}-lessons`), ...cards);
  }
  fill(byId("glossary"), ...glossary.map(familyTile));
}

/**
 * @param {Listing[]} entries
 * @param {string} [current]
 */
export function chips(entries, current) {
  const links = entries.map(({ technique, title }) =>
    element("a", { href: `#${technique}`, "aria-current": technique === current && "page" }, title),
  );
  return element("ul", { class: "chips" }, ...links.map((link) => element("li", {}, link)));
}

/** @param {Card} lesson */
function card({ technique, title, kind, level, svg }) {
  // The patterns are all of one level.
  const grade = kind !== "sudoku" && element("span", { class: "eyebrow" }, level);
  const link = element(
    "a",
    { class: "lesson-card", href: `#${technique}` },
    assign(parseSvg(svg), { "aria-hidden": "true" }),
    element("div", { class: "row spread" }, element("h3", {}, title), grade),
  );
  return element("li", {}, link);
}

/** @param {Family} family */
function familyTile({ title, idea, entries }) {
  return element("div", {}, element("h3", {}, title), element("p", {}, idea), chips(entries));
}

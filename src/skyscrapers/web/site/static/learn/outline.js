/** A course's front page: the way in, and its stages in order. */

/** @import { Outline, StageListing } from "./types.js" */

import { byId, element, fill, icon } from "../lib/dom.js";
import { pageAddress } from "../lib/link.js";
import { courseAddress } from "./link.js";
import { readProgress } from "./progress.js";

const PARTS = { start: "Start here", stages: "The stages", variants: "Variants" };
const SET_ASIDE =
  "Some saved progress is damaged or comes from a newer version. It is kept unchanged, and what " +
  "you do now is saved beside it.";

/** @param {StageListing} stage */
export function stageName({ number, title }) {
  return number ? `Stage ${number}: ${title}` : title;
}

/**
 * @param {string} course
 * @param {Outline} outline
 */
export function showOutline(course, { title, summary, farewell, stages }) {
  const { done, places, setAside } = readProgress();
  const place = places[course];
  const open = stages.filter(({ key }) => !done.includes(`${course}/${key}`));
  // Whoever has skipped ahead carries on from there.
  const from = stages.findIndex(({ key }) => key === place?.stage);
  const next = open.find((stage) => stages.indexOf(stage) >= from) ?? open.at(0);
  const count = stages.length - open.length;

  /** @param {StageListing} stage */
  const addressOf = (stage) => {
    const isBegun = stage.key === place?.stage && open.includes(stage);
    return courseAddress(course, stage.key, isBegun ? place.page : 1);
  };

  /** @param {StageListing} stage */
  const row = (stage) => {
    const isDone = !open.includes(stage);
    const face = isDone ? icon("check") : (stage.number ?? icon("forward"));
    const link = element(
      "a",
      { href: addressOf(stage), "data-done": isDone, "aria-current": stage === next && "step" },
      element("span", { class: "badge" }, face),
      element("strong", {}, stage.title),
      element("span", { class: "muted" }, stage.summary),
      isDone && element("span", { class: "unseen" }, "Done."),
    );
    return element("li", {}, link);
  };

  const [href, label] = next
    ? [addressOf(next), place ? "Continue" : "Start here"]
    : [pageAddress("/play"), "Play a new puzzle"];
  const welcome = element(
    "section",
    { class: "course-card", "aria-label": "Your progress" },
    element("h2", {}, next ? `Learn ${title}` : "You have finished the course"),
    element("p", {}, !next ? farewell : place ? `Up next. ${stageName(next)}.` : summary),
    place && element("progress", { max: stages.length, value: count, "aria-label": "Done" }),
    element(
      "div",
      { class: "row spread" },
      element("a", { class: "button primary", href }, label, icon("forward")),
      place && element("span", { class: "muted" }, `${count} of ${stages.length} done`),
    ),
    setAside > 0 && element("p", { class: "callout", "data-tone": "warning" }, SET_ASIDE),
  );
  const lists = Object.entries(PARTS).flatMap(([part, heading]) => {
    const rows = stages.filter((stage) => stage.part === part).map(row);
    const list = element("ol", { class: "stage-list" }, ...rows);
    return rows.length ? [element("h2", {}, heading), list] : [];
  });
  fill(byId("outline"), welcome, element("div", { class: "stack" }, ...lists));
}

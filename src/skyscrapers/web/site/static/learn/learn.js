/** The Learn page. What it shows follows from the address: `#technique` or `#technique/part`. */

/** @import { Entry, Lesson } from "./types.js" */

import { Channel, messageOf, onServerBack } from "../lib/api.js";
import { button, byId, element, fill } from "../lib/dom.js";
import { startShell } from "../lib/shell.js";
import { showContents } from "./contents.js";
import {
  markPart,
  PARTS,
  showEntry,
  showExample,
  showIdea,
  showLinks,
  showNearMiss,
} from "./lesson.js";
import { LessonLayout } from "./lesson_layout.js";
import { Practice } from "./practice.js";

const SITE = document.title.slice(document.title.indexOf(" · "));

const layout = new LessonLayout();
const requests = new Channel();
/** @type {Practice | null} The open lesson, with its drills. */
let practice = null;
/** @type {string | null} The technique on show, or "" for the contents. */
let shown = null;

async function follow() {
  const [technique, part = ""] = location.hash.slice(1).split("/");
  requests.cancel();
  fill(byId("notice"));
  if (technique !== shown) {
    try {
      if (!(await (technique ? openLesson(technique) : openContents()))) return;
    } catch (error) {
      await fail(messageOf(error));
      return;
    }
  }
  if (practice) showPart(practice, PARTS.has(part) ? part : "");
}

/** @returns {Promise<boolean>} Whether it is still wanted, and so on show. */
async function openContents() {
  const contents = await requests.call("lessons");
  if (!contents) return false;
  const from = shown;
  showContents(contents);
  turnTo("", "Learn", "Short lessons, worked examples and endless drills.");
  // Coming back, the reader finds their place again.
  const place = from && byId("contents").querySelector(`a[href="#${from}"]`);
  if (place instanceof HTMLElement) place.focus();
  return true;
}

/** @param {string} technique */
async function openLesson(technique) {
  /** @type {Lesson | Entry | null} */
  const reply = await requests.call("lesson", { technique });
  if (!reply) return false;
  if ("family" in reply) {
    turnTo(technique, reply.title, "From the glossary");
    showEntry(layout, reply);
  } else {
    turnTo(technique, reply.title, reply.course_title);
    showLinks(reply);
    practice = new Practice(layout, reply);
  }
  return true;
}

/**
 * @param {string} technique
 * @param {string} title
 * @param {string} subtitle
 */
function turnTo(technique, title, subtitle) {
  practice?.close();
  practice = null;
  document.title = title + SITE;
  fill(byId("title"), title);
  fill(byId("entry-name"), title);
  fill(byId("subtitle"), subtitle);
  byId("contents").hidden = technique !== "";
  byId("lesson").hidden = technique === "";
  if (shown !== null) {
    scrollTo(0, 0);
    byId("title").focus({ preventScroll: true });
  }
  shown = technique;
}

/**
 * @param {Practice} open
 * @param {string} part
 */
function showPart(open, part) {
  markPart(part);
  open.leave();
  if (part === "drill") open.enter();
  else if (part === "example") showExample(layout, open.lesson);
  else if (part === "near-miss") showNearMiss(layout, open.lesson);
  else showIdea(layout, open.lesson);
  layout.reveal();
}

/**
 * Say what went wrong, above the contents if they can be had.
 * @param {string} message
 */
async function fail(message) {
  let retry = null;
  try {
    if (shown !== "" && !(await openContents())) return;
  } catch (error) {
    message = messageOf(error);
    retry = element("div", {}, button("Try again", follow));
  }
  const words = element("p", { class: "callout", "data-tone": "warning", role: "alert" }, message);
  fill(byId("notice"), words, retry);
}

addEventListener("hashchange", follow);
onServerBack(() => byId("notice").hasChildNodes() && follow());
startShell(() => (shown ? layout.puzzle : null));
follow();

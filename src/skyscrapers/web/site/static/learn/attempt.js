/** One drill: find the pattern or the clue, then mark what it changes. Some have just one stage. */

/** @import { View } from "../board/board.js" */
/** @import { Problem, Step } from "../lib/types.js" */
/** @import { Stage } from "./marking.js" */
/** @import { LessonLayout } from "./lesson_layout.js" */
/** @import { Claim, Drill, Ruling } from "./types.js" */

import { announce } from "../lib/announce.js";
import { Channel, messageOf } from "../lib/api.js";
import { button, byId, element, fill, icon } from "../lib/dom.js";
import { verdict } from "../lib/messages.js";
import { PATIENCE_MILLISECONDS } from "../lib/panel.js";
import { stepCard } from "../steps/step.js";
import { spottingList } from "./lesson.js";
import { findClue, findLink, findPattern, finishClue, finishPattern, makeMove } from "./marking.js";

/**
 * What a drill needs of the lesson or the stage that it is in.
 * @typedef {object} Host
 * @property {string} technique
 * @property {string[]} spotting
 * @property {() => void} [onSolved]
 * @property {(isOver: boolean) => HTMLElement} [footer]
 * @property {() => HTMLElement} onward
 */

const FIRST_STAGES = { clue: findClue, pattern: findPattern, move: makeMove, link: findLink };

/** @type {Partial<View>} */
const UNMARKED = { flags: [], highlights: [], highlightLabel: "look here" };

export class Attempt {
  #layout;
  #host;
  #drill;
  #rulings = new Channel();
  #feedback = element("div", { class: "feedback" });
  /** @type {Stage} */
  #stage;
  #hasTwoStages;
  #isFinding;
  /** @type {Step} The drill's own answer, until the learner has found one. */
  #answer;
  /** @type {Problem[]} */
  #nudges;
  #nudgesTaken = 0;
  /** @type {string[]} */
  #selection = [];
  /** @type {"solved" | "shown" | null} */
  #ending = null;

  /**
   * @param {LessonLayout} layout
   * @param {Host} host
   * @param {Drill} drill
   */
  constructor(layout, host, drill) {
    this.#layout = layout;
    this.#host = host;
    this.#drill = drill;
    this.#answer = drill.step;
    this.#nudges = drill.nudges;
    this.#hasTwoStages = drill.form === "clue" || drill.form === "pattern";
    this.#isFinding = this.#hasTwoStages;
    this.#stage = FIRST_STAGES[drill.form](layout, drill, this.#changed);
  }

  show() {
    this.#layout.open(this.#drill.puzzle);
    if (this.#ending) this.#showEnding();
    else this.#showStage();
    // The button that led here has gone, and left the keyboard on the panel.
    if (!this.#ending && document.activeElement === byId("panel")) this.#layout.board.focus();
  }

  hide() {
    this.#rulings.cancel();
    // Once hidden, the board is another part's, and so is its selection.
    if (this.#layout.board.options.onEnter === this.#check) {
      this.#selection = this.#layout.board.selection;
    }
  }

  /** @param {string} [praise] */
  #showStage(praise = "") {
    const layout = this.#layout;
    const { heading, task, controls, handlers, picking } = this.#stage;
    layout.listen({ ...handlers, onEnter: this.#check }, picking);
    layout.board.select(this.#selection);
    const place = this.#hasTwoStages ? `Step ${this.#isFinding ? 1 : 2} of 2` : "";
    const actions = [
      button([icon("bulb"), "Nudge"], () => this.#nudge()),
      button([icon("eye"), "Show me"], () => this.#end("shown")),
      button([icon("check"), "Check"], this.#check, { class: "button primary" }),
    ];
    layout.offer(actions, controls);
    this.#changed();
    layout.say(
      element(
        "div",
        { class: "task" },
        element("h2", {}, heading),
        element("span", { class: "eyebrow" }, place),
      ),
      element("p", {}, element("strong", { class: "praise" }, praise), ` ${task}`),
      this.#feedback,
      this.#host.spotting.length > 0 && element("hr"),
      this.#reminder(),
      this.#host.footer?.(false),
    );
    announce(`${praise} ${place} ${heading} ${task}`.trim());
  }

  /** Whatever was said of the last try no longer holds. A nudge does. */
  #changed = () => {
    this.#rulings.cancel();
    if (this.#feedback.querySelector("[data-tone=bad], [data-tone=warning]")) {
      fill(this.#feedback);
      byId("panel").scrollTo(0, 0);
    }
    this.#layout.show({ ...this.#stage.view(), flags: [] });
  };

  #check = async () => {
    const claim = this.#stage.claim();
    if (!claim) {
      this.#tell("warning", this.#stage.lack);
      return;
    }
    const { technique } = this.#host;
    const sign = element("p", { class: "callout", "data-tone": "plain" }, "Checking…");
    const showWait = () => this.#layout.reveal(fill(this.#feedback, sign));
    const timer = setTimeout(showWait, PATIENCE_MILLISECONDS);
    try {
      const request = { puzzle: this.#drill.puzzle, technique, ...claim };
      const ruling = await this.#rulings.call("attempt", request);
      if (ruling) this.#heed(ruling, claim);
    } catch (error) {
      this.#tell("warning", messageOf(error));
    } finally {
      clearTimeout(timer);
      sign.remove();
    }
  };

  /**
   * @param {Ruling} ruling
   * @param {Claim} claim
   */
  #heed({ valid, message, where, step, nudges }, claim) {
    const layout = this.#layout;
    if (!valid || !step) {
      layout.show({ ...UNMARKED, flags: [{ message, where }] });
      this.#tell("bad", message, "Not quite. ");
      return;
    }
    this.#answer = step;
    if (!this.#isFinding) {
      this.#end("solved");
      return;
    }
    this.#isFinding = false;
    this.#nudges = nudges;
    this.#nudgesTaken = 0;
    this.#selection = [];
    this.#stage = step.clues
      ? finishClue(layout, claim, step, this.#drill, this.#changed)
      : finishPattern(layout, claim, this.#changed);
    layout.show(UNMARKED);
    fill(this.#feedback);
    this.#showStage(step.clues ? "Yes, it applies there." : "Yes, that is one.");
    layout.board.focus();
    layout.reveal();
  }

  #nudge() {
    const { message, where } = this.#nudges[Math.min(this.#nudgesTaken, this.#nudges.length - 1)];
    this.#nudgesTaken += 1;
    this.#stage.home?.();
    this.#layout.show({ ...UNMARKED, highlights: where });
    this.#tell("plain", message);
  }

  /**
   * @param {string} tone
   * @param {string} message
   * @param {string} [lead]
   */
  #tell(tone, message, lead = "") {
    const words = [lead !== "" && element("strong", {}, lead), message];
    fill(this.#feedback, element("p", { class: "callout", "data-tone": tone }, ...words));
    announce(lead + message);
    this.#layout.reveal(this.#feedback);
  }

  /** @param {"solved" | "shown"} ending */
  #end(ending) {
    this.#rulings.cancel();
    this.#ending = ending;
    if (ending === "solved") this.#host.onSolved?.();
    this.#layout.open(this.#drill.puzzle);
    const next = this.#showEnding();
    next.focus({ preventScroll: true });
    this.#layout.reveal();
  }

  #showEnding() {
    const layout = this.#layout;
    const isSolved = this.#ending === "solved";
    const headline = isSolved ? "Right" : "One answer";
    const heading = verdict(isSolved ? "good" : "plain", isSolved ? "check" : "eye", headline);
    const next = this.#host.onward();
    layout.offer([next]);
    layout.say(heading, stepCard(this.#answer, layout.draw), this.#host.footer?.(true));
    announce(`${headline}. ${this.#answer.text}`);
    return next;
  }

  #reminder() {
    const uses = ["Arrow keys move", this.#stage.keys].filter(Boolean).join(", ");
    const keys = element("p", { class: "muted key-help" }, `${uses} and Enter checks.`);
    const summary = element("summary", {}, "How to spot it");
    const { spotting } = this.#host;
    const details = spotting.length > 0 && element("details", {}, summary, spottingList(spotting));
    return element("div", { class: "stack" }, details, keys);
  }
}

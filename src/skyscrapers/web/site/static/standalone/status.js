/** Say how far Python is from ready, and what to do if it cannot be had. */

/** @import { Pool } from "./pool.js" */

import { announce } from "../lib/announce.js";
import { assign, button, byId, element, fill, icon } from "../lib/dom.js";
import { DownloadError, downloadProgress } from "./downloads.js";

const TICK_MILLISECONDS = 150;
const RETRY_MILLISECONDS = 10_000;
/** The pages call these unasked, so nobody is waiting for them. */
const BACKGROUND_ROUTES = ["check", "conflicts"];
/** @type {Record<string, string>} */
const PURPOSES = {
  sat: "the search for hard puzzles",
  pdf: "the PDF writer",
  pictures: "the picture reader",
};

export class Status {
  #pool;
  #bar = element("progress", { "aria-label": "Getting the solver" });
  #words = element("p", { hidden: true });
  #root = element("aside", { id: "loading", "aria-label": "Loading" }, this.#bar, this.#words);
  #timer = 0;
  #retryTimer = 0;
  /** @type {Error | null} */
  #shown = null;

  /** @param {Pool} pool */
  constructor(pool) {
    this.#pool = pool;
    addEventListener("online", () => pool.failure && pool.open());
  }

  /** Progress first shows a tick later, so that a short wait is never seen. */
  update() {
    this.#timer ||= setTimeout(() => this.#showProgress(), TICK_MILLISECONDS);
    const { failure, isReady } = this.#pool;
    if (isReady && this.#shown) fill(byId("connection"));
    if (isReady) this.#shown = null;
    else if (failure && failure !== this.#shown) this.#showFailure(failure);
  }

  #showProgress() {
    this.#timer = 0;
    const { failure, isReady, wanted } = this.#pool;
    const progress = downloadProgress();
    if (isReady ? !progress : failure) return this.#root.remove();
    if (this.#shown && progress?.bytes) {
      fill(byId("connection"));
      this.#shown = null;
    }
    if (!this.#root.isConnected) document.body.append(this.#root);
    assign(this.#bar, { value: progress?.bytes, max: progress?.total });
    const words = progress
      ? `Getting ${PURPOSES[progress.names[0]] ?? "the solver"}: ` +
        `${megabytes(progress.bytes)} of ${megabytes(progress.total)} MB`
      : "Starting the solver…";
    const isAwaited = [...wanted].some(({ route }) => !BACKGROUND_ROUTES.includes(route));
    if (isAwaited && this.#words.hidden) announce(words);
    fill(this.#words, words).hidden = !isAwaited;
    this.update();
  }

  /** @param {Error} failure */
  #showFailure(failure) {
    const isRepeat = this.#shown?.constructor === failure.constructor;
    this.#shown = failure;
    const retry = () => this.#pool.failure && this.#pool.open();
    clearTimeout(this.#retryTimer);
    if (failure instanceof DownloadError) this.#retryTimer = setTimeout(retry, RETRY_MILLISECONDS);
    if (isRepeat) return;
    if (isTooOld(failure)) {
      document.dispatchEvent(new Event("too-old"));
    } else if (!(failure instanceof DownloadError)) {
      console.warn("The solver could not start.", failure);
      warn("The solver could not start.", "Closing other tabs may help.", "Try again", retry);
    } else if (failure.isGone) {
      warn("This page is out of date.", "Reload it to go on.", "Reload", () => location.reload());
    } else {
      warn("The solver could not be downloaded.", "Check your connection.", "Try again", retry);
    }
  }
}

/** @param {Error | null} failure */
export function isTooOld(failure) {
  return failure?.name === "CompileError";
}

/**
 * @param {string} headline
 * @param {string} advice
 * @param {string} label
 * @param {() => void} action
 */
function warn(headline, advice, label, action) {
  const strong = element("strong", {}, headline);
  const words = element("span", {}, strong, ` Your work is still here. ${advice}`);
  const way = button(label, action, { class: "button small" });
  fill(byId("connection"), element("p", {}, icon("warning"), words, way));
}

/** @param {number} bytes */
function megabytes(bytes) {
  return (bytes / 1e6).toFixed(1);
}

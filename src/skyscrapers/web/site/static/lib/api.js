/** Calls to the server. This is the only module that knows there is one. */

import { byId, element, fill, icon } from "./dom.js";

/** The most seconds that the server lets a search take. */
export const LONGEST_TIME_LIMIT = 30;

const RETRY_MILLISECONDS = 2000;
let retryTimer = 0;

/** A refusal, with a message for the user. Its status is 0 when the server is gone. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} route
 * @param {object} [request]
 * @param {AbortSignal} [signal] Aborting hangs up, and the server then stops the work.
 * @returns {Promise<any>}
 */
export async function call(route, request = {}, signal = undefined) {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify(request);
  let response;
  let reply;
  try {
    response = await fetch(`/api/${route}`, { method: "POST", headers, body, signal });
    reply = await response.json();
  } catch (error) {
    if (signal?.aborted) throw error;
    showGone();
    throw new ApiError("The server is not answering.", 0);
  }
  showBack();
  if (!response.ok) throw new ApiError(reply.message, response.status);
  return reply;
}

/** A series of calls of which only the latest matters, so a late reply never beats newer input. */
export class Channel {
  #latest = new AbortController();

  /**
   * @param {string} route
   * @param {object} [request]
   * @returns {Promise<any>} The reply, or null if the call was cancelled or overtaken.
   */
  async call(route, request = {}) {
    this.cancel();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    try {
      const reply = await call(route, request, signal);
      return signal.aborted ? null : reply;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }

  cancel() {
    this.#latest.abort();
  }
}

/**
 * The message of a refusal. Any other error is a fault of ours, and goes on its way.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}

/** @param {() => void} listener Called when the server answers again after being gone. */
export function onServerBack(listener) {
  document.addEventListener("server-back", listener);
}

function showGone() {
  if (retryTimer) return;
  retryTimer = setInterval(() => call("about").catch(messageOf), RETRY_MILLISECONDS);
  const words = element(
    "span",
    {},
    element("strong", {}, "The server is not answering. "),
    "Your work is still here. Run ",
    element("code", {}, "skyscrapers serve"),
    " again and this page will reconnect.",
  );
  fill(byId("connection"), element("p", {}, icon("warning"), words));
}

function showBack() {
  if (!retryTimer) return;
  clearInterval(retryTimer);
  retryTimer = 0;
  fill(byId("connection"));
  document.dispatchEvent(new Event("server-back"));
}

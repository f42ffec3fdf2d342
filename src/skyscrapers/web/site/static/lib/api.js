/** Calls to the Python package, whichever transport carries them. */

import { overHttp } from "./http.js";

/**
 * A transport takes a route and its request as JSON text. It rejects only once `signal` is aborted.
 * @typedef {(route: string, body: string, signal?: AbortSignal) => Promise<Response>} Transport
 * @typedef {{ status: number, reply: any }} Response The status is HTTP's, or 0 for out of reach.
 */

/** The most seconds that a search may be given. */
export const LONGEST_TIME_LIMIT = 30;

/** @type {Transport} */
let transport = overHttp;

/** @param {Transport} replacement The static site's, which is set before any page's code runs. */
export function useTransport(replacement) {
  transport = replacement;
}

/** A refusal, with a message for the user. Its status is 0 when Python is out of reach. */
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
 * @param {AbortSignal} [signal] Aborting stops the work.
 * @returns {Promise<any>}
 */
export async function call(route, request = {}, signal = undefined) {
  const { status, reply } = await transport(route, JSON.stringify(request), signal);
  if (status !== 200) throw new ApiError(reply.message, status);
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

/** @param {() => void} listener Called when Python answers again after being out of reach. */
export function onServerBack(listener) {
  document.addEventListener("server-back", listener);
}

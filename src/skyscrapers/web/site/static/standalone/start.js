/** Runs before a page of the static site, and gives it a transport that needs no server. */

import { useTransport } from "../lib/api.js";
import { interimReply, prebuiltReply } from "./early_replies.js";
import { holdVersion, keepOffline, offerInstalling } from "./offline.js";
import { Pool, refusal } from "./pool.js";
import { isTooOld, Status } from "./status.js";

/** Storing the site waits this long after Python has started, to let the first answers by. */
const STORING_DELAY_MILLISECONDS = 1500;
const TOO_OLD = "This browser is too old to run the solver.";

const canRun = "WebAssembly" in window && "DecompressionStream" in window;
let hasStarted = false;

const pool = new Pool(() => {
  status.update();
  if (pool.isReady && !hasStarted) setTimeout(keepOffline, STORING_DELAY_MILLISECONDS);
  hasStarted ||= pool.isReady;
  if (isTooOld(pool.failure)) for (const job of pool.wanted) job.resolve(refusal(0, TOO_OLD));
});
const status = new Status(pool);

useTransport(async (route, body, signal) => {
  let reply = await prebuiltReply(route, body);
  if (!pool.isReady) reply ??= await interimReply(route, body);
  if (reply) return { status: 200, reply };
  return canRun ? pool.run(route, body, signal) : refusal(0, TOO_OLD);
});

// The page's own scripts and styles come first: Python would slow them on a narrow connection.
if (canRun) document.addEventListener("DOMContentLoaded", () => pool.open());
holdVersion();
offerInstalling();

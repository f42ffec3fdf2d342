/** Have the service worker keep the site on this device, and say in the footer how that went. */

import { notify } from "../lib/announce.js";
import { button, byId, fill } from "../lib/dom.js";
import { wantedBundles } from "./downloads.js";
import { RELEASE, TOP } from "./release.js";

/** Absent from an address that is not https, and from some private windows. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
let isWatching = false;
let hasWarned = false;

/** For as long as this page is open, the files of its version are not deleted. */
export function holdVersion() {
  const held = () => {
    // The service worker takes any message as its cue to delete the versions that nobody holds.
    workers?.controller?.postMessage("held");
    return new Promise(() => {});
  };
  const name = `skyscrapers ${TOP} ${RELEASE.version}`;
  navigator.locks?.request(name, { mode: "shared" }, held).catch(() => {});
  if (workers?.controller) keepOffline();
}

/** Store the site, or look for its next version. */
export async function keepOffline() {
  if (!workers) return sayUnable();
  if (!isWatching) watch(workers);
  if (workers.controller) sayReady();
  else say("Saving the site for use offline…");
  try {
    const registration = await workers.register(`${TOP}service-worker.js`);
    if (registration.active) await registration.update();
  } catch (error) {
    if (workers.controller) return;
    if (error instanceof TypeError) sayFailed(false);
    else sayUnable();
  }
}

/** @param {ServiceWorkerContainer} container */
function watch(container) {
  isWatching = true;
  container.addEventListener("controllerchange", sayReady);
  container.addEventListener("message", ({ data }) => sayFailed(data.isFull));
  // After a forced reload the site is kept although this page is not controlled.
  container.ready.then(sayReady);
  addEventListener("online", keepOffline);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || keepOffline());
}

function sayReady() {
  say("Saved on this device: it works offline.");
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  // An installed app is granted this without a question, and its games are then never evicted.
  if (isInstalled) navigator.storage?.persist?.();
  // The picture reader is stored as it passes through the service worker.
  if (isInstalled || wantedBundles().includes("pictures")) {
    fetch(TOP + RELEASE.bundles.pictures.path).catch(() => {});
  }
}

/** @param {boolean} isFull */
function sayFailed(isFull) {
  if (workers?.controller && !isFull) return;
  const what = workers?.controller ? "the site's new version" : "the site for use offline";
  const message = isFull
    ? `There is no room on this device to save ${what}. You can go on as you are.`
    : "The site could not be saved for use offline. It still works with a connection.";
  say(message, button("Try again", keepOffline, { class: "button small" }));
  if (isFull && !hasWarned) notify(message);
  hasWarned ||= isFull;
}

function sayUnable() {
  say("This browser cannot save the site for use offline here. It works with a connection.");
}

/**
 * @param {string} message
 * @param {HTMLElement} [action]
 */
function say(message, action) {
  fill(byId("offline"), message, action && " ", action);
}

/** Offer the home screen, in the browsers that let a page do so. */
export function offerInstalling() {
  const offer = byId("install");
  addEventListener("beforeinstallprompt", (event) => {
    offer.hidden = false;
    offer.onclick = () => {
      offer.hidden = true;
      /** @type {Event & { prompt: () => void }} */ (event).prompt();
    };
  });
  // Only Safari on a phone or tablet has this property, and there it takes the Share menu.
  byId("install-by-hand").hidden = Reflect.get(navigator, "standalone") !== false;
}

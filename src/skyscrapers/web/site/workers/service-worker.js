/**
 * Keeps the site for use offline. The builder writes `SITE`, the list of its files, above this.
 *
 * Each version has a cache of its own, and takes over only once that cache is whole. Every file
 * but a page has its version or its hash in its address, so a page that is already open goes on
 * with the files that it began with. It holds a lock, and their cache is kept for as long.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const TOP = worker.registration.scope;
/** Other sites may share this origin's caches. standalone/offline.js names its lock likewise. */
const PREFIX = `skyscrapers ${TOP} `;
const CACHE = PREFIX + SITE.version;
const SHARED_PICTURE = "shared-picture";

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(dropUnusedVersions()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(TOP)) return;
  const path = new URL(request.url).pathname.slice(new URL(TOP).pathname.length);
  if (request.method === "POST" && path === "share-picture") event.respondWith(receive(request));
  else if (request.method !== "GET") return;
  else if (request.mode === "navigate") event.respondWith(page(request, path));
  else if (/^(app|python)\//.test(path)) event.respondWith(file(event, path));
});

async function install() {
  const cache = await caches.open(CACHE);
  const copies = [
    ...SITE.pages.map((path) => copyPage(cache, path)),
    ...SITE.files.map((path) => copyFile(cache, path)),
    ...SITE.keptOnUse.map(async (path) => (await wasUsed(path)) && copyFile(cache, path)),
  ];
  const failure = (await Promise.allSettled(copies)).find((each) => each.status === "rejected");
  if (!failure) return worker.skipWaiting();
  const isFull = failure.reason?.name === "QuotaExceededError";
  // After a lost connection the next try goes on from here, but room is given back.
  if (isFull) await caches.delete(CACHE);
  for (const client of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (client.url.startsWith(TOP)) client.postMessage({ isFull });
  }
  throw failure.reason;
}

/**
 * @param {Cache} cache
 * @param {string} path
 */
async function copyPage(cache, path) {
  const html = await (await fetch(TOP + path, { cache: "no-cache" })).text();
  if (!html.includes(SITE.version)) throw new Error(`${TOP}${path} is of another version.`);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await cache.put(TOP + path, new Response(html, { headers }));
}

/**
 * @param {Cache} cache
 * @param {string} path
 */
async function copyFile(cache, path) {
  const response = (await caches.match(TOP + path)) ?? (await fetch(TOP + path));
  if (!isFile(response)) throw new Error(`${TOP}${path} is not to be had.`);
  await cache.put(TOP + path, response);
}

/** @param {Response} response A host or a Wi-Fi login may send a page in place of any file. */
function isFile(response) {
  return response.status === 200 && !response.headers.get("Content-Type")?.includes("html");
}

/** @param {string} path A bundle, of which any edition counts. */
async function wasUsed(path) {
  const stem = TOP + path.replace(/[^-]*$/, "");
  for (const name of await ownCaches()) {
    const kept = await (await caches.open(name)).keys();
    if (kept.some(({ url }) => url.startsWith(stem))) return true;
  }
  return false;
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Each page asks for this once it holds its own lock. */
async function dropUnusedVersions() {
  const names = await ownCaches();
  const { held = [] } = await navigator.locks.query();
  if (worker.registration.installing || worker.registration.waiting) return;
  // Caches are listed oldest first, and any after this one belongs to a newer version.
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) {
    if (!held.some((lock) => lock.name === name)) await caches.delete(name);
  }
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function page(request, path) {
  if (SITE.pages.includes(`${path}/`)) return Response.redirect(`${TOP}${path}/`);
  const kept = await caches.match(TOP + path.replace(/index\.html$/, ""), { cacheName: CACHE });
  if (kept) return kept;
  try {
    return await fetch(request);
  } catch {
    // The plain pages are not kept, and Learn has the same lessons.
    const lesson = path.match(/^lessons(?:\/([\w-]*))?/);
    if (lesson) return Response.redirect(`${TOP}learn/#${lesson[1] ?? ""}`);
    return Response.error();
  }
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function file(event, path) {
  // A page asks to reload a file that it has found damaged.
  const isSuspect = event.request.cache === "reload";
  const kept = await caches.match(TOP + path);
  if (kept && !isSuspect) return kept;
  const response = await fetch(event.request).catch(() => kept ?? Response.error());
  if (!isFile(response)) return kept ?? response;
  if (SITE.files.includes(path) || SITE.keptOnUse.includes(path)) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(TOP + path, copy)));
  }
  return response;
}

/** @param {Request} request A picture that another app shares, which the solver page picks up. */
async function receive(request) {
  const picture = (await request.formData()).get("picture");
  const cache = await caches.open(SHARED_PICTURE);
  // If there is no room for it, the page finds no picture and says so.
  await cache.put(TOP + SHARED_PICTURE, new Response(picture)).catch(() => {});
  return Response.redirect(`${TOP}?${SHARED_PICTURE}`, 303);
}

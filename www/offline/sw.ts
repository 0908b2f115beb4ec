// The service worker. Workbox downloads, serves and prunes the site's files, and this script
// decides which files are stored and when a new release takes over.
import type { WorkboxPlugin } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import type { SiteFile } from "./site-file.ts";
import type { WorkerMessage } from "./worker-message.ts";

declare const self: ServiceWorkerGlobalScope;

const ALL_FILES = self.__WB_MANIFEST as SiteFile[];
const GAME_FILES = ALL_FILES.filter((file) => !file.otherPagesOnly);
const { scope } = self.registration;
/** The scope is in the name, so that two copies of the site on one origin keep separate caches. */
const CACHE_PREFIX = `hollowpack ${scope} `;
const CACHE_NAME = `${CACHE_PREFIX}precache`;

/** This one only serves. It checks no digest, since a file that is not stored may be a newer one. */
const precache = precacheOf(ALL_FILES.map(({ url, revision }) => ({ url, revision })));

/**
 * During an upload, a host can serve one release's page beside another's worker. A page has no
 * digest to catch that, so it is refused if it names a file that this release lacks.
 */
const refuseForeignPages: WorkboxPlugin = {
  async fetchDidSucceed({ request, response }) {
    if (!request.url.endsWith(".html")) return response;
    const assets = (await response.clone().text()).match(/assets\/[\w.-]+/g) ?? [];
    if (assets.every((asset) => precache.getCacheKeyForURL(asset))) return response;
    throw new Error(`${request.url} belongs to another release.`);
  },
};

// This listener comes before the routes, because answering a request stops its event.
self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(deleteOtherReleases(event));
});
registerRoute(
  new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/], cleanURLs: false }),
);
// A page of the previous release may still be open, and ask for one of that release's files.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);
// If the browser's cache storage fails, the site still works online.
setCatchHandler(({ request }) => fetch(request));

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  const message: WorkerMessage = event.data;
  if (message === "keep-everything") event.waitUntil(download(ALL_FILES, event));
  if (message === "take-over") event.waitUntil(takeOver(event.ports[0]));
});

function precacheOf(files: SiteFile[], plugins: WorkboxPlugin[] = []): PrecacheController {
  const controller = new PrecacheController({ cacheName: CACHE_NAME, plugins });
  controller.strategy.matchOptions = { ignoreVary: true };
  controller.addToCacheList(files);
  return controller;
}

/** Stores the game, and the other pages too if the previous release had stored them. */
async function install(event: ExtendableEvent): Promise<void> {
  const otherPages = ALL_FILES.filter((file) => file.otherPagesOnly && file.revision);
  const stored = await Promise.all(
    otherPages.map(({ url }) => caches.match(url, { ignoreSearch: true, ignoreVary: true })),
  );
  await download(stored.some(Boolean) ? ALL_FILES : GAME_FILES, event);
}

/** Stores those of `files` that are missing, in order, and rejects at the first that fails. */
function download(files: SiteFile[], event: ExtendableEvent): Promise<unknown> {
  // Workbox fills its cache only for an install event, and the other pages are stored later.
  const installEvent = { type: "install", waitUntil: event.waitUntil.bind(event) };
  return precacheOf(files, [refuseForeignPages]).install(installEvent as ExtendableEvent);
}

async function takeOver(refusals: MessagePort | undefined): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) refusals?.postMessage(null);
  else await self.skipWaiting();
}

/**
 * This runs when a page loads, and not on activation, when the previous release's page is still
 * open. It waits while a newer release is arriving, whose files share the cache.
 */
async function deleteOtherReleases(event: ExtendableEvent): Promise<void> {
  const names = await caches.keys();
  if (self.registration.installing || self.registration.waiting) return;
  // The first release named its cache after its files.
  const oldCaches = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
  await Promise.all([precache.activate(event), ...oldCaches.map((name) => caches.delete(name))]);
}

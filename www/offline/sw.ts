// The service worker. Each release has a cache of its own, which is filled whole or not at all.
import type { Errand } from "./errand.ts";

/** Made by tools/vite/offline.ts. Files with a hash in their name have no `revision`. */
interface File {
  url: string;
  revision: string | null;
  /** Only the other pages use it. */
  aside?: boolean;
}

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: File[] };

const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
/** Two copies of the site on one origin must leave each other's caches alone. */
const FAMILY = `hollowpack ${scope} `;
const RELEASE = FAMILY + FILES.flatMap(({ revision }) => revision?.slice(0, 8) ?? []).join("");

const addressOf = ({ url }: File): string => new URL(url, scope).href;
const ADDRESSES = new Set(FILES.map(addressOf));

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const errand: Errand = event.data;
  if (errand === "keep-everything") event.waitUntil(keep(FILES));
  if (errand === "take-over") event.waitUntil(takeOver(event.ports[0]));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const isOurs = ADDRESSES.has(address);
  if (request.method !== "GET" || !(isOurs || address.startsWith(`${scope}assets/`))) return;
  if (request.mode === "navigate") event.waitUntil(dropOtherReleases());
  // A hashed name means the same bytes in any release, and a page of the last one may yet ask.
  const stored = caches.match(address, isOurs ? { cacheName: RELEASE } : {});
  event.respondWith(stored.catch(() => null).then((response) => response ?? fetch(request)));
});

async function install(): Promise<void> {
  // Whoever had the designer offline still has it after an update.
  const others = FILES.filter(({ aside, revision }) => aside && revision);
  const held = await Promise.all(others.map((file) => caches.match(addressOf(file))));
  await keep(held.some(Boolean) ? FILES : FILES.filter(({ aside }) => !aside));
}

async function keep(files: File[]): Promise<void> {
  const cache = await caches.open(RELEASE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const fetched = await Promise.all(
    files
      .filter((file) => !stored.has(addressOf(file)))
      .map(async (file) => ({ file, response: await obtain(file) })),
  );
  // Pages go in last, so that running out of room leaves none without its files.
  fetched.sort((a, b) => Number(a.file.revision !== null) - Number(b.file.revision !== null));
  for (const { file, response } of fetched) await cache.put(addressOf(file), response);
}

async function obtain(file: File): Promise<Response> {
  const address = addressOf(file);
  const known = file.revision ? undefined : await caches.match(address);
  if (known) return known;
  const response = await fetch(file.revision ? `${address}?${file.revision}` : address);
  // Some hosts answer for a missing file with their front page.
  const isPage = response.headers.get("Content-Type")?.includes("text/html") ?? false;
  if (!response.ok || (isPage && !address.endsWith(".html"))) {
    throw new Error(`${address} is missing.`);
  }
  const body = await response.blob();
  if (file.revision && /\.(html|js)$/.test(address)) checkRelease(address, await body.text());
  // Made afresh, since a page may not be answered with a response that was redirected.
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  return new Response(body, { headers });
}

/** In the middle of an upload, a host can serve one release's page with another's worker. */
function checkRelease(address: string, text: string): void {
  for (const [asset] of text.matchAll(/assets\/[\w.-]+/g)) {
    if (!ADDRESSES.has(scope + asset)) throw new Error(`${address} is of another release.`);
  }
}

async function takeOver(refusals: MessagePort | undefined): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) refusals?.postMessage(null);
  else await self.skipWaiting();
}

async function dropOtherReleases(): Promise<void> {
  const names = await caches.keys();
  if (self.registration.installing || self.registration.waiting) return;
  const others = names.filter((name) => name.startsWith(FAMILY) && name !== RELEASE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

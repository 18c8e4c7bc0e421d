/**
 * The service worker, which keeps a copy of the site so that the game starts offline.
 *
 * A new version is fetched in the background, and takes over only once every tab of the old one is
 * closed. The player's data is not in these caches.
 */

declare const SITE: { version: string; files: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
/** Other sites on the same host share its caches. */
const PREFIX = `reversi ${scope} `;
const CACHE = PREFIX + SITE.version;

async function install(): Promise<void> {
  const requests = SITE.files.map((file) => new Request(file, { cache: "reload" }));
  const responses = await Promise.all(requests.map((request) => fetch(request)));
  const cache = await caches.open(CACHE);
  for (const [index, response] of responses.entries()) {
    if (!response.ok) throw new Error(`${response.url} is missing`);
    // Some hosts redirect index.html, and a browser refuses a page that remembers a redirect.
    await cache.put(scope + SITE.files[index], new Response(await response.blob()));
  }
}

async function dropOldVersions(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "");
  const kept = address === scope ? `${scope}index.html` : address;
  return (await caches.match(kept, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};

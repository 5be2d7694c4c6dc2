// Keeps one release for playing offline. Its files are in a folder named for their contents, so a
// page never mixes two releases, and a new one takes over only when all of it has arrived.

const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");
// Copies in other folders of the same host have caches of their own.
const PREFIX = `fairstep ${registration.scope} `;
const CACHE = PREFIX + RELEASE;
// The milliseconds that a poor network gets, where there is a copy to fall back on.
const PATIENCE = 3000;

async function install() {
  const fresh = (file) => new Request(file, { cache: file.startsWith(RELEASE) ? "default" : "reload" });
  await (await caches.open(CACHE)).addAll(FILES.map(fresh));
  await skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

/** A designer's files change with no new release, so the network comes first. */
async function respondWithDesign(cache, path) {
  const kept = await cache.match(path);
  try {
    const response = await fetch(path, { cache: "no-cache", signal: kept ? AbortSignal.timeout(PATIENCE) : null });
    if (response.ok) await cache.put(path, response.clone()).catch(() => {});
    return response;
  } catch {
    return kept ?? (path === "designs/index.txt" ? new Response("") : Response.error());
  }
}

async function respond(request) {
  const path = new URL(request.url).pathname.slice(new URL(registration.scope).pathname.length);
  const cache = await caches.open(CACHE);
  if (path.startsWith("designs/")) return respondWithDesign(cache, path);
  const kept = await cache.match(path || "index.html");
  if (kept && !kept.redirected) return kept;
  // A navigation refuses a response that was redirected, as some hosts do with index.html.
  if (kept) return new Response(kept.body, kept);
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(registration.scope)) event.respondWith(respond(event.request));
});

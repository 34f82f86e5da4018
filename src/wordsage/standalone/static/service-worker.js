// Serves the site from a cache, so that it works offline. The build puts two lists above this:
// FILES, each path with digests of its contents, and FIRST, the paths that a first game needs.
//
// A file is kept under its digest. So an update fetches only what changed, and a page that is
// open goes on seeing one version whole until install.js asks for the next.

const ROOT = new URL("./", location);
const CACHE = `wordsage ${ROOT.pathname}`;
const SHARED = `wordsage shared ${ROOT.pathname}`;
const AT_ONCE = 4;

const keyOf = (path) => new URL(`${path}?${FILES[path]}`, ROOT).href;

/** Some hosts unpack a .gz file on the way, so each has two digests. Some add to a page. */
async function isOurs(path, bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const text = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return path.endsWith(".html") || FILES[path].split("-").some((known) => text.startsWith(known));
}

async function stored(path) {
  const cache = await caches.open(CACHE);
  const known = await cache.match(keyOf(path));
  if (known) return known;
  const sent = await fetch(new URL(path, ROOT), { cache: "no-cache" });
  const bytes = await sent.arrayBuffer();
  if (!sent.ok || !(await isOurs(path, bytes))) {
    // The host has moved on, or lags. Files of two builds do not fit together.
    registration.update().catch(() => {});
    return Response.error();
  }
  // A host may redirect index.html to its folder, and a page cannot be opened from a redirect.
  const reply = new Response(bytes, {
    headers: { "content-type": sent.headers.get("content-type") ?? "" },
  });
  await cache.put(keyOf(path), reply.clone()).catch(() => {});
  return reply;
}

async function storeAll(paths) {
  const waiting = [...paths];
  const next = async () => {
    while (waiting.length) {
      const path = waiting.pop();
      if (!(await stored(path)).ok) throw new Error(`cannot fetch ${path}`);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, next));
}

async function dropOthers() {
  const [cache, wanted] = [await caches.open(CACHE), new Set(Object.keys(FILES).map(keyOf))];
  const stale = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(stale.map((request) => cache.delete(request)));
}

// An update replaces a site that is all there, so it must be all there too.
addEventListener("install", (event) =>
  event.waitUntil(storeAll(registration.active ? Object.keys(FILES) : FIRST)),
);

addEventListener("activate", (event) => event.waitUntil(dropOthers().then(() => clients.claim())));

/** Every page reloads once a new version takes over, so none but the asker may be in view. */
async function takeOver(asker) {
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const others = pages.filter(({ id, url }) => id !== asker.id && url.startsWith(ROOT.href));
  if (others.every(({ visibilityState }) => visibilityState === "hidden")) await skipWaiting();
}

addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOver(event.source));
  if (event.data === "store the rest") {
    event.waitUntil(storeAll(Object.keys(FILES)).then(() => event.source.postMessage("stored")));
  }
});

/** What another app shares. A picture waits in a cache for install.js, and text goes to Review. */
async function receive(request) {
  const form = await request.formData();
  const [image, share] = [form.get("image"), form.get("text") ?? ""];
  if (image?.size) await (await caches.open(SHARED)).put("share", new Response(image));
  const view = image?.size ? "solve" : `review?${new URLSearchParams({ share })}`;
  return Response.redirect(new URL(`#${view}`, ROOT), 303);
}

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== ROOT.origin || !pathname.startsWith(ROOT.pathname)) return;
  const path = decodeURIComponent(pathname.slice(ROOT.pathname.length)) || "index.html";
  const { method } = event.request;
  if (method === "POST" && path === "share") event.respondWith(receive(event.request));
  if (method === "GET" && Object.hasOwn(FILES, path)) event.respondWith(stored(path));
});

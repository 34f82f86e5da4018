// Keeps the site on the device, and up to date. The page stores its games, so a reload loses none.

import { activity } from "./solver/web/workers.js";

const [GLANCE_MS, SETTLE_MS] = [250, 2000];
const SHARED = `wordsage shared ${new URL("./", import.meta.url).pathname}`;
const workers = navigator.serviceWorker;

let [touched, replaced, lastStir] = [false, false, performance.now()];
const stir = () => (lastStir = performance.now());

/**
 * Whether the version may change now. Nothing may be loading: a fetch that reaches the old service
 * worker as Chromium stops it starts it again, and the new one then waits for minutes. A page that
 * is in use is left alone, unless its version can no longer be had.
 */
function isFree() {
  if (activity.calls || document.querySelector("#picker[data-open]")) stir();
  const unused = document.hidden || !touched;
  return performance.now() - lastStir > SETTLE_MS && (unused || replaced || activity.failed);
}

async function install() {
  const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  const glance = setInterval(() => {
    if (!isFree()) return;
    if (!replaced) return registration.waiting?.postMessage("take over");
    clearInterval(glance);
    location.reload();
  }, GLANCE_MS);
  document.addEventListener("visibilitychange", () => {
    stir();
    if (!document.hidden) registration.update().catch(() => {});
  });
  const { active } = await workers.ready;
  setTimeout(() => registration.waiting || active.postMessage("store the rest"), SETTLE_MS);
}

async function passOnShared() {
  const picture = await caches.match("share", { cacheName: SHARED });
  if (!picture) return;
  dispatchEvent(new CustomEvent("shared", { detail: await picture.blob() }));
  await caches.delete(SHARED);
}

if (workers) {
  for (const kind of ["pointerdown", "keydown", "input", "wheel"])
    addEventListener(kind, () => stir((touched = true)), { capture: true, passive: true });
  new PerformanceObserver(stir).observe({ type: "resource" });
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => ([replaced, controlled] = [controlled, true]));
  workers.addEventListener("message", ({ data }) => {
    if (data === "stored") document.documentElement.dataset.offline = "ready";
  });
  // Where a browser allows no service worker, the site still works online.
  addEventListener("load", () => Promise.allSettled([install(), passOnShared()]));
}

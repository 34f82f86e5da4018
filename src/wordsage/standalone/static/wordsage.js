// The routes of `wordsage web`, answered on this device.

const loadSolver = () =>
  globalThis.Worker ? import("./solver/web/workers.js") : import("./solver/web/thread.js");

/**
 * The JSON of a route, as in `await ask("suggest", "lexicon=original&clue=crane:00100")`.
 *
 * `body` is the Blob that `read` takes. Bad input resolves, with its cause in `error`. It rejects
 * if `signal` aborts, or if a file cannot be fetched, and then a later call tries again.
 */
export async function ask(route, query = "", { signal, body } = {}) {
  signal?.throwIfAborted();
  const request = { route, query: String(new URLSearchParams(query)), body };
  const reply = JSON.parse(await (await loadSolver()).answer(request, signal));
  // The record is in localStorage, which a worker cannot reach.
  return route === "stats" && !reply.error ? stats() : reply;
}

async function stats() {
  const [{ statsOf }, { savedGames }] = await Promise.all([
    import("./record/stats.js"),
    import("./record/store.js"),
  ]);
  return statsOf(await savedGames(), (await ask("setup")).habits);
}

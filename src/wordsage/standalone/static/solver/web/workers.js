// Two workers, so that the page never freezes and no route waits behind a search that it does not
// need. One answers the routes, and keeps the words and recent advice. The other runs the engine's
// jobs and keeps nothing, so it can be ended in the middle of one and replaced.

// A stale job may run this much longer, since most end sooner than a new worker could start.
const GRACE_MS = 100;

/** How many `calls` to the workers are under way, and whether a question has `failed`. */
export const activity = { calls: 0, failed: false };

/** A worker that starts when it is first called, and again after it has stopped. */
class Remote {
  #worker = null;
  #calls = new Map();
  #count = 0;

  constructor(script) {
    this.url = new URL(script, import.meta.url);
  }

  /** Resolves to the worker's result. `serve` answers what the worker asks on the way. */
  call(message, serve) {
    this.#worker ??= this.#start();
    activity.calls++;
    return new Promise((resolve, reject) => {
      this.#worker.postMessage({ id: ++this.#count, ...message });
      this.#calls.set(this.#count, { resolve, reject, serve });
    }).finally(() => activity.calls--);
  }

  stop(reason) {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#calls.values()) reject(reason);
    this.#calls.clear();
  }

  #start() {
    const worker = new Worker(this.url, { type: "module" });
    worker.onerror = (event) => this.stop(new Error(event.message ?? "cannot load the solver"));
    worker.onmessage = ({ data: { id, job, result, failure } }) => {
      const call = this.#calls.get(id);
      if (!call) return;
      if (job) {
        const reply = (outcome) => worker.postMessage({ id, outcome });
        call.serve(job).then(
          (result) => reply({ result }),
          (error) => reply({ failure: String(error) }),
        );
        return;
      }
      this.#calls.delete(id);
      if (failure) call.reject(new Error(failure));
      else call.resolve(result);
    };
    return worker;
  }
}

const routes = new Remote("routes-worker.js");
const engine = new Remote("engine-worker.js");
let queue = Promise.resolve();

/** Jobs are handed over one at a time, so ending the worker loses only the stale one. */
function inTurn(job, signal) {
  const outcome = queue.then(() => run(job, signal));
  queue = outcome.catch(() => {});
  return outcome;
}

async function run(job, signal) {
  signal?.throwIfAborted();
  let timer;
  const stopSoon = () => (timer = setTimeout(() => engine.stop(signal.reason), GRACE_MS));
  signal?.addEventListener("abort", stopSoon);
  try {
    return await engine.call({ job });
  } finally {
    signal?.removeEventListener("abort", stopSoon);
    clearTimeout(timer);
  }
}

export function answer(request, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
    const fail = (error) => {
      activity.failed ||= !signal?.aborted;
      reject(error);
    };
    routes
      .call({ request }, (job) => inTurn(job, signal))
      .then((json) => {
        resolve(json);
        // The search loads while the person types their first row.
        const { length } = request.route === "setup" ? JSON.parse(json) : {};
        if (length) inTurn({ name: "warmUp", length }).catch(() => {});
      }, fail);
  });
}

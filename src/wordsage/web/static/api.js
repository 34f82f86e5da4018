// Asking the server. A failure is a reply with an `error`, as in `--json`, and is `transient`
// if the same question may well be answered next time.

import { changed } from "./address.js";

const OFFLINE = { error: "the solver is not answering: is it still running?", transient: true };
let pending = 0;

async function ask(route, query, signal) {
  showWork(+1);
  try {
    const response = await fetch(`api/${route}?${query}`, { signal });
    return { ...(await response.json()), transient: response.status === 429 };
  } catch {
    return OFFLINE;
  } finally {
    showWork(-1);
  }
}

function showWork(change) {
  pending += change;
  document.getElementById("working").hidden = !pending;
}

/** A line of questions of which only the latest counts, so that a stale reply is never shown. */
export class Channel {
  /** The reply to the latest question, or null until it comes. */
  reply = null;
  /** Called once with each reply that is not stale. */
  onReply = null;
  #latest = null;

  /** `panel` is marked busy while a question is out. */
  constructor(route, panel) {
    this.route = route;
    this.panel = panel;
  }

  /** Resolves to the reply, or to null if another question has come since. A repeat is free. */
  ask(params) {
    const query = String(changed("", params));
    if (this.#latest?.query === query && !this.reply?.transient) return this.#latest.promise;
    this.cancel();
    const controller = new AbortController();
    this.#latest = { query, controller, promise: this.#await(query, controller.signal) };
    return this.#latest.promise;
  }

  cancel() {
    this.#latest?.controller.abort();
    this.#latest = this.reply = null;
    this.panel?.removeAttribute("aria-busy");
  }

  async #await(query, signal) {
    this.panel?.setAttribute("aria-busy", "true");
    const reply = await ask(this.route, query, signal);
    if (signal.aborted) return null;
    this.panel?.removeAttribute("aria-busy");
    this.reply = reply;
    this.onReply?.(reply);
    return reply;
  }
}

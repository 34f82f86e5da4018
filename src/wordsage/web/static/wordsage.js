// The way to the solver: here, the routes of `wordsage web`. A static site swaps this one file.

/**
 * Resolves with a route's JSON, which may hold an `error`. `body` is the Blob that `read` takes.
 * Rejects with an AbortError when `signal` aborts, and with any other error in an outage.
 */
export async function ask(route, query = "", { signal, body } = {}) {
  const address = new URL(`api/${route}?${query}`, import.meta.url);
  const response = await fetch(address, { method: body ? "POST" : "GET", body, signal });
  if (response.status === 429 || response.status >= 500) throw new Error(response.statusText);
  return response.json();
}

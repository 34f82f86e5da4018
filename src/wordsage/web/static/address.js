// The address holds all the state: `#solve?clue=raise:00210&mode=hard`.

export function current() {
  const [, view, query] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
  return { view, params: new URLSearchParams(query) };
}

/** `params` with some replaced. A list repeats its name, and an empty value drops it. */
export function changed(params, changes) {
  const result = new URLSearchParams(params);
  for (const [name, value] of Object.entries(changes)) {
    result.delete(name);
    for (const item of [value].flat()) if (item) result.append(name, item);
  }
  return result;
}

export function link(view, params) {
  const query = String(params).replaceAll("%3A", ":");
  return `#${view}${query && "?"}${query}`;
}

/** A link to this view with some changes. */
export const here = (changes) => link(current().view, changed(current().params, changes));

/** A link to another view, in the same lexicon and mode. */
export function elsewhere(view, changes) {
  const { params } = current();
  const game = { lexicon: params.get("lexicon"), mode: params.get("mode") };
  return link(view, changed("", { ...game, ...changes }));
}

/** Changes the state, as a step that Back undoes unless it is a `minor` one. */
export function go(changes, { minor = false } = {}) {
  const target = here(changes);
  history[minor || target === location.hash ? "replaceState" : "pushState"](null, "", target);
  dispatchEvent(new Event("hashchange"));
}

export function parseClue(text) {
  const [, word, marks] = text.match(/^(.*):([012]*)$/s) ?? [text, text, ""];
  return { word, marks };
}

export const formatClue = ({ word, marks }) => (marks ? `${word}:${marks}` : word);

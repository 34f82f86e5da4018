// The address names the view. A link may bring a game too, as in `#solve?clue=raise:00210`:
// that is taken into the store, as a step that Undo takes back, and out of the address.

import { notify } from "../parts/notice.js";
import { query } from "../questions.js";
import { MODES, lend } from "./game.js";
import { BLANK, act, state } from "./store.js";

export function linkTo(name, params) {
  const text = String(query(params)).replaceAll("%3A", ":").replaceAll("%2C", ",");
  return new URL(`#${name}${text && "?"}${text}`, location).href;
}

/** Opens the link in the address, if there is one. `view.opened` reads the game in it. */
export function openLink(name, view) {
  const params = new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
  if (!params.size) return;
  history.replaceState(null, "", `#${name}`);
  const odd = params.get("mode") && !MODES.includes(params.get("mode"));
  if (odd) params.delete("mode");
  const part = view.opened?.(params);
  const rules = { lexicon: params.get("lexicon"), mode: params.get("mode") };
  if (name === "solve") rules.boards = Number(params.get("boards")) || (part && 1);
  // A review and a practice game hold their own rules.
  const lent = part && view.ownRules ? {} : rules;
  const before = JSON.stringify(state[name]);
  act("opening the link", { ...lend(lent), ...(part && { [name]: { ...BLANK[name], ...part } }) });
  const replaced = ![state[name], BLANK[name]].some((each) => JSON.stringify(each) === before);
  const unusual = ([key, value]) => value && value !== (state.settings[key] || state.setup[key]);
  const news = [
    replaced && "Undo brings back what was here.",
    odd && "The link's mode is unknown, so yours is used.",
    Object.entries(lent).some(unusual) && "The link's rules are for this game only.",
  ].filter(Boolean);
  if (news.length) notify(news.join(" "));
}

// The game that the page is set to: its words, its rules and the shape of its board.

import { notify } from "../parts/notice.js";
import { said } from "../parts/pieces.js";
import { query, reply } from "../questions.js";
import { remember, state, viewName } from "./store.js";

/** Each allows less than the one before. */
export const MODES = ["normal", "hard", "strict"];

const LEXICON_LABELS = {
  own: "Your words",
  nyt: "NYT today",
  original: "Original",
  nyt2022: "NYT 2022",
  nyt2023: "NYT 2023",
  course: "Course",
};

/** What a person calls a list: "NYT 2022" for nyt2022, and "Spanish (6 letters)" for es-6. */
export function lexiconLabel(name) {
  const [, code, length] = /^([a-z]{2,3})-(\d+)$/.exec(name) ?? [];
  const language = code && new Intl.DisplayNames("en", { type: "language" }).of(code);
  return language ? `${language} (${length} letters)` : (LEXICON_LABELS[name] ?? name);
}

/** The rules that the game on show has in place of the settings. */
export const lent = () => Object.fromEntries(new URLSearchParams(state.lent[viewName()]));

/** The change to the store that gives the game of a `view` these `rules`. */
export const lend = (rules, view = viewName()) => ({ lent: { [view]: String(query(rules)) } });

export const inForce = () => ({ ...state.settings, ...lent() });

/** The settings that every route takes. */
export function chosen({ lexicon, mode } = inForce()) {
  return { lexicon, mode: MODES.includes(mode) ? mode : "" };
}

/** The next easier mode, if `failure` is that a guess breaks this one. */
export function easierMode(failure) {
  const [, broken] = / breaks (hard|strict) mode: /.exec(failure?.error) ?? [];
  return MODES[MODES.indexOf(broken) - 1];
}

/** Forgets the choices of an earlier visit, or of a link, that do not suit this solver. */
export function dropUnsuited() {
  const setupOf = ({ lexicon }) => reply("setup", { lexicon });
  const refusal = (settings) => !setupOf(settings)?.outage && setupOf(settings)?.error;
  const [now, before] = [setupOf(state.settings), state.setup];
  // One address may serve other words tomorrow. Earlier releases noted only the lists on offer.
  const mark = before.start ? "start" : "lexicons";
  if (now?.start && before.length && String(now[mark]) !== String(before[mark]))
    remember({ settings: { lexicon: "", mode: "" }, setup: described(now) });
  if (state.settings.lexicon && refusal(state.settings)) remember({ settings: { lexicon: "" } });
  if (lent().lexicon && refusal(lent())) {
    notify(said(refusal(lent())));
    remember(lend({ ...lent(), lexicon: "" }));
  }
}

/**
 * The game of some `settings`. Until the solver answers it is the last one known, which on a first
 * visit has no `length`. `failure` is the solver's reply if that is one.
 */
export function gameOf(settings) {
  const { lexicon, mode } = chosen(settings);
  const setup = reply("setup", { lexicon });
  const known = setup && !setup.error ? described(setup) : state.setup;
  if (lexicon === state.settings.lexicon) remember({ setup: known });
  return {
    ...known,
    lexicon: lexicon || known.lexicon,
    mode: mode || known.mode,
    boards: Math.max(1, Math.min(Math.floor(settings.boards) || 1, known.maxBoards)),
    failure: setup?.error && setup,
  };
}

const described = (setup) => ({
  start: setup.start,
  lexicon: setup.lexicon,
  lexicons: setup.lexicons,
  mode: setup.rules.mode,
  cap: setup.rules.max_guesses,
  length: setup.length,
  alphabet: [...setup.alphabet],
  tiles: setup.tiles,
  habits: setup.habits,
  maxRows: setup.max_rows,
  maxBoards: setup.max_boards,
  day: setup.date ?? "",
  historyUntil: setup.date ? setup.history_until : "",
});

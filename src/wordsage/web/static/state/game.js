// The game that the page is set to: its words, its rules and the shape of its board.

import { reply } from "../questions.js";
import { remember, state } from "./store.js";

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

/** The settings that every route takes. */
export const chosen = () => ({ lexicon: state.settings.lexicon, mode: state.settings.mode });

/**
 * The game of the settings, or of another `lexicon`. Until the solver answers it is the last one
 * known, which on a first visit has no `length`. `failure` is the solver's reply if that is one.
 */
export function gameOf(lexicon = state.settings.lexicon) {
  const setup = reply("setup", { lexicon });
  const known = setup && !setup.error ? described(setup) : state.setup;
  if (lexicon === state.settings.lexicon) remember({ setup: known });
  return {
    ...known,
    lexicon: lexicon || known.lexicon,
    mode: state.settings.mode || known.mode,
    boards: Math.max(1, Math.min(Math.floor(state.settings.boards), known.maxBoards)),
    failure: setup?.error && setup,
  };
}

const described = (setup) => ({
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
  historyUntil: setup.date ? setup.history_until : "",
});

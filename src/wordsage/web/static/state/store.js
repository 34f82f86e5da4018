// Everything that a person has done on the page, kept through reloads, with undo and redo.
//
// Each part is stored twice: for this tab, and for the next one that opens. So a tab starts from
// the latest of each part, and from then on has its own.

import { redraw } from "../dom.js";
import { swapGames } from "../record/store.js";
import { readText, writeText } from "./storage.js";

const VERSION = 1;
const MOST_STEPS = 60;

/** The parts, each as it starts. An empty `lexicon` or `mode` is the solver's own default. */
export const BLANK = {
  settings: { lexicon: "", mode: "", boards: 1, noSpoilers: false, withHistory: false },
  // For each view, a query of the rules that its game has in place of the settings.
  lent: { solve: "", review: "", play: "", record: "", find: "", explore: "", opener: "" },
  solve: {
    ...{ clues: [], word: "", marks: "", edit: 0, held: "", exclude: [], accept: [] },
    ...{ sure: [], doubts: [], day: "", resumed: "" },
  },
  review: { guesses: "", answer: "", share: "", date: "", asked: "" },
  play: { game: "", lexicon: "", mode: "", clues: [], word: "", hints: 0, advised: false },
  find: { greens: [], yellows: [], has: "", without: "", check: "" },
  explore: { clues: [], marks: "", under: "" },
  opener: { words: "" },
  backup: { offeredAt: 0 },
  // What the solver last said of the game, so that the board is drawn before it answers.
  setup: {
    ...{ start: "", lexicon: "", lexicons: [], mode: "", cap: 0, length: 0, alphabet: [] },
    ...{ tiles: "", habits: {}, maxRows: 0, maxBoards: 0, day: "", historyUntil: "" },
  },
};

export function viewName() {
  const [name] = location.hash.slice(1).split("?");
  return Object.hasOwn(BLANK.lent, name) ? name : "solve";
}

export const state = {};
/** A step has a `label`, its `view`, and the `parts` and record `games` that taking it restores. */
export const steps = { undo: [], redo: [] };
/** False once the browser has refused to keep something. */
export let kept = true;

/**
 * Does something that Undo takes back. `changes` has the new fields of each part. With `merge`,
 * it is one step with the last if that has the same label, as the letters of a word are.
 */
export function act(label, changes, { merge = false, games = {} } = {}) {
  const after = merged(changes);
  const before = Object.fromEntries(Object.keys(after).map((name) => [name, state[name]]));
  if (JSON.stringify(before) === JSON.stringify(after) && !Object.keys(games).length)
    return redraw();
  const view = location.hash.split("?")[0];
  const last = steps.undo.at(-1);
  if (merge && last?.label === label && last.view === view && !steps.redo.length)
    last.parts = { ...before, ...last.parts };
  else steps.undo = [...steps.undo, { label, view, parts: before, games }].slice(-MOST_STEPS);
  steps.redo = [];
  commit(after);
}

/** A change that is not the person's doing, and so no step. It draws nothing. */
export function remember(changes) {
  for (const [name, part] of Object.entries(merged(changes))) {
    if (JSON.stringify(part) !== JSON.stringify(state[name])) save(name, (state[name] = part));
  }
}

/** Takes the latest step of "undo" or "redo", and shows the view that it belongs to. */
export function travel(way) {
  const step = steps[way].at(-1);
  if (!step) return;
  const games = swapGames(step.games);
  const names = Object.keys(BLANK).filter((name) => name in step.parts);
  const parts = Object.fromEntries(names.map((name) => [name, state[name]]));
  steps[way].pop();
  steps[way === "undo" ? "redo" : "undo"].push({ ...step, parts, games });
  if (!names.includes("settings") && step.view !== location.hash) location.hash = step.view;
  commit(Object.fromEntries(names.map((name) => [name, shaped(name, step.parts[name])])));
}

const merged = (changes) =>
  Object.fromEntries(
    Object.entries(changes).map(([name, fields]) => [name, { ...state[name], ...fields }]),
  );

function commit(parts) {
  for (const [name, part] of Object.entries(parts)) save(name, (state[name] = part));
  // A whole imported record is too large to keep twice.
  const small = (step) => Object.keys(step.games).length <= 2;
  save("steps", { undo: steps.undo.filter(small), redo: steps.redo.filter(small) });
  redraw();
}

const textOf = (part) => JSON.stringify({ version: VERSION, ...part });

function save(name, part) {
  const text = textOf(part);
  writeText("sessionStorage", name, text);
  kept = writeText("localStorage", name, text);
}

function stored(name) {
  for (const area of ["sessionStorage", "localStorage"]) {
    try {
      const part = JSON.parse(readText(area, name));
      if (part?.version === VERSION) return part;
    } catch {
      // Damaged: the other copy may be whole.
    }
  }
  return {};
}

/** The fields of `part` that have the right type, and blank ones for the rest. */
function shaped(name, part) {
  const fits = (value, blank) =>
    Array.isArray(blank)
      ? Array.isArray(value) && value.every((item) => typeof item === "string")
      : typeof value === typeof blank;
  const field = ([key, blank]) => [key, fits(part?.[key], blank) ? part[key] : blank];
  return Object.fromEntries(Object.entries(BLANK[name]).map(field));
}

function load() {
  for (const name of Object.keys(BLANK)) state[name] = shaped(name, stored(name));
  const isStep = (step) => [step?.parts, step?.games].every((x) => x?.constructor === Object);
  for (const way of ["undo", "redo"]) steps[way] = [stored("steps")[way]].flat().filter(isStep);
  for (const [name, part] of Object.entries({ ...state, steps }))
    writeText("sessionStorage", name, textOf(part));
}

load();
// Only the record is shared, and a drawing reads it afresh.
addEventListener("storage", redraw);

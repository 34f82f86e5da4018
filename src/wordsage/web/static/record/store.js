// One's own games, kept in the browser as the text of the command line's file.
// Every change reads that text afresh, so no tab writes over another's game.

import { readText, writeText } from "../state/storage.js";
import { RecordError, formatGames, parseGames } from "./file.js";

let parsed = { text: null, games: [] };

export const savedText = () => readText("localStorage", "games") || null;

/** Oldest first. Throws a RecordError if the record is damaged, and leaves it as it is. */
export function savedGames() {
  const text = savedText();
  if (text !== parsed.text)
    parsed = { text, games: text ? parseGames(text, "The record in this browser") : [] };
  return parsed.games;
}

// What makes two games one is as in companion/record.py.
const occasionOf = ({ date, lexicon, id }) => JSON.stringify([date, lexicon, id?.toString()]);
export const playOf = ({ turns }) => turns.map(({ guess, marks }) => `${guess}:${marks}`).join(" ");
const rowsOf = (game) => occasionOf(game) + playOf(game);
const savedAt = (game) => game.saved_at ?? 0;

/** No two games of a record have the same. */
export const nameOf = (game) => (game.answer ? occasionOf(game) + game.answer : rowsOf(game));

/** Two tellings of a game that agree in this are as good as one. */
export const gistOf = (game) =>
  [rowsOf(game), game.answer, game.won, game.skill, game.with_history].join();

/** Saves a game in place of the `replaced` ones and any other telling. Returns as `swapGames`. */
export const keepGame = (game, replaced) =>
  swapGames({
    ...Object.fromEntries(replaced.map((each) => [nameOf(each), null])),
    ...merge([{ ...game, saved_at: Date.now() / 1000 }], false).changes,
  });

/**
 * The `changes` that add these games, and a count of their `fates`. With `ifNewer`, a game takes
 * the place only of a telling that was saved before it.
 */
export function merge(games, ifNewer) {
  const [record, byRows, changes] = [new Map(), new Map(), new Map()];
  const fates = { new: 0, known: 0, replaced: 0, passedOver: 0 };
  const namesWithRows = (game) =>
    byRows.get(rowsOf(game)) ?? byRows.set(rowsOf(game), new Set()).get(rowsOf(game));
  const put = (game) => {
    record.set(nameOf(game), game);
    namesWithRows(game).add(nameOf(game));
  };
  savedGames().forEach(put);
  for (const game of games) {
    const names = game.answer ? [nameOf(game), rowsOf(game)] : [...namesWithRows(game)];
    const others = names.map((name) => record.get(name)).filter(Boolean);
    const stale = ifNewer && others.some((each) => savedAt(each) >= savedAt(game));
    const differs = others.some((each) => gistOf(each) !== gistOf(game));
    fates[differs ? (stale ? "passedOver" : "replaced") : others.length ? "known" : "new"]++;
    if (stale) continue;
    for (const each of others) {
      record.delete(nameOf(each));
      namesWithRows(each).delete(nameOf(each));
      changes.set(nameOf(each), null);
    }
    put(game);
    changes.delete(nameOf(game));
    changes.set(nameOf(game), game);
  }
  return { changes: Object.fromEntries(changes), fates };
}

/** Puts a game, or null for none, under each name. Returns what was there. */
export function swapGames(changes) {
  if (!Object.keys(changes).length) return {};
  const games = new Map(savedGames().map((game) => [nameOf(game), game]));
  const before = Object.keys(changes).map((name) => [name, games.get(name) ?? null]);
  for (const name of Object.keys(changes)) games.delete(name);
  const kept = [...games.values(), ...Object.values(changes).filter(Boolean)];
  if (!writeText("localStorage", "games", formatGames(kept)))
    throw new RecordError("Nothing was saved: this browser's storage is full or turned off.");
  return Object.fromEntries(before);
}

export const forgetRecord = () => writeText("localStorage", "games", "");

// The command line's games.json, as in files/saved_games.py: each game is the JSON of its review.

import { isDay } from "../format.js";

const [FORMAT, VERSION] = ["wordsage-games", 2];
const [MOST_GUESSES, MOST_NESTING] = [1000, 8];

/** A record that cannot be read or kept. The message is for the person. */
export class RecordError extends Error {}

const text = (value) => typeof value === "string";
const truth = (value) => typeof value === "boolean";
const whole = (least, most) => (value) =>
  Number.isInteger(value) && value >= least && value <= most;
const orNull = (fits) => (value) => value === null || fits(value);
const ifGiven = (fits) => (value) => value === undefined || fits(value);
const misfit = (shape, item) => Object.keys(shape).find((key) => !shape[key](item?.[key]));

const TURN = { guess: text, marks: text, skill: whole(0, 99), flaw: orNull(text) };
const GAME = {
  date: isDay,
  lexicon: text,
  answer: orNull(text),
  won: truth,
  over: truth,
  taken: orNull(whole(1, MOST_GUESSES)),
  expected: Number.isFinite,
  score: Number.isFinite,
  skill: whole(0, 99),
  luck_score: whole(0, 99),
  turns: (turns) => Array.isArray(turns) && !turns.some((turn) => misfit(TURN, turn)),
  with_history: ifGiven(truth),
  saved_at: ifGiven(Number.isFinite),
};

export const oldestFirst = (games) =>
  games.toSorted((one, other) => Date.parse(one.date) - Date.parse(other.date));

export const isDaily = (game) => game.lexicon.split("+")[0] === "nyt";

/** `game` as it is kept today. Version 1 judged every daily game with its past answers. */
export const upgraded = (game) => ({ ...game, with_history: game.with_history ?? isDaily(game) });

/** What no review would hold, in a game of the right shape. */
export function faultIn(game) {
  const unfit = {
    error: true,
    date: game.date < "1970" || game.date > "2100",
    id: !orNull(text)(game.id) && !Number.isInteger(game.id) && !truth(game.id),
    taken: game.won && !game.taken,
    expected: game.expected < 0 || game.expected > MOST_GUESSES,
    score: game.score < 0 || game.score > MOST_GUESSES,
    turns: game.turns.some((turn) => !text(turn.fault ?? "")),
  };
  const odd = Object.entries(game).find((pair) => unfit[pair[0]] === true || !isSound(pair));
  return odd && `no review has such a value for '${odd[0].slice(0, 40)}'`;
}

function isSound(value, depth = MOST_NESTING) {
  if (text(value)) return !/\p{Surrogate}/u.test(value);
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object" || value === null) return true;
  const parts = Array.isArray(value) ? value : [Object.keys(value).join(), ...Object.values(value)];
  return depth > 0 && parts.every((part) => isSound(part, depth - 1));
}

/** The games of another record, provided that every one is fit to keep. */
export function parseExport(content, name) {
  const games = parseGames(content, name);
  const bad = games.findIndex(faultIn);
  if (bad >= 0)
    throw new RecordError(`${name}, game ${bad + 1}: ${faultIn(games[bad])}. Nothing was added.`);
  // JSON.parse takes the last value of a key in silence.
  const keysIn = (json) => json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, "").split(":").length;
  if (keysIn(content) > keysIn(JSON.stringify(JSON.parse(content))))
    throw new RecordError(`${name}: a key is given twice. Nothing was added.`);
  return games;
}

/** The games in `content`, which is that of something called `name`. */
export function parseGames(content, name) {
  const refuse = (cause) => {
    throw new RecordError(`${name} ${cause}.`);
  };
  let record;
  try {
    record = JSON.parse(content);
  } catch {
    const problem = content.includes(`"${FORMAT}"`) ? "is damaged" : "is not a record of games";
    refuse(`${problem}: it is not whole JSON in UTF-8`);
  }
  if (record?.format !== FORMAT) refuse("is not a record of games from wordsage");
  if (record.version > VERSION) refuse(`has version ${record.version}, from a newer wordsage`);
  if (!Number.isInteger(record.version)) refuse("is damaged: it has no version");
  if (!Array.isArray(record.games)) refuse("is damaged: it has no list of games");
  record.games.forEach((game, i) => {
    const key = misfit(GAME, game);
    if (key) refuse(`is damaged: '${key}' is missing or wrong in game ${i + 1}`);
  });
  return record.games.map(upgraded);
}

export function formatGames(games) {
  const lines = oldestFirst(games).map((game) => JSON.stringify(game));
  return `{"format": "${FORMAT}", "version": ${VERSION}, "games": [\n${lines.join(",\n")}\n]}\n`;
}

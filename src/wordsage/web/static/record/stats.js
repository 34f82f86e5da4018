// What one's own games show: the JSON of `wordsage stats --json`, less `path`.
// It mirrors companion/tally.py and companion/record.py, and a test holds it to them.

import { count } from "../format.js";
import { faultIn, isDaily, oldestFirst } from "./file.js";

const FULL_SCORE = 99;
const DAY = 86_400_000;

/** `habits` has the words for each kind of flaw. */
export function statsOf(saved, habits) {
  const reviews = oldestFirst(saved).map(usable);
  const games = reviews.filter(isGraded);
  const streaks = streaksOf(games);
  const way = latestWay(games);
  const others = parted(games, way)[1];
  const set_apart = others.length ? sumUp(others, habits) : null;
  return {
    streak: streaks.at(-1),
    longest_streak: streaks.reduce((one, other) => Math.max(one, other)),
    last_date: games.at(-1)?.date ?? null,
    months: monthsOf(games, way),
    with_history: way,
    set_apart,
    note: set_apart && noteOn(set_apart, way),
    ...sumUpIn(games, way, habits),
    failed: reviews.length - games.length,
    groups: [],
    reviews,
  };
}

/** A game that got into the record unchecked stays there, and spoils no figure. */
function usable(game) {
  const fault = faultIn(game);
  return fault ? { error: `the game of ${game.date}: ${fault}`, date: game.date } : game;
}

export const isGraded = (game) => !("error" in game);
// Other lists have no past answers, so both ways judge their games alike.
const wayOf = (game) => (isDaily(game) ? game.with_history : null);
const latestWay = (games) => games.findLast(isDaily)?.with_history ?? null;

/** The games that were judged in this way, and the others. */
export function parted(games, way) {
  const alike = (game) => [null, way].includes(wayOf(game));
  return [games.filter(alike), games.filter((game) => !alike(game))];
}

function noteOn({ games, skill, luck_score }, withHistory) {
  const [way, other] = withHistory ? ["with", "without"] : ["without", "with"];
  return (
    `Your latest daily game was judged ${way} past answers. So skill, luck, par and the ` +
    `habit leave out ${count(games, "game")} judged ${other} them, where skill is ` +
    `${Math.round(skill)} and luck ${Math.round(luck_score)}.`
  );
}

function sumUpIn(games, way, habits) {
  const { skill, luck_score, par, gap, habit } = sumUp(parted(games, way)[0], habits);
  return { ...sumUp(games), skill, luck_score, par, gap, habit };
}

const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const mean = (items, value) => (items.length ? sum(items, value) / items.length : null);

function sumUp(games, habits = {}) {
  const taken = games.filter((game) => game.won).map((game) => game.taken);
  const gap = sum(games, (game) => game.score) - sum(games, (game) => game.expected);
  const takenIn = (_, i) => taken.filter((count) => count === i + 1).length;
  return {
    games: games.length,
    mean: mean(taken, Number),
    win_rate: mean(games, (game) => game.won),
    skill: mean(games, (game) => game.skill),
    luck_score: mean(games, (game) => game.luck_score),
    par: mean(games, (game) => game.expected),
    gap: games.length ? gap / games.length : null,
    distribution: Array.from({ length: Math.max(0, ...new Set(taken)) }, takenIn),
    losses: sum(games, (game) => !game.won),
    habit: costliestHabit(games, habits),
  };
}

function costliestHabit(games, texts) {
  const played = games.flatMap((game) => game.turns);
  const habits = Object.entries(texts).map(([flaw, text]) => {
    const turns = played.filter((turn) => turn.flaw === flaw);
    const points = sum(turns, (turn) => FULL_SCORE - turn.skill);
    return { flaw, text, turns: turns.length, cost: points / 100 / games.length };
  });
  if (!habits.some(({ turns }) => turns)) return null;
  return habits.reduce((worst, habit) => (habit.cost > worst.cost ? habit : worst));
}

function monthsOf(all, usual) {
  return [...new Set(all.map((game) => game.date.slice(0, 7)))].map((month) => {
    const played = all.filter((game) => game.date.startsWith(month));
    const way = played.map(wayOf).includes(usual) ? usual : latestWay(played);
    const { games, mean, skill, luck_score, gap } = sumUpIn(played, way);
    return { month, games, mean, skill, luck_score, gap, with_history: way };
  });
}

function streaksOf(reviews) {
  const streaks = [0];
  const daysOf = (games) => new Set(games.map((game) => Date.parse(game.date)));
  const [played, won] = [daysOf(reviews), daysOf(reviews.filter((game) => game.won))];
  for (const day of played) {
    streaks.push(won.has(day) ? streaks.at(-1) * played.has(day - DAY) + 1 : 0);
  }
  return streaks;
}

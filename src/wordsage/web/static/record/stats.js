// What one's own games show: the JSON of `wordsage stats --json`, less `path`.
// It mirrors companion/tally.py and companion/record.py, and a test holds it to them.

const FULL_SCORE = 99;
const DAY = 86_400_000;
const HABITS = {
  opener: "opening with a weak word",
  wasted: "playing words that can tell nothing new",
  risk: "guessing among look-alike words when a safer word would sort them out",
  used: "guessing words that were answers before",
  ignored: "reusing letters that were ruled out",
  probe: "playing words that cannot be the answer",
  unlikely: "guessing unlikely words before likely ones",
  narrow: "testing too few new letters",
  split: "playing words that leave too many possibilities",
};

export const oldestFirst = (games) =>
  games.toSorted((one, other) => Date.parse(one.date) - Date.parse(other.date));

export function statsOf(games) {
  const reviews = oldestFirst(games);
  const graded = reviews.filter(isGraded);
  const streaks = streaksOf(reviews);
  return {
    streak: streaks.at(-1),
    longest_streak: Math.max(...streaks),
    last_date: reviews.at(-1)?.date ?? null,
    months: monthsOf(reviews),
    ...sumUp(graded),
    failed: reviews.length - graded.length,
    reviews,
  };
}

const isGraded = (game) => !("error" in game);
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const mean = (items, value) => (items.length ? sum(items, value) / items.length : null);

function sumUp(games) {
  const taken = games.map((game) => game.taken).filter(Boolean);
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
    distribution: Array.from({ length: Math.max(0, ...taken) }, takenIn),
    losses: sum(games, (game) => !game.won),
    habit: costliestHabit(games),
  };
}

function costliestHabit(games) {
  const played = games.flatMap((game) => game.turns);
  const habits = Object.entries(HABITS).map(([flaw, text]) => {
    const turns = played.filter((turn) => turn.flaw === flaw);
    const points = sum(turns, (turn) => FULL_SCORE - turn.skill);
    return { flaw, text, turns: turns.length, cost: points / 100 / games.length };
  });
  if (!habits.some(({ turns }) => turns)) return null;
  return habits.reduce((worst, habit) => (habit.cost > worst.cost ? habit : worst));
}

function monthsOf(reviews) {
  return [...new Set(reviews.map((game) => game.date.slice(0, 7)))].map((month) => {
    const played = reviews.filter((game) => game.date.startsWith(month) && isGraded(game));
    const { games, mean, skill, luck_score, gap } = sumUp(played);
    return { month, games, mean, skill, luck_score, gap };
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

// A strategy written out: a `guess`, whether it `wins` for an answer, and `branches` by marks.

import { SAMPLE } from "../../data/constants.js";
import { count, greatest, sum } from "../python.js";

/** Write out `choose` from `position`. */
export async function grow(position, choose) {
  const guess = await choose(position);
  const branches = {};
  for (const [marks, next] of position.split(guess)) {
    if (!next.won) branches[marks] = await grow(next, choose);
  }
  return { guess, wins: position.isCandidate(guess), branches };
}

/** The statistics of playing `tree` from `position`, in further guesses. */
export function summaryOf(tree, { lexicon, ids, idWeights: weights, turnsLeft }) {
  const turns = turnsOf(tree);
  const games = lexicon
    .words(ids)
    .map((answer, i) => ({ answer, taken: turns.get(answer), weight: weights[i] }));
  const solved = games.filter(({ taken }) => taken);
  const won = solved.filter(({ taken }) => taken <= turnsLeft);
  const lengths = solved.map(({ taken }) => taken);
  const worst = greatest(lengths);
  const weigh = (some) => sum(some, ({ weight }) => weight);
  const taking = (length) =>
    games.filter(({ taken }) => taken === length).map(({ answer }) => answer);
  return {
    games: games.length,
    total: sum(lengths),
    mean: sum(solved, ({ taken, weight }) => taken * weight) / (weigh(solved) || 1),
    worst,
    hardest: taking(worst),
    win_rate: weigh(won) / weigh(games),
    losses: games.length - won.length,
    distribution: Array.from({ length: worst }, (_, i) => count(lengths, i + 1)),
    unsolved: taking(undefined),
  };
}

/** Everything that `guess` can show, likeliest first. A `tree` adds how it plays on. */
export function groups(position, guess, tree) {
  const total = sum(position.idWeights);
  const found = position.split(guess).map(([marks, at]) => {
    const branch = tree?.branches?.[marks];
    return {
      marks,
      remaining: at.remaining,
      chance: sum(at.idWeights) / total,
      sample: at.candidates.slice(0, SAMPLE),
      guess: branch?.guess ?? null,
      expected: branch ? summaryOf(branch, at).mean : null,
    };
  });
  return found.sort((a, b) => b.chance - a.chance);
}

function turnsOf({ guess, wins, branches = {} }, turn = 1, turns = new Map()) {
  if (wins) turns.set(guess, turn);
  for (const branch of Object.values(branches)) turnsOf(branch, turn + 1, turns);
  return turns;
}

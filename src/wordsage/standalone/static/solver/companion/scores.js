// Skill and luck, from 0 to 99. docs/review.md defines them.

import {
  FULL_SCORE,
  GUESSES_PER_BIT,
  LOGISTIC,
  LOSS,
  NO_RISK,
  ROUNDING,
} from "../../data/constants.js";
import { isWin } from "../game/marks.js";
import { greatest, sum } from "../python.js";

export const nearest = (value) => Math.floor(value + 0.5 + ROUNDING);

/** The guesses that `played` gives away beside `best`, with its added risk priced in. */
export function regret(played, best, lossPenalty) {
  const [cost, risk] = [played.expected - best.expected, best.win_chance - played.win_chance];
  if (lossPenalty !== null) return Math.max(cost + lossPenalty * risk, 0);
  if (Math.abs(risk) <= NO_RISK) return Math.max(cost, 0);
  // No saving makes up for a risk, and any risk counts for more than a hundredth.
  return risk > 0 ? Math.max(cost, 0) + Math.max(LOSS * risk, 0.011) : 0;
}

export const skillOf = (givenAway) => Math.max(FULL_SCORE - nearest(100 * givenAway), 0);

export function gameSkill(skills, par) {
  return Math.max(FULL_SCORE - nearest(sum(skills, (skill) => FULL_SCORE - skill) / par), 0);
}

/** The `score` of some marks among all that `guess` could get, what they `saved`, and its `variance`. */
export function fortune(position, guess, marks) {
  const total = sum(position.idWeights);
  const groups = position.split(guess).map(([shown, { idWeights: weights }]) => {
    const chances = weights.map((weight) => weight / total);
    const share = sum(chances);
    const bits = Math.log2(share) - sum(chances, (chance) => chance * Math.log2(chance)) / share;
    const toCome = 2 - greatest(chances) / share + GUESSES_PER_BIT * Math.max(bits - 1, 0);
    return { shown, share, toCome: isWin(shown) ? 0 : toCome };
  });
  const met = isWin(marks) ? 0 : groups.find(({ shown }) => shown === marks)?.toCome;
  // The answer was not on the list: no marks could be more unkind, short of hitting it.
  if (met === undefined) return { score: 0, saved: 0, variance: 0 };
  const mean = (valueOf) => sum(groups, ({ share, toCome }) => share * valueOf(toCome));
  const average = mean((toCome) => toCome);
  const worse = mean((toCome) => toCome > met + ROUNDING);
  const same = mean((toCome) => Math.abs(toCome - met) <= ROUNDING);
  return {
    score: nearest(FULL_SCORE * (worse + same / 2)),
    saved: average - met,
    variance: mean((toCome) => (toCome - average) ** 2),
  };
}

export function gameLuck(fortunes) {
  const [saved, variance] = ["saved", "variance"].map((key) => sum(fortunes, (each) => each[key]));
  const deviations = variance > ROUNDING ? saved / Math.sqrt(variance) : 0;
  return nearest((FULL_SCORE * (1 + Math.tanh((LOGISTIC * deviations) / 2))) / 2);
}

// Keep slurs and obscenities out of advice.

import { unfitToAdvise } from "../words/everyday.js";

/** The `top` guesses that are fit to show, of as many as `advise` must be asked for. */
export async function withoutUnfitWords(advise, top, asked = top) {
  const advice = await advise(asked);
  const choices = advice.alternatives;
  const positions = advice.boards?.positions ?? [advice.position];
  const fit = choices.filter(({ guess }) => positions.some((at) => !unfitToAdvise(guess, at)));
  if (fit.length < top && choices.length >= asked) {
    return withoutUnfitWords(advise, top, asked + top - fit.length);
  }
  // A person's own opener is all that there is to show.
  if (!fit.length) return advice;
  const asGood = ["expected", "win_chance"].every((key) => fit[0][key] === choices[0][key]);
  return { ...advice, alternatives: fit, proven: advice.proven && asGood };
}

// Advice on several unsolved boards, for the fewest turns in all.

import * as C from "../../data/constants.js";
import { greatest, sortedBy } from "../python.js";
import { familiarWords } from "../words/everyday.js";
import { assess, rank } from "./outlooks.js";

export async function adviseBoards(boards, strategy, top) {
  const [{ smallest, unsolved, lexicon }, { run }] = [boards, strategy];
  const known = smallest.remaining === 1 && boards.rules.mode === "normal";
  const first = known ? smallest.candidates[0] : strategy.opening(smallest);
  const asked = [unsolved.length, ...Object.values(boards.rules), top].join(" ");
  const untouched = lexicon === lexicon.origin && !boards.guesses.length && !first;
  if (untouched && lexicon.firstGuesses?.[asked]) return lexicon.firstGuesses[asked];
  const ranked = await rank(boards, run);
  let choices = await (first && !known
    ? assess(boards, [lexicon.id(first)], ranked, run)
    : finalists(boards, ranked, top, run));
  if (known) {
    // Any other line of play can follow a known answer at no cost.
    const expected = Math.min(...choices.map((choice) => choice.expected));
    const win_chance = Math.max(...choices.map((choice) => choice.win_chance));
    const others = choices.filter(({ guess }) => guess !== first);
    choices = [{ guess: first, expected, win_chance, candidate: true }, ...others];
  }
  const exact = unsolved.every((at) => at.remaining === 1);
  const alternatives = choices.slice(0, top).map((choice) => ({ ...choice, exact }));
  return { alternatives, proven: known };
}

/** The outlook of `guess`, in keeping with those of `advice`. */
export async function assessOnBoards({ boards, alternatives, proven }, guess, { run }) {
  const listed = alternatives.find((choice) => choice.guess === guess);
  if (listed) return listed;
  const [choice] = await assess(boards, [boards.lexicon.id(guess)], await rank(boards, run), run);
  if (!proven) return choice;
  const expected = Math.max(choice.expected, alternatives[0].expected);
  const win_chance = Math.min(choice.win_chance, alternatives[0].win_chance);
  return { ...choice, expected, win_chance };
}

/** The outlook of the estimate's favourite among familiar words. */
export async function everydayOnBoards(advice, strategy) {
  const guess = firstFamiliar(advice.boards.lexicon, await rank(advice.boards, strategy.run));
  return guess ? assessOnBoards(advice, guess, strategy) : null;
}

const firstFamiliar = (lexicon, ranked) =>
  lexicon.guesses[ranked.find((id) => familiarWords(lexicon).has(lexicon.guesses[id]))];

/** Every guess that advice may name, best first. */
async function finalists(boards, ranked, top, run) {
  const likely = ({ ids, idWeights }, heaviest = greatest(idWeights)) =>
    [...ids].filter((_, i) => idWeights[i] * C.LONG_ODDS >= heaviest);
  const possible = new Set(boards.unsolved.flatMap((at) => likely(at)));
  const familiar = firstFamiliar(boards.lexicon, ranked);
  const ids = new Set([
    ...ranked.slice(0, Math.max(top, C.FAVOURITES)),
    ...ranked.filter((id) => possible.has(id)).slice(0, C.FAVOURITE_CANDIDATES),
    ...(familiar ? [boards.lexicon.id(familiar)] : []),
  ]);
  const cost = ({ expected, win_chance }) => expected + C.LOSS_PENALTY * (1 - win_chance);
  return sortedBy(await assess(boards, [...ids], ranked, run), cost);
}

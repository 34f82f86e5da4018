// The search's verdict on a position, in words.

import { FEW } from "../../data/constants.js";
import { greatest, recent, sum } from "../python.js";
import { familiarWords } from "../words/everyday.js";

// An undo, a reload or a review asks the same again.
const searches = recent(2048);

/** The `top` best guesses, the best `familiar` one, or the outlook of the guess `only`. */
export async function search(position, wanted, run) {
  const { lexicon, rules, clues } = position;
  const asked = wanted.only
    ? `only ${wanted.only}`
    : wanted.familiar
      ? "familiar"
      : `top ${wanted.top}`;
  const rows = clues.map(({ word, marks }) => `${word}:${marks}`);
  const key = [rules.mode, rules.max_guesses, ...rows, asked].join(" ");
  const prepared = lexicon === lexicon.origin ? lexicon.searched?.[key] : undefined;
  // Only a finished search is shared, since one that is under way may yet be cancelled.
  const kept = searches(`${lexicon.serial} ${key}`, () => ({ found: prepared }));
  kept.found ??=
    (position.remaining > 2 ? atSight : endgame)(position, wanted) ??
    (await judged(position, wanted, run));
  return { position, ...kept.found };
}

async function judged(position, { top = 1, only, familiar }, run) {
  const { lexicon, rules, legalIds } = position;
  // The word that a person asks about may be an unadvised one.
  const tried = only && new Int32Array(new Set([...legalIds, lexicon.id(only)])).sort();
  const puzzle = {
    letters: lexicon.letters,
    length: lexicon.length,
    alphabet: lexicon.alphabet.length,
    guesses: tried || legalIds,
    answers: position.ids,
    weights: lexicon.weights,
    mode: rules.mode,
    marking: rules.marking,
    turns: position.turnsLeft,
    penalty: lexicon.lossPenalty,
  };
  const words = familiar && familiarWords(lexicon);
  const among = words && new Uint8Array(lexicon.guesses.map((word) => words.has(word)));
  const wanted = { top, only: only && lexicon.id(only), among };
  const { ratings, proven } = await run({ name: "judge", puzzle, wanted });
  const alternatives = ratings.map(({ id, expected, winChance, exact }) => {
    const guess = lexicon.guesses[id];
    return {
      guess,
      expected,
      win_chance: winChance,
      candidate: position.isCandidate(guess),
      exact,
    };
  });
  return { alternatives, proven: proven && !only && !familiar };
}

/** With two words left, nothing beats trying the likelier. */
function endgame(position, { top = 1, only, familiar }) {
  const { lexicon, candidates, turnsLeft, idWeights: weights } = position;
  const guesses = only ? candidates.filter((word) => word === only) : candidates.slice(0, top);
  if (!guesses.length || (familiar && !familiarWords(lexicon).has(guesses[0]))) return null;
  const alternatives = guesses.map((guess) => {
    const share = lexicon.weight(guess) / sum(weights);
    const win_chance = turnsLeft === 1 ? share : Number(turnsLeft > 1);
    return { guess, expected: 2 - share, win_chance, candidate: true, exact: true };
  });
  return { alternatives, proven: !only && !familiar };
}

/** What needs no search: a guess that leaves pairs at most, or a likeliest that leaves none. */
function atSight(position, { top = 1, only, familiar }) {
  const { lexicon, remaining, turnsLeft, idWeights: weights } = position;
  if (familiar || top > 1 || remaining > FEW || turnsLeft < 3) return null;
  const likeliest = position.candidates.filter(
    (word) => lexicon.weight(word) === greatest(weights),
  );
  for (const guess of only ? [only] : likeliest) {
    const groups = position.split(guess).map(([, next]) => next.idWeights);
    if (groups.some(({ length }) => length > (only ? 2 : 1))) continue;
    const candidate = position.isCandidate(guess);
    const third = sum(groups, (group) => sum(group) - greatest(group));
    const expected = (2 * sum(weights) + third - candidate * lexicon.weight(guess)) / sum(weights);
    return {
      alternatives: [{ guess, expected, win_chance: 1, candidate, exact: true }],
      proven: !only,
    };
  }
  return null;
}

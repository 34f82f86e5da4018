// Clues in, advice out. The twins are api/suggest.py and `Variant` in api/variants.py.

import { everydayChoice, leadingChoice, weigh } from "../companion/appraiser.js";
import { IllegalGuessError, InputError } from "../errors.js";
import { splitClue } from "../game/notation.js";
import { playable, repairsOfBreach } from "../game/repairs.js";
import { withoutUnfitWords } from "../strategies/word_filter.js";
import { lastUsed } from "../words/history.js";

/** If a row breaks hard mode, yet the game took it, an earlier row was probably miscopied. */
export function afterRows(start, rows) {
  try {
    return start.after(rows);
  } catch (error) {
    if (error instanceof IllegalGuessError) addRepairs(error, start, rows);
    throw error;
  }
}

function addRepairs(error, start, rows) {
  const row = error.details.row - 1;
  let breach;
  try {
    breach = start.after(rows.slice(0, row)).observe(...splitClue(rows[row]));
  } catch (badMarks) {
    if (badMarks instanceof InputError) return;
    throw badMarks;
  }
  const repairs = repairsOfBreach(breach);
  if (!repairs.length) return;
  const [slip] = repairs;
  error.details.repairs = repairs;
  error.message += `. Did row ${slip.row} show ${breach.clues[slip.row - 1].word}:${slip.marks}?`;
}

/** Advice, from all accepted words where no listed answer fits. A won game gets its last guess. */
export async function advise(at, strategy, top) {
  const position = playable(at);
  if (!position.won) {
    return withoutUnfitWords((asked) => strategy.advise(position, asked), top);
  }
  const [guess, win_chance] = [position.clues.at(-1).word, Number(position.turnsLeft >= 0)];
  const done = { guess, expected: 0, win_chance, candidate: true, exact: true };
  return { position, alternatives: [done], proven: true };
}

export async function forAPerson(advice, strategy) {
  const { position } = advice;
  if (position.won) return advice;
  const everyday = await everydayChoice(advice, strategy);
  const familiarLeads = !strategy.opening(position) && leadingChoice(advice, everyday) === everyday;
  const used = position.clues.length ? lastUsed(position.lexicon, position.candidates) : {};
  return { ...advice, everyday, familiarLeads, used };
}

/** `advice` with the outlook of a person's own idea, and its verdict. */
export async function rated(advice, guess, judge) {
  const { appraisal, played } = await weigh(advice.position, guess, judge);
  return { ...advice, rated: played, rating: appraisal };
}

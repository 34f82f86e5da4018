// Clues in, advice out. The twins are api/suggest.py and `Variant` in api/variants.py.

import { everydayChoice, leadingChoice, weigh } from "../companion/appraiser.js";
import { IllegalGuessError, InputError } from "../errors.js";
import { splitClue } from "../game/notation.js";
import { repairsOfBreach } from "../game/repairs.js";
import { adviseBoards, assessOnBoards, everydayOnBoards } from "../strategies/boards.js";
import { withoutUnfitWords } from "../strategies/word_filter.js";
import { lastUsed } from "../words/history.js";

/** If a row breaks hard mode, yet the game took it, an earlier row was probably miscopied. */
export function afterRows(start, rows) {
  try {
    return start.after(rows);
  } catch (error) {
    if (error instanceof IllegalGuessError && !start.many) addRepairs(error, start.smallest, rows);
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
export async function advise(given, strategy, top) {
  const boards = given.playable();
  const own = { boards, position: boards.smallest };
  const ask = (asked) =>
    boards.unsolved.length > 1
      ? adviseBoards(boards, strategy, asked)
      : strategy.advise(own.position, asked);
  if (!boards.won) return withoutUnfitWords(async (n) => ({ ...(await ask(n)), ...own }), top);
  const [guess, win_chance] = [boards.guesses.at(-1), Number(boards.turnsLeft >= 0)];
  const done = { guess, expected: 0, win_chance, candidate: true, exact: true };
  return { ...own, alternatives: [done], proven: true };
}

export async function forAPerson(advice, strategy) {
  const { lexicon, positions, guesses, won, unsolved } = advice.boards;
  if (won) return advice;
  let everyday = advice.everyday ?? (await everydayChoice(advice, strategy));
  if (unsolved.length > 1) everyday ??= await everydayOnBoards(advice, strategy);
  const leads = !strategy.opening(positions[0]) && leadingChoice(advice, everyday) === everyday;
  const used = guesses.length ? lastUsed(lexicon, advice.position.candidates) : {};
  return { ...advice, everyday, familiarLeads: leads, used };
}

/** `advice` with the outlook of a person's own idea, and on one board its verdict. */
export async function rated(advice, typed, judge) {
  const guess = advice.boards.check(typed);
  if (advice.boards.unsolved.length > 1)
    return { ...advice, rated: await assessOnBoards(advice, guess, judge) };
  const { appraisal, played } = await weigh(advice.position, guess, judge);
  return { ...advice, rated: played, rating: appraisal };
}

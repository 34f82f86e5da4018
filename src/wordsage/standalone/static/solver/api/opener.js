// How good an opener is, from the table of proven totals.

import { FEWEST_GAMES, NO_PAIRS, NO_TABLE, TABLE_NOTE } from "../../data/constants.js";
import { InputError, quoted } from "../errors.js";
import { context } from "../game/advice.js";
import { count, least, sum, thousands } from "../python.js";
import { totalsFor } from "../strategies/totals.js";

const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

export async function opener(words, board) {
  if (!words.length) throw new InputError("name an opener to look up");
  const totals = await totalsFor(board);
  if (!totals) throw new InputError(NO_TABLE);
  const { lexicon, remaining: answers } = board;
  const lowest = least(totals, (total) => total);
  const best = lexicon.guesses[totals.indexOf(lowest)];

  function ranked(guess) {
    const total = totals[lexicon.id(guess)];
    const [rank, extra] = [sum(totals, (other) => other < total) + 1, total - lowest];
    const tied = count(totals, total) - 1;
    const level = tied ? `, level with ${thousands(tied)} ${tied > 1 ? "others" : "other"}` : "";
    const place = extra ? ordinal(rank) : "the best";
    let verdict = `${guess.toUpperCase()} is ${place} of ${thousands(totals.length)} openers${level}.`;
    if (extra)
      verdict += ` It costs ${price(extra, answers)} against the best, ${best.toUpperCase()}.`;
    return { guess, rank, tied, total, mean: total / answers, cost: extra / answers, verdict };
  }

  function spelled(word) {
    if (/[^,],+[^,]/.test(word)) throw new InputError(`${quoted(word)} ${NO_PAIRS}`);
    return lexicon.spell(word);
  }

  return {
    ...context(board),
    answers,
    ranked: totals.length,
    proven: true,
    note: TABLE_NOTE,
    best: ranked(best),
    openers: [...new Set(words.map(spelled))].map(ranked),
  };
}

const ordinal = (rank) =>
  thousands(rank) + ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)];

/** `extra` guesses in a game for each of the `answers`, as whole numbers. */
function price(extra, answers) {
  const games = Math.round(answers / extra);
  if (games >= FEWEST_GAMES) return `one extra guess every ${thousands(games)} games`;
  return `${Math.round((10 * extra) / answers)} extra guesses every 10 games`;
}

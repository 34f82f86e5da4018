// The outlook of every opener, for a few games. A table is fetched when first needed.

import { dataOf } from "../data.js";
import { keepsItsBook } from "./books.js";

/** The table whose empty board this is, if there is one, with the `costs` that rank openers. */
export async function totalsFor({ lexicon, rules, clues }) {
  const name = !clues.length && keepsItsBook(lexicon) && lexicon.tables?.[rules.mode];
  const whole = lexicon.guesses.length === lexicon.origin.guesses.length;
  if (!name || !whole || rules.max_guesses !== 6) return null;
  const table = await dataOf(name);
  table.costs ??= table.totals.map((total, id) => total + table.penalty * table.losses[id]);
  return table;
}

export function outlookIn({ totals, losses, games, tolerance }, board, guess) {
  const id = board.lexicon.id(guess);
  const [expected, win_chance] = [totals[id] / games, 1 - losses[id] / games];
  return { guess, expected, win_chance, candidate: board.isCandidate(guess), exact: !tolerance };
}

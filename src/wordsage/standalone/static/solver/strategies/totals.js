// The proven total of every opener, for one list. It is fetched when first needed.

import { TABLED_RULES } from "../../data/constants.js";
import { dataOf } from "../data.js";
import { keepsItsBook } from "./books.js";

/** Each word's total by its id, if this is the empty board that the table is for. */
export async function totalsFor({ lexicon, rules, clues }) {
  const sameRules = Object.entries(TABLED_RULES).every(([name, value]) => rules[name] === value);
  const applies = lexicon.tabled && !clues.length && sameRules && keepsItsBook(lexicon);
  return applies ? dataOf("totals") : null;
}

/** The exact outlook of `guess`, if the table has it. */
export async function provenOpener(position, guess) {
  const totals = await totalsFor(position);
  if (!totals) return null;
  const expected = totals[position.lexicon.id(guess)] / position.remaining;
  return { guess, expected, win_chance: 1, candidate: position.isCandidate(guess), exact: true };
}

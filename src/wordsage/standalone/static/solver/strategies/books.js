// The opening books. A root comes with its lexicon, and names the files that hold its branches.

import { SITE } from "../../data/constants.js";
import { dataOf } from "../data.js";

/** The part of a book that starts at this position, if a book has these words and rules. */
export async function bookFor({ lexicon, rules, clues }) {
  const applies = rules.max_guesses === SITE.setup.rules.max_guesses && keepsItsBook(lexicon);
  let node = applies ? lexicon.books[rules.mode] : undefined;
  for (const { word, marks } of clues) {
    node = word === node?.guess ? await branchOf(node, marks) : undefined;
  }
  return node;
}

/** As `bookFor`, with every branch loaded. */
export async function wholeBookFor(position) {
  const book = await bookFor(position);
  const loading = Object.keys(book?.branches ?? {}).map(async (m) => [m, await branchOf(book, m)]);
  return book && { ...book, branches: Object.fromEntries(await Promise.all(loading)) };
}

async function branchOf(node, marks) {
  const branch = node.branches?.[marks];
  return typeof branch === "string" ? (await dataOf(branch))[marks] : branch;
}

/** Deriving a lexicon drops answers or widens it. The openers of nyt hold for any guesses. */
export function keepsItsBook(lexicon) {
  const { origin, guesses } = lexicon;
  if (lexicon.widened || lexicon.answerIds.length !== origin.answerIds.length) return false;
  return (
    lexicon.name === "nyt" || guesses === origin.guesses || `${guesses}` === `${origin.guesses}`
  );
}

// Look ahead: how a guess splits the words, and what the best play does with each group.

import { MAX_GROWN, USUAL_TOP } from "../../data/constants.js";
import { bestAdvice } from "../companion/appraiser.js";
import { adviceJson, context } from "../game/advice.js";
import { Boards } from "../game/boards.js";
import { playable } from "../game/repairs.js";
import { groups, grow, summaryOf } from "../game/tree.js";
import { wholeBookFor } from "../strategies/books.js";
import { advise } from "./suggest.js";

export function split(guess, start, clues) {
  const at = playable(start.after(clues));
  return {
    ...context(at),
    guess: at.check(guess),
    remaining: at.remaining,
    groups: groups(at, guess),
  };
}

/** One node of the tree that the strategy plays. */
export async function explore(start, clues, strategy) {
  const advice = await advise(new Boards([start.after(clues)]), strategy, USUAL_TOP);
  const [at, node] = [advice.position, adviceJson(advice)];
  if (at.won) return { ...node, summary: null, groups: [] };
  let tree = await wholeBookFor(at);
  if (tree?.guess !== node.guess || summaryOf(tree, at).unsolved.length) {
    const choose = async (next) => (await bestAdvice(next, strategy)).alternatives[0].guess;
    tree = at.remaining <= MAX_GROWN ? await grow(at, choose) : null;
  }
  return { ...node, summary: tree && summaryOf(tree, at), groups: groups(at, node.guess, tree) };
}

// A game looked back on, as its JSON.

import { context } from "../game/advice.js";
import { shareText } from "../game/share.js";
import { sum } from "../python.js";
import { dayText } from "../words/calendar.js";
import { say } from "./coaching.js";
import { nearest } from "./scores.js";

/** `number` is that of the daily puzzle, if a share text gave it. */
export function reviewJson({ position, turns, day, ...review }, number) {
  const { lexicon, turnsLeft, won } = position;
  const over = won || turnsLeft <= 0;
  const printed = printedOf(review.expected, turns);
  const [cost, luck] = ["cost", "luck"].map((key) => sum(turns, (turn) => turn[key]));
  const scores = say("share", { skill: review.skill, luck: review.luck_score });
  return {
    ...context(position),
    ...review,
    won: won && turnsLeft >= 0,
    widened: lexicon.widened,
    cost,
    luck,
    turns,
    share: `${shareText(position, number, over)}\n\n${scores}`,
    date: day === null ? null : dayText(day),
    with_history: lexicon.day !== null,
    taken: won ? turns.length : null,
    over,
    printed,
    id: null,
  };
}

/** The figures to two decimals, rounded so that they add up. */
function printedOf(par, turns) {
  let spent = 0;
  const costs = turns.map(({ cost }) => {
    const before = nearest(100 * spent);
    spent += cost;
    return nearest(100 * spent) - before;
  });
  let total = par;
  const lucks = turns.map(({ cost, luck }, i) => {
    const before = nearest(100 * total);
    total = total + cost - luck;
    return before + costs[i] - nearest(100 * total);
  });
  const inGuesses = (hundredths) => hundredths / 100;
  return {
    par: inGuesses(nearest(100 * par)),
    cost: inGuesses(sum(costs)),
    luck: inGuesses(sum(lucks)),
    score: inGuesses(nearest(100 * total)),
    costs: costs.map(inGuesses),
    lucks: lucks.map(inGuesses),
  };
}

// What a strategy says: `{ position, alternatives, proven }`, with each choice as in the JSON.
// For a person it also has `everyday`, `familiarLeads`, `used`, `rated` and `rating`.

import { accentHint, suspectedSlips } from "./repairs.js";

/** What every result about a game begins with. */
export const context = ({ lexicon, rules }) => ({ lexicon: lexicon.name, rules, strategy: "best" });

/** The word to name to a player. */
export function suggested({ alternatives, everyday, familiarLeads }) {
  return (familiarLeads ? everyday : alternatives[0]).guess;
}

export function adviceJson(advice) {
  const { position, alternatives, proven, everyday = null, rated = null, rating = null } = advice;
  const { guess, expected, win_chance } = alternatives[0];
  return {
    ...context(position),
    guess,
    expected,
    win_chance,
    proven,
    remaining: position.remaining,
    solved: position.won,
    widened: position.lexicon.widened,
    alternatives,
    repairs: suspectedSlips(position),
    candidates: position.candidates,
    everyday,
    everyday_cost: everyday && everyday.expected - expected,
    suggested: suggested(advice),
    rated,
    rating,
    used: advice.used ?? {},
    accents: accentHint(position),
  };
}

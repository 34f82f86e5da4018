// What a strategy says: `{ position, alternatives, proven }`, with each choice as in the JSON.
// For a person it also has `boards`, of which `position` is the smallest, and `everyday`,
// `familiarLeads`, `used`, `rated` and `rating`.

import { accentHint, suspectedSlips } from "./repairs.js";

/** What every result about a game begins with. */
export const context = ({ lexicon, rules }) => ({ lexicon: lexicon.name, rules, strategy: "best" });

/** The word to name to a player. */
export function suggested({ alternatives, everyday, familiarLeads }) {
  return (familiarLeads ? everyday : alternatives[0]).guess;
}

/** If `listed`, what describes a board has an entry for each. */
export function adviceJson(advice, listed = false) {
  const { boards, alternatives, proven, everyday = null, rated = null, rating = null } = advice;
  const { positions } = boards;
  const each = (value) => (listed ? positions.map(value) : value(positions[0]));
  const { guess, expected, win_chance } = alternatives[0];
  return {
    ...context(boards),
    guess,
    expected,
    win_chance,
    proven,
    remaining: each((at) => at.remaining),
    solved: each((at) => at.won),
    widened: positions.some((at) => at.lexicon.widened),
    alternatives,
    repairs: each((at) => suspectedSlips(at, positions.length)),
    candidates: each((at) => at.candidates),
    everyday,
    everyday_cost: everyday && everyday.expected - expected,
    suggested: suggested(advice),
    rated,
    rating,
    used: advice.used ?? {},
    accents: positions.map(accentHint).find(Boolean) ?? null,
    ...(listed && { boards: positions.length }),
  };
}

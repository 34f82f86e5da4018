// Why a guess was good or bad, in a player's words. The lines are in companion/coaching.toml.

import { greatest, sum, thousands } from "../python.js";
import { COACHING, LIMITS, filled, say } from "./coaching.js";
import { nearest } from "./scores.js";
import { likely, whenUsed, wordNoun } from "./traits.js";

/** A sentence, and the chief flaw of a guess that has one. */
export function reason(verdict, guess, better, cost, risk) {
  const facts = { ...factsOf(guess, better, cost, risk), best: verdict === "best" };
  const [merits, flaws] = [linesOf("merits", facts), linesOf("flaws", facts)];
  const praised = verdict === "best" || verdict === "excellent";
  const lines = praised ? merits : verdict === "good" ? [merits[0], flaws[0]] : flaws;
  const shown = lines.slice(0, lines[0].says.includes(",") ? 1 : 2);
  const parts = shown.map(({ says }) => filled(says, facts));
  const sentence = say("reason", {
    verdict: COACHING.verdicts[verdict],
    guess: guess.word.toUpperCase(),
    facts: parts.join(verdict === "good" ? ", but " : ", and "),
  });
  return [sentence, praised ? null : facts.opener ? "opener" : flaws[0].flaw];
}

function linesOf(kind, facts) {
  const isTrue = (name) => Boolean(facts[name.replace("!", "")]) !== name.includes("!");
  const holds = ({ when }) => when.split(" ").every(isTrue);
  const found = COACHING[kind].filter(holds);
  return found.length ? found : COACHING[`plain_${kind}`].filter(holds);
}

/** All that a line may ask for or quote. */
function factsOf(guess, better, cost, risk) {
  const { position: at, fits, weight, newLetters } = guess;
  const [opener, count] = [!at.clues.length, likely(at)];
  const [leaves, fewer, percent] = [guess.leaves, better.leaves, 100 * guess.chance].map(nearest);
  const kind = opener ? "different" : "new";
  const realTry = better.chance >= LIMITS.real_try && !opener;
  return {
    opener,
    last: at.turnsLeft === 1,
    only: at.remaining === 1,
    count: thousands(count),
    words: `${wordNoun(at)}s`,
    fits,
    likely: weight * LIMITS.likely >= greatest(at.idWeights),
    likeliest: fits && sum(at.idWeights, (each) => each >= weight) === 1,
    chance: percent ? `${percent}%` : "under 1%",
    long_shot: fits && weight * LIMITS.long_shot < better.weight && realTry,
    used: whenUsed(guess.word, at.lexicon),
    passes_up: realTry && !fits,
    repeated: at.clues.some(({ word }) => word === guess.word),
    idle: guess.idle,
    dead_letter: !better.deadLetter && guess.deadLetter?.toUpperCase(),
    tests: newLetters > 1,
    fresh: newLetters > 0,
    letters: `${COACHING.numbers[newLetters]} ${kind} letter${newLetters > 1 ? "s" : ""}`,
    narrower: newLetters < better.newLetters,
    sorts: guess.sorts,
    mixes: better.sorts && !guess.sorts,
    narrows: leaves < count,
    nearly: leaves === 1,
    leaves: thousands(leaves),
    leaves_more: leaves > fewer,
    fewer: thousands(fewer),
    risky: risk >= LIMITS.risky,
    risk: nearest(100 * risk),
    slower: nearest(100 * cost) > 0,
    cost: (nearest(100 * cost) / 100).toFixed(2),
  };
}

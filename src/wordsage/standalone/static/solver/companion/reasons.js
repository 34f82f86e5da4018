// Why a guess was good or bad, in a player's words.

import { LIKELY, NOTABLE_RISK, NUMBERS, OPENINGS, UNLIKELY } from "../../data/constants.js";
import { GREY } from "../game/marks.js";
import { objection } from "../game/rules.js";
import { greatest, grouped, sum, thousands } from "../python.js";
import { dayText } from "../words/calendar.js";
import { nearest } from "./scores.js";

/** The places in `ids` of the words that are no long shots. */
export function likely({ idWeights: weights }) {
  const heaviest = greatest(weights);
  return [...weights.keys()].filter((i) => weights[i] * LIKELY >= heaviest);
}

/** What can be said of a guess in a position without any search. */
export function traitsOf(position, word) {
  const { lexicon, rules, clues, idWeights: weights } = position;
  const [key, codes, candidate] = [
    lexicon.key(word),
    position.idCodes(word),
    position.isCandidate(word),
  ];
  const tiles = clues.flatMap((clue) => lexicon.key(clue.word).map((c, i) => [c, clue.marks[i]]));
  const shownOn = (letter) => tiles.filter(([c]) => c === letter).map(([, shown]) => shown);
  const deadLetter = key.find((c) => shownOn(c).length && shownOn(c).every((m) => m === GREY));
  const strict = { ...rules, mode: "strict" };
  const objects = (clue) => objection(lexicon, strict, word, clue, lexicon.key(clue.word).join(""));
  const counted = likely(position);
  const groups = grouped(counted, (i) => codes[i]);
  const weigh = (some) => sum(some, (i) => weights[i]);
  return {
    position,
    word,
    candidate,
    weight: candidate ? lexicon.weight(word) : 0,
    opens: !clues.length,
    wasted: !candidate && codes.every((code) => code === codes[0]),
    newLetters: new Set(key.filter((letter) => !shownOn(letter).length)).size,
    leaves: sum(groups.values(), (group) => group.length * weigh(group)) / weigh(counted),
    whenUsed: whenUsed(lexicon, word),
    deadLetter,
    ignoredClue: deadLetter ? `'${deadLetter}' was ruled out` : clues.map(objects).find(Boolean),
  };
}

function whenUsed({ day, pastAnswers }, word) {
  const last = pastAnswers.get(word)?.at(-1);
  if (last === undefined) return null;
  const ago = day - last;
  return ago === 1
    ? "yesterday"
    : ago < 100
      ? `${ago} days ago`
      : `in ${dayText(last).slice(0, 4)}`;
}

/** A sentence, and the chief flaw of a guess that has one. */
export function reason(verdict, guess, better, risk) {
  const sentence = (facts) => `${OPENINGS[verdict]}: ${guess.word.toUpperCase()} ${facts}.`;
  const both = (facts) => facts.slice(0, 2).join(", and ");
  if (verdict === "best" || verdict === "excellent")
    return [sentence(both([...merits(guess)])), null];
  const found = [...flaws(guess, better, risk)];
  if (!found.length) found.push(["split", `leaves ${words(guess)} that are harder to tell apart`]);
  const facts = found.map(([, fact]) => fact);
  const softened = verdict === "good" && !["used", "unlikely"].includes(found[0][0]);
  const said = softened ? `${merits(guess).next().value}, but ${facts[0]}` : both(facts);
  return [sentence(said), guess.opens ? "opener" : found[0][0]];
}

function* merits(guess) {
  const { position, candidate, opens, leaves } = guess;
  if (position.remaining === 1) return yield "is the only word that fits";
  if (candidate && !opens) {
    const alone = sum(position.idWeights, (weight) => weight >= guess.weight) === 1;
    yield alone ? "is the likeliest answer" : "could be the answer";
  }
  if (position.turnsLeft === 1 && candidate) return;
  if (!(candidate && !opens) && guess.newLetters) yield tests(guess);
  if (leaves >= 1.5) yield tendsToLeave(guess);
  else yield `tells ${leaves > 1 ? "most of" : "all"} the ${words(guess)} apart`;
}

function* flaws(guess, better, risk) {
  const { position, candidate, opens, weight, deadLetter } = guess;
  if (position.clues.some(({ word }) => word === guess.word)) {
    return yield ["wasted", "had been played already"];
  }
  if (guess.wasted) {
    const only = position.remaining === 1;
    return yield ["wasted", only ? "is not the one word that fits" : "could tell nothing new"];
  }
  if (risk >= NOTABLE_RISK) yield ["risk", `adds ${nearest(100 * risk)}% to the chance of losing`];
  if (candidate && !opens && guess.whenUsed && weight < better.weight) {
    yield ["used", `was the answer ${guess.whenUsed}, so it had ${odds(guess)} now`];
  } else if (candidate && !opens && weight * UNLIKELY < better.weight) {
    yield ["unlikely", `had ${odds(guess)} of being the answer`];
  }
  if (deadLetter && !better.deadLetter) {
    yield ["ignored", `uses ${deadLetter.toUpperCase()}, which was ruled out`];
  } else if (better.candidate && !candidate && !opens) {
    yield ["probe", "gave up the chance to win at once"];
  }
  if (guess.newLetters < better.newLetters) {
    yield ["narrow", `${tests(guess, "only ")} rather than ${NUMBERS[better.newLetters]}`];
  }
  if (nearest(guess.leaves) > nearest(better.leaves)) {
    yield ["split", `${tendsToLeave(guess)} rather than ${thousands(nearest(better.leaves))}`];
  }
}

function tests({ newLetters, opens }, only = "") {
  const letters = `${opens ? "different" : "new"} letter${newLetters > 1 ? "s" : ""}`;
  return `tests ${newLetters ? only : ""}${NUMBERS[newLetters]} ${letters}`;
}

function odds({ position, weight }) {
  const percent = nearest((100 * weight) / sum(position.idWeights));
  return percent ? `a chance of ${percent}%` : "a chance under 1%";
}

const tendsToLeave = (guess) =>
  `tends to leave ${thousands(nearest(guess.leaves))} ${words(guess)}`;

const words = ({ position }) => (position.lexicon.weighted ? "likely words" : "words");

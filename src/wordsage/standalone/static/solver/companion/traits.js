// What can be said of a guess in a position without any search.

import { GREY } from "../game/marks.js";
import { objection } from "../game/rules.js";
import { greatest, grouped, sum } from "../python.js";
import { dayText } from "../words/calendar.js";
import { LIMITS } from "./coaching.js";

function likelyAmong(weights) {
  const heaviest = greatest(weights);
  return [...weights.keys()].filter((i) => weights[i] * LIMITS.likely >= heaviest);
}

/** How many of the words left are no long shots. A review counts words in no other way. */
export const likely = ({ idWeights: weights }) => likelyAmong(weights).length;

export const wordNoun = ({ lexicon }) => (lexicon.weighted ? "likely word" : "word");

/** When `word` was last among the `pastAnswers` before `day`, in words. */
export function whenUsed(word, { day, pastAnswers }) {
  const last = pastAnswers.get(word)?.at(-1);
  if (last === undefined) return null;
  const ago = day - last;
  if (ago >= 100) return `in ${dayText(last).slice(0, 4)}`;
  return ago === 1 ? "the day before" : `${ago} days before`;
}

export function traitsOf(position, word) {
  const { lexicon, rules, clues, idWeights: weights } = position;
  const [key, codes, fits] = [lexicon.key(word), position.idCodes(word), position.isCandidate(word)];
  const tiles = clues.flatMap((clue) => lexicon.key(clue.word).map((c, i) => [c, clue.marks[i]]));
  const shownOn = (letter) => tiles.filter(([c]) => c === letter).map(([, shown]) => shown);
  const deadLetter = key.find((c) => shownOn(c).length && shownOn(c).every((m) => m === GREY));
  const strict = { ...rules, mode: "strict" };
  const objects = (clue) => objection(lexicon, strict, word, clue, lexicon.key(clue.word).join(""));
  const [weight, total] = [fits ? lexicon.weight(word) : 0, sum(weights)];
  const groups = grouped(weights, (_, i) => codes[i]).values();
  const now = likelyAmong(weights).map((i) => codes[i]);
  return {
    position,
    word,
    fits,
    weight,
    chance: weight / total,
    idle: !fits && codes.every((code) => code === codes[0]),
    leaves: sum(groups, (group) => likelyAmong(group).length * sum(group)) / total,
    sorts: now.length > 1 && new Set(now).size === now.length,
    newLetters: new Set(key.filter((letter) => !shownOn(letter).length)).size,
    deadLetter,
    ignoredClue: deadLetter ? `'${deadLetter}' was ruled out` : clues.map(objects).find(Boolean),
  };
}

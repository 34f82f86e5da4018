// Which words a player knows, and which they would not want to be told to play.

import { FAMILIAR_SHARE } from "../../data/constants.js";
import { recent, sum } from "../python.js";

const kept = recent(8);

/** A Set, which may hold words that the lexicon lacks. */
export function familiarWords(lexicon) {
  return kept(lexicon, () => new Set(lexicon.everyday ?? heaviestWords(lexicon)));
}

/** Whether `word` is offensive, or in no dictionary, and the clues do not call for it. */
export function unfitToAdvise(word, position) {
  if (position.lexicon.unadvised.has(word)) return !position.isCandidate(word);
  const offensive = (each) => position.lexicon.offensive.includes(each);
  if (!offensive(word)) return false;
  return !(position.isCandidate(word) && position.candidates.every(offensive));
}

function heaviestWords({ guesses, weights, offensive }) {
  const enough = FAMILIAR_SHARE * sum(weights);
  let held = 0;
  const lightest = weights.toSorted().findLast((weight) => (held += weight) >= enough);
  return guesses.filter((word, id) => weights[id] >= lightest && !offensive.includes(word));
}

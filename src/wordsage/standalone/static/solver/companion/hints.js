// Help that spoils as little as it can.

import { suggested } from "../game/advice.js";
import { GREEN } from "../game/marks.js";
import { least, sum, thousands } from "../python.js";
import { LIMITS, say } from "./coaching.js";

/** How many words are left, a letter, then the word. With the `answers`, the letter is a fact. */
export function hints(advice, answers = []) {
  const [{ position, boards }, advised] = [advice, suggested(advice)];
  const [only, board] = [position.remaining === 1, boards.positions.indexOf(position)];
  const open = boards.won ? boards.positions : boards.unsolved;
  const counts = open.map((at) => thousands(at.remaining)).join(", ");
  const left = boards.many ? "hint_counts" : only ? "hint_one" : "hint_count";
  const answer = boards.many ? `The answer of board ${board + 1}` : "The answer";
  const known = answers[board] ?? (only && position.candidates[0]);
  const [letter, place] = tellingLetter(position, known || advised);
  const kind = `hint${known ? "" : "_test"}_${place ? "place" : "letter"}`;
  // On many boards, a word that this one cannot have is meant for another.
  const meant = open.length === 1 || position.isCandidate(advised);
  const word = known && meant ? wordWith(position, letter, place, advised) : advised;
  return [
    { kind: "remaining", text: say(left, { counts, count: counts }) },
    { kind: "letter", text: say(kind, { answer, letter: letter.toUpperCase(), place }) },
    { kind: "word", text: say("hint_word", { word: word.toUpperCase() }) },
  ];
}

/** The `advised` word, or if it lacks the letter, the one with it that is likeliest to win soon. */
function wordWith(position, letter, place, advised) {
  const { lexicon, candidates } = position;
  const fits = (word) =>
    place ? lexicon.key(word)[place - 1] === letter : lexicon.key(word).includes(letter);
  const all = candidates.filter(fits);
  if (fits(advised) || !all.length) return advised;
  const polite = all.filter((word) => !lexicon.offensive.includes(word));
  const words = (polite.length ? polite : all).slice(0, LIMITS.hinted_words);
  const soon = (guess) => {
    const likeliest = words.toReversed().map((w) => [position.marks(guess, w), lexicon.weight(w)]);
    return sum(new Map(likeliest).values());
  };
  return least(words, (guess) => -soon(guess));
}

/** The untried letter that splits most evenly, or else one with its place where no green has shown. */
function tellingLetter({ lexicon, clues, ids }, word) {
  const key = lexicon.key(word);
  const tried = clues.flatMap((clue) => lexicon.key(clue.word));
  const untried = key.filter((letter) => !tried.includes(letter));
  const unevenness = (letter) => {
    const place = lexicon.alphabet.indexOf(letter);
    return Math.abs(
      sum(ids, (id) => lexicon.weights[id] * (lexicon.copies(id, place) ? 1 : -1)),
    );
  };
  if (untried.length) return [least(untried, unevenness), null];
  const place = Math.max(
    key.findIndex((_, i) => clues.every(({ marks }) => marks[i] !== GREEN)),
    0,
  );
  return [key[place], place + 1];
}

// Help that spoils as little as it can.

import { OFFENSIVE } from "../../data/constants.js";
import { suggested } from "../game/advice.js";
import { GREEN } from "../game/marks.js";
import { least, sum, thousands } from "../python.js";
import { LIMITS, say } from "./coaching.js";

/** How many words are left, a letter, then the word. With an `answer`, the letter is a fact. */
export function hints(advice, answer) {
  const [{ position }, advised] = [advice, suggested(advice)];
  const only = position.remaining === 1;
  const left = say(only ? "hint_one" : "hint_count", { count: thousands(position.remaining) });
  const known = answer ?? (only && position.candidates[0]);
  const [letter, place] = tellingLetter(position, known || advised);
  const kind = `hint${known ? "" : "_test"}_${place ? "place" : "letter"}`;
  const word = known ? wordWith(position, letter, place, advised) : advised;
  return [
    { kind: "remaining", text: left },
    { kind: "letter", text: say(kind, { answer: "The answer", letter: letter.toUpperCase(), place }) },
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
  const polite = all.filter((word) => lexicon.name !== "nyt" || !OFFENSIVE.includes(word));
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

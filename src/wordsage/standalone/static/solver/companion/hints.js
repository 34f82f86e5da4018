// Help that spoils as little as it can.

import { suggested } from "../game/advice.js";
import { GREEN } from "../game/marks.js";
import { least, sum, thousands } from "../python.js";

/** How many words are left, a letter, then the word. With an `answer`, the letter is a fact. */
export function hints(advice, answer) {
  const [{ position }, word] = [advice, suggested(advice)];
  const only = position.remaining === 1;
  const left = only ? "1 word is left." : `${thousands(position.remaining)} words are left.`;
  const known = answer ?? (only && position.candidates[0]);
  return [
    { kind: "remaining", text: left },
    { kind: "letter", text: known ? fact(position, known) : letterToTest(position, word) },
    { kind: "word", text: `Try ${word.toUpperCase()}.` },
  ];
}

function fact(position, answer) {
  const [letter, place] = tellingLetter(position, answer);
  return `The answer has ${letter} ${place ? `as letter ${place}` : "in it"}.`;
}

function letterToTest(position, guess) {
  const [letter, place] = tellingLetter(position, guess);
  if (!place) return `A letter to test is ${letter}. It may or may not be in the answer.`;
  return `A letter to test is ${letter}, as letter ${place}. It may or may not belong there.`;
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
  if (untried.length) return [least(untried, unevenness).toUpperCase(), null];
  const place = Math.max(
    key.findIndex((_, i) => clues.every(({ marks }) => marks[i] !== GREEN)),
    0,
  );
  return [key[place].toUpperCase(), place + 1];
}

// A practice game. Its name is its answer in base 32, hidden from a glance and no more.

import { IllegalGuessError, InputError, inRow, quoted } from "../errors.js";
import { context } from "../game/advice.js";
import { shareText } from "../game/share.js";
import { sum } from "../python.js";

const DIGITS = "abcdefghijklmnopqrstuvwxyz234567";

const bitsOf = (numbers, width) =>
  Array.from(numbers, (n) => n.toString(2).padStart(width, 0)).join("");

/** The name of a game whose answer is drawn by weight. */
export function deal({ guesses, weights, answerIds }) {
  let left = Math.random() * sum(weights);
  const drawn = answerIds.find((id) => (left -= weights[id]) < 0) ?? answerIds.at(-1);
  const bits = bitsOf(new TextEncoder().encode(guesses[drawn]), 8);
  return bits.replace(/.{1,5}/g, (digit) => DIGITS[parseInt(digit.padEnd(5, 0), 2)]);
}

/** The answer of each board of the game with this name. */
export function answersIn(game, lexicon) {
  const digits = Array.from(game.toLowerCase().replace(/=+$/, ""), (c) => DIGITS.indexOf(c));
  const bits = bitsOf(digits, 5);
  const bytes = Uint8Array.from(bits.match(/.{8}/g) ?? [], (byte) => parseInt(byte, 2));
  const text = new TextDecoder().decode(bytes);
  const answers = lexicon.has(text) ? [text] : text.split(",");
  if (digits.includes(-1) || bits.length % 8 >= 5 || !answers.every((word) => lexicon.has(word))) {
    throw new InputError(`${quoted(game)} is not a game in ${lexicon.label}`);
  }
  return answers.map((word) => lexicon.spell(word));
}

/** The position after `guesses`, if the secret is `answer`. */
export function played(board, guesses, answer) {
  const respond = (at, word) => {
    if (isOver(at)) throw new IllegalGuessError(`${quoted(word)} comes after the end of the game`);
    return at.play(word, at.marks(word, answer));
  };
  return guesses.reduce((at, word, i) => inRow(i + 1, () => respond(at, word)), board);
}

export function gameJson(at, answer) {
  const over = isOver(at);
  return {
    ...context(at),
    guesses: at.clues.map(({ word }) => word),
    marks: at.clues.map(({ marks }) => marks),
    turns: at.clues.length,
    won: at.won,
    over,
    answer: over ? answer : null,
    share: over ? shareText(at) : null,
  };
}

const isOver = ({ won, turnsLeft }) => won || turnsLeft <= 0;

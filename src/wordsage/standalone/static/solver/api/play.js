// A practice game. Its name is its answers in base 32, hidden from a glance and no more.

import { IllegalGuessError, InputError, inRow, quoted } from "../errors.js";
import { context } from "../game/advice.js";
import { shareText } from "../game/share.js";
import { sum } from "../python.js";

const DIGITS = "abcdefghijklmnopqrstuvwxyz234567";

const bitsOf = (numbers, width) =>
  Array.from(numbers, (n) => n.toString(2).padStart(width, 0)).join("");

/** The name of a game whose answers are drawn by weight, and differ while the words last. */
export function deal({ guesses, weights, answerIds }, boards) {
  const drawn = [];
  while (drawn.length < boards) {
    const fresh = answerIds.filter((id) => !drawn.includes(id) || drawn.length >= answerIds.length);
    let left = Math.random() * sum(fresh, (id) => weights[id]);
    drawn.push(fresh.find((id) => (left -= weights[id]) < 0) ?? fresh.at(-1));
  }
  const bits = bitsOf(new TextEncoder().encode(drawn.map((id) => guesses[id]).join()), 8);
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

/** The boards after `guesses`, if these are their `answers`. */
export function played(start, guesses, answers) {
  const respond = (at, word) => {
    if (isOver(at)) throw new IllegalGuessError(`${quoted(word)} comes after the end of the game`);
    return at.play(word, at.positions.map((each, i) => each.marks(word, answers[i])).join());
  };
  return guesses.reduce((at, word, i) => inRow(i + 1, () => respond(at, word)), start);
}

export function gameJson(boards, answers) {
  const [{ positions, guesses, many, won }, over] = [boards, isOver(boards)];
  const marks = guesses.map((_, row) => positions.map(({ clues }) => clues[row]?.marks ?? ""));
  return {
    ...{ ...context(boards), guesses, marks: many ? marks : marks.flat() },
    ...{ turns: guesses.length, won, over, ...(many && { boards: positions.length }) },
    answer: over ? answers.join() : null,
    share: over ? (many ? tally(boards) : shareText(positions[0])) : null,
  };
}

/** Several boards are too wide for a grid, and give the guess that solved each. */
function tally({ positions, guesses, won, rules }) {
  const turns = positions.map((at) => (at.won ? at.clues.length : "X")).join(" ");
  const score = `${won ? guesses.length : "X"}/${rules.max_guesses}`;
  return `wordsage, ${positions.length} boards ${score}\n${turns}`;
}

const isOver = ({ won, turnsLeft }) => won || turnsLeft <= 0;

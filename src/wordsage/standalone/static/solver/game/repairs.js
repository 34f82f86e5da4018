// What to do when the clues fit no listed answer: widen the list, or find the slip.

import { ACCENT_HINTS, FAR_LIKELIER, OBSCURE_SHARE } from "../../data/constants.js";
import { WordsageError } from "../errors.js";
import { byCodePoint, greatest, sum } from "../python.js";
import { GREY, YELLOW, encode, isWin } from "./marks.js";
import { Position } from "./position.js";
import { objection } from "./rules.js";

/** `position` with a candidate, widened if need be. An error has these further `details`. */
export function playable(position, details = { board: 1 }) {
  if (position.remaining) return position;
  const wide = position.using(position.lexicon.wide);
  if (wide.remaining) return wide;
  const found = repairs(position);
  const shown = ({ row, marks }) => `row ${row} as ${position.clues[row - 1].word}:${marks}`;
  const options = found.slice(0, 3).map(shown).join(", or ");
  const accents = accentHint(position);
  const causes = [accents, options && `Did the game show ${options}?`].filter(Boolean).join(" ");
  const message = `no accepted word fits these clues${causes && `. ${causes}`}`;
  throw new WordsageError(message, { ...details, repairs: found, accents });
}

/** What to say if no listed answer fits, but one does when accents are marked the other way. */
export function accentHint(position) {
  const { lexicon } = position;
  if ((position.remaining && !lexicon.widened) || !lexicon.accented) return null;
  const fits = position.using(lexicon.accentedOtherwise).remaining;
  return fits ? ACCENT_HINTS[Number(lexicon.spelling.foldAccents)] : null;
}

/** The slips whose mending makes the last guess legal, which the real game took after all. */
export function repairsOfBreach(position) {
  const { lexicon, rules, clues } = position;
  const objects = (clue) => objection(lexicon, rules, clues.at(-1).word, clue);
  const atOdds = clues.slice(0, -1).flatMap((clue, i) => (objects(clue) ? [i + 1] : []));
  return atOdds.length === 1 ? repairs(position).filter(({ row }) => row === atOdds[0]) : [];
}

/** Repairs worth offering although words do fit, because those words are all obscure. */
export function suspectedSlips(position, boards) {
  const { lexicon } = position;
  if (!position.clues.length || position.won) return [];
  if (!lexicon.widened && !isObscure(greatest(position.idWeights), lexicon, boards)) return [];
  return repairs(position, FAR_LIKELIER * sum(position.using(lexicon.wide).idWeights));
}

/** Whether the words no heavier than this hold only the obscure share of the weight. */
function isObscure(weight, { weights }, boards) {
  const lighter = sum(weights, (each) => (each <= weight ? each : 0));
  return lighter < (OBSCURE_SHARE / boards) * sum(weights);
}

/** Every single slip whose mending lets words of `leastWeight` fit, likeliest first. */
function repairs(position, leastWeight = 0) {
  const { lexicon, rules, clues } = position;
  const everything = new Position(lexicon.wide, rules);
  const [codes, given] = [clues.map(({ word }) => everything.idCodes(word)), clues.map(codeIn)];
  const misfits = everything.ids.map((id) =>
    sum(codes.keys(), (row) => codes[row][id] !== given[row]),
  );
  const found = clues.flatMap(({ word, marks }, row) => {
    const fitsOtherRows = (id) => misfits[id] === Number(codes[row][id] !== given[row]);
    const open = everything.ids.filter(fitsOtherRows);
    return [...slips(lexicon.key(word), marks)].flatMap((mended) => {
      const code = encode(mended);
      const fits = open.filter((id) => codes[row][id] === code);
      if (!fits.length || !allowsLaterGuesses(position, row, mended)) return [];
      const weight = sum(fits, (id) => lexicon.wide.weights[id]);
      return [{ weight, row: row + 1, marks: mended, remaining: fits.length }];
    });
  });
  return found
    .filter(({ weight }) => weight >= leastWeight)
    .sort((a, b) => b.weight - a.weight || a.row - b.row || byCodePoint(a.marks, b.marks))
    .map(({ row, marks, remaining }) => ({ row, marks, remaining }));
}

const codeIn = ({ marks }) => encode(marks);

/** Whether the game would have taken the rows below, had this row shown `marks`. */
function allowsLaterGuesses({ lexicon, rules, clues }, row, marks) {
  const mended = { word: clues[row].word, marks };
  const refused = ({ word }) => isWin(marks) || objection(lexicon, rules, word, mended);
  return !clues.slice(row + 1).some(refused);
}

/** The marks with one tile changed, or with a yellow moved to another copy of its letter. */
function* slips(word, marks) {
  const tiles = [...marks];
  for (const [i, shown] of tiles.entries()) {
    for (const other of "012".replace(shown, "")) yield tiles.with(i, other).join("");
    for (const j of tiles.keys()) {
      const movable = word[i] === word[j] && shown === GREY && tiles[j] === YELLOW;
      if (movable) yield tiles.with(i, YELLOW).with(j, GREY).join("");
    }
  }
}

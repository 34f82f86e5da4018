// Words from known letters.

import { BLANKS, MAX_CHARACTERS } from "../../data/constants.js";
import { InputError, quoted } from "../errors.js";
import { SPACE, count, size } from "../python.js";

const GAP = new RegExp(`^[${SPACE}]+$|^,$`, "u");
const ENTRY = new RegExp(`[^${SPACE},]+`, "gu");

/** The ids of the accepted words that fit, likeliest first. */
export function fitting(lexicon, { pattern = "", has = "", without = "", not_at = [] }) {
  const { alphabet, letters, length, weights } = lexicon;
  const placed = pattern ? lettersIn(lexicon, pattern, BLANKS) : Array(length).fill(BLANKS[0]);
  if (placed.length !== length) {
    throw new InputError(
      `the pattern ${quoted(pattern)} has ${placed.length} places, and words have ` +
        `${length} letters: write . for each unknown one`,
    );
  }
  const greens = placed.map((c, place) => [c, place]).filter(([c]) => !BLANKS.includes(c));
  const yellows = not_at.flatMap((text) => misplaced(lexicon, text));
  const [inPlace, elsewhere] = [greens, yellows].map((tiles) => tiles.map(([letter]) => letter));
  const held = lettersIn(lexicon, has);
  const fewest = (c) => Math.max(count(inPlace, c), count(held, c), elsewhere.includes(c));
  const tiles = (c) => new Set([...greens, ...yellows].flatMap(([l, at]) => (l === c ? at : [])));

  let ids = lexicon.allIds;
  const keep = (letter, fits) => {
    const code = alphabet.indexOf(letter);
    ids = ids.filter((id) => fits(id, code));
  };
  for (const [c, place] of greens) keep(c, (id, code) => letters[id * length + place] === code);
  for (const [c, place] of yellows) keep(c, (id, code) => letters[id * length + place] !== code);
  const capped = lettersIn(lexicon, without);
  for (const c of new Set([...held, ...elsewhere, ...capped])) {
    const low = fewest(c);
    const high = capped.includes(c) ? Math.max(low, tiles(c).size) : length;
    keep(c, (id, code) => lexicon.copies(id, code) >= low && lexicon.copies(id, code) <= high);
  }
  return [...ids].sort((a, b) => weights[b] - weights[a]);
}

function lettersIn({ spelling, alphabet, label }, text, blanks = "") {
  if (size(text) > MAX_CHARACTERS) {
    throw new InputError(`${quoted(text)} is too long: the limit is ${MAX_CHARACTERS} characters`);
  }
  // A phone's keyboard turns three full stops into an ellipsis.
  const found = spelling.split(spelling.key(spelling.normalise(text.replaceAll("…", "..."))));
  const letters = found.filter((c) => alphabet.includes(c) || !GAP.test(c));
  const strange = letters.find((c) => !alphabet.includes(c) && !blanks.includes(c));
  if (strange)
    throw new InputError(`${quoted(strange)} in ${quoted(text)} is no letter of ${label}`);
  return letters;
}

/** The letters and places, from 0, of text such as `r2` or `r2,e5`. */
function misplaced(lexicon, text) {
  return (text.match(ENTRY) ?? []).map((entry) => {
    const [letter, ...digits] = lexicon.spelling.split(lexicon.spelling.normalise(entry));
    const place = /^\d\d?$/.test(digits.join("")) && Number(digits.join(""));
    if (place >= 1 && place <= lexicon.length) return [lettersIn(lexicon, letter)[0], place - 1];
    throw new InputError(
      `${quoted(entry)} is not a letter and a place from 1 to ${lexicon.length}, as in r2`,
    );
  });
}

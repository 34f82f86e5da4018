// Read the board in a screenshot. The twins are api/read.py and engine/screenshot/reader.py.

import {
  CONVERT_HEIC,
  CUT_OFF,
  HEIC_START,
  MAX_PIXELS,
  NO_BOARD,
  SEVERAL_BOARDS,
} from "../../data/constants.js";
import { WordsageError } from "../errors.js";
import { sum } from "../python.js";

const LATIN = [..."abcdefghijklmnopqrstuvwxyz"];
const NAME = "the image";

export async function read(body, lexicon, run) {
  const { letters, length, allIds } = lexicon;
  const shapes = Uint8Array.from(lexicon.alphabet, shapeOf);
  if (2 * sum(allIds, (id) => shapes[letters[id * length]] < LATIN.length) < allIds.length) {
    throw new WordsageError(`only Latin letters can be read from ${NAME}: type the rows instead`);
  }
  const image = new Blob([body ?? ""]);
  const board = await run({
    name: "read",
    image,
    mostPixels: MAX_PIXELS,
    words: { letters, length, shapes },
  });
  const failure = failureOf(board, length);
  if (failure) throw new WordsageError(failure);
  const words = board.rows.map(
    ({ word, tiles }) => lexicon.guesses[word] ?? tiles.map(({ letter }) => LATIN[letter]).join(""),
  );
  const clues = board.rows.map(
    ({ tiles }, i) => `${words[i]}:${tiles.map(({ mark }) => mark).join("")}`,
  );
  const doubted = ({ letterDoubt, colourDoubt }) => letterDoubt || colourDoubt;
  const doubts = board.rows.flatMap(({ tiles }, row) =>
    tiles.flatMap((each, place) => (doubted(each) ? { row: row + 1, tile: place + 1 } : [])),
  );
  if (doubts.length) {
    const [{ row, tile }, ...others] = doubts;
    const kind = board.rows[row - 1].tiles[tile - 1].letterDoubt ? "letter" : "colour";
    const more = others.length ? ` (and ${others.length} more)` : "";
    throw new WordsageError(
      `cannot be sure of the ${kind} in row ${row}, tile ${tile}${more} of ${NAME}: ` +
        `check the likeliest rows, ${clues.join(" ")}, and type them instead`,
      { clues, doubts },
    );
  }
  return { image: NAME, clues, unlisted: words.filter((word) => !lexicon.has(word)) };
}

/** A letter's place in A to Z once its accents are off, or 26 if it has none. */
function shapeOf(letter) {
  const place = LATIN.indexOf(letter.normalize("NFD")[0].toUpperCase().toLowerCase());
  return place < 0 ? LATIN.length : place;
}

function failureOf({ unreadable, start, tooLarge, count }, length) {
  if (unreadable && start.search(HEIC_START) === 0) return `${NAME} ${CONVERT_HEIC}`;
  if (unreadable) return `${NAME} is not an image in PNG, JPEG or WebP`;
  if (tooLarge) return `${NAME} is too large: the limit is ${MAX_PIXELS / 1e6} megapixels`;
  if (count === NO_BOARD)
    return `found no board in ${NAME}: it must show a played row, with its letters`;
  if (count === SEVERAL_BOARDS) return `${NAME} shows more than one board: crop it to one`;
  if (count === CUT_OFF) {
    return (
      `the edge of ${NAME} cuts off part of the board: ` +
      "show every played row whole, or type the rows instead"
    );
  }
  if (count > 0) return null;
  return (
    `the board in ${NAME} has ${-count} columns, and this game has ${length}: ` +
    `show the whole board, or give --length ${-count}`
  );
}

// The grid of squares that people share after a game.

import { LONGEST_WORD, MAX_SHARE_CHARACTERS, SQUARES } from "../../data/constants.js";
import { InputError, quoted } from "../errors.js";
import { size, thousands } from "../python.js";
import { isWin } from "./marks.js";
import { expandShortCodes, parseMarks } from "./notation.js";

// Python's \w knows every script. So does its \b, for which look-arounds stand here.
const W = String.raw`\p{L}\p{N}_`;
const FLAG = "🇦-🇿";
const pattern = (flags, ...parts) => new RegExp(parts.join(""), `u${flags}`);

const SQUARE = /[⬜⬛◻◼□■🟥-🟫]/gu;
const LINE_END = /\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]/;
const HEADER = pattern(
  "i",
  String.raw`(?<![${W}])(?:(?<name>word(?:le|sage))|nerdle|primel)`,
  String.raw`(?<label>(?:(?!wordle|nerdle|primel)[^\d\n]){0,20}?)`,
  String.raw`(?:(?<number>\d{1,2}[,.'’\s]\d{3}|\d{1,5})(?<aside>[^\d\n]{1,20}?))?`,
  String.raw`(?:\d{1,4}|x)/\d{1,4}`,
);
const SCORE = pattern("g", String.raw`(?<![${W}/])(\d{1,3}|[xX])/(?!99)(\d{1,3})(?![\d/])(\\?\*)?`);
const LOCAL_DIGIT = /[٠-٩۰-۹０-９०-९]/g;
const PLAIN_LABEL = pattern(
  "i",
  `^(?:[^${W}${FLAG}]|_|(?<![${W}])(?:no|number|puzzle)(?![${W}]))+$`,
);
const TITLED_ASIDE = pattern("", `[A-Z${FLAG}]|\\([${W}]`);
const WORD_BEFORE = pattern("", String.raw`([#@]?[${W}'’]*\p{L}|[${FLAG}]+)(?:-|[^\S\n]*)$`);
const NO_TITLE = /^(?:[#@].*|nyt|(?:ny)?times|my|(?:to|yester)day['’]?s)$/i;
const OTHER_SITE = /wordle[\w-]{0,40}(?:\.[a-z]{2,40}){1,3}/;

/** A header and a row of squares for each clue. A game that is not `over` has no score yet. */
export function shareText({ clues, rules, won, turnsLeft }, number = null, over = true) {
  const title = number === null ? "wordsage" : `Wordle ${thousands(number)}`;
  const score = !over ? "?" : won && turnsLeft >= 0 ? clues.length : "X";
  const star = rules.mode === "normal" ? "" : "*";
  const square = (mark) => String.fromCodePoint(SQUARES[mark.codePointAt(0)]);
  const rows = clues.map(({ marks }) => marks.replace(/./g, square));
  return [`${title} ${score}/${rules.max_guesses}${star}`, "", ...rows].join("\n");
}

/** The `marks` of each row, and from any header its `number`, `maxGuesses` and whether `hard`. */
export function parseShare(pasted, length) {
  if (size(pasted) > MAX_SHARE_CHARACTERS) {
    throw new InputError(
      `share text may have ${thousands(MAX_SHARE_CHARACTERS)} characters at most`,
    );
  }
  const digit = (d) => (d.charCodeAt(0) - (/[०-९]/.test(d) ? 6 : 0)) % 16;
  const plain = pasted.replace(LOCAL_DIGIT, digit).replace(/[\u200e\u200f\u061c]/g, "");
  const text = expandShortCodes(plain.replaceAll("٬", ","));
  const grids = gridsIn(text);
  if (!grids.length) throw new InputError(`the share text ${quoted(text)} has no rows of squares`);
  const rowsOf = ({ lines }) => lines.flatMap((line) => rowsIn(line, length));
  // Wordle's own grid comes before other games', and theirs before squares with no header.
  const named = grids.filter(({ above }) => HEADER.test(above));
  const scored = grids.filter(({ above }) => above.match(SCORE));
  const headed = named.length ? named : scored;
  const fitting = headed.filter(({ lines }) => !lines.some((x) => x.match(SQUARE).length % length));
  if (fitting.length > 1)
    throw new InputError(`the share text holds ${fitting.length} games: paste one`);
  if (!scored.length) return { marks: grids.flatMap(rowsOf), number: null };
  const grid = fitting[0] ?? headed[0];
  const [marks, scores] = [rowsOf(grid), [...grid.above.matchAll(SCORE)]];
  const score = scores.findLast((each) => agrees(each, marks));
  const line = grid.above.slice(grid.above.lastIndexOf("\n", (score ?? scores.at(-1))?.index) + 1);
  const header = HEADER.exec(line);
  if (!score && !(header && scores.length)) return { marks, number: null };
  if (!score) {
    const ending = isWin(marks.at(-1)) ? "ends in a win" : "does not end in a win";
    const said = scores.at(-1).slice(1, 3).join("/").toUpperCase();
    throw new InputError(
      `the share text says ${said}, but its grid has ${marks.length} rows and ${ending}`,
    );
  }
  const { name, number } = header?.groups ?? {};
  const counts = name && number && countsTheRealDays(header, text);
  const puzzle = counts ? Number(number.replace(/\D/g, "")) : null;
  return { marks, number: puzzle, maxGuesses: Number(score[2]), hard: Boolean(score[3]) };
}

/** Each run of `lines` with squares, and the text `above` it. Blank lines end no run. */
function gridsIn(text) {
  const grids = [{ above: "", lines: [] }];
  for (const line of text.split(LINE_END)) {
    const squares = line.match(SQUARE)?.length ?? 0;
    const before = squares ? line.slice(0, line.search(SQUARE)) : line;
    if (grids.at(-1).lines.length && (before.match(SCORE) || (before.trim() && !squares)))
      grids.push({ above: "", lines: [] });
    const grid = grids.at(-1);
    // A line of talk may have a square as an ornament.
    if (squares > (grid.lines.length ? 0 : 1)) {
      if (grid.lines.push(line) === 1) grid.above += before;
    } else if (!grid.lines.length) grid.above += `${line}\n`;
  }
  return grids.filter(({ lines }) => lines.length);
}

/** Other games borrow the name, and count their own days: Not Wordle 22, Wordle (ES) #22. */
function countsTheRealDays({ index, input, groups: { name, label, aside } }, text) {
  const found = WORD_BEFORE.exec([...input.slice(0, index)].slice(-LONGEST_WORD).join(""));
  const before = found && !NO_TITLE.test(found[1]) ? found[1] : "";
  // A word in small letters before a capital W is talk. Any other may be part of a game's name.
  const small = before === before.toLowerCase() && before !== before.toUpperCase();
  const talk = small && /^W[a-z]+$/.test(name) && before !== "not";
  const plain = PLAIN_LABEL.test(label) && !TITLED_ASIDE.test(aside);
  return plain && !OTHER_SITE.test(text) && (!before || talk);
}

/** The rows on one line: several, where pasting has lost the line ends. */
function rowsIn(line, length) {
  const squares = line.match(SQUARE) ?? [];
  if (squares.length % length) {
    throw new InputError(
      `${quoted(line)} has ${squares.length} squares, and a row needs ${length}`,
    );
  }
  const row = (_, i) => parseMarks(squares.slice(i * length, (i + 1) * length).join(""));
  return Array.from({ length: squares.length / length }, row);
}

/** A grid that was cut short in pasting disagrees with its header. */
function agrees([, score, cap], rows) {
  const won = isWin(rows.at(-1));
  if (/x/i.test(score)) return !won || rows.length > Number(cap);
  return won && rows.length === Number(score) && rows.length <= Number(cap);
}

// Review a game, from its words, its clues or its share text.

import { OWN_WORDS } from "../../data/constants.js";
import { dayOf, lossNote, missedAnswer } from "../companion/days.js";
import { reviewJson } from "../companion/review.js";
import { reviewPosition } from "../companion/reviewer.js";
import { InputError } from "../errors.js";
import { isWin } from "../game/marks.js";
import { parseMarks, splitClue } from "../game/notation.js";
import { parseShare } from "../game/share.js";
import { strip } from "../python.js";
import { asDay, dayText } from "../words/calendar.js";
import { isDaily } from "../words/lexicons.js";

/** A share's header sets the day, the mode and the cap, unless the `options` for `boardFor` do. */
export async function review(played, game, options, boardFor, strategy) {
  let { answer, share, any_word, practice } = game;
  if (!played.length) {
    throw new InputError("there is nothing to review: give the words that were guessed");
  }
  const { lexicon, rules } = await boardFor(options);
  const shared = share ? parseShare(share, lexicon.length) : { number: null };
  let rows = played.map((text) =>
    lexicon.has(text) || !/[:=]/.test(text) ? [text, ""] : splitClue(text),
  );
  if (shared.marks) rows = withSharedMarks(rows, shared.marks, answer);
  const settled = { ...impliedOptions(shared, lexicon), ...options };
  let [day, note] = [lexicon.day, null];
  if (isDaily(lexicon) && options.lexicon !== OWN_WORDS && !practice) {
    const cap = settled.max_guesses ?? rules.max_guesses;
    [answer, day, note] = await dailyOutcome(rows, answer, cap, settled);
    settled.date = dayText(day);
  }
  answer ||= lastGuessIfWon(rows);
  let board = await boardFor(settled);
  if (any_word) {
    board = board.using(
      board.lexicon.accepting([...rows.map(([word]) => word), ...(answer ? [answer] : [])]),
    );
  }
  const clues = rows.map(([word, marks]) => [word, marks || board.marks(word, answer ?? "")]);
  const position = clues.reduce((at, clue) => at.play(...clue), board);
  const found = await reviewPosition(position, strategy, answer, day);
  return reviewJson({ ...found, notes: [note, ...found.notes].filter(Boolean) }, shared.number);
}

/** Words with no marks are taken to end in a win. */
function lastGuessIfWon(rows) {
  const won = rows.some(([, marks]) => !marks) || isWin(parseMarks(rows.at(-1)[1]));
  return won ? rows.at(-1)[0] : undefined;
}

/** The answer if it is known, the day of the game, and what a person should be told of them. */
async function dailyOutcome(rows, given, cap, options) {
  const [day, chosen] = [asDay(options.date), "date" in options];
  const words = rows.map(([word]) => strip(word).toLowerCase());
  const mayBeLost = !given && rows.every(([, marks]) => !marks) && rows.length >= cap;
  const missed = mayBeLost && (await missedAnswer(words, day, chosen));
  if (missed) return [missed, day, lossNote(missed, words.at(-1), day)];
  const answer = given || lastGuessIfWon(rows);
  return [answer, ...(answer ? await dayOf(strip(answer).toLowerCase(), day, chosen) : [day])];
}

function impliedOptions({ hard, maxGuesses, number }, lexicon) {
  return {
    ...(hard && { mode: "hard" }),
    ...(maxGuesses && { max_guesses: maxGuesses }),
    ...(number !== null && isDaily(lexicon) && { date: dayText(number) }),
  };
}

function withSharedMarks(rows, marks, answer) {
  const words = rows.map(([word]) => word);
  if (answer && words.length === marks.length - 1 && isWin(marks.at(-1))) words.push(answer);
  if (words.length === marks.length) return words.map((word, row) => [word, marks[row]]);
  throw new InputError(`the share text has ${marks.length} rows, for ${words.length} guesses`);
}

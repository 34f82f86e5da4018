// Review: what each guess was worth. The store has the form's text, and the query that was `asked`.
// That holds a `lexicon` and `mode` only for a game that came with its own, `practice` for one
// that does not belong in the record, `saved` for the name of one that is there, and `lost` once
// the player has said so.

import { isWin, parseClue, squares } from "../clues.js";
import { button, h } from "../dom.js";
import { capitals, isDay, spelled, today } from "../format.js";
import { bookmarkletCard } from "../parts/bookmarklet.js";
import { notify } from "../parts/notice.js";
import { action, card, field, folded, note, primary, problem, question } from "../parts/pieces.js";
import { results } from "../parts/stage.js";
import { pickFile } from "../parts/transfer.js";
import { query, reply, steady } from "../questions.js";
import { tilesOf } from "../spelling.js";
import { chosen, easierMode, lend } from "../state/game.js";
import { BLANK, act, state } from "../state/store.js";
import { report } from "./review/report.js";
import { saveButton } from "./review/saving.js";
import { readScreenshot } from "./solve/screenshot.js";

const EXAMPLE = { guess: ["parse", "clint", "minor", "robin"], lexicon: "original" };
const EXTRAS = ["answer", "share", "date"];
const OTHERS = ["lexicon", "mode", "any_word", "with_history", "practice", "saved", "lost"];
const SQUARES = /[⬜⬛🟥-🟫]|_square:/u;
const SCORE = /[\dx]\/\d+(\\?\*)?/i;

export const ownRules = true;

export function draw(game) {
  const asked = askedIn(state.review.asked);
  const unsure = mayBeLost(asked, game);
  const review = asked.guess.length > 0 && !unsure && reviewOf(asked);
  const shown = review !== false && steady(`review ${state.review.asked}`, review);
  const admit = review?.error && mayAdmit(review, asked, game) && admitButton();
  const unstarred = shown?.rules?.mode === "hard" && starIn(asked.share) === false;
  const noted = (saved) => ({ review: { asked: String(query({ ...asked, saved })) } });
  const save = shown?.over && !asked.practice && saveButton(shown, asked, noted);
  // Whatever answers the form is at the top, where a phone scrolls to.
  return [
    results(
      Boolean(shown) && !review,
      unsure && wasItWon(asked),
      review === null && !shown && note("Reviewing…"),
      review?.error && problem(review, admit, modeButton(easierMode(review))),
      unstarred && question("This share text has no star for hard mode.", modeButton("normal")),
      shown && report(shown, asked.practice, action("Review another", startAfresh), save),
    ),
    h(
      "div.stack.entry-form",
      form(shown ? "Change this game" : "How did you play?", asked, game),
      !shown && introduction(game),
      bookmarkletCard(game),
    ),
  ];
}

function reviewOf(asked) {
  const review = reply("review", questionOf(asked));
  const day = asked.date || (asked.share && review?.date);
  return isDay(day) && day > today() ? { error: `${spelled(day)} has not come yet` } : review;
}

export const receive = (file) => readScreenshot(file, (clues) => reviewClues(clues));

export function link({ lexicon, mode }) {
  const question = questionOf(askedIn(state.review.asked));
  const rules = { lexicon: question.lexicon || lexicon, mode: question.mode || mode };
  return question.guess.length > 0 && { ...question, ...rules };
}

/** Share text may come with no guesses, and then waits in the form for them. */
export function opened(params) {
  const asked = { ...askedIn(params), saved: "" };
  if (!asked.guess.length) return asked.share && { share: asked.share };
  const marked = asked.guess.every((text) => /^[\p{L}\p{M}]+:[012]+$/u.test(text));
  return filled(marked && !asked.share ? { ...asked, ...unmarked(asked.guess) } : asked);
}

/** Shows the review of a game that another view has. */
export function reviewGame(asked) {
  act("opening the review", { review: filled(asked) });
  location.hash = "review";
  scrollTo(0, 0);
}

/** As `reviewGame`, for rows with their marks. */
export function reviewClues(clues, extras) {
  reviewGame({ with_history: state.settings.withHistory, ...unmarked(clues), ...extras });
}

/** The form gets words and squares, and no digits. */
function unmarked(clues) {
  const rows = clues.map(parseClue).map(({ word, marks }) => ({ word, marks: marks[0] }));
  const guess = rows.map(({ word }) => word);
  const share = rows.map(({ marks }) => squares(marks)).join("\n");
  return isWin(rows.at(-1).marks) ? { guess, answer: guess.at(-1), share: "" } : { guess, share };
}

const wordsIn = (text) => text.split(/[\s,;]+/).filter(Boolean);

function askedIn(text) {
  const params = new URLSearchParams(text);
  const single = [...EXTRAS, ...OTHERS].map((name) => [name, params.get(name) ?? ""]);
  return { guess: params.getAll("guess"), ...Object.fromEntries(single) };
}

const filled = (asked) => ({
  guesses: asked.guess.join(" "),
  ...Object.fromEntries(EXTRAS.map((name) => [name, asked[name] ?? ""])),
  asked: String(query(asked)),
});

/** Whether the header of share text has hard mode's star, or null if there is no header. */
function starIn(share) {
  const header = SCORE.exec(share);
  return header && Boolean(header[1]);
}

function questionOf({ saved, lost, ...asked }) {
  const { lexicon, mode } = chosen();
  const implied = starIn(asked.share) && mode !== "strict" ? "hard" : mode;
  const practice = Boolean(asked.practice);
  return { ...asked, lexicon: asked.lexicon || lexicon, mode: asked.mode || implied, practice };
}

function ask(label, changes, fields) {
  const asked = String(query({ ...askedIn(state.review.asked), ...changes }));
  act(label, { review: { ...fields, asked } });
}

const startAfresh = () => act("the new review", { review: BLANK.review, ...lend({}) });

const modeButton = (mode) =>
  mode && primary(`Review in ${mode} mode`, () => ask("the mode", { mode }));

/** With every turn used and no colours given, nothing tells a win from a loss. */
const mayBeLost = ({ guess, answer, share }, { cap }) =>
  guess.length >= cap && !answer && !share && !/[:=]/.test(guess.at(-1));

function wasItWon({ guess, lost }) {
  if (lost) return question("Type the answer, then press Review.");
  const answer = guess.at(-1);
  const askForAnswer = () => {
    ask("the loss", { lost: true });
    document.querySelector("[name=answer]").focus();
  };
  return question(
    `Was ${capitals(answer)} the answer?`,
    primary("Yes, I won", () => ask("the answer", { answer }, { answer })),
    action("No, I lost", askForAnswer),
  );
}

const mayAdmit = ({ unlisted }, { guess, answer, any_word }, { length }) =>
  unlisted &&
  !any_word &&
  [...guess, answer].every((text) => !text || tilesOf(parseClue(text).word).length === length);

const admitButton = () =>
  action("The game took it", () => ask("accepting the word", { any_word: true }));

function form(title, asked, game) {
  const control = (name, attributes) => ({
    name,
    value: state.review[name],
    oninput: ({ target }) => write(name, target.value),
    ...attributes,
  });
  const guesses = control("guesses", {
    rows: 2,
    required: true,
    placeholder: "crane moist pilot",
    enterkeyhint: "go",
    onkeydown(event) {
      if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
    },
    onpaste: divertSquares,
  });
  const { share, date } = state.review;
  const waiting = share && !state.review.guesses;
  const more = folded(
    "Share text, or another day",
    field("textarea", "Share text", "the squares", control("share", { rows: 3 })),
    field("input", "Day played", "if not today", control("date", { type: "date", max: today() })),
  );
  more.open = Boolean(share || date);
  return h(
    "form.card",
    { onsubmit: submit },
    h("h2", title),
    waiting && note("Share text has colours but no words. Type your guesses to go with it."),
    field("textarea", "Your guesses", "in order", guesses),
    field("input", "Answer", "if not your last guess", control("answer")),
    more,
    (asked.lexicon || game.lexicon) === "nyt" && historySwitch(asked),
    h(
      "div.actions.even",
      action("Use a screenshot", () => pickFile("image/*", receive)),
      h("button.button.primary", "Review"),
    ),
  );
}

/** A game that is on show keeps the way in which it was judged. The next one follows the setting. */
function historySwitch({ guess, with_history }) {
  const checked = guess.length ? Boolean(with_history) : state.settings.withHistory;
  const flip = () => {
    const asked = String(query({ ...askedIn(state.review.asked), with_history: !checked }));
    act("the switch", { settings: { withHistory: !checked }, review: { asked } });
  };
  const attributes = { role: "switch", "aria-checked": String(checked) };
  return button("switch", "Judge me as knowing the past answers", flip, attributes);
}

/** Whether `text` is the game that was asked about: it ends as that did, or one guess differs. */
function tellsSameGame(text, { guess, practice }) {
  const [words, before] = [text, guess.join(" ")].map((each) => wordsIn(each.toLowerCase()));
  const standing = before.filter((word) => words.includes(word)).length;
  const corrected = standing >= Math.max(1, before.length - 1) && words.length <= before.length;
  return practice !== "example" && standing > 0 && (corrected || words.at(-1) === before.at(-1));
}

/** Of what was given with the game that was asked about, what holds for the guesses in `text`. */
function extrasFor(text, asked) {
  if (!tellsSameGame(text, asked)) return {};
  const [answer, last] = [asked.answer.toLowerCase(), asked.guess.at(-1).toLowerCase()];
  const outdated = answer === last && wordsIn(text.toLowerCase()).at(-1) !== last;
  return { ...asked, answer: outdated ? "" : asked.answer };
}

/** The other fields follow the guesses, unless the person has changed them too. */
function write(name, text) {
  const { review } = state;
  const changes = { [name]: text };
  const asked = askedIn(review.asked);
  const [was, now] = [extrasFor(review.guesses, asked), extrasFor(text, asked)];
  for (const key of name === "guesses" ? EXTRAS : [])
    if (review[key].trim() === (was[key] ?? "")) changes[key] = now[key] ?? "";
  const label = text.length < review[name].length ? "deleting" : "typing";
  act(label, { review: changes }, { merge: true });
}

function divertSquares(event) {
  const text = event.clipboardData.getData("text");
  if (!SQUARES.test(text)) return;
  event.preventDefault();
  write("share", text);
  notify("That is share text, and has gone to its own field.");
}

function submit(event) {
  event.preventDefault();
  const before = askedIn(state.review.asked);
  const guess = wordsIn(state.review.guesses);
  const extras = Object.fromEntries(EXTRAS.map((name) => [name, state.review[name].trim()]));
  const same = tellsSameGame(state.review.guesses, before);
  const kept = same ? before : { with_history: state.settings.withHistory };
  const asked = String(query({ ...kept, guess, ...extras }));
  act("the review", { review: { asked } });
  document.activeElement.blur();
  scrollTo(0, 0);
}

function introduction({ lexicons }) {
  const asked = String(query({ ...EXAMPLE, mode: "normal", practice: "example" }));
  const example = () => act("the example", { review: { asked } });
  return card(
    "Skill or luck?",
    null,
    note("Give a finished game, won or lost. Each guess gets a verdict, and a better word if any."),
    lexicons.includes(EXAMPLE.lexicon) && button("more", "See an example", example),
  );
}

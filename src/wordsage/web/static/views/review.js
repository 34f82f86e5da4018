// Review: what each guess was worth. The store has the form's text, and the query that was `asked`.
// That holds a `lexicon` and `mode` only for a game that came with its own, `practice` for one
// that does not belong in the record, and `lost` once the player has said so.

import { isWin, parseClue, squares } from "../clues.js";
import { button, h } from "../dom.js";
import { capitals } from "../format.js";
import { notify } from "../parts/notice.js";
import { action, card, field, folded, note, primary, problem } from "../parts/pieces.js";
import { results } from "../parts/stage.js";
import { pickFile, readScreenshot } from "../parts/transfer.js";
import { query, reply, steady } from "../questions.js";
import { tilesOf } from "../spelling.js";
import { chosen } from "../state/game.js";
import { BLANK, act, state } from "../state/store.js";
import { report } from "./review/report.js";

const EXAMPLE = {
  guess: ["parse", "clint", "minor", "robin"],
  lexicon: "original",
  mode: "normal",
  practice: true,
};
const EXTRAS = ["answer", "share", "date"];
const SQUARES = /[⬜⬛🟥-🟫]|_square:/u;
const HARD_MODE_STAR = /\/\d+\\?\*/;

/** The query that the solver last found fault with: a change to its guesses is a repair. */
let refused = null;

export const ownRules = true;

export function draw(game) {
  const asked = askedIn(state.review.asked);
  const unsure = mayBeLost(asked, game);
  const review = asked.guess.length > 0 && !unsure && reply("review", questionOf(asked));
  const shown = review !== false && steady(`review ${state.review.asked}`, review);
  const fault = review?.error && problem(review, mayAdmit(review, asked, game) && admitButton());
  refused = review?.error && !review.outage ? state.review.asked : null;
  const stale = Boolean(shown) && !review;
  // Whatever answers the form is at the top, where a phone scrolls to.
  return [
    results(
      stale,
      unsure && wasItWon(asked),
      review === null && !shown && note("Reviewing…"),
      fault,
      shown && report(shown, { practice: asked.practice, startAfresh }),
    ),
    h(
      "div.stack.entry-form",
      form(shown ? "Change this game" : "How did you play?", asked, game),
      !shown && introduction(game),
    ),
  ];
}

export const receive = (file) => readScreenshot(file, (clues) => reviewClues(clues));

export function link({ lexicon, mode }) {
  const question = questionOf(askedIn(state.review.asked));
  const rules = { lexicon: question.lexicon || lexicon, mode: question.mode || mode };
  return question.guess.length > 0 && { ...question, ...rules };
}

export const opened = (params) => params.has("guess") && filled(askedIn(params));

/** Shows the review of a game that another view has. */
export function reviewGame(asked) {
  act("opening the review", { review: filled(asked) });
  location.hash = "review";
  scrollTo(0, 0);
}

/** As `reviewGame`, for rows with their marks. The form gets words and squares, and no digits. */
export function reviewClues(clues, extras) {
  const rows = clues.map(parseClue).map(({ word, marks }) => ({ word, marks: marks[0] }));
  const guess = rows.map(({ word }) => word);
  const known = isWin(rows.at(-1).marks)
    ? { answer: guess.at(-1) }
    : { share: rows.map(({ marks }) => squares(marks)).join("\n") };
  reviewGame({ guess, with_history: state.settings.withHistory, ...known, ...extras });
}

const wordsIn = (text) => text.split(/[\s,;]+/).filter(Boolean);

function askedIn(text) {
  const params = new URLSearchParams(text);
  const names = [...EXTRAS, "lexicon", "mode", "any_word", "with_history", "practice", "lost"];
  const single = names.map((name) => [name, params.get(name) ?? ""]);
  return { guess: params.getAll("guess"), ...Object.fromEntries(single) };
}

const filled = (asked) => ({
  guesses: asked.guess.join(" "),
  ...Object.fromEntries(EXTRAS.map((name) => [name, asked[name] ?? ""])),
  asked: String(query(asked)),
});

function questionOf({ practice, lost, ...asked }) {
  const mode = asked.mode || chosen().mode;
  const starred = HARD_MODE_STAR.test(asked.share) && mode !== "strict";
  return { ...asked, lexicon: asked.lexicon || chosen().lexicon, mode: starred ? "hard" : mode };
}

function ask(label, changes, fields) {
  const asked = String(query({ ...askedIn(state.review.asked), ...changes }));
  act(label, { review: { ...fields, asked } });
}

const startAfresh = () => act("the new review", { review: BLANK.review });

/** With every turn used and no colours given, nothing tells a win from a loss. */
const mayBeLost = ({ guess, answer, share }, { cap }) =>
  guess.length >= cap && !answer && !share && !/[:=]/.test(guess.at(-1));

function wasItWon({ guess, lost }) {
  if (lost)
    return h("div.problem.gentle", h("p", { role: "alert" }, "Type the answer, then press Review."));
  const answer = guess.at(-1);
  const askForAnswer = () => {
    ask("the loss", { lost: true });
    document.querySelector("[name=answer]").focus();
  };
  return h(
    "div.problem.gentle",
    h("p", { role: "alert" }, `Was ${capitals(answer)} the answer?`),
    h(
      "div.actions",
      primary("Yes, I won", () => ask("the answer", { answer }, { answer })),
      action("No, I lost", askForAnswer),
    ),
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
  const more = folded(
    "Share text, or another day",
    field("textarea", "Share text", "the squares", control("share", { rows: 3 })),
    field("input", "Day played", "if not today", control("date", { type: "date" })),
  );
  more.open = Boolean(share || date);
  return h(
    "form.card",
    { onsubmit: submit },
    h("h2", title),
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

/** Whether `text` still ends as the game did, or else is a lost game with one guess corrected. */
function tellsSameGame(text, { guess, answer, share }) {
  const last = guess.at(-1);
  const maybeLost = answer ? answer.toLowerCase() !== last.toLowerCase() : Boolean(share);
  const standing = guess.filter((word) => text.includes(word)).length;
  return wordsIn(text).at(-1) === last || (maybeLost && standing >= Math.max(2, guess.length - 1));
}

/** Once the guesses are another game's, what was given for the old one goes. */
function write(name, text) {
  const { review } = state;
  const asked = askedIn(review.asked);
  const another =
    name === "guesses" &&
    asked.guess.length > 0 &&
    tellsSameGame(review.guesses, asked) &&
    !tellsSameGame(text, asked) &&
    refused !== review.asked;
  const leftOver = EXTRAS.filter((key) => another && review[key].trim() === asked[key]);
  const changes = { ...Object.fromEntries(leftOver.map((key) => [key, ""])), [name]: text };
  const label = text.length < review[name].length ? "deleting" : "typing";
  act(label, { review: changes }, { merge: true });
}

function divertSquares(event) {
  const text = event.clipboardData.getData("text");
  if (!SQUARES.test(text)) return;
  event.preventDefault();
  write("share", text);
  notify("That is share text, and has gone to its own field. Now type your guesses.");
}

function submit(event) {
  event.preventDefault();
  const before = askedIn(state.review.asked);
  const guess = wordsIn(state.review.guesses);
  const extras = Object.fromEntries(EXTRAS.map((name) => [name, state.review[name].trim()]));
  const same = String(guess) === String(before.guess);
  const kept = same ? before : { with_history: state.settings.withHistory };
  const asked = String(query({ ...kept, guess, ...extras }));
  act("the review", { review: { asked } });
  document.activeElement.blur();
  scrollTo(0, 0);
}

function introduction({ lexicons }) {
  const example = () => act("the example", { review: { asked: String(query(EXAMPLE)) } });
  return card(
    "Skill or luck?",
    null,
    note("Give a finished game, won or lost. Each guess gets a verdict, and a better word if any."),
    lexicons.includes(EXAMPLE.lexicon) && button("more", "See an example", example),
  );
}

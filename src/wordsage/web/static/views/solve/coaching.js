// What the coach says in Solve: the one thing that matters now, and the buttons for it.

import { formatClue } from "../../clues.js";
import { button, h, redraw } from "../../dom.js";
import { capitals, count, guesses, number, spelled, today } from "../../format.js";
import { action, pattern, primary, said, word } from "../../parts/pieces.js";
import { coach, thinking, trouble } from "../../parts/stage.js";
import { query, reply } from "../../questions.js";
import { tilesOf } from "../../spelling.js";
import { easierMode, lent } from "../../state/game.js";
import { state } from "../../state/store.js";
import { reviewClues } from "../review.js";

// The questions about which a rating, or a second hint, has been asked for.
let [rated, hinted] = ["", ""];
// The first advice waits for the solver to load.
let advised = false;

export function coaching(sheet, outlook) {
  const { advice, objection } = outlook;
  advised ||= Boolean(advice);
  if (sheet.pastDay && !sheet.closed && state.solve.resumed !== today()) return onOldGame(sheet);
  if (sheet.doubts.length && !sheet.word) return onDoubt(sheet);
  if (advice?.error && !(advice.outage && sheet.full)) return onFault(sheet, outlook);
  if (objection) return onObjection(sheet, outlook);
  if (sheet.closed) return onEnd(sheet);
  if (sheet.full) return onDraft(sheet, outlook);
  if (!advice && !advised) return coach("thinking", [h("span.loading", "Loading the advice…")]);
  if (!advice) return thinking();
  return advice.hints ? onHints(sheet, advice) : onAdvice(sheet, outlook);
}

const cancel = (sheet) => sheet.editing && action("Cancel", () => sheet.cancel());
const next = (sheet, style = primary) =>
  style(sheet.editing ? "Save" : "Next guess", () => sheet.enter());

const admit = (sheet, text) =>
  tilesOf(text).length === sheet.game.length &&
  action("The game took it", () => sheet.accept(text));

const didItShow = ({ clues, game }, { board, row, marks }) => [
  `Did row ${row + 1}${game.boards > 1 ? ` of board ${board + 1}` : ""} show `,
  pattern(clues[row].word, marks),
  "?",
];

const another = ({ place, of, pass }) =>
  of > 1 &&
  button("more", `Another fix (${place + 1} of ${of})`, pass, { "data-repeatable": true });

const easier = (sheet, failure, style) => {
  const mode = easierMode(failure);
  return mode && style(`Use ${mode} mode`, () => sheet.useMode(mode));
};

const fix = (sheet, { board, row, marks }, style = primary) =>
  style(`Fix row ${row + 1}`, () => sheet.recolour(board, row, marks));

function reviewButton({ clues, game, pastDay }) {
  // A game played with advice is judged as it was advised.
  const with_history = !state.settings.noSpoilers || state.settings.withHistory;
  const { lexicon, mode } = lent();
  const any_word = state.solve.accept.length > 0;
  const extras = { lexicon, mode, date: pastDay, any_word, with_history };
  const review = () => reviewClues(clues.map(formatClue), extras);
  return game.boards === 1 && primary("Review this game", review);
}

function onOldGame(sheet) {
  const lines = [h("strong", `This game is from ${spelled(sheet.pastDay)}.`), "Is it over?"];
  const resume = action("Go on with it", () => sheet.resume());
  return coach("advice", lines, resume, primary("Start today's game", () => sheet.startAfresh()));
}

function onDoubt(sheet) {
  const lines = [
    h("strong", `Check the ringed ${sheet.doubts.length > 1 ? "tiles" : "tile"} against your game.`),
    "A tap changes a colour, and the pencil a word.",
  ];
  return coach("draft", lines, primary("The board is right", () => sheet.confirm()));
}

function onFault(sheet, { advice, repair }) {
  const { row, unlisted } = advice;
  const faulty = row && sheet.clues[row - 1].word;
  const change = row && action(`Change row ${row}`, () => sheet.edit(row - 1));
  // The rows may be right and the mode wrong, so the main button writes over none of them.
  const mode = easier(sheet, advice, primary);
  if (repair) {
    const fault = row ? `${capitals(faulty)} breaks ${sheet.game.mode} mode.` : "No word fits.";
    const accents = advice.accents && [" ", said(advice.accents)];
    const lines = [[fault, accents, another(repair)], didItShow(sheet, repair)];
    return coach("trouble", lines, change, fix(sheet, repair, mode ? action : primary), mode);
  }
  if (advice.accents) return trouble(advice);
  if (advice.repairs) return trouble({ error: `${advice.error}: check each tile and word` });
  const refused = state.solve.exclude.includes(faulty);
  const failure = refused ? { error: `you marked '${faulty}' as refused` } : advice;
  return trouble(failure, unlisted && admit(sheet, faulty), change, mode);
}

function onObjection(sheet, { objection, repair }) {
  // This arrives while a finger may be on its way to the last button, so that one keeps its place.
  if (objection.unlisted) {
    const barred = next(sheet, (label) => action(label, null, { disabled: true }));
    return trouble(objection, cancel(sheet), admit(sheet, sheet.word), barred);
  }
  const fault = `${capitals(sheet.word)} breaks ${sheet.game.mode} mode.`;
  const lines = repair
    ? [[fault, another(repair)], didItShow(sheet, repair)]
    : [said(objection.error), easierMode(objection) && "If your game took it, change the mode."];
  const cures = [easier(sheet, objection, primary), repair && fix(sheet, repair, action)];
  return coach("trouble", lines, cancel(sheet), cures, next(sheet, action));
}

function onEnd(sheet) {
  const title = sheet.solved ? `Solved in ${guesses(sheet.active)}.` : "The board is full.";
  const day = sheet.pastDay && `This game is from ${spelled(sheet.pastDay)}. `;
  const lines = [h("strong", title), sheet.game.boards === 1 && [day, "Was it skill or luck?"]];
  return coach("done", lines, reviewButton(sheet));
}

function onDraft(sheet, { refused }) {
  const question = { ...sheet.adviceQuestion, rate: sheet.word };
  const key = String(query(question));
  if (rated === key) {
    const rating = reply("suggest", question);
    if (rating?.error) return trouble(rating, next(sheet, action));
    const lines = [rating ? verdictOn(rating) : "Thinking…"];
    const spent = action("Rate my word", null, { disabled: true });
    return coach("draft", lines, cancel(sheet), spent, next(sheet));
  }
  const lines = [
    h("strong", "Tap the tiles to match your game."),
    refused
      ? `You marked ${capitals(sheet.word)} as refused. Go on if the game took it after all.`
      : "Once for yellow, twice for green.",
  ];
  // Many boards have figures but no verdict, and figures would spoil.
  const ratable = !refused && (sheet.game.boards === 1 || !state.settings.noSpoilers);
  const rate = ratable && action("Rate my word", () => redraw((rated = key)));
  return coach("draft", lines, cancel(sheet), rate, next(sheet));
}

function verdictOn(advice) {
  const { reason, skill } = advice.rating ?? advice;
  if (reason) return `${reason} Skill ${skill} of 99.`;
  const { rated: mine, guess, expected } = advice;
  const taken = `${capitals(mine.guess)} takes about ${mine.expected.toFixed(2)} guesses from here`;
  return `${taken}, and ${capitals(guess)} ${expected.toFixed(2)}.`;
}

function onHints(sheet, { hints: [first, second] }) {
  const key = String(query(sheet.adviceQuestion));
  if (hinted === key) return coach("advice", [first.text, second.text], cancel(sheet));
  const more = action("Give me a hint", () => redraw((hinted = key)));
  const lines = [h("strong", first.text), "Type the word that you played."];
  return coach("advice", lines, cancel(sheet), more);
}

function onAdvice(sheet, { advice, suggestion, repair }) {
  const use = (text, style) => style(`Use ${capitals(text)}`, () => sheet.take(text));
  if (repair && !sheet.editing) {
    const lines = [["Only rare words fit.", another(repair)], didItShow(sheet, repair)];
    const vouch = action("My colours are right", () => sheet.vouch());
    return coach("advice", lines, fix(sheet, repair, action), vouch, use(suggestion, primary));
  }
  if (sheet.active >= advice.rules.max_guesses) {
    const lines = [h("strong", "Out of guesses."), ["To play on, try ", word(suggestion), "."]];
    return coach("advice", lines, use(suggestion, action), reviewButton(sheet));
  }
  const everyday = advice.everyday?.guess !== suggestion && advice.everyday?.guess;
  const lines = [
    h("strong", advice.remaining === 1 ? "It must be " : "Try ", word(suggestion)),
    [whatIsLeft(sheet, advice), everyday && [" An everyday choice is ", word(everyday), "."]],
  ];
  const second = cancel(sheet) || (everyday && use(everyday, action));
  return coach("advice", lines, second, use(suggestion, primary));
}

function whatIsLeft({ active, unsolved }, { remaining, candidates, chances, boards, suggested }) {
  if (!active) return "Or type your own.";
  if (boards) return `Words left: ${unsolved.map((b) => number(remaining[b])).join(" · ")}.`;
  if (remaining === 1) return "No other word fits.";
  const leads = chances[0] >= 0.1 && chances[0] > chances[1];
  const likeliest = candidates[0] === suggested ? "This" : capitals(candidates[0]);
  return `${count(remaining, "word")} fit.${leads ? ` ${likeliest} is the likeliest.` : ""}`;
}

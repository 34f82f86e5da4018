// Play: a practice game. It keeps the words and mode that it began with, and its rows keep their
// marks, so that neither a setting nor an outage can change the board.

import { formatClue, isWin, parseClue, rowsOn } from "../clues.js";
import { h, redraw } from "../dom.js";
import { capitals, guesses } from "../format.js";
import { boards, shake } from "../parts/board.js";
import { inTurn, keyboard } from "../parts/keyboard.js";
import { action, primary, retryButton, said, spoken } from "../parts/pieces.js";
import { coach, thinking, tool, trouble } from "../parts/stage.js";
import { copy } from "../parts/transfer.js";
import { awaited, once, reply, steady } from "../questions.js";
import { tilesOf, typed, withoutLastTile } from "../spelling.js";
import { chosen, inForce, lexiconLabel } from "../state/game.js";
import { BLANK, act, remember, state } from "../state/store.js";
import { reviewGame } from "./review.js";

const HINTS = ["Hint: words left", "Hint: a letter", "Hint: best guess"];

/** The last action that failed: its `failure`, how to do it `again`, and the state it was `in`. */
let setback = null;
let dealing = false;

export const ownRules = true;
export const lexicon = () => (state.play.game ? state.play.lexicon : undefined);

export function draw(game) {
  const { game: name, word } = state.play;
  if (setback?.in !== state.play) setback = null;
  if (!name && !setback) deal();
  const played = name ? reply("play", question()) : null;
  const clues = played?.guesses ? cluesOf(played) : state.play.clues.map(parseClue);
  const count = steady(`play ${name}`, played)?.boards ?? clues[0]?.marks.length ?? 1;
  const grids = Array.from({ length: count }, (_, board) => rowsOn(board, clues, count));
  const isOpen = (rows) => !played?.over && !isWin(rows.at(-1)?.marks);
  const withDraft = (rows) => [
    ...rows.map((row) => ({ ...row, state: "revealed" })),
    ...(isOpen(rows) ? [{ word, state: "draft" }] : []),
  ];
  const marked = (grids.some(isOpen) ? grids.filter(isOpen) : grids).flat();
  return h(
    "div.stage",
    boards(grids.map(withDraft), game.length, Math.min(game.cap, game.maxRows)),
    coaching(played, game),
    keyboard(game.alphabet, marked, (key) => press(key, game)),
    h("div.tools", tool("fresh", "New game", newGame)),
  );
}

export async function press(key, game) {
  const { game: name, word } = state.play;
  if (!name || reply("play", question())?.over) return;
  const write = (label, text) => act(label, { play: { word: text } }, { merge: true });
  if (key === "Enter") await (tilesOf(word).length < game.length ? shake() : guess());
  else if (key === "Escape") write("clearing the row", "");
  else if (key === "Backspace") write("deleting", withoutLastTile(word));
  else write("typing", typed(word, key, game));
}

export const link = () =>
  state.play.game && { ...question(), draft: state.play.word, hints: state.play.hints };

export const opened = (params) =>
  params.has("game") && {
    game: params.get("game"),
    lexicon: params.get("lexicon") ?? "",
    mode: params.get("mode") ?? "",
    clues: params.getAll("guess"),
    word: params.get("draft") ?? "",
    hints: Number(params.get("hints")) || 0,
  };

/** Until the first guess, the mode follows the settings. */
function question() {
  const { game, lexicon, mode, clues } = state.play;
  const guess = clues.map((clue) => parseClue(clue).word);
  return { game, guess, lexicon, mode: guess.length ? mode : chosen().mode || mode };
}

const cluesOf = ({ guesses: words, marks }) =>
  words.map((word, row) => ({ word, marks: [marks[row]].flat() }));

function fail(failure, again) {
  setback = { failure, again, in: state.play };
  redraw();
}

const newGame = () => inTurn(deal);

async function deal() {
  if (dealing) return;
  dealing = true;
  const setup = await awaited("setup", { lexicon: chosen().lexicon });
  const count = Math.min(inForce().boards, setup?.max_boards);
  const dealt = setup?.error
    ? setup
    : await once("deal", { ...chosen(), boards: count > 1 && count });
  dealing = false;
  if (dealt.error) return fail(dealt, newGame);
  const play = { ...BLANK.play, game: dealt.game, lexicon: setup.lexicon, mode: dealt.rules.mode };
  if (state.play.game) act("the new game", { play });
  else redraw(remember({ play }));
}

async function guess() {
  const [before, asked] = [state.play, question()];
  const played = await awaited("play", { ...asked, guess: [...asked.guess, before.word] });
  if (!played || state.play !== before) return;
  if (played.error) {
    shake();
    return fail(played, () => inTurn(guess));
  }
  const clues = cluesOf(played).map(formatClue);
  act("the guess", { play: { clues, mode: played.rules.mode, word: "", hints: 0 } });
}

function coaching(played, game) {
  if (setback) {
    const { failure, again } = setback;
    const why = played?.rules && !failure.outage && rulesNote(played, game);
    return coach("trouble", [said(failure.error), why], retryButton(failure, again));
  }
  if (!played) return thinking();
  if (played.error) return trouble(played);
  if (played.over) return ending(played);
  const open = Math.max(0, Math.min(state.play.hints, HINTS.length));
  const given = open > 0 && reply("hints", question());
  if (given?.error) return trouble(given);
  // The last hint names a word, and a game played with advice is judged as it was advised.
  const advised = state.play.advised || open + 1 === HINTS.length;
  const reveal = () => act("the hint", { play: { hints: open + 1, advised } });
  const last = cluesOf(played).at(-1);
  const turn = [
    h("strong", `Guess ${played.turns + 1} of ${played.rules.max_guesses}`),
    last && h("span.unseen", last.marks.map((marks) => spoken(last.word, marks)).join("; ")),
  ];
  const hints = given?.hints?.slice(0, open).map(({ text }) => text);
  const about = rulesNote(played, game) || "A practice game, with a random answer.";
  const lines = open ? (hints ?? ["Thinking…"]) : [turn, about];
  return coach("advice", lines, open < HINTS.length && action(HINTS[open], reveal));
}

/** Says so when the settings have moved on since the deal. */
function rulesNote({ rules, boards: count = 1 }, game) {
  const kept = [
    game.lexicon !== (chosen().lexicon || state.setup.lexicon) && `${lexiconLabel(game.lexicon)} words`,
    rules.mode !== game.mode && `${rules.mode} mode`,
    count !== game.boards && (count > 1 ? `${count} boards` : "one board"),
  ].filter(Boolean);
  if (!kept.length) return "";
  return `This game keeps ${kept.join(" and ")}. A new game takes your settings.`;
}

function ending({ won, turns, answer, share, guesses: guess, boards: count }) {
  const { lexicon, mode } = question();
  const with_history = state.play.advised;
  const review = () => reviewGame({ guess, answer, lexicon, mode, with_history, practice: true });
  const lost = `The ${count ? "words were" : "word was"} ${capitals(answer).replaceAll(",", ", ")}.`;
  return coach(
    "done",
    [h("strong", won ? `You got it in ${guesses(turns)}.` : lost)],
    action("Copy result", () => copy(share)),
    action("Play again", newGame),
    !count && primary("Review this game", review),
  );
}

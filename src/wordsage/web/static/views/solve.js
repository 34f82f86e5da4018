// Solve: copy a game's rows onto the board, and get the next guess.

import { formatClue, nextMark, parseClue, rowsOn } from "../clues.js";
import { h } from "../dom.js";
import { capitals, isDay, today } from "../format.js";
import { boards, shake } from "../parts/board.js";
import { bookmarkletCard } from "../parts/bookmarklet.js";
import { keyboard } from "../parts/keyboard.js";
import { notify } from "../parts/notice.js";
import { card, iconButton, note } from "../parts/pieces.js";
import { detailsTool, results, tool } from "../parts/stage.js";
import { pickFile } from "../parts/transfer.js";
import { awaited, steady } from "../questions.js";
import { typed } from "../spelling.js";
import { act, state } from "../state/store.js";
import * as cards from "./solve/cards.js";
import { coaching } from "./solve/coaching.js";
import { outlookOf } from "./solve/outlook.js";
import { readScreenshot } from "./solve/screenshot.js";
import { Sheet, UNSET, doubtOf } from "./solve/sheet.js";

const MARK_KEYS = { 0: "0", 1: "1", 2: "2", b: "0", x: "0", y: "1", g: "2" };

export function draw(game) {
  const sheet = new Sheet(game);
  const outlook = outlookOf(sheet);
  const grids = sheet.boards.map((board) => gridOf(board, sheet, outlook));
  const marked = (sheet.solved ? sheet.boards : sheet.unsolved).flatMap((board) =>
    rowsOn(board, sheet.clues, game.boards),
  );
  const stage = h(
    "div.stage",
    boards(grids, game.length, Math.min(game.cap, game.maxRows)),
    coaching(sheet, outlook),
    keyboard(game.alphabet, marked, (key) => press(key, game)),
    tools(sheet, outlook),
  );
  return [stage, details(sheet, outlook)];
}

/** A colour goes to the tile that is `aimed` at, or else to the next of the row in hand. */
export async function press(key, game, aimed) {
  const sheet = new Sheet(game);
  if (key === "Escape") return sheet.cancel();
  if (key === "Enter") return sheet.full && !sheet.closed ? enter(sheet) : takeSuggestion(sheet);
  if (key === "Backspace") return sheet.erase();
  const word = sheet.closed ? sheet.word : typed(sheet.word, key, game);
  if (word !== sheet.word) return sheet.type(word);
  const tile = aimed ?? sheet.tiles[sheet.lastColoured + 1];
  if (!tile || !Object.hasOwn(MARK_KEYS, key)) return;
  if (tile.row === sheet.active && !sheet.full) await takeSuggestion(sheet);
  const now = new Sheet(game);
  if (tile.row !== now.active || now.full) now.colour(tile, () => MARK_KEYS[key]);
}

export const receive = (file) => readScreenshot(file);

export function link(game) {
  const sheet = new Sheet(game);
  const { exclude, accept, edit } = state.solve;
  const draft = sheet.lastColoured < 0 ? sheet.word : formatClue(sheet.draft);
  const rules = { lexicon: game.lexicon, mode: game.mode, boards: game.boards > 1 && game.boards };
  const clue = sheet.clues.map(formatClue);
  const date = sheet.pastDay;
  return (clue.length || draft) && { clue, draft, edit, exclude, accept, date, ...rules };
}

export function opened(params) {
  if (!["clue", "draft", "exclude", "accept", "date"].some((name) => params.has(name))) return null;
  const { word, marks } = parseClue(params.get("draft") ?? "");
  const words = (name) => (params.has(name) ? params.getAll(name) : state.solve[name]);
  return {
    clues: params.getAll("clue"),
    word,
    marks: marks.join(""),
    edit: Number(params.get("edit")) || 0,
    exclude: words("exclude"),
    accept: words("accept"),
    day: isDay(params.get("date")) ? params.get("date") : today(),
    resumed: today(),
  };
}

function enter(sheet) {
  if (outlookOf(sheet).objection?.unlisted) shake();
  else sheet.enter();
}

async function takeSuggestion(sheet) {
  if (sheet.word || sheet.closed) return shake();
  const advice = await awaited("suggest", sheet.adviceQuestion);
  if (advice?.suggested && !state.solve.word) sheet.take(advice.suggested);
}

function gridOf(board, sheet, { advice, suggestion, objection, repair }) {
  const { game, active, doubts } = sheet;
  const pencil = (name, label, change) => game.boards === 1 && iconButton(name, label, change);
  const tap = (row) => (place) => {
    if (row === active && !sheet.word && suggestion) sheet.take(suggestion);
    const now = new Sheet(game);
    if (row !== active || now.full) now.colour({ board, row, place }, nextMark);
  };
  const mended = (row) => repair?.board === board && repair.row === row;
  const rows = rowsOn(board, sheet.clues, game.boards).map((clue, row) => ({
    ...clue,
    state: advice?.row === row + 1 && !repair ? "faulty" : "played",
    doubted: (place) =>
      doubts.length
        ? doubts.includes(doubtOf(clue, place))
        : mended(row) && repair.marks[place] !== clue.marks[place],
    tool: pencil("edit", `Change row ${row + 1}`, () => sheet.edit(row)),
    tap: tap(row),
  }));
  if (sheet.closed || (game.boards > 1 && !sheet.unsolved.includes(board))) return rows;
  const suggested = !sheet.word && suggestion;
  rows[active] = {
    word: suggested || sheet.word,
    marks: objection?.unlisted ? UNSET : sheet.marksOn(board),
    state: suggested ? "suggested" : "draft",
    tool: sheet.editing && pencil("remove", `Remove row ${active + 1}`, () => sheet.remove(active)),
    tap: tap(active),
  };
  return rows;
}

function tools(sheet, { suggestion, objection }) {
  const { noSpoilers } = state.settings;
  const inHand = sheet.word ? sheet.full && !objection && sheet.word : suggestion;
  const refuse = () => {
    sheet.refuse(inHand);
    notify(`${capitals(inHand)} is left out from now on.`);
  };
  const hide = () => act("the setting", { settings: { noSpoilers: !noSpoilers } });
  return h(
    "div.tools",
    tool("picture", "Screenshot", () => pickFile("image/*", receive)),
    tool("refuse", "Word refused", refuse, {
      title: "The game did not take this word: leave it out",
      disabled: !inHand || sheet.clues.some(({ word }) => word === inHand),
    }),
    tool("hide", "No spoilers", hide, { role: "switch", "aria-checked": String(noSpoilers) }),
    tool("fresh", "New game", () => sheet.startAfresh(), {
      disabled: !sheet.clues.length && !sheet.word,
    }),
    detailsTool(),
  );
}

function details(sheet, { advice, split, repairs }) {
  const { noSpoilers } = state.settings;
  const shown = !noSpoilers && !sheet.closed && steady("advice", advice);
  const take = (word) => {
    sheet.take(word);
    scrollTo(0, 0);
  };
  return results(
    Boolean(shown) && !advice,
    repairs.length > 1 && cards.repairsCard(sheet, repairs),
    shown && !advice?.error
      ? [
          cards.candidatesCards(shown, take),
          cards.rankingCard(shown, take),
          split?.remaining > 1 && cards.splitCard(split),
        ]
      : card("Possible answers", null, note(whyNoWords(sheet))),
    sheet.game.boards > 1 && sheet.clues.length > 0 && cards.rowsCard(sheet),
    cards.amendmentsCard(sheet),
    bookmarkletCard(sheet.game),
  );
}

function whyNoWords({ closed }) {
  if (closed) return "This game is over. New game clears the board.";
  if (state.settings.noSpoilers) return "No spoilers is on, so no word is named.";
  return "They are listed here, with the best guesses, once there is advice.";
}

// The rows that a person has copied from a game, and the row in hand: a `word`, and its `marks` on
// every board in one string, with a dash for a tile that has no colour yet.

import { formatClue, isWin, parseClue, withMark } from "../../clues.js";
import { today } from "../../format.js";
import { tilesOf, withoutLastTile } from "../../spelling.js";
import { chosen, lend, lent } from "../../state/game.js";
import { act, state } from "../../state/store.js";

export const UNSET = "-";
const NO_DRAFT = { word: "", marks: "", edit: 0, held: "" };
export const NEW_GAME = { ...NO_DRAFT, clues: [], sure: [], doubts: [], day: "", resumed: "" };

/** How the store names a tile that a screenshot left in doubt. */
export const doubtOf = ({ word }, place) => `${place} ${word}`;

const change = (label, solve, options) => act(label, { solve }, options);
const others = (words, word) => words.filter((other) => other !== word);

/** A snapshot. Its methods change the store, from which the next one is made. */
export class Sheet {
  constructor(game) {
    const { clues, word, marks, edit, day } = state.solve;
    this.game = game;
    this.boards = Array.from({ length: game.boards }, (_, board) => board);
    this.clues = this.#onEveryBoard(clues.map(parseClue));
    this.editing = edit - 1 in clues;
    /** The row that is in hand. */
    this.active = this.editing ? edit - 1 : clues.length;
    this.earlier = this.clues.slice(0, this.active);
    this.unsolved = this.boards.filter((b) => !this.earlier.some((clue) => isWin(clue.marks[b])));
    this.solved = !this.unsolved.length && !this.editing;
    this.closed = this.solved || this.active >= game.maxRows;
    this.word = word;
    this.marks = marks.padEnd(game.length * game.boards, UNSET);
    this.full = tilesOf(word).length >= game.length;
    const tiles = this.clues.flatMap((clue) => tilesOf(clue.word).map((_, i) => doubtOf(clue, i)));
    this.doubts = tiles.filter((tile) => state.solve.doubts.includes(tile));
    const daily = game.boards === 1 && game.day === today();
    /** The day of a daily game that is not today's. Today's advice takes its answer for used. */
    this.pastDay = daily && clues.length > 0 && day < today() ? day : "";
  }

  /** What every question about the position holds. */
  get question() {
    const { exclude, accept } = state.solve;
    return { ...chosen(), date: this.pastDay, clue: this.earlier.map(formatClue), exclude, accept };
  }

  /** The question whose reply is the advice. */
  get adviceQuestion() {
    const boards = this.game.boards > 1 && this.game.boards;
    return { ...this.question, boards, no_spoilers: state.settings.noSpoilers };
  }

  /** The row in hand as a clue. A tile that was left alone is grey. */
  get draft() {
    const marks = this.boards.map((board) => this.marksOn(board).replaceAll(UNSET, "0"));
    return { word: this.word, marks };
  }

  /** As `draft` on one board, but a tile with no colour yet has the one that earlier rows imply. */
  get presumed() {
    const seen = this.earlier.flatMap(({ word, marks: [marks] }) =>
      tilesOf(word).map((letter, place) => ({ letter, place, mark: marks[place] })),
    );
    const markOf = (letter, place) => {
      if (this.marks[place] !== UNSET) return this.marks[place];
      const found = seen.filter((tile) => tile.letter === letter && tile.mark !== "0");
      if (found.some((tile) => tile.place === place && tile.mark === "2")) return "2";
      return found.length ? "1" : "0";
    };
    return { word: this.word, marks: [tilesOf(this.word).map(markOf).join("")] };
  }

  /** The tiles of the row in hand, in the order that typed colours fill them. */
  get tiles() {
    const { length } = this.game;
    const on = (board) => (_, place) => ({ board, row: this.active, place });
    return this.unsolved.flatMap((board) => Array.from({ length }, on(board)));
  }

  /** The index in `tiles` of the last that has a colour, or -1. */
  get lastColoured() {
    return this.tiles.findLastIndex(({ board, place }) => this.marksOn(board)[place] !== UNSET);
  }

  marksOn(board) {
    return this.marks.slice(board * this.game.length, (board + 1) * this.game.length);
  }

  type(word) {
    change("typing", { word }, { merge: true });
  }

  take(word) {
    change("taking a word", { word, marks: this.editing ? this.marks : "" });
  }

  /** Takes back the last colour, or else a letter. A row that is being retyped keeps its colours. */
  erase() {
    const tile = !this.editing && this.tiles[this.lastColoured];
    if (tile) this.colour(tile, () => UNSET);
    else change("deleting", { word: withoutLastTile(this.word) }, { merge: true });
  }

  /** Gives a tile the mark that `choose` makes of its present one. */
  colour({ board, row, place }, choose) {
    if (row !== this.active) {
      const marks = this.clues[row].marks[board];
      return this.recolour(board, row, withMark(marks, place, choose(marks[place])));
    }
    const index = board * this.game.length + place;
    change("the colour", { marks: withMark(this.marks, index, choose(this.marks[index])) });
  }

  recolour(board, row, marks) {
    const { clues } = state.solve;
    // Boards that a setting has hidden keep their marks.
    const all = Object.assign(parseClue(clues[row]).marks, { [board]: marks });
    const clue = formatClue({ word: this.clues[row].word, marks: all });
    change("the colour", { clues: clues.with(row, clue) });
  }

  enter() {
    const { clues, exclude, day } = state.solve;
    change("entering the row", {
      ...this.#afterTheRow,
      clues: clues.toSpliced(this.active, 1, formatClue(this.draft)),
      exclude: others(exclude, this.word),
      day: clues.length ? day : today(),
    });
  }

  edit(row) {
    const { word, marks } = this.clues[row];
    const all = marks.map((some) => some.padEnd(this.game.length, UNSET)).join("");
    const held = this.editing ? state.solve.held : `${state.solve.marks} ${this.word}`;
    change("changing the row", { edit: row + 1, word, marks: all, held });
  }

  cancel() {
    change("clearing the row", this.#afterTheRow);
  }

  remove(row) {
    const clues = state.solve.clues.toSpliced(row, 1);
    change("removing the row", { ...this.#afterTheRow, clues });
  }

  startAfresh() {
    act("the new game", { solve: NEW_GAME, ...lend({}) });
  }

  resume() {
    change("going on with the game", { resumed: today() });
  }

  /** For this game only. */
  useMode(mode) {
    act("the mode", lend({ ...lent(), mode }));
  }

  /** Notes that the person has checked the tiles that a screenshot left in doubt. */
  confirm() {
    change("checking the tiles", { doubts: [] });
  }

  /** Notes that the person has checked the colours so far, so that they are doubted no more. */
  vouch() {
    change("vouching for the colours", { sure: this.earlier.map(formatClue) });
  }

  /** Notes a word that the game did not take, and clears the row for another. */
  refuse(word) {
    const { exclude, accept } = this.#without(word);
    change("refusing the word", { word: "", marks: "", exclude: [...exclude, word], accept });
  }

  /** Notes a word that the game took. One that was refused only goes back to what the list says. */
  accept(word) {
    const { exclude, accept } = this.#without(word);
    if (!state.solve.exclude.includes(word)) accept.push(word);
    change("accepting the word", { exclude, accept });
  }

  forget(word) {
    change("forgetting the word", this.#without(word));
  }

  /** The next row in hand, which is the one that was `held` while an earlier one was changed. */
  get #afterTheRow() {
    const [marks, word = ""] = state.solve.held.split(" ");
    return { ...NO_DRAFT, word, marks };
  }

  #without(word) {
    return { exclude: others(state.solve.exclude, word), accept: others(state.solve.accept, word) };
  }

  /** Marks for just the boards in play: grey for a new one, and none once it is solved. */
  #onEveryBoard(clues) {
    const solved = new Set();
    const marksOn = (given) => (board) => {
      if (solved.has(board) && this.boards.length > 1) return "";
      if (isWin(given[board])) solved.add(board);
      return given[board] || "0".repeat(this.game.length);
    };
    return clues.map(({ word, marks }) => ({ word, marks: this.boards.map(marksOn(marks)) }));
  }
}

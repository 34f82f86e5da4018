// The rows that a person has copied from a game, as the address has them: a `clue` for each row,
// the `draft` row, and the number of the row to `edit`, if the draft is to replace one.
// Where the game's words differ from the list's, there are also words to `exclude` and to `accept`.

import { current, formatClue, go, parseClue } from "./address.js";
import { withMark } from "./board.js";

/** A snapshot. Its methods change the address, from which the next one is read. */
export class Sheet {
  constructor(length) {
    const { params } = current();
    const edit = params.get("edit") - 1;
    this.length = length;
    this.clues = params.getAll("clue").map(parseClue);
    this.amendments = { exclude: params.getAll("exclude"), accept: params.getAll("accept") };
    this.editing = edit in this.clues;
    /** The row that the draft is on. */
    this.active = this.editing ? edit : this.clues.length;
    this.draft = parseClue(params.get("draft") ?? "");
    this.letters = [...this.draft.word];
    this.full = this.letters.length >= length;
    this.draft.marks = this.full ? this.draft.marks.padEnd(length, "0") : "";
  }

  /** The clues above the draft. */
  get earlier() {
    return this.clues.slice(0, this.active).map(formatClue);
  }

  write(word, marks = "") {
    go({ draft: formatClue({ word, marks }) }, { minor: true });
  }

  /** Gives one tile the mark that `choose` makes of its present one. */
  colour(row, place, choose) {
    const { marks } = row === this.active ? this.draft : this.clues[row];
    const coloured = withMark(marks, place, choose(marks[place]), this.length);
    if (row !== this.active) this.recolour(row, coloured);
    else if (this.full) this.write(this.draft.word, coloured);
  }

  recolour(row, marks) {
    go({ clue: this.clues.with(row, { ...this.clues[row], marks }).map(formatClue) });
  }

  edit(row) {
    go({ edit: row + 1, draft: formatClue(this.clues[row]) });
  }

  cancel() {
    go({ draft: "", edit: "" }, { minor: true });
  }

  /** Notes a word that the game did not take, and clears the row for another. */
  refuse(word) {
    const { exclude, accept } = this.#without(word);
    go({ exclude: [...exclude, word], accept, draft: "" });
  }

  /** Notes a word that the game took. One that was refused only goes back to what the list says. */
  accept(word) {
    const { exclude, accept } = this.#without(word);
    go({ exclude, accept: this.amendments.exclude.includes(word) ? accept : [...accept, word] });
  }

  forget(word) {
    go(this.#without(word));
  }

  #without(word) {
    const others = (words) => words.filter((other) => other !== word);
    return { exclude: others(this.amendments.exclude), accept: others(this.amendments.accept) };
  }

  enter() {
    this.replace(this.clues.toSpliced(this.active, 1, this.draft));
  }

  remove(row) {
    this.replace(this.clues.toSpliced(row, 1));
  }

  replace(clues) {
    go({ clue: clues.map(formatClue), draft: "", edit: "" });
  }
}

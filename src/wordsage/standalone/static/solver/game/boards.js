// The state of any game: one board, or several that share each guess.

import { IllegalGuessError, InputError, WordsageError, inRow, quoted } from "../errors.js";
import { cached, least } from "../python.js";
import { splitClue } from "./notation.js";
import { playable } from "./repairs.js";

/** A position for each board. A solved board takes no more clues. */
export class Boards {
  constructor(positions) {
    const [{ lexicon, rules }] = positions;
    const { clues, turnsLeft } = least(positions, (at) => at.turnsLeft);
    const [guesses, unsolved] = [clues.map(({ word }) => word), positions.filter((at) => !at.won)];
    Object.assign(this, { positions, lexicon, rules, guesses, turnsLeft, unsolved });
    [this.won, this.many] = [!unsolved.length, positions.length > 1];
  }

  /** The board that is nearest to being solved. */
  get smallest() {
    return least(this.won ? this.positions : this.unsolved, (at) => at.remaining);
  }

  /** A guess must be legal on one unsolved board at least. */
  get legalIds() {
    const ids = new Set(this.unsolved.flatMap((at) => [...at.legalIds]));
    return cached(this, "legalIds", new Int32Array(ids).sort());
  }

  isCandidate(word) {
    return this.unsolved.some((at) => at.isCandidate(word));
  }

  check(typed) {
    if (!this.many) return this.positions[0].check(typed);
    const word = this.lexicon.spell(typed);
    if (this.won) throw new IllegalGuessError(`'${word}' comes after every board was solved`);
    if (this.unsolved.some((at) => !at.objection(word))) return word;
    const [at] = this.unsolved;
    const why = `on board ${this.positions.indexOf(at) + 1}, ${at.objection(word)}`;
    throw new IllegalGuessError(`a guess must suit one unsolved board at least; ${why}`);
  }

  /** `marks` has a slot for each board, with commas between. */
  play(typed, marks) {
    const [word, slots] = [this.check(typed), this.many ? marks.split(",") : [marks]];
    if (slots.length !== this.positions.length) {
      throw new InputError(
        `${quoted(marks)} has marks for ${slots.length} board${slots.length > 1 ? "s" : ""}, and ` +
          `the game has ${this.positions.length}: write word:marks,marks,... ` +
          "with an empty slot for a solved board",
      );
    }
    return new Boards(this.positions.map((at, i) => (at.won ? at : at.observe(word, slots[i]))));
  }

  after(clues) {
    return clues.reduce((at, clue, i) => inRow(i + 1, () => at.play(...splitClue(clue))), this);
  }

  /** These boards, each widened to all accepted words if no listed answer fits it. */
  playable() {
    const widened = (at, i) => {
      try {
        return playable(at, { board: i + 1 });
      } catch (error) {
        if (this.many && error instanceof WordsageError)
          error.message = `board ${i + 1}: ${error.message}`;
        throw error;
      }
    };
    return new Boards(this.positions.map(widened));
  }
}

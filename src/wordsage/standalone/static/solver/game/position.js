// A game so far.

import { IllegalGuessError, inRow } from "../errors.js";
import { cached, grouped, sum } from "../python.js";
import { codeOf, decode, encode, isWin } from "./marks.js";
import { parseMarks, splitClue } from "./notation.js";
import { demands, objection } from "./rules.js";
import { tilesHint } from "./spelling.js";

/** A lexicon, rules and the clues so far, each `{ word, marks }`. `play` returns the next. */
export class Position {
  constructor(lexicon, rules, clues = [], previous = null) {
    Object.assign(this, { lexicon, rules, clues, previous });
    this.turnsLeft = rules.max_guesses - clues.length;
    this.won = clues.length > 0 && isWin(clues.at(-1).marks);
  }

  /** The ids of the candidates, ascending. */
  get ids() {
    if (!this.previous) return this.lexicon.answerIds;
    const { word, marks } = this.clues.at(-1);
    const [codes, code] = [this.previous.idCodes(word), encode(marks)];
    const ids = this.previous.ids.filter((_, i) => codes[i] === code);
    return cached(this, "ids", ids);
  }

  get remaining() {
    return this.ids.length;
  }

  /** The answers that would have given exactly these marks, likeliest first. */
  get candidates() {
    const { weights } = this.lexicon;
    const ids = [...this.ids].sort((a, b) => weights[b] - weights[a]);
    return cached(this, "candidates", this.lexicon.words(ids));
  }

  /** The weight of each of `ids`. */
  get idWeights() {
    const weights = new Float64Array(this.ids).map((id) => this.lexicon.weights[id]);
    return cached(this, "idWeights", weights);
  }

  /** The chance that each of `candidates` is the answer. */
  get chances() {
    const total = sum(this.idWeights);
    return [...this.idWeights.toSorted().reverse()].map((weight) => weight / total);
  }

  get legalIds() {
    if (!this.previous) return this.lexicon.advisedIds;
    const asked = demands(this.lexicon, this.rules, this.clues.at(-1));
    const ids = asked.reduce((legal, { met }) => legal.filter(met), this.previous.legalIds);
    return cached(this, "legalIds", ids);
  }

  isCandidate(word) {
    return this.ids.includes(this.lexicon.id(word));
  }

  /** `typed` as the lexicon spells it, or an error that says why it cannot be played now. */
  check(typed) {
    const word = this.lexicon.spell(typed);
    if (this.won) {
      throw new IllegalGuessError(`'${word}' comes after the win with '${this.clues.at(-1).word}'`);
    }
    if (this.objection(word)) throw new IllegalGuessError(this.objection(word));
    return word;
  }

  /** Why the mode forbids `word`, if it does. */
  objection(word) {
    const { lexicon, rules, clues } = this;
    const why = clues.map((clue) => objection(lexicon, rules, word, clue)).find(Boolean);
    return why && `'${word}' breaks ${rules.mode} mode: ${why}`;
  }

  /** What this game shows for `guess` if the secret is `answer`. */
  marks(guess, answer) {
    const { lexicon, rules } = this;
    const code = codeOf(lexicon, lexicon.id(guess), lexicon.id(answer), rules.marking);
    return decode(code, lexicon.length);
  }

  play(word, marks) {
    return this.observe(this.check(word), marks);
  }

  /** As `play`, for a guess that is known to be legal. */
  observe(typed, marks) {
    const { lexicon } = this;
    const word = lexicon.spell(typed);
    const hint = () => tilesHint(lexicon.spelling, [word]);
    return this.#then({ word, marks: parseMarks(marks, lexicon.length, hint) });
  }

  /** The position after more `word:marks` clues. An error names its row. */
  after(clues) {
    return clues.reduce((at, clue, i) => inRow(i + 1, () => at.play(...splitClue(clue))), this);
  }

  /** The same clues under another lexicon. */
  using(lexicon) {
    if (lexicon === this.lexicon) return this;
    const board = new Position(lexicon, this.rules);
    return this.clues.reduce((at, { word, marks }) => at.observe(word, marks), board);
  }

  /** Every position that guessing `typed` can lead to, as `[marks, position]` in their order. */
  split(typed) {
    const word = this.check(typed);
    const codes = this.idCodes(word);
    const groups = [...grouped(this.ids, (_, i) => codes[i])].sort(([a], [b]) => a - b);
    return groups.map(([code, ids]) => {
      const marks = decode(code, this.lexicon.length);
      const next = this.#then({ word, marks });
      cached(next, "ids", new Int32Array(ids));
      return [marks, next];
    });
  }

  /** The code of the marks that `word` gets from each of `ids`. */
  idCodes(word) {
    const guess = this.lexicon.id(word);
    return this.ids.map((id) => codeOf(this.lexicon, guess, id, this.rules.marking));
  }

  #then(clue) {
    return new Position(this.lexicon, this.rules, [...this.clues, clue], this);
  }
}

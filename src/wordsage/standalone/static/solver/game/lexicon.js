// The words of a game: what may be guessed, and how likely each answer is.

import { LISTED_ODDS, MAX_LENGTH, MAX_TOTAL_WEIGHT } from "../../data/constants.js";
import { InputError, UNPRINTABLE, quoted } from "../errors.js";
import { byCodePoint, cached, greatest, strip, sum } from "../python.js";
import { Spelling, tilesHint } from "./spelling.js";

let made = 0;

/** The accepted words, which lexicons with other weights share. `guesses` are in order, by id. */
export function wordList(guesses, spelling) {
  const keys = spelling.key(guesses.join("\n")).split("\n");
  const length = spelling.split(keys[0]).length;
  const every =
    spelling.tiles === "clusters" ? keys.flatMap((key) => spelling.split(key)) : [...keys.join("")];
  const alphabet = [...new Set(every)].sort(byCodePoint);
  const places = new Map(alphabet.map((letter, place) => [letter, place]));
  const letters = new Uint16Array(every.map((letter) => places.get(letter)));
  const ids = new Map(keys.map((key, id) => [key, id]));
  return { guesses, spelling, keys, ids, length, alphabet, letters };
}

/**
 * A word list with an integer weight for each id. Treat it as immutable.
 *
 * Its `traits` are `name`, `lossPenalty`, `widened`, and what words/lexicons.js loads beside them.
 */
export class Lexicon {
  #list;
  #traits;

  constructor(list, weights, traits) {
    Object.assign(this, list, traits, { weights, serial: ++made });
    [this.#list, this.#traits] = [list, traits];
    this.allIds = new Int32Array(weights.length).map((_, id) => id);
    this.answerIds = this.allIds.filter((id) => weights[id]);
    this.advisedIds = this.allIds.filter((id) => weights[id] || !this.#isUnadvised(id));
  }

  get weighted() {
    return cached(this, "weighted", greatest(this.weights) > 1);
  }

  /** The lexicon that was loaded, which this one is or derives from. */
  get origin() {
    return this.#traits.loaded ?? this;
  }

  words(ids) {
    return [...ids].map((id) => this.guesses[id]);
  }

  /** The id of `word`, however it is cased or composed. */
  find(word) {
    return this.ids.get(word) ?? this.ids.get(this.#typed(word));
  }

  has(word) {
    return this.find(word) !== undefined;
  }

  /** As `find`, but a word that is not accepted throws an error with the nearest that are. */
  id(word) {
    const found = this.find(word);
    if (found !== undefined) return found;
    const typed = this.spelling.split(this.#typed(word));
    const problem =
      typed.length === this.length
        ? `is not an accepted word in ${this.label}`
        : `has ${typed.length} letters, and this game has ${this.length}`;
    const nearest = typed.length <= MAX_LENGTH + 1 ? this.#nearest(typed) : [];
    const hint = nearest.length ? `: did you mean ${nearest.join(" or ")}?` : "";
    throw new InputError(`${quoted(word)} ${problem}${hint}`, { unlisted: true });
  }

  spell(word) {
    return this.guesses[this.id(word)];
  }

  /** The letters of `word` as they are marked. */
  key(word) {
    return this.spelling.split(this.keys[this.id(word)]);
  }

  weight(word) {
    return this.weights[this.id(word)];
  }

  /** How many copies of the letter at `place` in the alphabet the word `id` has. */
  copies(id, place) {
    let found = 0;
    for (let i = id * this.length; i < (id + 1) * this.length; i++)
      found += this.letters[i] === place;
    return found;
  }

  /** This lexicon with more words accepted as guesses. */
  accepting(words) {
    const given = words.filter((word) => !this.has(word)).map(strip);
    if (!given.length) return this;
    const odd = given.find((word) => word.match(UNPRINTABLE) || word.includes(" "));
    if (odd) throw new InputError(`the word ${quoted(odd)} holds a space or a control character`);
    const shown = given.map((word) => this.spelling.normalise(word));
    shown.forEach((word) => this.#checkLength(word));
    // Of spellings that are marked alike, the first is kept.
    const added = new Map(shown.reverse().map((word) => [this.spelling.key(word), word]));
    // If its advice comes from a dictionary, that lacks these too.
    const unadvised = new Set(this.unadvised.size ? [...this.unadvised, ...added.values()] : []);
    return this.#keeping([...this.guesses, ...added.values()].sort(byCodePoint), { unadvised });
  }

  /** This lexicon less words that the game refused. */
  without(words) {
    const refused = new Set(words.map((word) => this.spell(word)));
    return refused.size ? this.#keeping(this.guesses.filter((word) => !refused.has(word))) : this;
  }

  /** This lexicon with only the answers among `ids`, and only those guesses unless `allGuesses`. */
  narrowed(ids, allGuesses) {
    if (!allGuesses) return this.#keeping(this.words(ids).sort(byCodePoint));
    const weights = new Float64Array(this.weights.length);
    for (const id of ids) weights[id] = this.weights[id];
    return this.#derive(this.#list, weights);
  }

  /** This lexicon with every accepted word as a possible, if unlikely, answer. */
  get wide() {
    if (this.answerIds.length === this.guesses.length) return this;
    const rarest = this.answerIds.reduce((low, id) => Math.min(low, this.weights[id]), Infinity);
    const unlisted = (id) => (this.#isUnadvised(id) ? 1 : rarest);
    const weights = this.weights.map((weight, id) => weight * LISTED_ODDS || unlisted(id));
    const traits = { widened: true, listed: this.listed ?? this };
    return cached(this, "wide", this.#derive(this.#list, weights, traits));
  }

  /** The listed answers with their accents folded, or kept apart if they are folded now. */
  get accentedOtherwise() {
    const listed = this.listed ?? this;
    const weights = new Float64Array(this.guesses.map((w) => listed.weights[listed.find(w)] ?? 0));
    const list = wordList(this.guesses, new Spelling(this.accented));
    return cached(this, "accentedOtherwise", this.#derive(list, weights));
  }

  #isUnadvised(id) {
    return this.unadvised.has(this.guesses[id]);
  }

  #typed(word) {
    return this.spelling.key(this.spelling.normalise(strip(word)));
  }

  #keeping(guesses, changes) {
    const weights = new Float64Array(guesses.map((word) => this.weights[this.find(word)] ?? 0));
    if (!weights.some(Boolean)) throw new InputError("a lexicon needs at least one answer");
    return this.#derive(wordList(guesses, this.spelling), weights, changes);
  }

  #derive(list, weights, changes) {
    const traits = { ...this.#traits, loaded: this.origin, ...changes };
    return new Lexicon(list, inLowestTerms(weights), traits);
  }

  #checkLength(word) {
    const { length } = this.spelling.split(word);
    if (length === this.length) return;
    const answers = this.words(this.answerIds);
    throw new InputError(
      `words of mixed lengths: ${quoted(answers[0])} has ${this.length} letters and ` +
        `${quoted(word)} has ${length}${tilesHint(this.spelling, [word, ...answers, ...this.guesses])}`,
    );
  }

  #nearest(key) {
    const near = [...oneSlipAway(key, this.alphabet)].map((word) => this.ids.get(word));
    const sorted = (text) => [...text].sort().join("");
    // A swap keeps every letter, so it beats any other slip; then the likelier word.
    const other = (id) => sorted(this.keys[id]) !== sorted(key.join(""));
    const ids = [...new Set(near)].filter((id) => id !== undefined);
    ids.sort((a, b) => other(a) - other(b) || this.weights[b] - this.weights[a]);
    return this.words(ids.slice(0, 3));
  }
}

/** Huge weights are scaled, and none becomes zero. */
function inLowestTerms(weights) {
  if (sum(weights) > MAX_TOTAL_WEIGHT) {
    const total = Number(weights.reduce((exact, weight) => exact + BigInt(weight), 0n));
    const scaled = (weight) => Math.max(Math.floor((weight / total) * (MAX_TOTAL_WEIGHT / 2)), 1);
    weights = weights.map((weight) => weight && scaled(weight));
  }
  const gcd = (a, b) => (b ? gcd(b, a % b) : a);
  const common = weights.reduce(gcd);
  return weights.map((weight) => weight / common);
}

/** Each spelling one slip from `word`: two letters swapped, or one wrong, extra or missing. */
function* oneSlipAway(word, alphabet) {
  const spliced = (...change) => word.toSpliced(...change).join("");
  for (let i = 0; i < word.length - 1; i++) yield spliced(i, 2, word[i + 1], word[i]);
  for (const i of word.keys()) yield* alphabet.map((letter) => spliced(i, 1, letter));
  for (const i of word.keys()) yield spliced(i, 1);
  for (let i = 0; i <= word.length; i++) yield* alphabet.map((letter) => spliced(i, 0, letter));
}

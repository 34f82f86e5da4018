// The default strategy: a book where one applies, and otherwise the search.

import { objection } from "../game/rules.js";
import { sum } from "../python.js";
import { familiarWords } from "../words/everyday.js";
import { bookFor } from "./books.js";
import { search } from "./search.js";
import { outlookIn, totalsFor } from "./totals.js";

export class Best {
  /** `run` does one of the jobs in jobs.js. */
  constructor(run, opener = null) {
    Object.assign(this, { run, opener });
  }

  /** The next of the opening words, if the game has kept to them and the rules allow it. */
  opening(position) {
    const [{ lexicon, clues }, opener] = [position, this.opener ?? ""];
    const words = lexicon.has(opener) ? [opener] : opener.split(",");
    if (clues.length >= words.length || !words.every((word) => lexicon.has(word))) return null;
    const kept = clues.every(({ word }, row) => word === lexicon.spell(words[row]));
    const next = words[clues.length];
    const legal = !clues.some((clue) => objection(lexicon, position.rules, next, clue));
    return kept && legal ? lexicon.spell(next) : null;
  }

  async advise(position, top) {
    const [opener, book] = [this.opening(position), await bookFor(position)];
    const bound = opener && (await this.#bound(position, opener));
    if (bound) return { position, alternatives: [bound], proven: false };
    if (opener && opener !== book?.guess) {
      return { position, alternatives: [await this.assess(position, opener)], proven: false };
    }
    if (!book?.choices) return search(position, { top }, this.run);
    const [first, ...others] = book.choices;
    if (top > Math.max(book.choices.length, 5)) {
      for (const choice of (await search(position, { top }, this.run)).alternatives) {
        if (!listed(book, choice.guess)) others.push(await this.#beside(book, position, choice));
      }
    }
    if (others.length >= book.choices.length && !book.branches) {
      others.sort((a, b) => a.expected - b.expected);
    }
    return {
      position,
      alternatives: [first, ...others].slice(0, top),
      proven: Boolean(book.proven),
    };
  }

  /** The outlook of playing `word` now. */
  async assess(position, word) {
    const [only, book] = [position.check(word), await bookFor(position)];
    if (listed(book, only)) return listed(book, only);
    const table = await totalsFor(position);
    if (table) return outlookIn(table, position, only);
    return this.#beside(book, position, await this.#first(position, { only }));
  }

  async bestFamiliar(position) {
    const [book, words] = [await bookFor(position), familiarWords(position.lexicon)];
    const inBook = book?.choices?.find(({ guess }) => words.has(guess));
    if (inBook) return inBook;
    const [table, { lexicon }] = [await totalsFor(position), position];
    const familiar = table ? lexicon.guesses.filter((word) => words.has(word)) : [];
    const cost = (word) => table.costs[lexicon.id(word)];
    if (table) return outlookIn(table, position, familiar.reduce((a, b) => (cost(b) < cost(a) ? b : a)));
    const found = await this.#first(position, { familiar: true });
    return found ? this.#beside(book, position, found) : null;
  }

  /** The outlook of an opening word that another must follow, which the search cannot know. */
  async #bound(position, guess) {
    const branches = position.split(guess).map(([, at]) => at);
    if (!branches.some((at) => !at.won && this.opening(at))) return null;
    const later = [];
    for (const at of branches) later.push({ ...(await this.#onward(at)), weight: sum(at.idWeights) });
    const mean = (key) => sum(later, (each) => each.weight * each[key]) / sum(position.idWeights);
    return {
      guess,
      expected: 1 + mean("expected"),
      win_chance: mean("win_chance"),
      candidate: position.isCandidate(guess),
      exact: later.every(({ exact }) => exact),
    };
  }

  async #onward(position) {
    if (position.won) {
      return { expected: 0, win_chance: Number(position.turnsLeft >= 0), exact: true };
    }
    const { alternatives, proven } = await this.advise(position, 1);
    return { ...alternatives[0], exact: this.opening(position) ? alternatives[0].exact : proven };
  }

  /** A searched guess on the scale of a book of openers, whose figures are estimates too. */
  async #beside(book, position, searched) {
    if (!book?.choices || book.branches) return searched;
    const opener = await this.#first(position, { only: book.guess });
    const gap = book.choices[0].expected - opener.expected;
    return { ...searched, expected: searched.expected + gap, exact: false };
  }

  async #first(position, wanted) {
    return (await search(position, wanted, this.run)).alternatives[0];
  }
}

const listed = (book, word) => book?.choices?.find(({ guess }) => guess === word);

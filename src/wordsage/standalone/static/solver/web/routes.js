// What each route answers.

import {
  ROWS_PAST_THE_CAP,
  SITE,
  SPARE_GUESSES,
  USUAL_TOP,
} from "../../data/constants.js";
import { explore, split } from "../api/explore.js";
import { find } from "../api/find.js";
import { checkHistory } from "../api/history.js";
import { opener } from "../api/opener.js";
import { answersIn, deal, gameJson, played } from "../api/play.js";
import { read } from "../api/read.js";
import { review } from "../api/review.js";
import { advise, afterRows, forAPerson, rated } from "../api/suggest.js";
import { hints } from "../companion/hints.js";
import { InputError, quoted } from "../errors.js";
import { adviceJson, context } from "../game/advice.js";
import { Boards } from "../game/boards.js";
import { Position } from "../game/position.js";
import { rulesOf } from "../game/rules.js";
import { recent } from "../python.js";
import { Best } from "../strategies/best.js";
import { dayText } from "../words/calendar.js";
import { lexiconFor } from "../words/lexicons.js";
import { checkCount } from "./queries.js";

/** The routes, each under its own name, for one request. */
export class Api {
  /** Set if the request is for a day whose weights the site lacks. */
  dayNote;
  #options;
  #run;
  #best;
  #adviser;

  constructor({ lexicon = SITE.setup.lexicon, mode, date }, run) {
    this.#options = { ...SITE.options, lexicon, ...(mode && { mode }), ...(date && { date }) };
    this.#run = run;
    this.#best = new Best(run);
    // The person's own opener is for advice. Reviews and the tree stand by the best one.
    this.#adviser = new Best(run, SITE.opener);
  }

  async setup() {
    const board = await this.#start();
    const { length, alphabet, spelling, day } = board.lexicon;
    return {
      ...SITE.setup,
      ...context(board),
      lexicon: this.#options.lexicon,
      length,
      alphabet: spelling.tiles === "clusters" ? alphabet : alphabet.join(""),
      tiles: spelling.tiles,
      date: day === null ? null : dayText(day),
    };
  }

  async suggest({ clue = [], top = USUAL_TOP, rate, no_spoilers, ...words }) {
    const at = afterRows(await this.#boards(words), clue);
    let advice = await forAPerson(await advise(at, this.#adviser, top), this.#adviser);
    if (rate) advice = await rated(advice, rate, this.#best);
    if (no_spoilers) {
      const { reason = null, skill = null } = advice.rating ?? {};
      const steps = at.won ? [] : hints(advice).slice(0, -1);
      return { ...context(at), hints: steps, solved: at.won, reason, skill };
    }
    if (words.boards) return adviceJson(advice, true);
    return { ...adviceJson(advice), chances: short(advice.position.chances) };
  }

  async find(known) {
    const found = await find(await this.#start(), known, this.#best);
    return { ...found, chances: short(found.chances) };
  }

  check({ word }) {
    return checkHistory(word, this.#checkedOptions().date);
  }

  async opener({ word = [], with_history = false }) {
    return opener(word, await this.#board(this.#checkedOptions(), with_history), this.#best);
  }

  async read(_, body) {
    return read(body, (await this.#start()).lexicon, this.#run);
  }

  /** wordsage.js fills this in. */
  stats() {
    return {};
  }

  async split({ guess, clue = [], ...words }) {
    return split(guess, await this.#start(words), clue);
  }

  async explore({ clue = [] }) {
    return explore(await this.#start(), clue, this.#best);
  }

  review({ guess = [], with_history = false, ...game }) {
    checkCount("guess", guess, SITE.setup.rules.max_guesses + ROWS_PAST_THE_CAP, "rows");
    const boardFor = (options) => this.#board(options, with_history);
    return review(guess, game, this.#checkedOptions(), boardFor, this.#best);
  }

  async deal({ boards }) {
    const board = await this.#start({ boards });
    return { ...context(board), game: deal(board.lexicon, boards ?? 1) };
  }

  async play({ game, guess = [] }) {
    return gameJson(...(await this.#practice(game, guess)));
  }

  async hints({ game, guess = [] }) {
    const [at, answers] = await this.#practice(game, guess);
    const advice = await forAPerson(await advise(at, this.#adviser, 1), this.#adviser);
    return { ...context(at), hints: hints(advice, answers) };
  }

  #checkedOptions() {
    const [name, names] = [this.#options.lexicon, SITE.setup.lexicons];
    if (names.includes(name)) return this.#options;
    throw new InputError(`the lexicon ${quoted(name)} is none of ${names.join(", ")}`);
  }

  async #board(options, withHistory) {
    const rules = rulesOf(options);
    const lexicon = await lexiconFor(options.lexicon, options.date, withHistory);
    this.dayNote = lexicon.dayNote;
    return new Position(lexicon, rules);
  }

  async #start({ exclude = [], accept = [], boards } = {}) {
    const cap = boards && { max_guesses: boards + SPARE_GUESSES };
    // Games of many boards have answers of their own, with no regard to the daily game's past.
    const board = await this.#board({ ...cap, ...this.#checkedOptions() }, !(boards > 1));
    return board.using(amended(board.lexicon, exclude, accept));
  }

  async #boards(words) {
    return new Boards(Array(words.boards ?? 1).fill(await this.#start(words)));
  }

  async #practice(game, guesses) {
    const answers = answersIn(game, (await this.#start()).lexicon);
    checkCount("game", answers, SITE.setup.max_boards, "boards");
    const start = await this.#boards(answers.length > 1 ? { boards: answers.length } : {});
    return [played(start, guesses, answers), answers];
  }
}

/** To four figures. As in Python, an exact half goes to the even one. */
function short(chances) {
  const rounded = (chance) => {
    const half = /^(\d\.\d\d[02468])50+(e.*)/.exec(chance.toExponential(30));
    return Number(half ? half[1] + half[2] : chance.toPrecision(4));
  };
  let last;
  return chances.map((chance, i) => (last = chance === chances[i - 1] ? last : rounded(chance)));
}

const amendments = recent(8);

/** The page keeps its words when the lexicon changes, so an unlisted refusal is no fault. */
function amended(lexicon, refused, accepted) {
  return amendments(JSON.stringify([lexicon.serial, refused, accepted]), () =>
    lexicon.without(refused.filter((word) => lexicon.has(word))).accepting(accepted),
  );
}

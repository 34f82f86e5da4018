// Review: the cost and luck of each turn. The address has each `guess`, the `answer` and `share`,
// and `any_word` once the person has vouched for a word that is not listed.

import { go, here } from "../address.js";
import { Channel } from "../api.js";
import { Board } from "../board.js";
import { waterfall } from "../charts.js";
import { announce, fill, h } from "../dom.js";
import { about, capitals, number, signed } from "../format.js";
import { card, copyButton, figures, pattern, problem, table, word } from "../parts.js";

const EXAMPLE = {
  guess: ["parse", "clint", "minor", "robin"],
  lexicon: "original",
  mode: "normal",
};
const SQUARES = /[⬜⬛🟥-🟫]|_square:/u;
const TERMS = [
  ["Par", "The guesses that the best play expects to need."],
  ["Cost", "What a guess added to that, beside the best guess."],
  ["Luck", "What its colours saved, beside the average."],
];

export class Review {
  #results = h("div.results");
  #fault = h("div");
  #reviewing = new Channel("review", this.#results);
  #fields = {
    guess: h("textarea", { rows: 2, required: true, placeholder: "parse clint minor robin" }),
    answer: h("input", { placeholder: "If it was not your last guess" }),
    share: h("textarea", { rows: 2, placeholder: "Paste the squares, in place of the answer" }),
  };

  constructor(game, choices) {
    this.choices = choices;
    this.board = new Board(game.length);
    this.element = h(
      "div.view.review",
      h("div.play-area", this.board.element, this.#form()),
      this.#results,
    );
  }

  async show(params) {
    const question = {
      guess: params.getAll("guess"),
      answer: params.get("answer"),
      share: params.get("share"),
      any_word: params.get("any_word"),
    };
    for (const [name, field] of Object.entries(this.#fields))
      field.value = [question[name]].flat().join(" ");
    fill(this.#fault);
    if (!this.#results.hasChildNodes()) fill(this.#results, introduction());
    if (!question.guess.length) this.#reviewing.cancel();
    const review = question.guess.length
      ? await this.#reviewing.ask({ ...this.choices, ...question })
      : {};
    if (!review) return;
    const turns = review.turns ?? [];
    this.board.show(turns.map(({ guess, marks }) => ({ word: guess, marks, state: "played" })));
    const admit = h("a.button", { href: here({ any_word: true }) }, "The game took it");
    fill(this.#fault, review.error && problem(review.error, review.unlisted && admit));
    fill(this.#results, review.turns ? [accountCard(review), turnsCard(review)] : introduction());
    if (review.turns)
      announce(`Reviewed: cost ${signed(review.cost)}, luck ${signed(review.luck)}.`);
  }

  close() {
    this.#reviewing.cancel();
  }

  #form() {
    const { guess, answer, share } = this.#fields;
    const field = (name, aside, control) =>
      h("label.field", h("span", name, h("small", aside)), control);
    const form = h(
      "form.card",
      {
        autocapitalize: "none",
        autocomplete: "off",
        spellcheck: "false",
        onsubmit: (event) => this.#submit(event),
      },
      field("Your guesses", "in order", guess),
      field("Answer", "optional", answer),
      field("Share text", "optional", share),
      this.#fault,
      h("button.button.primary", "Review"),
    );
    guess.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.shiftKey) this.#submit(event);
    });
    guess.addEventListener("paste", (event) => {
      const text = event.clipboardData.getData("text");
      if (!SQUARES.test(text)) return;
      event.preventDefault();
      share.value = text;
      announce("That is share text, and has gone to its own field. Now type your guesses.");
    });
    return form;
  }

  #submit(event) {
    event.preventDefault();
    const { guess, answer, share } = this.#fields;
    const words = guess.value.split(/[\s,;]+/);
    go({ guess: words, answer: answer.value.trim(), share: share.value.trim(), any_word: "" });
  }
}

function introduction() {
  const terms = h(
    "dl.terms",
    TERMS.map(([term, meaning]) => h("div", h("dt", term), h("dd", meaning))),
  );
  const example = h(
    "a.button",
    { href: here({ ...EXAMPLE, answer: "", share: "" }) },
    "See an example",
  );
  const lead = h(
    "p.lead",
    "Enter a finished game, won or lost, to see how much was skill and how much luck.",
  );
  return card("Skill or luck?", null, lead, terms, h("div.actions", example));
}

function accountCard(review) {
  const { answer, won, turns, expected, cost, luck, score, rules } = review;
  const outcome = won
    ? `found in ${turns.length}`
    : `not found in ${Math.min(turns.length, rules.max_guesses)}`;
  const key = (kind, text) => h("li", h(`i.${kind}`), text);
  return card(
    `${answer ? capitals(answer) : "The answer"}, ${outcome}`,
    rules.mode !== "normal" && `${rules.mode} mode`,
    figures(
      ["par", expected.toFixed(2)],
      ["cost", signed(cost)],
      [luck < 0 ? "luck (bad)" : "luck (good)", signed(luck)],
      [Number.isInteger(score) ? "score" : "score, if played out", score.toFixed(2)],
    ),
    waterfall(review),
    h(
      "div.toolbar",
      h(
        "ul.legend",
        { "aria-hidden": "true" },
        key("cost", "cost"),
        key("luck", "luck"),
        h("li", "lower is better"),
      ),
      copyButton("Copy without spoilers", review.share),
    ),
  );
}

function turnsCard({ turns }) {
  const line = ({ guess, marks, remaining, best, cost, luck, exact }) => [
    pattern(guess, marks),
    best === guess ? h("span.yes", "Yours") : word(best),
    number(remaining),
    about(exact || best === guess, signed(cost)),
    signed(luck),
  ];
  const remarks = turns.flatMap((turn) => turn.remarks).map((remark) => h("li", remark));
  return card(
    "Turn by turn",
    "par + cost − luck = score",
    table("turns", ["Guess", "Best", "#Left", "#Cost", "#Luck"], turns.map(line)),
    remarks.length > 0 && h("ul.remarks", remarks),
  );
}

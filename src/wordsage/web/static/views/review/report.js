// A review as it is read: verdicts first, and the exact figures one tap away.

import { h } from "../../dom.js";
import { about, capitals, signed, spelled, titled } from "../../format.js";
import { legend, waterfall } from "../../parts/charts.js";
import * as ui from "../../parts/pieces.js";
import { copy } from "../../parts/transfer.js";
import { lexiconLabel } from "../../state/game.js";

const { action, bar, card, figures, folded, note, pattern, table, word } = ui;

export const report = (review, practice, another, save) => [
  summaryCard(review, practice, another, save),
  card("Guess by guess", "skill and luck are out of 99", h("ol.turns", review.turns.map(turn))),
  h("section.card", exactFigures(review)),
];

function summaryCard(review, practice, another, save) {
  const { answer, won, over, taken, turns, rules, date, lexicon, skill, luck_score } = review;
  const played = Math.min(turns.length, rules.max_guesses);
  const outcome = won ? `found in ${taken}` : `not found ${over ? "in" : "after"} ${played}`;
  const game = [
    practice ? "Practice" : date ? spelled(date) : lexiconLabel(lexicon),
    rules.mode !== "normal" && `${rules.mode} mode`,
    review.with_history && "past answers known",
  ];
  const meter = (score) => [score, h("small", " of 99"), h("span.meter", bar(score / 99))];
  return card(
    `${answer ? capitals(answer) : "The answer"}, ${outcome}`,
    game.filter(Boolean).join(" · "),
    figures(
      ["Skill", meter(skill), "How near you came to the best guesses."],
      ["Luck", meter(luck_score), "How kind the colours were. 50 is average."],
    ),
    review.notes.map((text) => note(text)),
    h("div.actions.even", another, action("Copy result", () => copy(review.share)), save),
  );
}

function turn({ guess, marks, verdict, reason, tip, recap, note: aside }) {
  return h(
    "li",
    h(
      "header",
      pattern(guess, marks),
      h("span.badge", { "data-verdict": verdict }, titled(verdict)),
    ),
    // The badge already says how the reason starts.
    h("p", reason.replace(/^[^:]*: /, ""), tip && ` ${tip}`),
    aside && note(aside),
    note(titled(recap.join(" · "))),
  );
}

function exactFigures(review) {
  const { par, cost, luck, score, costs, lucks } = review.printed;
  const line = ({ guess, best, exact }, i) => [
    word(guess),
    best === guess ? h("span.yes", "Yours") : word(best),
    about(exact || best === guess, signed(costs[i])),
    signed(lucks[i]),
  ];
  const total = review.taken ? "The guesses you took" : "If the best play took over now";
  return folded(
    "Exact figures",
    figures(
      ["Par", par.toFixed(2), "The guesses that the best play takes, on average."],
      ["Cost", signed(cost), "The guesses that your choices added."],
      ["Luck", signed(luck), "The guesses that the colours saved you."],
      ["Score", score.toFixed(2), `${total}: par plus cost, less luck.`],
    ),
    waterfall(review),
    legend({ cost: "cost", luck: "luck" }, "lower is better"),
    table("costs", ["Guess", "Best", "#Cost", "#Luck"], review.turns.map(line)),
  );
}

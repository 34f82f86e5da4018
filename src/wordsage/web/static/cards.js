// The cards that lay out advice.

import { splitChart } from "./charts.js";
import { button, h } from "./dom.js";
import { about, capitals, count, number, percent } from "./format.js";
import { abridged, bar, card, figures, pattern, sample, table, word } from "./parts.js";

// An estimate of certainty is not certainty.
const winChance = ({ win_chance, exact }) => about(exact || win_chance < 1, percent(win_chance));

/** The advised guess in large, with its outlook. */
export function headline(advice) {
  const badge = advice.proven
    ? h("span.badge.proven", { title: "No legal guess is better" }, "Proven best")
    : h("span.badge", { title: "The search ran out of budget before a proof" }, "Best found");
  return h(
    "div.headline",
    h("p", h("strong.word", capitals(advice.guess)), badge),
    figures(
      [advice.remaining === 1 ? "word left" : "words left", number(advice.remaining)],
      ["guesses to go", advice.expected.toFixed(2)],
      ["chance to win", winChance(advice.alternatives[0])],
    ),
  );
}

export function rankingCard(advice, take) {
  const line = ({ guess, candidate, expected, win_chance, exact }) => [
    button("pick", word(guess), () => take(guess), { "data-key": `guess ${guess}` }),
    candidate ? h("span.yes", "Yes") : h("span.no", "No"),
    about(exact, expected.toFixed(3)),
    winChance({ win_chance, exact }),
  ];
  const columns = ["Guess", "Could be it", "#Guesses to go", "#To win"];
  return card(
    "Best next guess",
    null,
    headline(advice),
    advice.remaining > 1 && table("ranking", columns, advice.alternatives.map(line)),
  );
}

export function splitCard({ guess, groups }) {
  const line = (group) => [
    pattern(guess, group.marks),
    sample(group),
    number(group.remaining),
    percent(group.chance),
  ];
  const draw = (some) => table("groups", ["Marks", "Such as", "#Words", "#Chance"], some.map(line));
  const largest = Math.max(...groups.map((group) => group.remaining));
  return card(
    `How ${capitals(guess)} splits them`,
    `${count(groups.length, "group")}, the largest of ${number(largest)}`,
    groups.length > 8 && groups[0].chance > groups.at(-1).chance && splitChart(groups),
    abridged(groups, 4, draw),
  );
}

export function candidatesCard({ candidates, chances, remaining }, take) {
  const even = chances[0] === chances.at(-1);
  const entry = ([text, chance]) => {
    const content = [
      word(text),
      h("span.chance", percent(chance)),
      !even && bar(chance / chances[0]),
    ];
    return h(
      "li",
      button("candidate", content, () => take(text), { "data-key": `word ${text}` }),
    );
  };
  const pairs = candidates.map((text, i) => [text, chances[i]]);
  const order = even ? "all equally likely" : "likeliest first";
  const draw = (some) => h("ul.candidates", some.map(entry));
  return card("Possible answers", `${number(remaining)}, ${order}`, abridged(pairs, 12, draw));
}

/** The words on which the game differs from the list, each a button that forgets it. */
export function amendmentChips({ exclude, accept }, forget) {
  const chip = (state) => (text) =>
    button("button.chip", `${capitals(text)} ${state}`, () => forget(text), {
      title: "Forget this",
      "aria-label": `Forget that ${text} was ${state}`,
    });
  return [exclude.map(chip("refused")), accept.map(chip("accepted"))];
}

/** A button for each of the likeliest repairs. */
export function repairOffers(repairs, clues, mend) {
  return repairs.slice(0, 3).map((repair) => {
    const { row, marks, remaining } = repair;
    const shown = pattern(clues[row - 1].word, marks);
    const content = [h("span", `Fix row ${row}`), shown, h("small", count(remaining, "word"))];
    return button("repair", content, () => mend(repair), { "data-key": `repair ${row} ${marks}` });
  });
}

// The cards that lay out advice in full.

import { button, h } from "../../dom.js";
import { about, capitals, count, number, percent } from "../../format.js";
import { splitChart } from "../../parts/charts.js";
import * as ui from "../../parts/pieces.js";
import { state } from "../../state/store.js";

const { abridged, action, card, folded, note, pattern, sample, table, word, wordList } = ui;

const MOST_DECIMALS = 8;

export function candidatesCards(advice, take) {
  const { boards, candidates, chances, used, widened, accents } = advice;
  const list = (title, words) => {
    const order =
      !boards && chances[0] === chances.at(-1) ? "all equally likely" : "likeliest first";
    return card(
      title,
      words.length > 1 && `${number(words.length)}, ${order}`,
      widened && note("No listed answer fits, so every accepted word is in play."),
      accents && note(ui.said(accents)),
      wordList(title, words, { chances, used, take }),
    );
  };
  if (!boards) return list("Possible answers", candidates);
  return candidates.map((words, i) => !advice.solved[i] && list(`Board ${i + 1}`, words));
}

/** The guesses with the everyday word among them, above any that it beats on both counts. */
function withEveryday(choices, everyday) {
  if (!everyday || choices.some(({ guess }) => guess === everyday.guess)) return choices;
  const place = choices.findIndex(
    (choice) => everyday.expected < choice.expected && everyday.win_chance >= choice.win_chance,
  );
  return choices.toSpliced(place < 0 ? choices.length : place, 0, everyday);
}

/** The added risk of each guess that shows as quicker than one above it. */
const risksOf = (choices) =>
  choices.flatMap((lower, place) =>
    choices
      .slice(0, place)
      .filter((upper) => Number(lower.expected.toFixed(3)) < Number(upper.expected.toFixed(3)))
      .map((upper) => upper.win_chance - lower.win_chance)
      .filter((risk) => risk > 0),
  );

export function rankingCard({ alternatives, everyday, everyday_cost, guess, proven }, take) {
  const choices = withEveryday(alternatives, everyday);
  const risks = risksOf(choices);
  // Enough to show each risk that has put a quicker guess lower.
  const enough = Math.floor(-Math.log10(Math.min(...risks))) - 1;
  const decimals = risks.length ? Math.min(Math.max(enough, 1), MOST_DECIMALS) : undefined;
  const line = ({ guess, candidate, expected, win_chance, exact }) => [
    button("pick", word(guess), () => take(guess)),
    candidate ? h("span.yes", "Yes") : "No",
    about(exact, expected.toFixed(3)),
    // An estimate of certainty is not certainty.
    about(exact || win_chance < 1, percent(win_chance, decimals)),
  ];
  const price = everyday_cost < 0.005 ? "no slower" : `${everyday_cost?.toFixed(2)} guesses slower`;
  return card(
    "Best guesses",
    proven ? "proven: no guess beats the first" : "the best that the search found",
    table("picks", ["Guess", "Could be it", "#Guesses to go", "#Chance to win"], choices.map(line)),
    risks.length > 0 && note("A quicker guess stands lower when it is likelier to lose."),
    everyday &&
      everyday.guess !== guess &&
      note(word(everyday.guess), ` is the best everyday word: ${price} on average.`),
    note("Guesses to go is an average that counts this one. ≈ marks an estimate."),
  );
}

export function splitCard({ guess, groups }) {
  const line = (group) => [
    [pattern(guess, group.marks), sample(group)],
    number(group.remaining),
    percent(group.chance),
  ];
  const draw = (some) => table("groups", ["If it shows", "#Words", "#Chance"], some.map(line));
  const largest = Math.max(...groups.map((group) => group.remaining));
  return h(
    "section.card",
    folded(
      `How ${capitals(guess)} splits them`,
      note(`${count(groups.length, "group")}, the largest of ${number(largest)}.`),
      groups.length > 8 && groups[0].chance > groups.at(-1).chance && splitChart(groups),
      abridged(guess, groups, 4, draw),
    ),
  );
}

export function repairsCard(sheet, repairs) {
  const line = ({ board, row, marks, remaining }) => [
    button("pick", pattern(sheet.clues[row].word, marks), () => sheet.recolour(board, row, marks)),
    row + 1,
    number(remaining),
  ];
  const columns = ["Colours", "#Row", "#Words that fit"];
  return card("Likely slips", "tap one to fix it", table("picks", columns, repairs.map(line)));
}

/** Many boards have no room for a pencil beside each row. */
export function rowsCard(sheet) {
  const edit = (row) => {
    sheet.edit(row);
    scrollTo(0, 0);
  };
  const change = (clue, row) => action(capitals(clue.word), () => edit(row));
  const remove = sheet.editing && action("Remove the row", () => sheet.remove(sheet.active));
  return card("Change a row", null, h("div.actions", sheet.clues.map(change), remove));
}

/** The words on which the game differs from the list. */
export function amendmentsCard(sheet) {
  const chip = (kind) => (text) =>
    action(`${capitals(text)} ${kind} ×`, () => sheet.forget(text), {
      "aria-label": `Forget ${capitals(text)} ${kind}`,
    });
  const { exclude, accept } = state.solve;
  const chips = [...exclude.map(chip("refused")), ...accept.map(chip("accepted"))];
  return chips.length > 0 && card("Your game's words", "tap to forget", h("div.actions", chips));
}

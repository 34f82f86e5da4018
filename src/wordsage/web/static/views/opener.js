// Opener: the exact rank and cost of a first guess. Nothing is fetched until a word is typed.

import { h } from "../dom.js";
import { number } from "../format.js";
import { card, field, folded, note, problem, table, word } from "../parts/pieces.js";
import { results } from "../parts/stage.js";
import { reply, steady } from "../questions.js";
import { act, state } from "../state/store.js";

// The table is for English words, whatever the settings are.
const LENGTH = 5;

export function draw(game) {
  const words = typedWords();
  const ranks = words.length > 0 && reply("opener", { word: words });
  const shown = words.length > 0 && steady("opener", ranks);
  const entry = field("input", "Your opener", "or several, to compare", {
    value: state.opener.words,
    oninput: ({ target }) => act("typing", { opener: { words: target.value } }, { merge: true }),
  });
  const answer = ranks?.error ? problem(ranks) : shown && ranksCard(shown, game);
  return [
    card(
      "How good is my opener?",
      null,
      entry,
      note("Get its exact place among all the words that Wordle accepts."),
    ),
    // It is there before any answer, so that a screen reader tells the first one.
    h("div", { "aria-live": "polite" }, results(ranks === null, answer)),
  ];
}

/** The last word is left out while it is still being typed. */
function typedWords() {
  const words = state.opener.words.split(/[\s,]+/);
  if ([...words.at(-1)].length < LENGTH) words.pop();
  return words.filter(Boolean);
}

function ranksCard({ openers, best, answers, lexicon, rules, note: proof }, game) {
  const rows = [best, ...openers.filter(({ guess }) => guess !== best.guess)]
    .sort((a, b) => a.rank - b.rank)
    .map(({ guess, rank, total, mean, cost }) => [
      word(guess),
      number(rank),
      number(total),
      mean.toFixed(4),
      `+${cost.toFixed(4)}`,
    ]);
  const otherGame = game.lexicon !== lexicon || game.mode !== rules.mode;
  return card(
    openers.length > 1 ? "How they rank" : "How it ranks",
    null,
    openers.map(({ verdict }) => h("p", verdict)),
    note(proof, otherGame && " With your settings, the order may differ."),
    folded(
      "Exact figures",
      table("ranks", ["Word", "#Rank", "#Total", "#Mean", "#Cost"], rows),
      note(
        `Total is the guesses that all ${number(answers)} answers take, and mean is for one game. `,
        "Cost is the mean less the best opener's.",
      ),
    ),
  );
}

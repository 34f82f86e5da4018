// Opener: the cost and rank of a first guess. Nothing is fetched until a word is typed.

import { h } from "../dom.js";
import { number, percent } from "../format.js";
import { card, field, folded, note, problem, table, word } from "../parts/pieces.js";
import { results } from "../parts/stage.js";
import { reply, steady } from "../questions.js";
import { chosen } from "../state/game.js";
import { act, state } from "../state/store.js";

export function draw(game) {
  const words = typedWords(game.length);
  const ranks = words.length > 0 && reply("opener", { word: words, ...chosen() });
  const shown = words.length > 0 && steady("opener", ranks);
  const entry = field("input", "Your opener", "or several, to compare", {
    value: state.opener.words,
    oninput: ({ target }) => act("typing", { opener: { words: target.value } }, { merge: true }),
  });
  const answer = ranks?.error ? problem(ranks) : shown && ranksCard(shown);
  return [
    card(
      "How good is my opener?",
      null,
      entry,
      note("See what it costs against the best one, for the words and mode in your settings."),
    ),
    // It is there before any answer, so that a screen reader tells the first one.
    h("div", { "aria-live": "polite" }, results(ranks === null, answer)),
  ];
}

/** The last word is left out while it is still being typed. */
function typedWords(length) {
  const words = state.opener.words.split(/[\s,]+/);
  if ([...words.at(-1)].length < length) words.pop();
  return words.filter(Boolean);
}

function ranksCard({ openers, best, note: source }) {
  const rows = [best, ...openers.filter(({ guess }) => guess !== best.guess)]
    .sort((a, b) => a.rank - b.rank || a.cost - b.cost)
    .map(({ guess, rank, mean, cost, exact, win_chance }) => [
      word(guess),
      ...(best.rank ? [rank ? number(rank) : ""] : []),
      exact ? mean.toFixed(4) : `~${mean.toFixed(3)}`,
      `${cost < 0 ? "" : "+"}${cost.toFixed(exact ? 4 : 3)}`,
      percent(win_chance),
    ]);
  return card(
    openers.length > 1 ? "How they compare" : "How it compares",
    null,
    openers.map(({ verdict }) => h("p", verdict)),
    folded(
      "Exact figures",
      table("ranks", ["Word", ...(best.rank ? ["#Rank"] : []), "#Mean", "#Cost", "#Wins"], rows),
      note("Mean is the guesses that a game takes, and cost is that less the best opener's. ", source),
    ),
  );
}

// Explore: walk the best play's tree. The store has a clue for each step, the `marks` in hand, and
// the rules that they were taken `under`: other rules have another tree.

import { nextMark, parseClue, rowsOn, withMark } from "../clues.js";
import { button, h } from "../dom.js";
import { capitals, count, guesses, number, percent } from "../format.js";
import { boards } from "../parts/board.js";
import { distribution } from "../parts/charts.js";
import * as ui from "../parts/pieces.js";
import { coach, results, thinking, trouble } from "../parts/stage.js";
import { reply, steady } from "../questions.js";
import { chosen } from "../state/game.js";
import { BLANK, act, remember, state } from "../state/store.js";

const { abridged, action, card, note, pattern, primary, sample, table, word } = ui;

/** The walk that is on show. */
let walk = BLANK.explore;

export function draw(game) {
  const under = `${game.lexicon} ${game.mode}`;
  if (!state.explore.under) remember({ explore: { under } });
  walk = state.explore.under === under ? state.explore : { ...BLANK.explore, under };
  const { clues } = walk;
  const node = reply("explore", { ...chosen(), clue: clues });
  const rows = rowsOn(0, clues.map(parseClue), 1);
  // A node opens on its likeliest branch.
  const marks = walk.marks || node?.groups?.[0]?.marks;
  if (node?.groups?.length) {
    const tapped = (place) => withMark(marks, place, nextMark(marks[place]));
    const tap = (place) => act("the colour", { explore: { ...walk, marks: tapped(place) } });
    rows.push({ word: node.guess, marks, state: "played", tap });
  }
  const shown = !node?.error && steady("explore", node);
  return [
    h("div.stage", boards([rows], game.length, Math.min(game.cap, 6)), coaching(node, marks)),
    results(!node, shown && !shown.solved && [summaryCard(shown), branchesCard(shown)]),
  ];
}

export const link = ({ lexicon, mode }) =>
  walk.clues.length > 0 && { clue: walk.clues, lexicon, mode };

export const opened = (params) => params.has("clue") && { clues: params.getAll("clue") };

function go(clues) {
  act("the step", { explore: { ...walk, clues, marks: "" } });
  scrollTo(0, 0);
}

const follow = ({ guess }, marks) => go([...walk.clues, `${guess}:${marks}`]);

function coaching(node, marks) {
  const { clues } = walk;
  const back = [
    action("Start", () => go([]), { disabled: !clues.length }),
    action("Up a level", () => go(clues.slice(0, -1)), { disabled: !clues.length }),
  ];
  if (!node) return thinking();
  if (node.error) return trouble(node, back);
  if (node.solved) {
    const found = `${capitals(node.guess)} is found in ${guesses(clues.length)}.`;
    return coach("done", [h("strong", found), "This is the end of the branch."], back);
  }
  const group = node.groups.find((each) => each.marks === marks);
  const lines = [
    h("strong", clues.length ? "Then play " : "Open with ", word(node.guess)),
    group
      ? `These colours leave ${count(group.remaining, "word")}. Tap tiles for others.`
      : "No word gives these colours. Tap on.",
  ];
  const onward = primary("Follow", () => follow(node, marks), { disabled: !group });
  return coach("advice", lines, back, onward);
}

function summaryCard({ summary, rules, remaining, expected, proven }) {
  const played = walk.clues.length;
  const quality = proven ? "proven best" : "the best that the search found";
  if (!summary) {
    const outlook = `A game from here takes about ${(played + expected).toFixed(2)} guesses in all.`;
    const why = "With these settings, each best guess is worked out as you go.";
    return card(`${count(remaining, "word")} left`, quality, note(outlook), note(why));
  }
  const { games, mean } = summary;
  const total = summary.total + played * games;
  const [average, answers] = [(played + mean).toFixed(4), count(games, "answer")];
  const account =
    Math.abs(mean - summary.total / games) < 1e-9
      ? `${guesses(total)} for ${answers}: ${average} on average.`
      : `${average} guesses on average, with each word weighted by its chance of being the ` +
        `answer. The bars count each of the ${answers} once: that way it is ` +
        `${(total / games).toFixed(4)}.`;
  const chart = distribution(summary.distribution, "answer", played, rules.max_guesses);
  return card("Found at guess", quality, chart, note(account));
}

function branchesCard(node) {
  const { guess, groups, summary } = node;
  const line = (group) => [
    [button("pick", pattern(guess, group.marks), () => follow(node, group.marks)), sample(group)],
    ...(summary ? [group.guess ? word(group.guess) : h("span.yes", "Found")] : []),
    number(group.remaining),
    summary ? (group.expected?.toFixed(2) ?? "–") : percent(group.chance),
  ];
  const columns = summary ? ["Then", "#Words", "#To\u00a0go"] : ["#Words", "#Chance"];
  const draw = (some) => table("groups.picks", ["If it shows", ...columns], some.map(line));
  return card(
    `After ${capitals(guess)}`,
    `${count(groups.length, "branch", "branches")}, likeliest first`,
    abridged(guess, groups, 12, draw),
  );
}

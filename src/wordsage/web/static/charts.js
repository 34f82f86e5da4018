// Charts, as plain elements that the style sheets size and colour.

import { h } from "./dom.js";
import { capitals, count, number, percent } from "./format.js";
import { bar } from "./parts.js";

/** A column for each group of a split, as tall as it is likely. */
export function splitChart(groups) {
  const tallest = groups[0].chance;
  const column = ({ chance, remaining }) =>
    h("span", {
      "--share": chance / tallest,
      title: `${count(remaining, "word")}, ${percent(chance)}`,
    });
  const label = `${count(groups.length, "group")}; the likeliest has a chance of ${percent(tallest)}`;
  return h(
    "div.columns",
    { role: "img", "aria-label": label, "--count": groups.length },
    groups.map(column),
  );
}

/** How many answers are found at each turn, after `played` guesses. */
export function distribution(counts, played, cap) {
  const most = Math.max(...counts);
  const line = (games, i) => {
    const turn = played + i + 1;
    const label = `Guess ${turn}${turn > cap ? ", too late" : ""}: ${count(games, "answer")}`;
    const attributes = { role: "img", "aria-label": label };
    return h(
      turn > cap ? "div.late" : "div",
      attributes,
      h("b", turn),
      bar(games / most),
      number(games),
    );
  };
  return h("div.distribution", counts.map(line));
}

/** From par to the score: each guess adds its cost, and its luck takes some away. */
export function waterfall({ expected, score, turns }) {
  const levels = [expected];
  for (const { cost, luck } of turns)
    levels.push(levels.at(-1) + cost, levels.at(-1) + cost - luck);
  const low = Math.floor(2 * Math.min(...levels) - 0.3) / 2;
  const high = Math.ceil(2 * Math.max(...levels) + 0.3) / 2;
  const height = (level) => (level - low) / (high - low);

  const step = (kind, from, to) => {
    const ends = { "--from": height(Math.min(from, to)), "--to": height(Math.max(from, to)) };
    const size = Math.abs(to - from);
    const label = size >= 0.005 && h("b", size.toFixed(2));
    return h(
      `span.step.${kind}`,
      { "--end": height(to) },
      h(to < from ? "i.down" : "i", ends, label),
    );
  };
  const level = (value) =>
    h(
      "span.step.level",
      { "--end": height(value) },
      h("i", { "--from": height(value), "--to": height(value) }, h("b", value.toFixed(2))),
    );
  const stage = (name, ...steps) =>
    h("div.stage", { "--steps": steps.length }, h("div", steps), h("p", name));
  const stages = turns.map(({ guess }, i) => {
    const [before, costed, after] = levels.slice(2 * i);
    const steps = [step("cost", before, costed), step("luck", costed, after)];
    return stage(capitals(guess), ...steps);
  });

  const gap = high - low > 3 ? Math.ceil((high - low) / 6) : 0.5;
  const ticks = Array.from({ length: Math.floor((high - low) / gap) + 1 }, (_, i) => low + i * gap);
  const grid = h(
    "div.grid",
    ticks.map((tick) => h("span", { "--end": height(tick) }, tick.toFixed(1))),
  );
  const label = `Expected score turn by turn, from ${expected.toFixed(2)} to ${score.toFixed(2)}`;
  return h(
    "div.waterfall",
    { role: "img", "aria-label": label, "--turns": turns.length },
    grid,
    stage("Par", level(expected)),
    stages,
    stage("Score", level(score)),
  );
}

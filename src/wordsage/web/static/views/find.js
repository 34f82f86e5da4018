// Find: the words that fit some known letters, and whether a word has been the answer.

import { button, h } from "../dom.js";
import { capitals, count, spelled } from "../format.js";
import { PLAIN_TEXT, card, field, note, problem, word, wordList } from "../parts/pieces.js";
import { results } from "../parts/stage.js";
import { reply, steady } from "../questions.js";
import { tilesOf } from "../spelling.js";
import { chosen } from "../state/game.js";
import { BLANK, act, state } from "../state/store.js";

export function draw(game) {
  const question = questionOf(game);
  const asking = Object.values(question).some((value) => value.length);
  const found = asking && reply("find", { ...chosen(), ...question });
  const shown = asking && steady("find", found);
  return [
    lettersCard(game, asking),
    h(
      "div.stack",
      results(found === null, found?.error ? problem(found) : shown && foundCard(shown)),
      game.historyUntil && checkCard(game),
    ),
  ];
}

const lettersIn = (text = "") => tilesOf(text.toLowerCase().replace(/[\s,]/g, ""));
const write = (find) => act("typing", { find }, { merge: true });
const text = (name) => ({
  value: state.find[name],
  oninput: ({ target }) => write({ [name]: target.value }),
});

function questionOf({ length }) {
  const { greens, yellows, has, without } = state.find;
  const placed = Array.from({ length }, (_, place) => lettersIn(greens[place]).at(-1) ?? ".");
  const misplaced = (letters, place) => lettersIn(letters).map((letter) => letter + (place + 1));
  return {
    pattern: placed.some((letter) => letter !== ".") ? placed.join("") : "",
    not_at: yellows.slice(0, length).flatMap(misplaced),
    has: has.trim(),
    without: without.trim(),
  };
}

function lettersCard({ length }, asking) {
  const boxes = (name, mark, title, hint, single) => {
    const values = Array.from({ length }, (_, place) => state.find[name][place] ?? "");
    const enter = (place, { target, isComposing }) => {
      const settled = single && !isComposing;
      const value = settled ? (lettersIn(target.value).at(-1) ?? "") : target.value;
      write({ [name]: values.with(place, value) });
      if (!settled || !value) return;
      target.nextElementSibling?.focus();
      target.nextElementSibling?.select();
    };
    const box = (value, place) =>
      h("input", {
        ...PLAIN_TEXT,
        value,
        "aria-label": `${title}, letter ${place + 1}`,
        "data-mark": value.trim() && mark,
        oninput: (event) => enter(place, event),
      });
    return h("div.field", h("span", title, h("small", hint)), h("div.boxes", values.map(box)));
  };
  const clear = () =>
    act("clearing the letters", { find: { ...BLANK.find, check: state.find.check } });
  return card(
    "Find a word",
    button("more", "Clear", clear, { disabled: !asking }),
    boxes("greens", "2", "In place", "green", true),
    boxes("yellows", "1", "Not in this place", "yellow", false),
    h(
      "div.pair",
      field("input", "Somewhere in it", null, text("has")),
      field("input", "Ruled out", null, text("without")),
    ),
  );
}

function foundCard({ words, chances, used, suggested, others }) {
  if (!words.length)
    return card(
      "No listed answer fits",
      null,
      note(others.length ? "The game accepts these, though:" : "Check the letters."),
      others.length > 0 && wordList("others", others, {}),
    );
  return card(
    `${count(words.length, "word")} ${words.length > 1 ? "fit" : "fits"}`,
    words.length > 2 && ["to tell them apart, try ", word(suggested)],
    wordList("found", words, { chances, used }),
  );
}

function checkCard({ length }) {
  const letters = lettersIn(state.find.check);
  const checked = letters.length >= length && reply("check", { word: letters.join("") });
  const verdict = ({ word: asked, used, dates, date, unseen }) => {
    const days = dates.map((day) => spelled(day)).join(" and ");
    const when = days ? `on ${days}` : `before ${spelled(date)}`;
    if (used) return `Yes: ${capitals(asked)} was the answer ${when}.`;
    const unknown = unseen ? `, unless on ${count(unseen, "day")} whose answer is not known` : "";
    return `No: ${capitals(asked)} was not an answer ${when}${unknown}.`;
  };
  return card(
    "Was it used?",
    null,
    field("input", "A word", "today's answer is never told", text("check")),
    checked?.error
      ? problem(checked)
      : h("p.verdict", { role: "status" }, checked && verdict(checked)),
  );
}

// Small pieces that the views share.

import { MARK_NAMES } from "../clues.js";
import { button, h, redraw } from "../dom.js";
import { capitals, number, percent, sentence, spelled } from "../format.js";
import { retry } from "../questions.js";
import { tilesOf } from "../spelling.js";
import { icon } from "./icons.js";

// In the solver's messages: marks with or without their word, and a word or letter in quotes.
const JARGON =
  /(\p{L}[\p{L}\p{M}]*:[012]+\b|(?<=shows |gives )[012]+\b|(?<!\p{L})'[\p{L}\p{M}]+')/u;
// A clause that names a flag of the command line, which the page does not have.
const FLAG_ADVICE = /(?:, or |; |(?<=\.) )(?:(?!, or )[^.;])* --[a-z][^.;]*\.?/g;
const lengths = new Map();

export const card = (title, aside, ...content) =>
  h("section.card", h("header", h("h2", title), aside && h("p.aside", aside)), content);

export const note = (...content) => h("p.note", content);

/** What is one tap away. */
export const folded = (title, ...content) =>
  h("details", { "data-key": title }, h("summary", title), h("div.stack", content));

export const action = (label, onclick, attributes) => button("button", label, onclick, attributes);

export const primary = (label, onclick, attributes) =>
  button("button.primary", label, onclick, attributes);

export const iconButton = (name, label, onclick, attributes) =>
  button("tool", icon(name), onclick, { "aria-label": label, title: label, ...attributes });

/** A message of the solver's, with tiles for its digits and capitals for its words. */
export const said = (message) =>
  sentence(message.replace(FLAG_ADVICE, ""))
    .split(JARGON)
    .map((piece, i) => {
      if (i % 2 === 0) return piece;
      if (piece.startsWith("'")) return capitals(piece.slice(1, -1));
      const [marks, text = ""] = piece.toLowerCase().split(":").reverse();
      return pattern(text, marks);
    });

export const retryButton = ({ outage }, again = retry) => outage && primary("Try again", again);

export const problem = (failure, ...actions) =>
  h(
    "div.problem",
    h("p", { role: "alert" }, said(failure.error)),
    h("div.actions", retryButton(failure), actions),
  );

/** As `problem`, where nothing is wrong yet. */
export const question = (text, ...actions) =>
  h("div.problem.gentle", h("p", { role: "alert" }, text), h("div.actions", actions));

/** Large figures, each with its name and perhaps its meaning. */
export const figures = (...entries) =>
  h(
    "dl.figures",
    entries.map(([name, value, meaning]) =>
      h("div", h("dt", name), h("dd.value", {}, value), meaning && h("dd.meaning", meaning)),
    ),
  );

export const bar = (share) => h("span.bar", { "--share": share, "aria-hidden": "true" });

export const word = (text) => h("b.word", capitals(text));

export const spoken = (text, marks) =>
  [...marks].map((mark, i) => `${tilesOf(text)[i] ?? ""} ${MARK_NAMES[mark]}`.trim()).join(", ");

/** A row of marks in small: a square is in place, a circle elsewhere. */
export function pattern(text, marks) {
  const letters = tilesOf(text);
  const tile = (mark, i) => h("span", { "data-mark": mark }, capitals(letters[i] ?? ""));
  return h(
    "span.pattern",
    { role: "img", "aria-label": spoken(text, marks) },
    [...marks].map(tile),
  );
}

/** `columns` are headings; one that starts with "#" holds numbers. */
export function table(style, columns, rows) {
  const kind = (i) => (columns[i].startsWith("#") ? ".numeric" : "");
  const heading = (text, i) => h(`th${kind(i)}`, { scope: "col" }, text.replace(/^#/, ""));
  const cell = (content, i) => h(`td${kind(i)}`, {}, content);
  const lines = rows.map((cells) => h("tr", cells.map(cell)));
  return h(`table.${style}`, h("thead", h("tr", columns.map(heading))), h("tbody", lines));
}

/** The `first` of many `items`, drawn by `draw`, and a button that shows more of that `name`. */
export function abridged(name, items, first, draw) {
  const key = `${name} ${items.length}`;
  const size = lengths.get(key) ?? first;
  const next = Math.min(items.length, Math.max(size * 4, 200));
  const label = `Show ${next < items.length ? "more of" : "all"} ${number(items.length)}`;
  const showMore = () => redraw(lengths.set(key, next));
  return [draw(items.slice(0, size)), size < items.length && button("more", label, showMore)];
}

/** Words, likeliest first, with the day of each that was an answer. `take` makes them buttons. */
export function wordList(name, words, { chances, used = {}, take }) {
  const entry = (text, i) => {
    const content = [
      word(text),
      chances && h("span.chance", percent(chances[i])),
      Object.hasOwn(used, text) && h("small", `used ${spelled(used[text], "short")}`),
    ];
    return h("li", take ? button("entry", content, () => take(text)) : h("div.entry", content));
  };
  return abridged(name, words, 12, (some) => h("ul.words", some.map(entry)));
}

export const sample = ({ sample: words, remaining }) =>
  h("span.sample", words.join(", "), remaining > words.length && ", …");

/** A labelled text field. `tag` is "input" or "textarea". */
export const field = (tag, label, hint, attributes) =>
  h(
    "label.field",
    h("span", label, hint && h("small", hint)),
    h(tag, { ...PLAIN_TEXT, ...attributes }),
  );

export const PLAIN_TEXT = {
  autocapitalize: "none",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: "false",
  dir: "auto",
};

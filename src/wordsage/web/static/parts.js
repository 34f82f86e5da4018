// Small pieces that the views share.

import { announce, button, fill, h } from "./dom.js";
import { MARK_NAMES, capitals, number, sentence, spoken } from "./format.js";

export const card = (title, aside, ...content) =>
  h("section.card", h("header", h("h2", title), aside && h("p.aside", aside)), content);

export const problem = (message, ...actions) =>
  h("div.problem", { role: "alert" }, h("p", sentence(message)), h("div.actions", actions));

export const figures = (...pairs) =>
  h(
    "dl.figures",
    pairs.map(([name, value]) => h("div", h("dt", name), h("dd", value))),
  );

export const bar = (share) => h("span.bar", { "--share": share, "aria-hidden": "true" });

export const word = (text) => h("span.word", capitals(text));

/** A row of marks in small: a square is in place, a circle elsewhere. */
export function pattern(text, marks) {
  const tiles = [...marks].map((mark, i) =>
    h("span", { "data-mark": mark }, capitals([...text][i] ?? "")),
  );
  return h("span.pattern", { role: "img", "aria-label": spoken(text, marks) }, tiles);
}

export function legend() {
  const entry = (mark) => h("li", h("span.tile", { "data-mark": mark }), MARK_NAMES[mark]);
  return h("ul.legend", { "aria-hidden": "true" }, [0, 1, 2].map(entry));
}

/** `columns` are headings; one that starts with "#" holds numbers. */
export function table(style, columns, rows) {
  const kind = (i) => (columns[i].startsWith("#") ? ".numeric" : "");
  const headings = columns.map((text, i) =>
    h(`th${kind(i)}`, { scope: "col" }, text.replace(/^#/, "")),
  );
  const line = (cells) =>
    h(
      "tr",
      cells.map((cell, i) => h(`td${kind(i)}`, {}, cell)),
    );
  return h(`table.${style}`, h("thead", h("tr", headings)), h("tbody", rows.map(line)));
}

/** The `first` of many `items`, drawn by `draw`, and a button that shows more. */
export function abridged(items, first, draw) {
  const element = h("div.abridged");
  const show = (size) => {
    const next = items.length <= 300 ? items.length : Math.min(items.length, size * 5);
    const label =
      next < items.length ? `Show more of ${number(items.length)}` : `Show all ${number(next)}`;
    const more =
      size < items.length && button("more", label, () => show(next), { "data-key": "more" });
    fill(element, draw(items.slice(0, size)), more);
  };
  show(first);
  return element;
}

export const sample = ({ sample: words, remaining }) =>
  h("span.sample", words.join(", "), remaining > words.length && ", …");

export function copyButton(label, text) {
  const element = button("button", label, async () => {
    try {
      await navigator.clipboard.writeText(text);
      announce((element.textContent = "Copied"));
    } catch {
      // The clipboard is closed to a page that comes from another machine without TLS.
      const shown = h("pre.share", text);
      element.replaceWith(shown);
      getSelection().selectAllChildren(shown);
    }
  });
  return element;
}

// The grid of tiles. It is updated in place, so that the focus and animations survive.

import { fill, h, set } from "./dom.js";
import { MARK_NAMES, capitals } from "./format.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class Board {
  #rows = [];
  #stop = null;

  /** With `onTap(row, place)` the tiles are buttons, which share one tab stop. */
  constructor(length, onTap = null) {
    this.length = length;
    this.onTap = onTap;
    this.element = h("div.board", { role: "group", "aria-label": "Board", "--length": length });
    this.element.addEventListener("keydown", (event) => this.#move(event));
    this.element.addEventListener("focusin", () => this.#setStop(this.focused));
  }

  /**
   * A row has a `word` and `marks`, either of which may be short or missing; a `state` for its
   * style; `suspect` marks, to ring the tiles that differ from them; and a `tool` to go beside it.
   */
  show(rows, atLeast = 0) {
    const count = Math.max(rows.length, atLeast);
    while (this.#rows.length > count) this.#rows.pop().element.remove();
    while (this.#rows.length < count) this.#addRow();
    for (let row = 0; row < count; row++) this.#showRow(row, rows[row] ?? { state: "empty" });
    const open = rows.findLastIndex((row) => !row.fixed);
    this.#setStop(this.focused ?? { row: open, place: 0 });
  }

  /** The `{row, place}` of the tile that has the focus, if one does. */
  get focused() {
    const row = this.#rows.findIndex(({ tiles }) => tiles.includes(document.activeElement));
    return row < 0 ? null : { row, place: this.#rows[row].tiles.indexOf(document.activeElement) };
  }

  focus(row, place, options = { preventScroll: true }) {
    this.#rows[row]?.tiles[place]?.focus(options);
  }

  shake(row) {
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    const frames = [0, -6, 6, -4, 4, 0].map((x) => ({ translate: `${x}px` }));
    this.#rows[row]?.element.animate(frames, 350);
  }

  #addRow() {
    const row = this.#rows.length;
    const tiles = Array.from({ length: this.length }, (_, place) => {
      const tile = this.onTap
        ? h("button.tile", { type: "button", tabindex: -1, onclick: () => this.onTap(row, place) })
        : h("div.tile", { role: "img" });
      return set(tile, { "--place": place });
    });
    const side = h("div.side");
    const element = h("div.row", { role: "group", "aria-label": `Row ${row + 1}` }, tiles, side);
    this.#rows.push({ element, tiles, side });
    this.element.append(element);
  }

  #showRow(row, { word = "", marks = "", state, suspect, tool, fixed }) {
    const { element, tiles, side } = this.#rows[row];
    const letters = [...word];
    set(element, { "data-state": state, "aria-hidden": state === "empty" && "true" });
    tiles.forEach((tile, place) => {
      const [letter = "", mark] = [letters[place], marks[place]];
      const doubted = Boolean(suspect) && suspect[place] !== mark;
      const facts = [capitals(letter) || "empty", MARK_NAMES[mark], doubted && "suspect"];
      if (state === "suggested") facts.push("suggested");
      if (tile.textContent !== capitals(letter)) tile.textContent = capitals(letter);
      tile.classList.toggle("suspect", doubted);
      set(tile, {
        "data-mark": mark,
        "aria-label": `Letter ${place + 1}: ${facts.filter(Boolean).join(", ")}`,
        disabled: Boolean(this.onTap) && (fixed || state === "empty"),
      });
    });
    if (side.firstChild?.title !== tool?.title) fill(side, tool);
  }

  #setStop(where) {
    if (!this.onTap || !where) return;
    if (this.#stop) this.#stop.tabIndex = -1;
    this.#stop = this.#rows[where.row]?.tiles[where.place];
    if (this.#stop) this.#stop.tabIndex = 0;
  }

  #move(event) {
    const [step, from] = [STEPS[event.key], this.focused];
    if (!step || !from || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.focus(from.row + step[0], from.place + step[1], {});
  }
}

export const nextMark = (mark) => String((Number(mark ?? 0) + 1) % 3);

export function withMark(marks, place, mark, length) {
  const all = marks.padEnd(length, "0");
  return all.slice(0, place) + mark + all.slice(place + 1);
}

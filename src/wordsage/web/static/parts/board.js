// The grid of tiles.

import { MARK_NAMES } from "../clues.js";
import { h } from "../dom.js";
import { capitals } from "../format.js";
import { tilesOf } from "../spelling.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

// Whether the focus has come to where it is since the last click.
let arrived = false;
addEventListener("focusin", () => (arrived = true));
addEventListener("click", () => (arrived = false));

/**
 * `grids` has the rows of each board, and one alone is filled up to `height` with empty ones.
 * A row has a `word` and `marks`, either of which may be short; a `state` for its style;
 * `doubted(place)`, to ring tiles; a `tool` to go beside it; and `tap(place)`, which makes its
 * tiles buttons.
 */
export function boards(grids, length, height) {
  const many = grids.length > 1;
  const size = (grid) => Math.max(many ? 1 : height, grid.length);
  const board = (grid, i) => {
    const stop = grid.findLastIndex((row) => row.tap);
    const line = (_, row) => drawRow(grid[row] ?? { state: "empty" }, row, length, row === stop);
    const label = many ? `Board ${i + 1}` : "Board";
    const attributes = { role: "group", "aria-label": label, onkeydown: moveFocus };
    const rows = h("div.board", attributes, Array.from({ length: size(grid) }, line));
    return many ? h("div.pane", h("b", {}, i + 1), h("div", { tabindex: 0 }, rows)) : rows;
  };
  const down = many ? Math.ceil(grids.length / 2) : size(grids[0]);
  const shape = { "--length": length, "--rows": down };
  return h(many ? "div.boards.many" : "div.boards", shape, grids.map(board));
}

/** The tile that the keys have just moved to. One that has been pressed since is done with. */
export const aimedTile = () => (arrived ? focusedTile() : null);

function focusedTile() {
  const tile = document.activeElement;
  if (!tile.matches("button.tile")) return null;
  const index = (element) => [...element.parentElement.children].indexOf(element);
  const board = [...document.querySelectorAll(".board")].indexOf(tile.closest(".board"));
  return { board, row: index(tile.parentElement), place: index(tile) };
}

/** Says no to the row in hand. */
export function shake() {
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  const frames = [0, -6, 6, -4, 4, 0].map((x) => ({ translate: `${x}px` }));
  for (const row of document.querySelectorAll("[data-state=draft]")) row.animate(frames, 350);
}

function drawRow({ word = "", marks = "", state, doubted, tool, tap }, row, length, isStop) {
  const letters = tilesOf(word).map(capitals);
  const tile = (_, place) => {
    const [letter, name] = [letters[place], MARK_NAMES[marks[place]]];
    const ringed = doubted?.(place);
    const facts = [letter ?? "empty", name, ringed && "suspect", state === "suggested" && state];
    const attributes = {
      "--place": place,
      "data-mark": name && marks[place],
      "aria-label": `Letter ${place + 1}: ${facts.filter(Boolean).join(", ")}`,
      ...(tap
        ? { type: "button", tabindex: isStop && !place ? 0 : -1, onclick: () => tap(place) }
        : { role: "img" }),
    };
    return h(`${tap ? "button" : "div"}.tile${ringed ? ".suspect" : ""}`, attributes, letter);
  };
  const attributes = {
    role: "group",
    "aria-label": `Row ${row + 1}`,
    "aria-hidden": state === "empty" && "true",
    "data-state": state,
  };
  return h("div.row", attributes, Array.from({ length }, tile), tool);
}

function moveFocus(event) {
  const [step, from] = [ARROWS[event.key], focusedTile()];
  if (!step || !from || event.altKey || event.metaKey) return;
  event.preventDefault();
  const forwards = document.body.matches(".leftwards") ? -1 : 1;
  const row = event.currentTarget.children[from.row + step[0]];
  const tile = row?.children[from.place + forwards * step[1]];
  if (tile?.matches("button.tile")) tile.focus();
}

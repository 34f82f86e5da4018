// A bookmark that is run on the game's own page, and opens that game here.

import { h } from "../dom.js";
import { notify } from "./notice.js";
import { action, folded, note } from "./pieces.js";
import { copy } from "./transfer.js";

// Its text is the bookmark, so it stands alone. The saved state has the words, the day and the
// mode, and only the tiles have the colours. They also tell which of the saved games is on show:
// another account's may hold the answer to this one.
function carry(site) {
  const tiles = [...document.querySelectorAll("[data-testid=tile]")];
  const clues = [];
  while (tiles.length) {
    const row = tiles.splice(0, 5);
    const marks = row.map((tile) => ["absent", "present", "correct"].indexOf(tile.dataset.state));
    const word = row.map((tile) => tile.textContent.trim().toLowerCase()).join("");
    if (!marks.includes(-1)) clues.push([word, marks.join("")]);
  }
  const statesIn = (key) => {
    try {
      return JSON.parse(localStorage[key]).states.filter((each) => each.data.boardState.filter);
    } catch {
      return [];
    }
  };
  const words = clues.map(([word]) => word);
  const [game] = Object.keys(localStorage)
    .flatMap((key) => (key.startsWith("games-state-wordleV2/") ? statesIn(key) : []))
    .filter(({ data }) => words.length && `${data.boardState.filter(Boolean)}` === `${words}`)
    .sort((one, other) => `${other.printDate}`.localeCompare(one.printDate));
  if (!game) return alert("wordsage found no game. Open your Wordle, with a guess on the board.");
  const { status, hardMode } = game.data;
  const [view, name] = ["WIN", "FAIL"].includes(status) ? ["review", "guess"] : ["solve", "clue"];
  const mode = hardMode ? "hard" : "normal";
  const query = new URLSearchParams({ lexicon: "nyt", date: game.printDate, mode });
  for (const clue of clues) query.append(name, clue.join(":"));
  const address = `${site}#${view}?${query}`;
  if (!open(address)) location.assign(address);
}

const SITE = JSON.stringify(new URL("..", import.meta.url));
const href = `javascript:${encodeURIComponent(`void (${carry})(${SITE})`.replace(/\s+/g, " "))}`;

function explain(event) {
  event.preventDefault();
  notify("Make it a bookmark, and open that while your Wordle is on show.");
}

export const bookmarkletCard = ({ lexicon }) =>
  lexicon === "nyt" &&
  h(
    "section.card",
    folded(
      "Skip the typing",
      note(
        "Open this bookmark while your Wordle is on show, and your game opens here. Drag it to ",
        "your bookmarks. On a phone, bookmark any page, and paste this in place of its address.",
      ),
      h(
        "div.actions.even",
        h("a.button", { href, onclick: explain }, "To wordsage"),
        action("Copy the bookmark", () => copy(href)),
      ),
    ),
  );

// The keys on the screen and the keys under the fingers, as one stream.

import { button, h, set } from "./dom.js";
import { MARK_NAMES, capitals } from "./format.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const KEYS_IN_A_ROW = 10;

export class Keyboard {
  #keys = new Map();
  #turn = Promise.resolve();

  /** `onKey` gets a character, "Enter", "Backspace" or "Escape", and may take its time. */
  constructor(alphabet, onKey) {
    this.alphabet = [...alphabet];
    this.onKey = onKey;
    const rows = layout(this.alphabet).map((row) => row.map((letter) => this.#letter(letter)));
    rows.at(-1).unshift(this.#key("Enter", "Enter", "key.wide"));
    rows.at(-1).push(set(this.#key("Backspace", "", "key.wide.erase"), { "aria-label": "Delete" }));
    const lines = rows.map((keys) => h("div.keys", keys));
    this.element = h("div.keyboard", { role: "group", "aria-label": "Keyboard" }, lines);
  }

  isLetter(key) {
    return this.alphabet.includes(key) || /^\p{L}$/u.test(key);
  }

  /** Colours each key with the best mark that its letter has had. */
  show(clues) {
    for (const [letter, key] of this.#keys) {
      const seen = clues.flatMap((c) => [...c.marks].filter((_, i) => [...c.word][i] === letter));
      const mark = seen.sort().at(-1);
      const label = [capitals(letter), MARK_NAMES[mark]].filter(Boolean).join(", ");
      set(key, { "data-mark": mark, "aria-label": label });
    }
  }

  /** Takes a key press, unless it is meant for the browser or for the control that has the focus. */
  hear(event) {
    const { key, target } = event;
    const shortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (shortcut || target.matches("input, textarea, select")) return;
    if (key === "Enter" && target.matches("a:not([aria-current]), button:not(.tile)")) return;
    const character = [...key].length === 1 && key !== " ";
    if (!character && !["Enter", "Backspace", "Escape"].includes(key)) return;
    event.preventDefault();
    this.press(character ? [...key.toLowerCase()][0] : key);
  }

  /** Keys wait their turn, so that none is lost while the last one asks the server. */
  press(key) {
    this.#turn = this.#turn.then(() => this.onKey(key)).catch(reportError);
  }

  #letter(letter) {
    this.#keys.set(letter, this.#key(letter, capitals(letter), "key"));
    return this.#keys.get(letter);
  }

  // A real keyboard has its own keys, so these are no tab stops, and a click leaves the focus be.
  #key(key, label, style) {
    const onmousedown = (event) => event.preventDefault();
    return button(style, label, () => this.press(key), { tabindex: -1, onmousedown });
  }
}

function layout(alphabet) {
  if (alphabet.every((letter) => /[a-z]/.test(letter))) return QWERTY.map((row) => [...row]);
  const rows = Math.ceil((alphabet.length + 3) / KEYS_IN_A_ROW);
  const size = Math.ceil((alphabet.length + 3) / rows);
  return Array.from({ length: rows }, (_, row) => alphabet.slice(row * size, (row + 1) * size));
}

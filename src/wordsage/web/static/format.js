// Numbers, words and marks as people read them.

export const MARK_NAMES = ["absent", "elsewhere", "in place"];

export const number = (value) => value.toLocaleString("en");
export const count = (value, noun, plural = `${noun}s`) =>
  `${number(value)} ${value === 1 ? noun : plural}`;
export const guesses = (value) => count(value, "guess", "guesses");
export const sentence = (text) =>
  text[0].toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");

export const about = (exact, figure) => (exact ? figure : `≈ ${figure}`);

export function signed(value) {
  const size = Math.abs(value).toFixed(2);
  return size === "0.00" ? size : (value < 0 ? "−" : "+") + size;
}

/** Never rounds a doubt up to 100% or a chance down to 0%. */
export function percent(chance) {
  if (chance >= 1 - 1e-12) return "100%";
  if (chance <= 0) return "0%";
  if (chance > 0.999) return ">99.9%";
  if (chance < 0.001) return "<0.1%";
  return `${(100 * chance).toFixed(chance < 0.1 || chance > 0.99 ? 1 : 0)}%`;
}

/** In capitals, but for a letter such as ß that would become two. */
export const capitals = (word) =>
  [...word].map((c) => ([...c.toUpperCase()].length > 1 ? c : c.toUpperCase())).join("");

export const spoken = (word, marks) =>
  [...marks].map((mark, i) => `${[...word][i] ?? ""} ${MARK_NAMES[mark]}`.trim()).join(", ");

// Numbers, words and days as people read them.

export const number = (value) => value.toLocaleString("en");
export const count = (value, noun, plural = `${noun}s`) =>
  `${number(value)} ${value === 1 ? noun : plural}`;
export const guesses = (value) => count(value, "guess", "guesses");
export const titled = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text) => titled(text) + (/[.?]$/.test(text) ? "" : ".");

export const about = (exact, figure) => (exact ? figure : `≈ ${figure}`);

export function signed(value) {
  const size = Math.abs(value).toFixed(2);
  return size === "0.00" ? size : (value < 0 ? "−" : "+") + size;
}

/** Never rounds a doubt up to 100% or a chance down to 0%. */
export function percent(chance, decimals) {
  if (chance >= 1 - 1e-12) return "100%";
  if (chance <= 0) return "0%";
  const places = decimals ?? (chance < 0.1 || chance > 0.99 ? 1 : 0);
  const step = 1 / 10 ** (Math.max(places, 1) + 2);
  const sign = chance > 1 - step ? ">" : chance < step ? "<" : "";
  return `${sign}${(100 * Math.min(Math.max(chance, step), 1 - step)).toFixed(places)}%`;
}

/** In capitals, but for a letter such as ß that would become two. */
export const capitals = (word) =>
  [...word].map((c) => ([...c.toUpperCase()].length > 1 ? c : c.toUpperCase())).join("");

/** A day such as 2026-08-21, or a month such as 2026-08. `month` is "long" or "short". */
export function spelled(date, month = "long") {
  const day = date.length > 7 ? "numeric" : undefined;
  const parts = { day, month, year: "numeric", timeZone: "UTC" };
  return new Date(date).toLocaleDateString("en-GB", parts);
}

export const isDay = (value) =>
  typeof value === "string" && new Date(value).toJSON()?.slice(0, 10) === value;

export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

// What Python has built in, where the twins must agree with it.

/** The characters of `\s`, to go in a class. */
export const SPACE = String.raw`\p{White_Space}\x1c-\x1f`;

const NO_SPACE = new RegExp(`[^${SPACE}](?:.*[^${SPACE}])?`, "su");

export const strip = (text) => NO_SPACE.exec(text)?.[0] ?? "";

/** The length of `text` in code points. */
export const size = (text) => [...text].length;

export const thousands = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

export function sum(items, valueOf = (item) => item) {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

export const greatest = (numbers) => numbers.reduce((a, b) => Math.max(a, b), 0);

export const count = (items, wanted) => sum(items, (item) => item === wanted);

/** The first of the items whose key is least. */
export const least = (items, key) => items.reduce((a, b) => (key(b) < key(a) ? b : a));

export const sortedBy = (items, key) => [...items].sort((a, b) => key(a) - key(b));

export function cumulative(numbers) {
  let total = 0;
  return numbers.map((number) => (total += number));
}

export function byCodePoint(a, b) {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
}

/** A Map from each key to its items. `keyOf` also takes an item's index. */
export function grouped(items, keyOf) {
  const groups = new Map();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  });
  return groups;
}

/** As `cached_property`: called from the getter `name`, it puts `value` in that getter's place. */
export function cached(owner, name, value) {
  return Object.defineProperty(owner, name, { value })[name];
}

/** A cache of the `most` latest keys, asked as `cache(key, make)`. A promise that fails is let go. */
export function recent(most) {
  const kept = new Map();
  return (key, make) => {
    const value = kept.get(key) ?? make();
    if (!kept.delete(key)) value?.catch?.(() => kept.delete(key));
    kept.set(key, value);
    if (kept.size > most) kept.delete(kept.keys().next().value);
    return value;
  };
}

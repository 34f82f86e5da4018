// What a tile holds, as in game/spelling.py: a code point, a grapheme cluster or a Korean jamo.

// The keyboard's jamo, in the order in which Unicode has their first, middle and last forms.
const JAMO = [
  [0x11a8, "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"],
  [0x1161, "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"],
  [0x1100, "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"],
];
const SPLITTERS = {
  letters: (text) => [...text],
  clusters: (text) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment),
  jamo: (text) => [...text.replace(/[가-힣]/g, (c) => [...c.normalize("NFD")].map(jamo).join(""))],
};
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaa}\p{sc=Nko}]/u;
let split = SPLITTERS.letters;

export function useSpelling({ tiles, alphabet }) {
  split = SPLITTERS[tiles] ?? SPLITTERS.letters;
  const leftwards = alphabet.filter((letter) => RIGHT_TO_LEFT.test(letter));
  document.body.classList.toggle("leftwards", 2 * leftwards.length > alphabet.length);
}

export const tilesOf = (word) => split(word.normalize());

export const withoutLastTile = (word) => tilesOf(word).slice(0, -1).join("");

/** `word` with a typed key, or unchanged if that is no letter or there is no room. */
export function typed(word, key, { alphabet, length }) {
  const isLetter = alphabet.includes(key) || /^[\p{L}\p{M}]$/u.test(key);
  return isLetter && tilesOf(word + key).length <= length ? word + key : word;
}

function jamo(part) {
  const [first, keys] = JAMO.find(([first]) => part.charCodeAt(0) >= first);
  return keys[part.charCodeAt(0) - first];
}

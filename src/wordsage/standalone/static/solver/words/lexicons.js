// From a name and a date to a lexicon, with what its advice needs at hand.

import { ENGLISH_LEXICONS, SITE } from "../../data/constants.js";
import { dataOf } from "../data.js";
import { Lexicon, wordList } from "../game/lexicon.js";
import { Spelling } from "../game/spelling.js";
import { recent } from "../python.js";
import { asDay, dayText, spelled } from "./calendar.js";
import { answerDays } from "./history.js";

const [lists, lexicons] = [recent(SITE.setup.lexicons.length), recent(8)];

export const isDaily = ({ name }) => name.split("+")[0] === "nyt";

export function lexiconFor(name, date, withHistory = true) {
  // Only nyt has days, but a date must be one whatever the lexicon.
  const day = asDay(date);
  if (name === "nyt") return withHistory ? lexicons(day, () => nytLexicon(day)) : anyDay();
  return lexicons(name, async () => {
    const [{ list, weights, day: own, ...traits }, everyday] = await wordsOf(name);
    const daily = await ofTheDay(own ? asDay(own) : null);
    return new Lexicon(list, new Float64Array(weights), { ...traits, everyday, ...daily });
  });
}

async function nytLexicon(day) {
  // Later weights would take this day's answer for a used word.
  const weighed = SITE.days.findLast((each) => each <= dayText(day)) ?? SITE.days[0];
  const [[{ list, kinds, withoutHistory, ...traits }, everyday], { weights, books }, daily] =
    await Promise.all([wordsOf("nyt"), dataOf(`days/${weighed}`), ofTheDay(day)]);
  if (weighed !== dayText(day)) {
    const lacks = `This site has no word chances for ${spelled(day)}`;
    traits.dayNote = `${lacks}, so it uses those of ${spelled(asDay(weighed))}.`;
  }
  const byId = new Float64Array(kinds).map((kind) => weights[kind]);
  return new Lexicon(list, byId, { ...traits, books, everyday, ...daily });
}

/** The game of any day, to a player who does not know which words have been answers. */
const anyDay = () =>
  lexicons("nyt", async () => {
    const [{ list, kinds, withoutHistory, ...traits }, everyday] = await wordsOf("nyt");
    const { weights, ...known } = withoutHistory;
    const byId = new Float64Array(kinds).map((kind) => weights[kind]);
    return new Lexicon(list, byId, { ...traits, ...known, everyday, ...(await ofTheDay(null)) });
  });

function wordsOf(name) {
  const words = lists(name, async () => {
    const { guesses, spelling, ...rest } = await dataOf(`lexicons/${name}`);
    const list = wordList(guesses.split(" "), new Spelling(spelling));
    const unadvised = new Set(rest.unadvised.map((id) => list.guesses[id]));
    return { list, widened: false, ...rest, unadvised };
  });
  const english = ENGLISH_LEXICONS.includes(name === SITE.setup.lexicon ? SITE.wordsName : name);
  return Promise.all([words, english ? dataOf("everyday") : null]);
}

async function ofTheDay(day) {
  return { day, pastAnswers: day === null ? new Map() : await answerDays(day) };
}

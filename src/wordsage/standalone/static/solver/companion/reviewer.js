// Look back on a game: what each guess cost, and how kind its marks were.

import { WordsageError } from "../errors.js";
import { Position } from "../game/position.js";
import { playable } from "../game/repairs.js";
import { thousands } from "../python.js";
import { answerDays } from "../words/history.js";
import { bestAdvice, weigh } from "./appraiser.js";
import { COACHING, LIMITS, say } from "./coaching.js";
import { fortune, gameLuck, gameSkill, nearest } from "./scores.js";
import { likely, traitsOf, whenUsed, wordNoun } from "./traits.js";

/** Review the clues of `position`: a game won, lost or given up, on `day` if it is daily. */
export async function reviewPosition(position, strategy, givenAnswer, day) {
  const answer = checkedAnswer(position, givenAnswer);
  const steps = [new Position(position.lexicon, position.rules)];
  for (const { word, marks } of position.clues)
    steps.push(playable(steps.at(-1).play(word, marks), {}));
  const graded = [];
  for (const [row, { word, marks }] of position.clues.entries()) {
    const before = steps[row];
    graded.push({ ...(await weigh(before, word, strategy)), luck: fortune(before, word, marks) });
  }
  const end = steps.at(-1);
  const stillNeeded = end.won ? 0 : (await bestAdvice(end, strategy)).alternatives[0].expected;
  // Each turn's luck is measured against the next turn's outlook, so the sums telescope.
  const outlooks = [...graded.map(({ outlook }) => outlook), stillNeeded];
  const past = { day, pastAnswers: day === null ? new Map() : await answerDays(day) };
  const turns = graded.map(({ appraisal, luck }, row) => ({
    ...appraisal,
    marks: position.clues[row].marks,
    remaining: steps[row + 1].remaining,
    luck: outlooks[row] + appraisal.cost - 1 - outlooks[row + 1],
    luck_score: luck.score,
    likely: likely(steps[row + 1]),
    recap: recap(steps[row], steps[row + 1], appraisal, luck.score),
    note: note(steps[row], steps[row + 1], appraisal, past),
    fault: null,
  }));
  const widenedAt = steps.findIndex(({ lexicon }) => lexicon.widened);
  return {
    position: end,
    turns,
    expected: outlooks[0],
    score: turns.length + stillNeeded,
    answer,
    day,
    skill: await skillIn(
      steps,
      turns.map(({ skill }) => skill),
      outlooks[0],
      strategy,
    ),
    luck_score: gameLuck(graded.map(({ luck }) => luck)),
    notes: widenedAt > 0 ? [say("widened", { row: widenedAt })] : [],
  };
}

/** Luck weighs each word left, so it is put in words only where the plain count agrees. */
function recap(before, after, { guess, skill }, luck) {
  const [left, fifth] = [likely(after), Math.floor(luck / 20)];
  const usual = nearest(traitsOf(before, guess).leaves);
  const agrees = (fifth > 2 && (after.won || left <= usual)) || (fifth < 2 && left >= usual);
  const scores = [`skill ${skill}`, `luck ${luck}${agrees ? ` (${COACHING.lucks[fifth]})` : ""}`];
  const count = `${thousands(left)} ${wordNoun(before)}${left === 1 ? "" : "s"} left`;
  return after.won ? scores : [...scores, count];
}

/** Of a win that was faulted, or a past answer tried by one who is not taken to know them. */
function note(before, after, { guess: word, tip }, past) {
  if (after.won && tip) return say("won_anyway");
  if (after.won || before.lexicon.day !== null) return null;
  const used = traitsOf(before, word).chance >= LIMITS.real_try && whenUsed(word, past);
  return used ? say("used_before", { guess: word.toUpperCase(), used }) : null;
}

/** At most that of the same game less any wasted turn, which may have hidden a later risk. */
async function skillIn(steps, skills, par, strategy) {
  let least = gameSkill(skills, par);
  for (let row = 0; least && row < skills.length - 1; row++) {
    const [before, after] = steps.slice(row);
    if (skills[row] || after.lexicon !== before.lexicon || after.remaining !== before.remaining)
      continue;
    const [shorter, scores] = [steps.slice(0, row + 1), skills.slice(0, row)];
    for (const { clues, lexicon } of steps.slice(row + 2)) {
      const [at, { word, marks }] = [shorter.at(-1), clues.at(-1)];
      scores.push((await weigh(at, word, strategy)).appraisal.skill);
      shorter.push(at.observe(word, marks).using(lexicon));
    }
    least = Math.min(least, await skillIn(shorter, scores, par, strategy));
  }
  return least;
}

/** The answer, if it is known, provided that it gives the marks of every row. */
function checkedAnswer(position, given) {
  if (given === undefined && !position.won) return null;
  const answer = position.lexicon.spell(given || position.clues.at(-1).word);
  for (const [row, { word, marks }] of position.clues.entries()) {
    const due = position.marks(word, answer);
    if (due === marks) continue;
    const clash = `row ${row + 1} shows ${marks}, but '${word}' against '${answer}' gives ${due}`;
    const details = { repairs: [], accents: null };
    throw new WordsageError(`${clash}: check the guesses and their order`, details);
  }
  return answer;
}

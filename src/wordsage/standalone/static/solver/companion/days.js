// Which day's game a review is of, and what the recorded answers say of it.

import { least, sum } from "../python.js";
import { asDay, dayText, spelled } from "../words/calendar.js";
import { answerDays } from "../words/history.js";
import { LIMITS, say } from "./coaching.js";

const answerOn = (day, recorded) => [...recorded].find(([, days]) => days.includes(day))?.[0];

/** The answer of `day`, if `guesses` that used every turn missed it. */
export async function missedAnswer(guesses, day, chosen) {
  const recorded = await answerDays();
  const [answer, last] = [answerOn(day, recorded), guesses.at(-1)];
  if (!answer || guesses.includes(answer)) return null;
  const days = recorded.get(last) ?? [];
  const alike = 2 * sum([...answer].keys(), (i) => answer[i] === last[i]) > answer.length;
  const nextDoor = days.some((each) => Math.abs(each - day) <= 1);
  return nextDoor || (days.length && !chosen && !alike) ? null : answer;
}

export const lossNote = (answer, last, day) =>
  say("day_missed", { answer: answer.toUpperCase(), guess: last.toUpperCase(), day: spelled(day) });

/** The day to review `answer` under, and what to say if the record has it otherwise. */
export async function dayOf(answer, day, chosen) {
  const recorded = await answerDays();
  const known = recorded.get(answer) ?? [];
  if (known.includes(day)) return [day, null];
  const taken = Boolean(answerOn(day, recorded));
  const fields = { answer: answer.toUpperCase(), day: spelled(day) };
  const days = known.filter((each) => each < asDay());
  if (!days.length) return [day, taken ? say("day_unlike", fields) : null];
  const other = least(days, (each) => Math.abs(each - day));
  Object.assign(fields, { other: spelled(other), date: dayText(other) });
  if (!chosen && (taken || Math.abs(other - day) < LIMITS.shortest_rest)) {
    return [other, say("day_moved", fields)];
  }
  return [day, say(other < day && !taken ? "day_repeat" : "day_other", fields)];
}

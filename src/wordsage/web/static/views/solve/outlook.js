// What the solver makes of a sheet: the advice, and any doubt about its rows.

import { formatClue } from "../../clues.js";
import { redraw } from "../../dom.js";
import { query, reply } from "../../questions.js";
import { state } from "../../state/store.js";

// The question whose repairs are being looked through, and how many have been passed over.
let passed = ["", 0];

/** Whatever has not come yet, or does not apply, is falsy. */
export function outlookOf(sheet) {
  const advice = reply("suggest", sheet.adviceQuestion);
  const suggestion = (!sheet.closed && advice?.suggested) || "";
  const refused = sheet.full && state.solve.exclude.includes(sheet.word);
  const guess = sheet.full ? !refused && sheet.word : suggestion;
  const split = guess && sheet.game.boards === 1 && reply("split", { ...sheet.question, guess });
  // Only a fault of the word's own, and not of an earlier row.
  const objection = sheet.full && split?.error && !split.outage && !advice?.error && split;
  // If the game took a word that hard mode forbids, then an earlier row was miscoloured.
  const clue = [...sheet.question.clue, formatClue(sheet.presumed)];
  const breach =
    objection && !objection.unlisted && reply("suggest", { ...sheet.adviceQuestion, clue });
  const repairs = repairsIn(breach || advice, sheet);
  const key = String(query(sheet.question));
  const place = passed[0] === key ? passed[1] % repairs.length : 0;
  const pass = () => redraw((passed = [key, place + 1]));
  const repair = repairs[place] && { ...repairs[place], place, of: repairs.length, pass };
  return { advice, suggestion, refused, split, objection, repairs, repair };
}

/** Each has a `board` and a `row` from 0, other `marks`, and the words `remaining` with them. */
function repairsIn(found, { earlier }) {
  if (!found?.repairs) return [];
  const vouched = ({ row }) => state.solve.sure.includes(formatClue(earlier[row]));
  const on = (repairs, board) => repairs.map((each) => ({ ...each, board, row: each.row - 1 }));
  const all = found.boards ? found.repairs.flatMap(on) : on(found.repairs, (found.board ?? 1) - 1);
  return all.filter((repair) => repair.row in earlier && (found.error || !vouched(repair)));
}

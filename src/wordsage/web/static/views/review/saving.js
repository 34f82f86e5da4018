// Saving a reviewed game, so that the record has it once.

import { h } from "../../dom.js";
import { capitals, today } from "../../format.js";
import { primary } from "../../parts/pieces.js";
import { protectRecord } from "../../record/backup.js";
import { RecordError, isDaily, upgraded } from "../../record/file.js";
import { gistOf, keepGame, nameOf, playOf, savedGames } from "../../record/store.js";
import { act } from "../../state/store.js";

/** `noted(name)` is the change to the store that ties the form to the saved game of that name. */
export function saveButton({ day_note, ...review }, asked, noted) {
  const record = readable();
  const opened = record.find((each) => nameOf(each) === asked.saved);
  const id = opened?.id ?? null;
  const own = record.filter((each) => each.lexicon === review.lexicon && (each.id ?? null) === id);
  // Given no day, a game that is in the record is the one of its day there.
  const twin = asked.date ? null : own.find((each) => playOf(each) === playOf(review));
  const date = twin?.date ?? review.date ?? (asked.date || today());
  const game = upgraded({ ...review, id, date });
  const ofTheDay = own.filter((each) => each.date === date);
  if (ofTheDay.some((each) => gistOf(each) === gistOf(game)))
    return h("a.button", { href: "#record" }, "Saved: see record");
  const replaced = [opened ?? [], isDaily(game) ? ofTheDay : []].flat();
  const save = () => {
    // Tomorrow's game may look like a correction of today's, which only a given day tells apart.
    const tied = asked.date || !isDaily(game);
    act("saving the game", noted(tied && nameOf(game)), { games: keepGame(game, replaced) });
    protectRecord("Saved.");
  };
  const other = replaced.find(({ answer }) => answer && answer !== game.answer);
  return primary(other ? `Save in place of ${capitals(other.answer)}` : "Save to my record", save);
}

/** A damaged record is told of when the person tries to save. */
function readable() {
  try {
    return savedGames();
  } catch (error) {
    if (error instanceof RecordError) return [];
    throw error;
  }
}

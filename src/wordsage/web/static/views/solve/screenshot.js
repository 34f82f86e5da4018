// From a picture of a game to its rows.

import { parseClue } from "../../clues.js";
import { today } from "../../format.js";
import { notify } from "../../parts/notice.js";
import { said } from "../../parts/pieces.js";
import { once } from "../../questions.js";
import { lend } from "../../state/game.js";
import { act, state } from "../../state/store.js";
import { NEW_GAME, doubtOf } from "./sheet.js";

const MOST_BYTES = 20 * 2 ** 20;

/** Gives the clues to `use`, or else to Solve. So does a doubt, since only a board can show it. */
export async function readScreenshot(file, use) {
  if (file.size > MOST_BYTES) return notify("That file is over 20 MB: is it a screenshot?");
  notify("Reading the screenshot…");
  const read = await once("read", { lexicon: state.settings.lexicon }, { body: file });
  const { clues, doubts = [], error, outage } = read;
  if (!clues) return notify(said(error), "Try again", outage && (() => readScreenshot(file, use)));
  if (!clues.length) return notify("The board in that screenshot has no played rows.");
  notify("Read your screenshot. Check it against your game.");
  if (use && !doubts.length) return use(clues);
  const ringed = doubts.map(({ row, tile }) => doubtOf(parseClue(clues[row - 1]), tile - 1));
  location.hash = "solve";
  act("reading the screenshot", {
    solve: { ...NEW_GAME, clues, doubts: ringed, day: today() },
    ...lend({ boards: state.settings.boards > 1 && 1 }),
  });
}

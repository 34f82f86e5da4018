// Record: what one's saved games show.

import { button, h, redraw } from "../dom.js";
import { capitals, count, number, percent, signed, spelled, today } from "../format.js";
import { distribution, trend } from "../parts/charts.js";
import { notify } from "../parts/notice.js";
import * as ui from "../parts/pieces.js";
import { download, pickFile } from "../parts/transfer.js";
import { exportRecord, protectRecord } from "../record/backup.js";
import { RecordError, parseExport } from "../record/file.js";
import { isGraded, parted, statsOf } from "../record/stats.js";
import { forgetRecord, merge, nameOf, savedGames, savedText, swapGames } from "../record/store.js";
import { act } from "../state/store.js";
import { reviewClues } from "./review.js";

const { abridged, action, card, figures, folded, iconButton, note, table } = ui;
const MOST_BYTES = 20 * 2 ** 20;
const GAMES_FOR_A_HABIT = 5;
const DAY = 86_400_000;

export function draw(game) {
  let stats;
  try {
    stats = statsOf(savedGames(), game.habits);
  } catch (error) {
    if (error instanceof RecordError) return damagedCard(error);
    throw error;
  }
  const games = stats.reviews.filter(isGraded);
  const file = fileCard(stats.reviews.filter((each) => !isGraded(each)));
  if (!games.length) return [emptyCard(), file];
  const [alike, apart] = parted(games, stats.with_history);
  return [
    h("div.stack", summaryCard(stats, game), habitCard(stats, alike.length)),
    h("div.stack", trendCard(stats, alike, apart), gamesCard(games, game), file),
  ];
}

export async function receive(file) {
  if (file.size > MOST_BYTES) throw new RecordError(`${file.name} is over 20 MB: is it a record?`);
  const { changes, fates } = merge(parseExport(await file.text(), file.name), true);
  act("the import", {}, { games: swapGames(changes) });
  const [replaced, kept] = [fates.replaced, fates.passedOver];
  const said = [
    `Added ${count(fates.new, "new game")} to your record.`,
    replaced && `Replaced ${count(replaced, "game")} that the file has in a newer form.`,
    kept && `Kept your own form of ${count(kept, "game")}, since the file's is no newer.`,
  ].filter(Boolean);
  notify(said.join(" "));
  if (fates.new) await protectRecord(said.join(" "));
}

const emptyCard = () =>
  card(
    "No games yet",
    null,
    note("Review a game and save it. Your streak, skill and luck then build up here."),
    h("a.button.primary", { href: "#review" }, "Review a game"),
  );

function damagedCard({ message }) {
  const startAfresh = () => {
    download("games-damaged.json", savedText());
    redraw(forgetRecord());
  };
  const cure = action("Download it and start afresh", startAfresh);
  return card("Your record", null, ui.problem({ error: `${message} It was left as it is` }, cure));
}

function summaryCard(stats, { cap }) {
  const { games, win_rate, streak, longest_streak, last_date, mean, losses } = stats;
  const lapsed = Date.parse(today()) - Date.parse(last_date) > DAY;
  const counts = Array.from(
    { ...stats.distribution, length: Math.max(stats.distribution.length, Math.min(cap, 6)) },
    (n) => n ?? 0,
  );
  return card(
    "Your record",
    `last game ${spelled(last_date)}`,
    figures(
      ["Played", number(games)],
      ["Won", percent(win_rate)],
      [lapsed ? "Last streak" : "Streak", number(streak)],
      ["Longest", number(longest_streak)],
    ),
    distribution(counts, "game", 0, Infinity),
    note(
      mean && `${mean.toFixed(2)} guesses a win. `,
      losses > 0 && `${number(losses)} lost.`,
    ),
  );
}

function habitCard({ gap, par, habit, note: apart }, games) {
  const early = games < GAMES_FOR_A_HABIT;
  const side = gap < 0 ? "fewer" : "more";
  const gapText = `You take ${Math.abs(gap).toFixed(2)} guesses ${side} than par, on average.`;
  return card(
    "Against the best play",
    null,
    h("p", gapText),
    note(`Par, ${par.toFixed(2)}, is what the best play expects to take. Luck moves the gap too.`),
    early && note(`Habits show after ${GAMES_FOR_A_HABIT} games.`),
    !early && habit && [
      h("p", "Your costliest habit is ", h("b", habit.text), "."),
      note(`It cost ${habit.cost.toFixed(2)} guesses a game, over ${count(habit.turns, "turn")}.`),
    ],
    apart && note(apart),
  );
}

function trendCard({ months, skill, luck_score, with_history }, alike, apart) {
  const otherWay = `judged ${with_history ? "without" : "with"} past answers`;
  const starred = (month) => ![null, with_history].includes(month.with_history);
  const line = (month) => [
    spelled(month.month, "short") + (starred(month) ? " *" : ""),
    number(month.games),
    month.skill?.toFixed(0),
    month.luck_score?.toFixed(0),
    signed(month.gap),
  ];
  const columns = ["Month", "#Games", "#Skill", "#Luck", "#To par"];
  return card(
    "Skill and luck",
    `${skill.toFixed(0)} and ${luck_score.toFixed(0)} on average, of 99`,
    alike.length > 1 && trend(alike),
    alike.length + apart.length < 2 && note("A chart appears with your second game."),
    apart.length > 0 && note(`This leaves out ${count(apart.length, "game")} ${otherWay}.`),
    apart.length > 1 && folded(`Games ${otherWay}`, trend(apart)),
    folded(
      "Month by month",
      table("months", columns, months.toReversed().map(line)),
      months.some(starred) && note(`* A month ${otherWay}.`),
    ),
  );
}

function gamesCard(games, { lexicons }) {
  const line = (game) => {
    const { date, lexicon, answer, won, taken, skill, luck_score, turns, rules } = game;
    const name = answer ? capitals(answer) : "Unknown";
    const clues = turns.filter(({ marks }) => marks).map(({ guess, marks }) => `${guess}:${marks}`);
    const own = { date, answer, mode: rules?.mode, with_history: game.with_history, any_word: true };
    const words = lexicons.includes(lexicon) && lexicon;
    const open = () => reviewClues(clues, { ...own, lexicon: words, saved: nameOf(game) });
    const remove = () =>
      act("removing the game", {}, { games: swapGames({ [nameOf(game)]: null }) });
    const label = [h("b.word", name), h("span.sample", spelled(date, "short"))];
    return [
      button("open", label, open, { disabled: !clues.length }),
      won ? taken : "lost",
      skill,
      luck_score,
      iconButton("remove", `Remove ${name} of ${spelled(date)}`, remove),
    ];
  };
  const columns = ["Game", "#Took", "#Skill", "#Luck", "#Drop"];
  const draw = (some) => table("games", columns, some.map(line));
  return card("Games", "tap one for its review", abridged("games", games.toReversed(), 7, draw));
}

const fileCard = (leftOut) =>
  card(
    "Keep a copy",
    null,
    note(
      "Your record is in this browser only, and Safari deletes it after seven days without a ",
      "visit. An installed app may start with none: export it here, and import it there.",
    ),
    leftOut.map(({ error }) => note(`Left out: ${error}.`)),
    h(
      "div.actions.even",
      action("Import", () => pickFile(".json,application/json", receive)),
      action("Export", exportRecord, { disabled: !savedGames().length }),
    ),
  );

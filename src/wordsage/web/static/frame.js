// What is around every view: the tabs, Undo, the settings and the foot of the page.

import { button, fill, h } from "./dom.js";
import { spelled, titled } from "./format.js";
import { icon } from "./parts/icons.js";
import { iconButton } from "./parts/pieces.js";
import { copy } from "./parts/transfer.js";
import { lexiconLabel } from "./state/game.js";
import { act, kept, steps, travel } from "./state/store.js";

const $ = (selector) => document.querySelector(selector);

/** Many boards take the daily game's words, but know of no day. */
const wordsLabel = (name, { boards }) => (name === "nyt" && boards > 1 ? "NYT" : lexiconLabel(name));

export function drawTabs(names, shown) {
  document.title = `${titled(shown)} · wordsage`;
  const tab = (name) =>
    h("a", { href: `#${name}`, "aria-current": name === shown && "page" }, titled(name));
  fill($("nav"), names.map(tab));
}

export function drawControls(game) {
  const stepper = (way) => {
    const step = steps[way].at(-1);
    return iconButton(way, titled(way), () => travel(way), {
      title: step && `${titled(way)} ${step.label}`,
      disabled: !step,
      "data-repeatable": true,
    });
  };
  const rules = [
    game.boards > 1 && `${game.boards} boards`,
    game.mode !== "normal" && titled(game.mode),
    wordsLabel(game.lexicon, game),
  ];
  const summary = rules.filter(Boolean).join(" · ");
  const label = [h("span", summary), icon("settings")];
  const settings = button("summary", label, () => $("dialog").showModal(), {
    "aria-label": `Settings: ${summary}`,
  });
  fill($("#controls"), stepper("undo"), stepper("redo"), settings);
  drawSettings(game);
}

/** `link` leads to the present game, and `replies` are those that the view was drawn from. */
export function drawFooter({ historyUntil, boards }, link, replies) {
  const remarks = [
    replies.find((reply) => reply.day_note)?.day_note,
    boards === 1 && historyUntil && `Past answers are known up to ${spelled(historyUntil)}.`,
    !kept && "This browser is not keeping your games: copy a link before you close the page.",
  ];
  fill(
    $("footer"),
    link && button("more", "Copy a link to this game", () => copy(link)),
    remarks.map((remark) => remark && h("p", remark)),
  );
}

function drawSettings(game) {
  const counts = Array.from({ length: game.maxBoards }, (_, i) => i + 1);
  const lexicon = (name) => h("option", { value: name }, wordsLabel(name, game));
  const boards = (count) => h("option", { value: count }, count);
  fill($("#lexicon"), game.lexicons.map(lexicon));
  fill($("#boards"), counts.map(boards));
  $("#boards").parentElement.hidden = game.maxBoards < 2;
  for (const [name, read] of Object.entries({ lexicon: String, mode: String, boards: Number })) {
    const select = $(`#${name}`);
    select.value = game[name];
    select.onchange = () => act("the setting", { settings: { [name]: read(select.value) } });
  }
}

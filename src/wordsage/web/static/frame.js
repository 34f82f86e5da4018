// What is around every view: the tabs, Undo, the settings and the foot of the page.

import { button, fill, h } from "./dom.js";
import { spelled, titled } from "./format.js";
import { icon } from "./parts/icons.js";
import { iconButton } from "./parts/pieces.js";
import { copy } from "./parts/transfer.js";
import { lend, lent, lexiconLabel } from "./state/game.js";
import { act, kept, steps, travel } from "./state/store.js";

const MAIN_TABS = 4;

const $ = (selector) => document.querySelector(selector);

/** Many boards take the daily game's words, but know of no day. */
const wordsLabel = (name, game) => (name === "nyt" && game.boards > 1 ? "NYT" : lexiconLabel(name));

export function drawTabs(names, shown) {
  document.title = `${titled(shown)} · wordsage`;
  const tab = (name) =>
    h("a", { href: `#${name}`, "aria-current": name === shown && "page" }, titled(name));
  const others = names.slice(MAIN_TABS);
  const current = others.includes(shown);
  const label = [current ? titled(shown) : "More", icon("down")];
  fill(
    $("nav"),
    names.slice(0, MAIN_TABS).map(tab),
    h("button", { popovertarget: "others", "aria-current": current && "page" }, label),
    h("div", { id: "others", popover: true, onclick: closeMenu }, others.map(tab)),
  );
}

const closeMenu = () => void $("#others").togglePopover(false);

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
  ].filter(Boolean);
  const words = wordsLabel(game.lexicon, game);
  const label = [h("span", h("span", rules.join(" · ")), " ", h("b", words)), icon("settings")];
  const settings = button("summary", label, () => $("dialog").showModal(), {
    "aria-label": `Settings: ${[...rules, words].join(" · ")}`,
  });
  fill($("#controls"), stepper("undo"), stepper("redo"), settings);
  drawSettings(game);
}

/** `usual` is the game of the settings, and `replies` are those that the view was drawn from. */
export function drawFooter(game, usual, link, replies) {
  const { historyUntil, boards } = game;
  const unusual = ["lexicon", "mode", "boards"].some((name) => game[name] !== usual[name]);
  const remarks = [
    replies.find((reply) => reply.day_note)?.day_note,
    boards === 1 && historyUntil && `Past answers are known up to ${spelled(historyUntil)}.`,
    !kept && "This browser is not keeping your games: copy a link before you close the page.",
  ];
  fill(
    $("footer"),
    link && button("more", "Copy a link to this game", () => copy(link)),
    unusual && button("more", "Go back to my own rules", () => act("the setting", lend({}))),
    remarks.map((remark) => remark && h("p", remark)),
    h("a.more", { href: "licences.txt", target: "_blank" }, "Credits and licences"),
  );
}

function drawSettings(game) {
  const counts = Array.from({ length: game.maxBoards }, (_, i) => i + 1);
  const lexicon = (name) => h("option", { value: name }, wordsLabel(name, game));
  const boards = (count) => h("option", { value: count }, count);
  fill($("#lexicon"), game.lexicons.map(lexicon));
  fill($("#boards"), counts.map(boards));
  for (const [name, read] of Object.entries({ lexicon: String, mode: String, boards: Number })) {
    const select = $(`#${name}`);
    select.value = game[name];
    const others = lend({ ...lent(), [name]: "" });
    select.onchange = () =>
      act("the setting", { settings: { [name]: read(select.value) }, ...others });
  }
}

// Draws the view that the address names, and hands it the keys and files that come.
//
// A view is a module with `draw(game)`, and perhaps: `press(key, game)`; `receive(file)`; `link()`
// and `opened(params)`, which write and read a link to its game; `lexicon()`, if its game has one
// apart from the settings; and `ownRules`, if a link to it leaves the settings alone.

import { fill, h, redraw } from "./dom.js";
import { drawControls, drawFooter, drawTabs } from "./frame.js";
import { inTurn, keyOf } from "./parts/keyboard.js";
import { notify } from "./parts/notice.js";
import { problem, said } from "./parts/pieces.js";
import { watchTaps } from "./parts/taps.js";
import { retry, sweep } from "./questions.js";
import { RecordError } from "./record/file.js";
import { useTiles } from "./spelling.js";
import { linkTo, openLink, viewName } from "./state/address.js";
import { gameOf } from "./state/game.js";
import { remember, state, travel } from "./state/store.js";
import * as explore from "./views/explore.js";
import * as find from "./views/find.js";
import * as opener from "./views/opener.js";
import * as play from "./views/play.js";
import * as record from "./views/record.js";
import * as review from "./views/review.js";
import * as solve from "./views/solve.js";

const VIEWS = { solve, review, play, find, record, explore, opener };

const shownName = () => (Object.hasOwn(VIEWS, viewName()) ? viewName() : "solve");
const shown = () => VIEWS[shownName()];
let game;

function draw() {
  const [name, view, settings] = [shownName(), shown(), gameOf()];
  if (settings.failure && !settings.failure.outage && state.settings.lexicon) {
    // The words of a link, or of an earlier visit, are not on offer here.
    notify(said(settings.failure.error));
    remember({ settings: { lexicon: "" } });
    return draw();
  }
  game = gameOf(view.lexicon?.());
  useTiles(game.tiles);
  const content = game.length ? view.draw(game) : game.failure && problem(game.failure);
  fill(document.querySelector("main"), h(`div.view.${name}`, { "data-key": name }, content));
  drawTabs(Object.keys(VIEWS), name);
  drawControls(settings);
  const link = game.length && view.link?.(game);
  drawFooter(settings, link ? linkTo(name, link) : null, sweep());
}

function arrive() {
  openLink(shownName(), shown());
  draw();
  scrollTo(0, 0);
}

function hear(event) {
  const undoing = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (undoing && !event.target.matches("input, textarea")) {
    event.preventDefault();
    return travel(event.shiftKey ? "redo" : "undo");
  }
  const [key, { press }] = [keyOf(event), shown()];
  if (!key || !press || !game.length) return;
  event.preventDefault();
  // Whoever types is back at the board, and their Enter is not for the last button pressed.
  if (!event.target.matches(".tile")) event.target.blur();
  inTurn(() => press(key, game));
}

function receive(event) {
  const [file] = (event.clipboardData ?? event.dataTransfer).files;
  if (!file) return;
  event.preventDefault();
  if (shown().receive) shown().receive(file);
  else notify("A screenshot goes in Solve or Review.");
}

/** Any action may touch the record, so its failures are told here. */
function tell(event) {
  const error = event.error ?? event.reason;
  if (!(error instanceof RecordError)) return;
  event.preventDefault();
  notify(error.message);
}

watchTaps();
addEventListener("redraw", draw);
addEventListener("hashchange", arrive);
addEventListener("keydown", hear);
addEventListener("paste", receive);
addEventListener("drop", receive);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("error", tell);
addEventListener("unhandledrejection", tell);
addEventListener("online", retry);
// A phone keeps a page open for days, and the weights change at midnight.
addEventListener("visibilitychange", () => document.hidden || redraw());
arrive();

// Draws the view that the address names, and hands it the keys and files that come.
//
// A view is a module with `draw(game)`, and perhaps: `press(key, game, tile)`; `receive(file)`;
// `link()` and `opened(params)`, which write and read a link to its game; `lexicon()`, if its game
// has one apart from the settings; and `ownRules`, if its game holds the rules that a link gives.

import { fill, h, redraw } from "./dom.js";
import { drawControls, drawFooter, drawTabs } from "./frame.js";
import { aimedTile } from "./parts/board.js";
import { inTurn, keyOf } from "./parts/keyboard.js";
import { notify } from "./parts/notice.js";
import { problem } from "./parts/pieces.js";
import { watchTaps } from "./parts/taps.js";
import { retry, sweep } from "./questions.js";
import { RecordError } from "./record/file.js";
import { useSpelling } from "./spelling.js";
import { linkTo, openLink } from "./state/address.js";
import { dropUnsuited, gameOf, inForce } from "./state/game.js";
import { state, travel, viewName } from "./state/store.js";
import * as explore from "./views/explore.js";
import * as find from "./views/find.js";
import * as opener from "./views/opener.js";
import * as play from "./views/play.js";
import * as record from "./views/record.js";
import * as review from "./views/review.js";
import * as solve from "./views/solve.js";

const VIEWS = { solve, review, play, record, find, explore, opener };

const shown = () => VIEWS[viewName()];
let game;

function draw() {
  dropUnsuited();
  const [name, view] = [viewName(), shown()];
  const [usual, settings] = [gameOf(state.settings), gameOf(inForce())];
  game = gameOf({ ...inForce(), lexicon: view.lexicon?.() ?? inForce().lexicon });
  useSpelling(game);
  const content = game.length ? view.draw(game) : game.failure && problem(game.failure);
  fill(document.querySelector("main"), h(`div.view.${name}`, { "data-key": name }, content));
  drawTabs(Object.keys(VIEWS), name);
  drawControls(settings);
  const link = game.length && view.link?.(game);
  drawFooter(settings, usual, link ? linkTo(name, link) : null, sweep());
}

function arrive() {
  openLink(viewName(), shown());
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
  const tile = aimedTile();
  // Whoever types is back at the row in hand, and their next key is not for the last button.
  event.target.blur();
  inTurn(() => press(key, game, tile));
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
addEventListener("shared", ({ detail }) => solve.receive(detail));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("error", tell);
addEventListener("unhandledrejection", tell);
addEventListener("online", retry);
// A phone keeps a page open for days, and the weights change at midnight.
addEventListener("visibilitychange", () => document.hidden || redraw());
arrive();

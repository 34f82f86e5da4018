// Shows the view that the address names.

import { current, elsewhere, go, link } from "./address.js";
import { Channel } from "./api.js";
import { fill, h, set } from "./dom.js";
import { capitals } from "./format.js";
import { problem } from "./parts.js";
import { Explore } from "./views/explore.js";
import { Play } from "./views/play.js";
import { Review } from "./views/review.js";
import { Solve } from "./views/solve.js";

// A view is made for one game: a lexicon and its rules. It has an `element` and `show(params)`.
const VIEWS = { solve: Solve, review: Review, play: Play, explore: Explore };
const LEXICON_LABELS = {
  own: "Your words",
  nyt: "NYT today",
  original: "Original",
  nyt2022: "NYT 2022",
  nyt2023: "NYT 2023",
  course: "Course",
};

const main = document.querySelector("main");
const selects = {
  lexicon: document.querySelector("#lexicon"),
  mode: document.querySelector("#mode"),
};
const setup = new Channel("setup");
const lastVisits = new Map();
let shown = null;

async function show() {
  const { view: named, params } = current();
  const name = Object.hasOwn(VIEWS, named) ? named : "solve";
  const choices = { lexicon: params.get("lexicon"), mode: params.get("mode") };
  const asked = setup.ask(choices);
  // Without a wait when the game is known, so that an action finds its change already drawn.
  const game = setup.reply ?? (await asked);
  if (!game) return;
  if (game.error) {
    const again = h("a.button", { href: "./" }, "Start again");
    return replaceView(null, problem(game.error, again));
  }
  if (shown?.name !== name || shown.game !== game) {
    const view = new VIEWS[name](game, choices);
    replaceView({ name, game, view }, view.element);
    showSettings(game);
  }
  lastVisits.set(name, link(name, params));
  showTabs(name, game);
  shown.view.show(params);
}

function replaceView(next, element) {
  shown?.view.close();
  shown = next;
  fill(main, element);
}

function showSettings(game) {
  const option = (name) => h("option", { value: name }, LEXICON_LABELS[name] ?? name);
  fill(selects.lexicon, game.lexicons.map(option));
  selects.lexicon.value = game.lexicon;
  selects.mode.value = game.rules.mode;
}

function showTabs(name, game) {
  document.title = `${capitals(name[0])}${name.slice(1)} · wordsage`;
  for (const tab of document.querySelectorAll("nav [data-view]")) {
    const { view } = tab.dataset;
    // Today's weights have no fixed tree, so Explore opens on a list that has, and keeps it apart.
    const lexicon = view === "explore" && game.lexicon === "nyt" ? { lexicon: "original" } : {};
    const fresh = name === "explore" ? tab.hash : elsewhere(view, lexicon);
    const href = lastVisits.get(view) ?? fresh;
    set(tab, { href, "aria-current": view === name && "page" });
  }
}

for (const [name, select] of Object.entries(selects)) {
  select.onchange = () => go({ ...shown?.view.constructor.RESET, [name]: select.value });
}
// A list chosen with the mouse lets go of the focus, or the next guess's letters would search it.
for (const select of document.querySelectorAll("select")) {
  let pointed = false;
  select.addEventListener("pointerdown", () => (pointed = true));
  select.addEventListener("keydown", () => (pointed = false));
  select.addEventListener("change", () => pointed && main.focus({ preventScroll: true }));
}
addEventListener("keydown", (event) => shown?.view.keyboard?.hear(event));
addEventListener("hashchange", show);
show();

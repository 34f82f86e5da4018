// Explore: walk the best play's tree. The address has a `clue` for each step taken.

import { formatClue, go, here, parseClue } from "../address.js";
import { Channel } from "../api.js";
import { Board, nextMark, withMark } from "../board.js";
import { headline } from "../cards.js";
import { distribution } from "../charts.js";
import { announce, button, fill, h } from "../dom.js";
import { capitals, count, guesses, number, percent } from "../format.js";
import { abridged, card, pattern, problem, sample, table, word } from "../parts.js";

export class Explore {
  static RESET = { clue: [] };

  #prompt = h("div.prompt");
  #tools = h("div.toolbar");
  #summary = h("div.panel");
  #results = h("div.results");
  #exploring = new Channel("explore", this.#results);
  #clues = [];
  #node = null;
  #marks = "";

  constructor(game, choices) {
    this.game = game;
    this.choices = choices;
    this.board = new Board(game.length, (_, place) => this.#tap(place));
    const path = h("div.play-area", this.board.element, this.#prompt, this.#tools, this.#summary);
    this.element = h("div.view.explore", path, this.#results);
  }

  async show(params) {
    const clue = params.getAll("clue");
    this.#node = null;
    const node = await this.#exploring.ask({ ...this.choices, clue });
    if (!node) return;
    this.#clues = clue.map(parseClue);
    this.#node = node;
    this.#marks = "0".repeat(this.game.length);
    this.#drawPath();
    const back = (label, clues) =>
      h("a.quiet", { href: here({ clue: clues }), "data-key": label }, label);
    fill(
      this.#tools,
      clue.length > 0 && [back("Up a level", clue.slice(0, -1)), back("Back to the opener", [])],
    );
    const open = !node.error && !node.solved;
    fill(this.#summary, open && this.#summaryCard());
    fill(
      this.#results,
      open
        ? [
            card(clue.length ? "Then play" : "Open with", null, headline(node)),
            this.#branchesCard(),
          ]
        : this.#leafCard(),
    );
    if (open) announce(`${count(node.remaining, "word")} left. Play ${node.guess}.`);
    if (this.element.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }

  close() {
    this.#exploring.cancel();
  }

  /** The clues of the branch that `marks` lead to. */
  #path(marks) {
    return [...this.#clues, { word: this.#node.guess, marks }].map(formatClue);
  }

  #tap(place) {
    if (!this.#node) return;
    this.#marks = withMark(this.#marks, place, nextMark(this.#marks[place]), this.game.length);
    this.#drawPath();
  }

  #drawPath() {
    const { error, solved, guess, groups } = this.#node;
    const rows = this.#clues.map((clue) => ({ ...clue, state: "played", fixed: true }));
    if (error || solved) {
      this.board.show(rows);
      return fill(this.#prompt, error && problem(error));
    }
    this.board.show([...rows, { word: guess, marks: this.#marks, state: "draft" }]);
    const group = groups.find(({ marks }) => marks === this.#marks);
    const clue = this.#path(this.#marks);
    const text = group
      ? `Tap tiles to pick a branch: ${count(group.remaining, "word")}.`
      : "No word gives these colours.";
    const follow = button("button.primary", "Follow", () => go({ clue }), {
      disabled: !group,
      "data-key": "follow",
    });
    fill(this.#prompt, h("p", text), follow);
  }

  #summaryCard() {
    const { summary, rules } = this.#node;
    if (!summary) {
      const note =
        "Each step is searched as you take it, and the distribution appears once few words are left.";
      return card("No stored tree here", null, h("p.note", note));
    }
    const played = this.#clues.length;
    const aside = `${(played + summary.mean).toFixed(4)} on average`;
    const total = `${guesses(summary.total + played * summary.games)} for ${count(summary.games, "answer")}.`;
    return card(
      "Found at guess",
      aside,
      distribution(summary.distribution, played, rules.max_guesses),
      h("p.note", total),
    );
  }

  #branchesCard() {
    const { guess, groups, summary } = this.#node;
    const line = (group) => [
      h(
        "a.pick",
        { href: here({ clue: this.#path(group.marks) }), "data-key": "branch" },
        pattern(guess, group.marks),
      ),
      ...(summary ? [group.guess ? word(group.guess) : h("span.yes", "Found")] : []),
      sample(group),
      number(group.remaining),
      summary ? (group.expected?.toFixed(2) ?? "–") : percent(group.chance),
    ];
    const columns = summary
      ? ["Marks", "Then play", "Such as", "#Words", "#To go"]
      : ["Marks", "Such as", "#Words", "#Chance"];
    const draw = (some) => table("groups.branches", columns, some.map(line));
    return card(
      `After ${capitals(guess)}`,
      `${count(groups.length, "branch", "branches")}, likeliest first`,
      abridged(groups, 12, draw),
    );
  }

  #leafCard() {
    const { solved, guess } = this.#node;
    const text = solved
      ? `${capitals(guess)} is found in ${guesses(this.#clues.length)}.`
      : "These rows are not on the tree.";
    announce(text);
    return card("The end of this branch", null, h("p.note", text));
  }
}

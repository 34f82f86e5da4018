// Play: a practice game. The address has the `game`, each `guess`, and how many `hints` are open.

import { current, elsewhere, go } from "../address.js";
import { Channel } from "../api.js";
import { Board } from "../board.js";
import { announce, button, fill, h } from "../dom.js";
import { capitals, guesses, spoken } from "../format.js";
import { Keyboard } from "../keyboard.js";
import { card, copyButton, legend, problem } from "../parts.js";

const HINTS = ["How many words are left", "A useful letter", "The best guess"];

export class Play {
  static RESET = { game: "", guess: [], draft: "", hints: "" };

  #prompt = h("div.prompt");
  #side = h("div.results");
  #dealing = new Channel("deal");
  #marking = new Channel("play");
  #hinting = new Channel("hints", this.#side);
  #played = null;

  constructor(game, choices) {
    this.game = game;
    this.choices = choices;
    this.board = new Board(game.length);
    this.keyboard = new Keyboard(game.alphabet, (key) => this.#press(key));
    const tools = h(
      "div.toolbar",
      legend(),
      button("quiet", "New game", () => this.#restart()),
    );
    const table = h(
      "div.play-area",
      this.board.element,
      this.#prompt,
      this.keyboard.element,
      tools,
    );
    this.element = h("div.view.play", { tabindex: -1 }, table, this.#side);
  }

  async show(params) {
    if (!params.get("game")) return this.#deal();
    const played = await this.#marking.ask(this.#question);
    if (!played) return;
    this.#played = played.error ? null : played;
    if (played.error) return this.#fail(played.error);
    this.#drawBoard();
    if (played.over) return this.#drawResult();
    fill(this.#prompt, h("p", `Guess ${played.turns + 1} of ${played.rules.max_guesses}`));
    await this.#drawHints(Math.min(Number(params.get("hints")) || 0, HINTS.length));
  }

  close() {
    for (const channel of [this.#dealing, this.#marking, this.#hinting]) channel.cancel();
  }

  get #question() {
    const { params } = current();
    return { ...this.choices, game: params.get("game"), guess: params.getAll("guess") };
  }

  get #draft() {
    return current().params.get("draft") ?? "";
  }

  async #deal() {
    const dealt = await this.#dealing.ask(this.choices);
    if (!dealt) return;
    this.#dealing.cancel();
    if (dealt.error) this.#fail(dealt.error);
    else go({ game: dealt.game }, { minor: true });
  }

  #restart() {
    go(Play.RESET);
    // Else Enter, meant for the first guess, would press the button again.
    this.element.focus({ preventScroll: true });
  }

  #fail(message) {
    this.board.show([], this.game.rules.max_guesses);
    fill(this.#prompt, problem(message));
    fill(this.#side);
  }

  #drawBoard() {
    const { guesses: words, marks, over, rules } = this.#played;
    const clues = words.map((word, row) => ({ word, marks: marks[row], state: "revealed" }));
    const draft = over ? [] : [{ word: this.#draft, state: "draft" }];
    this.board.show([...clues, ...draft], Math.min(rules.max_guesses, this.game.max_rows));
    this.keyboard.show(clues);
  }

  #drawResult() {
    const { won, turns, answer, share, guesses: guess } = this.#played;
    const verdict = won ? `You got it in ${guesses(turns)}.` : `The word was ${capitals(answer)}.`;
    const again = button("button.primary", "Play again", () => this.#restart());
    const review = h(
      "a.button.primary",
      { href: elsewhere("review", { guess, answer }) },
      "Review this game",
    );
    const note = h("p.note", "See what each guess cost, and how kind its marks were.");
    const actions = h("div.actions", review, copyButton("Copy result", share));
    this.#hinting.cancel();
    fill(this.#prompt, h("p", verdict), again);
    fill(
      this.#side,
      card(
        won ? "Well played" : "Out of guesses",
        null,
        h("p.headline", h("strong.word", capitals(answer))),
        note,
        actions,
      ),
    );
    announce(verdict);
  }

  async #drawHints(open) {
    if (!open) this.#hinting.cancel();
    const reply = open ? await this.#hinting.ask(this.#question) : { hints: [] };
    if (!reply) return;
    if (reply.error) return fill(this.#side, problem(reply.error));
    const reveal = button("button", "Reveal", () => go({ hints: open + 1 }, { minor: true }), {
      "aria-label": `Reveal: ${HINTS[open]}`,
      "data-key": "reveal",
      onmousedown: (event) => event.preventDefault(),
    });
    const step = (name, i) =>
      i < open
        ? h("li.open", h("p", h("small", name), reply.hints[i].text))
        : h("li", h("p", name), i === open && reveal);
    fill(
      this.#side,
      card("Hints", "each gives away a little more", h("ol.hints", HINTS.map(step))),
    );
    if (open) announce(reply.hints[open - 1].text);
  }

  async #press(key) {
    if (this.#played?.over) return;
    // Whoever types is back at the board, and their Enter is not for the last button pressed.
    this.element.focus({ preventScroll: true });
    const letters = [...this.#draft];
    const setDraft = (draft) => go({ draft }, { minor: true });
    if (key === "Enter") await this.#guess();
    else if (key === "Escape") setDraft("");
    else if (key === "Backspace") setDraft(letters.slice(0, -1).join(""));
    else if (this.keyboard.isLetter(key) && letters.length < this.game.length)
      setDraft(this.#draft + key);
  }

  async #guess() {
    const question = this.#question;
    const row = question.guess.length;
    if ([...this.#draft].length < this.game.length) return this.board.shake(row);
    const guess = [...question.guess, this.#draft];
    const played = await this.#marking.ask({ ...question, guess });
    if (played?.error) {
      this.board.shake(row);
      fill(this.#prompt, problem(played.error));
    } else if (played) {
      announce(spoken(played.guesses[row], played.marks[row]));
      go({ draft: "" }, { minor: true });
      go({ guess, hints: "" });
    }
  }
}

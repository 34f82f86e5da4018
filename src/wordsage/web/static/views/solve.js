// Solve: copy a game's rows onto the board, and get the next guess.

import { elsewhere, formatClue } from "../address.js";
import { Channel } from "../api.js";
import { Board, nextMark } from "../board.js";
import { amendmentChips, candidatesCard, rankingCard, repairOffers, splitCard } from "../cards.js";
import { announce, button, fill, h } from "../dom.js";
import { capitals, count, guesses } from "../format.js";
import { Keyboard } from "../keyboard.js";
import { card, legend, problem } from "../parts.js";
import { Sheet } from "../sheet.js";

const MARK_KEYS = { 0: "0", 1: "1", 2: "2", b: "0", x: "0", y: "1", g: "2" };

export class Solve {
  #prompt = h("div.prompt");
  #ranking = h("div.panel");
  #split = h("div.panel");
  #results = h("div.results", this.#ranking, this.#split);
  #undo = button("quiet", "Undo", () => this.#change((s) => s.remove(s.clues.length - 1)));
  #restart = button("quiet", "New game", () => this.#change((s) => s.replace([])));
  #refuse = button("quiet", "Word refused", () => this.#change((s) => s.refuse(this.#refusable)), {
    title: "The game did not take this word: leave it out",
  });
  #amendments = h("div.actions.amendments");
  #advising = new Channel("suggest", this.#results);
  #splitting = new Channel("split", this.#split);

  constructor(game, choices) {
    this.game = game;
    this.choices = choices;
    this.board = new Board(game.length, (row, place) => this.#tap(row, place));
    this.keyboard = new Keyboard(game.alphabet, (key) => this.#press(key));
    const tools = h("div.toolbar", legend(), h("div", this.#refuse, this.#undo, this.#restart));
    const parts = [this.board.element, this.#prompt, this.keyboard.element, tools];
    const area = h("div.play-area", parts, this.#amendments);
    this.element = h("div.view.solve", area, this.#results);
    this.#advising.onReply = (advice) => this.#showAdvice(advice);
    this.#splitting.onReply = (split) => this.#showSplit(split);
  }

  show() {
    this.#askAdvice();
    this.#askSplit();
    this.#draw();
  }

  close() {
    this.#advising.cancel();
    this.#splitting.cancel();
  }

  get #sheet() {
    return new Sheet(this.game.length);
  }

  get #suggestion() {
    const advice = this.#advising.reply;
    return advice && !advice.error && !advice.solved ? advice.guess : "";
  }

  /** Why the draft cannot be played, if the fault is its own rather than an earlier row's. */
  get #objection() {
    const { error, row, repairs, transient } = this.#splitting.reply ?? {};
    return this.#sheet.full && !row && !repairs && !transient && error;
  }

  /** The word in hand, unless the game has taken it in another row. */
  get #refusable() {
    const { draft, full, clues } = this.#sheet;
    const word = draft.word ? full && !this.#objection && draft.word : this.#suggestion;
    return !this.#closed && clues.every((clue) => clue.word !== word) && word;
  }

  get #closed() {
    return this.#advising.reply?.solved || this.#sheet.active >= this.game.max_rows;
  }

  // Questions and replies

  get #question() {
    const { amendments, earlier } = this.#sheet;
    return { ...this.choices, ...amendments, clue: earlier };
  }

  #askAdvice() {
    return this.#advising.ask(this.#question);
  }

  #askSplit() {
    const { draft, full } = this.#sheet;
    const guess = full ? draft.word : this.#suggestion;
    if (!guess) return this.#splitting.cancel();
    return this.#splitting.ask({ ...this.#question, guess });
  }

  #showAdvice(advice) {
    const take = (word) => this.#take(word, { preventScroll: false });
    const note = (title, text) => fill(this.#ranking, card(title, null, h("p.note", text)));
    if (advice.error) {
      note("No advice yet", "It returns once the problem shown under the board is mended.");
    } else if (advice.solved) {
      note("Solved", `The answer is ${capitals(advice.guess)}. Was it skill or luck?`);
      announce(`Solved: ${advice.guess}.`);
    } else {
      const widened = "No listed answer fits, so every accepted word is in play.";
      const cards = [
        rankingCard(advice, take),
        advice.remaining > 1 && candidatesCard(advice, take),
      ];
      fill(this.#ranking, advice.widened && h("p.notice", widened), cards);
      announce(`${count(advice.remaining, "word")} left. Best next guess: ${advice.guess}.`);
    }
    if (!this.#splitting.reply) fill(this.#split);
    this.#askSplit();
    this.#draw();
  }

  #showSplit(split) {
    fill(this.#split, split.remaining > 1 && splitCard(split));
    this.#draw();
  }

  // Drawing

  #draw() {
    const sheet = this.#sheet;
    const advice = this.#advising.reply;
    const [repair] = advice?.repairs ?? [];
    const rows = sheet.clues.map((clue, row) => ({
      ...clue,
      state: advice?.row === row + 1 ? "faulty" : "played",
      suspect: repair?.row === row + 1 && repair.marks,
      tool: this.#tool("edit", `Change row ${row + 1}`, (s) => s.edit(row)),
    }));
    if (!this.#closed) rows[sheet.active] = this.#draftRow(sheet);
    this.board.show(rows, Math.min(this.game.rules.max_guesses, this.game.max_rows));
    this.keyboard.show(sheet.clues);
    this.#refuse.disabled = !this.#refusable;
    this.#undo.disabled = !sheet.clues.length;
    this.#restart.disabled = !sheet.clues.length && !sheet.draft.word;
    fill(this.#prompt, this.#trouble(sheet, advice) || this.#nextStep(sheet, advice));
    const forget = (word) => this.#change((s) => s.forget(word));
    fill(this.#amendments, amendmentChips(sheet.amendments, forget));
  }

  #draftRow({ draft, editing, active }) {
    const tool =
      editing && this.#tool("remove", `Remove row ${active + 1}`, (s) => s.remove(active));
    if (this.#objection) return { word: draft.word, state: "faulty", tool };
    if (!draft.word && this.#suggestion)
      return { word: this.#suggestion, state: "suggested", tool };
    return { ...draft, state: "draft", tool };
  }

  #tool(kind, label, change) {
    const attributes = { "aria-label": label, title: label, "data-key": "tool" };
    return button(`tool.${kind}`, "", () => this.#change(change), attributes);
  }

  #trouble({ clues, draft, editing }, advice) {
    const { error, row, repairs = [], transient, unlisted } = advice ?? {};
    const act = (label, change) => button("button", label, () => this.#change(change));
    const admit = ({ word }) =>
      [...word].length === this.game.length && act("The game took it", (s) => s.accept(word));
    if (this.#objection)
      return problem(
        this.#objection,
        this.#splitting.reply.unlisted && admit(draft),
        editing && act("Cancel", (s) => s.cancel()),
      );
    if (row)
      return problem(
        error,
        act(`Change row ${row}`, (s) => s.edit(row - 1)),
        unlisted && admit(clues[row - 1]),
      );
    if (repairs.length && (error || !draft.word)) {
      const mend = ({ row, marks }) => this.#change((s) => s.recolour(row - 1, marks));
      const doubt = error ? "No word fits." : "Only rare words fit.";
      return problem(`${doubt} Did the game show this?`, repairOffers(repairs, clues, mend));
    }
    if (transient)
      return problem(
        error,
        button("button", "Try again", () => this.show()),
      );
    return error && problem(advice.repairs ? `${error}: check each tile and word` : error);
  }

  #nextStep({ clues, draft, full, editing, active, amendments }, advice) {
    const key = (style, label, name) =>
      button(style, label, () => this.keyboard.press(name), { "data-key": name });
    const step = (text, enter) => [
      h("p", text),
      editing && key("button", "Cancel", "Escape"),
      enter && key("button.primary", enter, "Enter"),
    ];
    if (advice?.solved) {
      const any_word = amendments.accept.length > 0;
      const href = elsewhere("review", { guess: clues.map(formatClue), any_word });
      const review = h("a.button.primary", { href }, "Review this game");
      return [step(`Solved in ${guesses(active)}.`), review];
    }
    if (this.#closed) return step("The board is full.");
    if (full) return step("Tap tiles to match your game.", editing ? "Save" : "Next guess");
    if (draft.word) return step("Type the word that you played.");
    if (!advice) return h("p.thinking", "Thinking…");
    const late = active >= this.game.rules.max_guesses;
    const text = late ? "Out of guesses, but play on." : "Type your word, or take this one.";
    return step(text, `Use ${capitals(advice.guess)}`);
  }

  // Actions

  async #press(key) {
    const sheet = this.#sheet;
    const { draft, letters, full, active } = sheet;
    if (key === "Escape") return this.#change((s) => s.cancel());
    if (this.#closed && !this.board.focused) return;
    if (key === "Enter") return full ? this.#enter() : this.#takeSuggestion();
    if (key === "Backspace") return sheet.write(letters.slice(0, -1).join(""));
    if (!full && !this.#closed && this.keyboard.isLetter(key)) {
      sheet.write(draft.word + key);
      return this.board.focus(active, (letters.length + 1) % this.game.length);
    }
    if (Object.hasOwn(MARK_KEYS, key)) return this.#typeMark(MARK_KEYS[key]);
  }

  /** Colours the tile that has the focus, or else the draft's first, and moves on. */
  async #typeMark(mark) {
    const { active, full } = this.#sheet;
    const { row, place } = this.board.focused ?? { row: active, place: 0 };
    if (row === active && !full) await this.#takeSuggestion();
    if (row === active && !this.#sheet.full) return;
    this.#sheet.colour(row, place, () => mark);
    this.board.focus(row, place);
    this.board.focus(row, place + 1);
  }

  #tap(row, place) {
    const { draft, active } = this.#sheet;
    if (row === active && !draft.word && this.#suggestion) this.#take(this.#suggestion);
    this.#sheet.colour(row, place, nextMark);
    this.board.focus(row, place);
  }

  async #takeSuggestion() {
    const { draft, active } = this.#sheet;
    if (draft.word) return this.board.shake(active);
    await this.#askAdvice();
    if (this.#suggestion && !this.#closed) this.#take(this.#suggestion);
  }

  #take(word, options) {
    this.#change((sheet) => sheet.write(word), options);
  }

  async #enter() {
    await this.#askSplit();
    const { full, active } = this.#sheet;
    if (full && !this.#objection) this.#change((sheet) => sheet.enter());
    else this.board.shake(active);
  }

  /** Makes a change, and puts the focus where the next key will be wanted. */
  #change(change, options) {
    change(this.#sheet);
    this.board.focus(this.#sheet.active, 0, options);
  }
}

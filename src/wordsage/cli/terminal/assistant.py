"""The dialogue of `assist`, in which the person copies the marks of a game played elsewhere."""

import datetime
from collections.abc import Mapping, Sequence

from rich.console import Console
from rich.text import Text

from wordsage.cli.terminal.advice import WIDENED, show_advice
from wordsage.cli.terminal.coach import Coach
from wordsage.cli.terminal.dialogue import Command, Dialogue
from wordsage.cli.terminal.entries import Entry, read_entries, read_entry
from wordsage.cli.terminal.explanations import show_explanation
from wordsage.cli.terminal.phrases import solved
from wordsage.cli.terminal.repairs import show_offers
from wordsage.cli.terminal.resuming import resume_command
from wordsage.cli.terminal.sessions import (
    example_moves,
    prompt_label,
    rows,
    show_candidates,
    show_welcome,
)
from wordsage.cli.terminal.tiles import legend
from wordsage.game.advice import Advice
from wordsage.game.boards import Boards
from wordsage.game.errors import InputError, UnknownWordError, quoted
from wordsage.reports.advice import Json, advice_json
from wordsage.reports.boards import boards_advice_json
from wordsage.study.assisting import Session
from wordsage.words.history import record_answer


class Assistant(Dialogue):
    """`flags` are the options that set this game up again. `day` is that of a daily game."""

    def __init__(
        self,
        console: Console,
        coach: Coach,
        session: Session,
        flags: Mapping[str, object],
        *,
        spoilers: bool = True,
        day: datetime.date | None = None,
    ) -> None:
        super().__init__(console, coach)
        self._session = session
        self._flags = flags
        self._spoilers = spoilers
        self._day = day
        self._suggested: str | None = None

    @property
    def boards(self) -> Boards:
        return Boards(self._session.positions)

    def open(self) -> None:
        self.show_title()
        show_welcome(self.console, self._session, self._spoilers)
        self._show()

    def label(self, typed: str) -> Text:
        return prompt_label(self.console, self._session, self._awaited_word(), typed)

    def commands(self) -> Sequence[Command]:
        daily = [Command("record", "save the answer as that of today's game", self._record)]
        return [
            Command("undo", "take back the last change", self._undo, ("u",)),
            Command("edit ROW ...", "change a row's word, marks or both", self._edit, ("e",)),
            Command("list [all]", "the words that fit", self._list, ("l", "candidates")),
            Command("refuse [WORD]", "the game refused this word", self._refuse, ("r", "refused")),
            Command("accept WORD", "the game took a word that is not listed", self._accept, ("a",)),
            Command("why", "what is known, and what the suggestion does", self._why, ("w",)),
            Command("hint", "the count, then a letter, then the word", self._hint),
            Command("review [ANSWER]", "the cost and luck of each guess", self._review),
            *(daily if self._day else ()),
            Command("new", "start another game", self._new, ("n",)),
            Command("help", "this text", self._help, ("h", "?")),
        ]

    def is_move(self, line: str) -> bool:
        """A command that is also a word, as `undo` is in a game of four, is a guess with marks."""
        try:
            word, marks = self._read(line)
        except InputError:
            return False
        return word is not None and bool(marks) and len(word) == self.boards.lexicon.length

    def move(self, line: str) -> None:
        session = self._session
        if len(line) == 1 and line.isdecimal() and session.offers:
            self._repair(int(line))
        elif session.won:
            self._offer_next()
        else:
            self._enter(line)

    def resumption(self) -> str | None:
        if self._session.won:
            return None
        options, clues = self._session.resumption()
        return resume_command("assist", {**self._flags, **options}, clues)

    def result(self) -> Json:
        advice = self.coach.advise(self._session.boards)
        return advice_json(advice) if isinstance(advice, Advice) else boards_advice_json(advice)

    def _read(self, text: str) -> Entry:
        return read_entry(text, self._session.lexicon, self._session.board_count)

    def _enter(self, line: str) -> None:
        session = self._session
        for word, marks in read_entries(line, session.lexicon, session.board_count):
            if word is None and session.draft is None and not session.stuck:
                word = self._suggested
                if line in session.lexicon:
                    self.say(f"Read as marks. To play it as a word, type `{line}:`.", "quiet")
            try:
                session = session.enter(word, marks)
            except UnknownWordError as error:
                self._explain_unknown(error, word or "")
                return
        self._go_on(session)

    def _awaited_word(self) -> str | None:
        session = self._session
        if session.draft:
            return session.draft.word
        return session.rows[-1].word if session.stuck else self._suggested

    def _go_on(self, session: Session) -> None:
        earlier, self._session = self._session, session
        if session.draft is None:
            self._show()
        elif earlier.draft is None or earlier.draft.word != session.draft.word:
            if not (self._spoilers and session.draft.word == self._suggested):
                self._warn(session.draft.word)
            if not any(session.draft.marks):
                self.console.print(f"Now the marks for {session.draft.word}.", style="quiet")

    def _show(self) -> None:
        session, self._suggested = self._session, None
        self.console.print()
        if session.rows:
            self.console.print(rows(self.console, session, self._spoilers), end="\n\n")
        if session.won:
            self.console.print(solved(len(session.rows), self.boards.turns_left >= 0))
            self._offer_next()
            return
        if self.boards.turns_left == 0 and not session.stuck:
            review = "`review` the game, " if self.coach.is_classic(self.boards) else ""
            self.say(f"That was the last guess. Go on anyway, {review}or try `new`.", "warning")
        if not session.stuck:
            self._show_advice()
        if session.stuck or session.offers:
            show_offers(self.console, session)
            self.console.print()

    def _show_advice(self) -> None:
        if self._spoilers:
            advice = self.coach.advise(self.boards)
            self._suggested = advice.guess
            show_advice(self.console, advice)
            if advice.win_chance < 1:
                self._warn(advice.guess)
            self.console.print()
        elif any(position.lexicon.widened for position in self.boards.positions):
            self.console.print(WIDENED, style="warning", end="\n\n")

    def _offer_next(self) -> None:
        review = "`review` this game, " if self.coach.is_classic(self.boards) else ""
        record = "`record` its answer as today's, " if self._day and self.prompt.interactive else ""
        self.say(f"Next: {review}{record}start a `new` one, or `quit`.")

    def _warn(self, guess: str) -> None:
        session = self._session
        if session.stuck or not self.coach.is_classic(self.boards):
            return
        if warning := self.coach.warning(session.positions[0], guess):
            safer = self._spoilers and warning.safer
            advice = f" {safer.upper()} is safer." if safer else ""
            self.console.print(f"{warning}{advice}", style="warning")

    def _explain_unknown(self, error: UnknownWordError, word: str) -> None:
        self.complain(error)
        if len(word) == self._session.lexicon.length:
            self.say("If the game took it, put `accept` before it, or use --any-word.", "quiet")
        else:
            self.say("`h` lists the commands.", "quiet")

    def _check_in_play(self) -> None:
        if self._session.stuck:
            raise InputError("no word fits: mend a row first")
        if self._session.won:
            raise InputError("the game is over")

    def _repair(self, number: int) -> None:
        offers = self._session.offers
        if not 1 <= number <= len(offers):
            raise InputError(f"there is no repair {number}: the last is {len(offers)}")
        self._go_on(self._session.repair(offers[number - 1]))

    def _undo(self, _: str) -> None:
        self._go_on(self._session.undo())

    def _edit(self, rest: str) -> None:
        session = self._session
        first, *change = rest.split(maxsplit=1) or [str(len(session.rows) or 1)]
        if not (first.isdecimal() and len(first) < 5):
            raise InputError(f"edit takes the number of a row first, not {quoted(first)}")
        row = session.row(int(first))
        if change:
            edited = session.edit(int(first), *self._read(change[0]))
            # An edit that changes nothing must not use up an undo.
            self._go_on(session if edited.rows == session.rows else edited)
        else:
            self.next_draft = f"edit {first} {row.word} {' '.join(filter(None, row.marks))}"
            self.console.print(f"Change this and enter it: {self.next_draft}", style="quiet")

    def _list(self, rest: str) -> None:
        if rest.lower() not in {"", "all"}:
            raise InputError(f"type list or list all, not {quoted(rest)}")
        self._check_in_play()
        show_candidates(self.console, self._session, every=bool(rest))

    def _refuse(self, rest: str) -> None:
        word = rest or (self._session.draft.word if self._session.draft else self._suggested)
        if word is None:
            raise InputError("name the word that the game refused: refuse WORD")
        session = self._session.refuse(word)
        self.console.print(f"Left out {self._session.lexicon.spell(word)}.")
        self._go_on(session)

    def _accept(self, rest: str) -> None:
        session = self._session
        word, marks = self._read(rest) if rest else Entry(None)
        if word is None:
            raise InputError("name the word that the game took: accept WORD")
        self._go_on(session.accept(word).enter(word, marks))

    def _why(self, _: str) -> None:
        self._check_in_play()
        show_explanation(self.console, self.boards, self._awaited_word())
        self.console.print()

    def _hint(self, _: str) -> None:
        self._check_in_play()
        if self.show_hint().kind == "word":
            self._suggested = self.coach.advise(self.boards).guess

    def _review(self, answer: str) -> None:
        if not (self.coach.is_classic(self.boards) and self._session.rows):
            raise InputError("a review needs a game with one secret, and a row or more")
        self.coach.review(self._session.boards.positions[0], answer or None)

    def _record(self, _: str) -> None:
        if not self._session.won:
            raise InputError("there is no answer to record yet")
        answer = self._session.rows[-1].word
        record_answer(answer, self._day)
        self.console.print(f"Recorded {answer} as the answer of {self._day}.")

    def _new(self, _: str) -> None:
        self.say("A new game.")
        self._go_on(self._session.restart())

    def _help(self, _: str) -> None:
        self.console.print()
        self.console.print(legend(self.console), end="\n\n")
        self.show_commands(*example_moves(self._session))

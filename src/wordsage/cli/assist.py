"""`wordsage assist`: a dialogue in which the person copies the marks of a game played elsewhere."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from rich.console import Console
from rich.text import Text

from wordsage import Boards
from wordsage.api.assist import Assistance
from wordsage.api.coach import Keeper
from wordsage.api.history import record_answer
from wordsage.api.options import NoSpoilers, Save
from wordsage.cli.dialogue import Dialogue, Verb
from wordsage.cli.dispatch import Call
from wordsage.cli.resume import resume_command
from wordsage.errors import InputError, UnknownWordError, quoted
from wordsage.game.session import Session
from wordsage.render.terminal.assist import (
    example_moves,
    prompt_label,
    show_candidates,
    show_welcome,
)
from wordsage.render.terminal.explain import show_explanation
from wordsage.render.terminal.phrases import solved, warn_if_widened
from wordsage.render.terminal.repairs import show_offers
from wordsage.render.terminal.suggest import show_advice, show_rating
from wordsage.render.terminal.tiles import grid, legend


def assist(call: Call, no_spoilers: NoSpoilers = False, save: Save = True, **keywords: Any) -> None:
    flags = {key: value for key, value in keywords.items() if key not in ("clues", "image")}
    flags |= {"no_spoilers": no_spoilers, "no_save": not save, "palette": call.output.palette}
    assistant = Assistant(call.output.console(), call(**keywords), flags, spoilers=not no_spoilers)
    assistant.run(call.output.json)


class Assistant(Dialogue):
    def __init__(
        self, console: Console, game: Assistance, flags: Mapping[str, object], spoilers: bool = True
    ) -> None:
        super().__init__(console, game.coach, flags)
        self._session, self._day, self._spoilers = game.session, game.coach.day, spoilers
        self.advised = spoilers
        self._suggested: str | None = None
        self._keeper = Keeper()

    @property
    def boards(self) -> Boards:
        return Boards(self._session.positions)

    def open(self) -> None:
        self.show_title()
        show_welcome(self.console, self._session, self._spoilers)
        self._show()

    def label(self, typed: str) -> Text:
        return prompt_label(self.console, self._session, self._awaited_word(), typed)

    def commands(self) -> Sequence[Verb]:
        daily = [Verb("record", "save the answer as that of today's game", self._record)]
        return [
            Verb("undo", "take back the last change", self._undo, ("u",)),
            Verb("edit ROW ...", "change a row's word, marks or both", self._edit, ("e",)),
            Verb("list [all]", "the words that fit", self._list, ("l", "candidates")),
            Verb("refuse [WORD]", "the game refused this word", self._refuse, ("r", "refused")),
            Verb("accept WORD", "the game took a word that is not listed", self._accept, ("a",)),
            Verb(
                "why [WORD]",
                "what is known and the suggestion does, or rate a word",
                self._why,
                ("w",),
            ),
            Verb("hint", "the count, then a letter, then the word", self._hint),
            Verb("review [ANSWER]", "a verdict on each guess", self._review),
            Verb(
                "figures [ANSWER]", "the review's exact figures", partial(self._review, exact=True)
            ),
            Verb("save [ANSWER]", "keep the game in your record, for `wordsage stats`", self._save),
            *(daily if self._day else ()),
            Verb("new", "start another game", self._new, ("n",)),
            Verb("help", "this text", self._help, ("h", "?")),
        ]

    def is_move(self, line: str) -> bool:
        """A command that is also a word, as `undo` is in a game of four, is a guess with marks."""
        try:
            word, marks = self._session.read(line)
        except InputError:
            return False
        return (
            word is not None
            and bool(marks)
            and len(self.boards.lexicon.tiles(word)) == self.boards.lexicon.length
        )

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
        return resume_command("assist", {**self.flags, **options}, clues)

    def result(self) -> dict[str, Any]:
        return self.coach.advise(self._session.boards).to_dict()

    def _enter(self, line: str) -> None:
        session = self._session
        for word, marks in session.read_all(line):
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
            self._keep_daily_game()
        elif earlier.draft is None or earlier.draft.word != session.draft.word:
            if not (self._spoilers and session.draft.word == self._suggested):
                self._warn(session.draft.word)
            if not any(session.draft.marks):
                self.console.print(f"Now the marks for {session.draft.word}.", style="quiet")

    def _show(self) -> None:
        session, self._suggested = self._session, None
        self.console.print()
        if session.rows:
            self.console.print(grid(self.console, self.boards, self._spoilers), end="\n\n")
        if session.won:
            self.console.print(solved(len(session.rows), self.boards.turns_left >= 0))
            self._offer_next()
            return
        if self.boards.turns_left == 0 and not session.stuck:
            review = "`review` the game, " if self.coach.variant.is_classic else ""
            self.say(f"That was the last guess. Go on anyway, {review}or try `new`.", "warning")
        if not session.stuck:
            self._show_advice()
        if session.stuck or session.offers:
            show_offers(self.console, self.boards, session.offers)
            self.console.print()

    def _show_advice(self) -> None:
        if self._spoilers:
            with self.thinking():
                advice = self.coach.advise(self.boards)
            self._suggested = advice.guess
            show_advice(self.console, advice)
            if advice.win_chance < 1:
                self._warn(advice.guess)
            self.console.print()
        else:
            warn_if_widened(self.console, self.boards)

    def _offer_next(self) -> None:
        review = "`review` this game, " if self.coach.variant.is_classic else ""
        record = "`record` its answer as today's, " if self._day and self.prompt.interactive else ""
        self.say(f"Next: {review}{record}start a `new` one, or `quit`.")

    def _warn(self, guess: str) -> None:
        with self.thinking():
            warning = None if self._session.stuck else self.coach.warning(self.boards, guess)
        if warning:
            safer = self._spoilers and warning.safer
            advice = f" {safer.upper()} is safer." if safer else ""
            self.console.print(f"{warning}{advice}", style="warning")

    def _explain_unknown(self, error: UnknownWordError, word: str) -> None:
        self.complain(error)
        if len(self._session.lexicon.tiles(word)) == self._session.lexicon.length:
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
            edited = session.edit(int(first), *self._session.read(change[0]))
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
        word, marks = self._session.read(rest) if rest else (None, ())
        if word is None:
            raise InputError("name the word that the game took: accept WORD")
        self._go_on(session.accept(word).enter(word, marks))

    def _why(self, word: str) -> None:
        self._check_in_play()
        if word:
            with self.thinking():
                advice = self.coach.rate(self.boards, word)
            show_rating(self.console, advice, self._spoilers)
        else:
            show_explanation(self.console, self.boards, self._awaited_word())
        self.console.print()

    def _hint(self, _: str) -> None:
        self._check_in_play()
        if self.show_hint():
            self._suggested = self.coach.advise(self.boards).suggested

    def _review(self, answer: str, exact: bool = False) -> None:
        if not (self.coach.variant.is_classic and self._session.rows):
            raise InputError("a review needs a game with one secret, and a row or more")
        if not (self._spoilers or answer or self._is_over()):
            raise InputError(
                "a review names better words, which could spoil the game: finish it first"
            )
        self.review(self._session.boards, answer or None, exact)

    def _save(self, answer: str) -> None:
        if not (self.coach.variant.is_classic and self._is_over()):
            raise InputError("only a finished game with one secret can be kept")
        with self.thinking():
            self._keeper.keep(self.coach.review(self._session.boards, answer or None, self.advised))
        self.say("Kept in your record: see `wordsage stats`.", "quiet")

    def _keep_daily_game(self) -> None:
        if not self._day or self.flags.get("no_save") or not self._is_over():
            return
        if self._keeper.has_other_game_of(self._day):
            self.say("Your record has this day's game already. `save` keeps this one.", "quiet")
        else:
            self._save("")

    def _is_over(self) -> bool:
        return self._session.won or (self.boards.turns_left <= 0 and not self._session.stuck)

    def _record(self, _: str) -> None:
        if not self._session.won:
            raise InputError("there is no answer to record yet")
        answer = self._session.rows[-1].word
        record_answer(answer, self._day)
        self.console.print(f"Recorded {answer} as the answer of {self._day}.")

    def _new(self, _: str) -> None:
        self.say("A new game.")
        self._keeper, self.advised = Keeper(), self._spoilers
        self._go_on(self._session.restart())

    def _help(self, _: str) -> None:
        self.console.print()
        self.console.print(legend(self.console), end="\n\n")
        self.show_commands(*example_moves(self._session))

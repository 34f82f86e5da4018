"""The variants of the game. `set_up` chooses one, and what differs is a method of that one."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from itertools import chain
from typing import Any, ClassVar

from wordsage.api.options import MAX_TOP, USUAL_TOP, split_options
from wordsage.api.start import starting_point
from wordsage.companion.appraiser import everyday_choice, leading_choice, weigh
from wordsage.engine.threads import parallel_map
from wordsage.errors import InputError
from wordsage.game.advice import Advice, AnyAdvice, BoardsAdvice, Choice
from wordsage.game.arguments import several, whole
from wordsage.game.boards import SPARE_GUESSES, Boards, checked_count
from wordsage.game.dealer import Dealer
from wordsage.game.match import Match
from wordsage.game.opponents import Dodger, Opponent, Secrets, dodge
from wordsage.game.progress import Progress, tracked
from wordsage.game.strategy import Strategy
from wordsage.game.transcript import AnyGame, BoardsGame, Game
from wordsage.strategies.boards import BoardsPlayer
from wordsage.strategies.names import make_strategy
from wordsage.strategies.simulation import Play, Simulation, play_match, play_tree, simulation_of
from wordsage.strategies.word_filter import without_unfit_words
from wordsage.words.daily.nyt import last_used, nyt_lexicon, without_history
from wordsage.words.everyday import familiar_words

USUAL_GAMES, MAX_GAMES = 1000, 1_000_000

Answers = str | Sequence[str]


@dataclass(frozen=True)
class Variant:
    """The plain game, of one board and one secret. The others change what they must."""

    start: Boards
    strategy: Strategy
    seed: int = 0
    threads: int | None = None

    title: ClassVar[tuple[str, ...]] = ()
    has_secrets: ClassVar[bool] = True

    @property
    def is_classic(self) -> bool:
        """Whether there is one board and one secret, as warnings and reviews assume."""
        return len(self.start) == 1

    def advise(self, boards: Boards, top: int = USUAL_TOP) -> AnyAdvice:
        """Advice, from all accepted words where no listed answer fits.

        A game that is already won gets its last guess back, with no further one expected.
        """
        top, boards = whole(top, "top", 1, MAX_TOP), boards.playable()
        if not boards.won:
            return self._for_a_person(without_unfit_words(partial(self._advise, boards), top))
        done = Choice(boards.guesses[-1], 0.0, float(boards.turns_left >= 0), True, exact=True)
        return self._advice(boards, done, proven=True)

    def opponent(self, answers: Answers) -> Opponent:
        """The keeper of an accepted word for each board, given apart or with commas between."""
        lexicon, count = self.start.lexicon, len(self.start)
        texts = several(answers) if isinstance(answers, Iterable) else [answers]
        parts = (p for text in texts for p in ([text] if text in lexicon else str(text).split(",")))
        if not (words := [word for word in parts if word.strip()]) and count == 1:
            raise InputError("name the answer to find, or face the adversary")
        if len(words) != count:
            needs = (
                "1 board needs 1 answer" if count == 1 else f"{count} boards need {count} answers"
            )
            raise InputError(
                f"{needs}, not {len(words)}: give the number of boards and a word for each"
            )
        return Secrets(tuple(map(lexicon.spell, words)))

    def draw(self, seed: int, day: datetime.date | None = None) -> tuple[str, ...]:
        """Answers for `opponent`, at random, and by the chances of `day` if one is named."""
        lexicon = self.start.lexicon
        weighed = nyt_lexicon(day) if day and not lexicon.day else lexicon
        return Dealer(weighed, seed).deal(len(self.start))

    def game(self, boards: Boards) -> AnyGame:
        return Game(boards.positions[0], self.strategy.name)

    def solve(self, answers: Answers) -> AnyGame:
        *_, end = Match(self.start, self.opponent(answers)).moves(self._player.choose)
        return self.game(end)

    def simulate(self, games: int | None, progress: Progress | None) -> Simulation:
        (board,), sample = self.start.positions, None
        if games is not None and whole(games, "the number of games", 1) < board.remaining:
            sample = Dealer(board.lexicon, self.seed).sample(games)
        return play_tree(board, self.strategy, sample, self.threads, progress)

    @cached_property
    def _player(self) -> BoardsPlayer:
        return BoardsPlayer(self.strategy, self.start.lexicon)

    def rate(self, advice: AnyAdvice, guess: str) -> AnyAdvice:
        """`advice` with the outlook of a person's own idea, and on one board its verdict."""
        guess, (first, *others) = advice.boards.check(guess), advice.boards.unsolved
        if others:
            return replace(advice, rated=self._player.assess(advice, guess))
        rating, rated, _ = weigh(first, guess, self.judge)
        return replace(advice, rated=rated, rating=rating)

    @cached_property
    def judge(self) -> Strategy:
        """The strategy, to which the person's own opener is a guess like any other."""
        return self.strategy.with_opener(None)

    def _for_a_person(self, advice: AnyAdvice) -> AnyAdvice:
        everyday = self._everyday(advice)
        own_opener = self.strategy.opening(advice.boards.positions[0])
        leads = not own_opener and leading_choice(advice, everyday) is everyday
        words = (word for at in advice.boards.unsolved for word in at.candidates)
        used = last_used(advice.boards.lexicon, words) if advice.boards.guesses else {}
        return replace(advice, everyday=everyday, familiar_leads=leads, used=used)

    def _everyday(self, advice: AnyAdvice) -> Choice | None:
        found = everyday_choice(advice, self.strategy)
        if found is None and len(advice.boards.unsolved) > 1:
            return self._player.everyday(advice)
        return found

    def _advise(self, boards: Boards, top: int) -> AnyAdvice:
        return self.strategy.advise(boards.positions[0], top)

    def _advice(self, boards: Boards, choice: Choice, proven: bool) -> AnyAdvice:
        return Advice(boards.positions[0], self.strategy.name, (choice,), proven)


class ManyBoards(Variant):
    """Any number of boards was asked for, so results have an entry for each, even for one."""

    def game(self, boards: Boards) -> AnyGame:
        return BoardsGame(boards, self.strategy.name)

    def simulate(self, games: int | None, progress: Progress | None) -> Simulation:
        games = USUAL_GAMES if games is None else whole(games, "the number of games", 1, MAX_GAMES)
        dealer, count = Dealer(self.start.lexicon, self.seed), len(self.start)
        matches = (Match(self.start, Secrets(dealer.deal(count))) for _ in range(games))
        # The opener recurs in every game, so the first is played alone to find it once.
        play = partial(play_match, choose=lru_cache(1000)(self._player.choose))
        threads = self.threads if self.strategy.thread_safe else 1
        ended = chain([play(next(matches))], parallel_map(play, matches, threads))
        plays, faults = zip(*tracked(ended, games, progress), strict=True)
        board, found = self.start.positions[0], list(filter(None, faults))
        return replace(
            simulation_of(board, self.strategy, plays, found, sampled=True), boards=count
        )

    def _advise(self, boards: Boards, top: int) -> AnyAdvice:
        return self._player.advise(boards, top)

    def _advice(self, boards: Boards, choice: Choice, proven: bool) -> AnyAdvice:
        return BoardsAdvice(boards, self.strategy.name, (choice,), proven)


class Dodging(Variant):
    """The opponent leaves nothing to chance, so there is one game, and advice is its next move."""

    title = ("adversary",)
    is_classic = has_secrets = False

    def opponent(self, answers: Answers) -> Opponent:
        if answers:
            raise InputError("the adversary has no secret, so name none")
        return Dodger()

    def draw(self, seed: int, day: datetime.date | None = None) -> tuple[str, ...]:
        return ()

    def solve(self, answers: Answers) -> AnyGame:
        self.opponent(answers)
        return self.strategy.duel(self.start.positions[0])

    def simulate(self, games: int | None, progress: Progress | None) -> Simulation:
        game = self.solve(())
        play = Play(game.guesses[-1], game.guesses, game.turns)
        return replace(
            simulation_of(self.start.positions[0], self.strategy, [play]), adversary=True
        )

    def rate(self, advice: AnyAdvice, guess: str) -> AnyAdvice:
        after = dodge(advice.boards.positions[0], guess)
        duel, word = self.strategy.duel(after), after.clues[-1].word
        turns = float(duel.turns - len(advice.boards.guesses))
        possible = advice.boards.is_candidate(word)
        return replace(advice, rated=Choice(word, turns, float(duel.won), possible, duel.proven))

    def _everyday(self, advice: AnyAdvice) -> Choice | None:
        """Only the one line is worked out."""
        return (
            advice.alternatives[0] if advice.guess in familiar_words(self.start.lexicon) else None
        )

    def _advise(self, boards: Boards, top: int) -> AnyAdvice:
        duel = self.strategy.duel(boards.positions[0])
        line = duel.guesses[len(boards.guesses) :]
        choice = Choice(
            line[0], float(len(line)), float(duel.won), boards.is_candidate(line[0]), duel.proven
        )
        return self._advice(boards, choice, duel.proven)


def set_up(
    default_lexicon: str,
    options: Mapping[str, Any],
    boards: int | None = None,
    adversary: bool = False,
    clues: Sequence[Any] = (),
) -> tuple[Variant, Sequence[Any]]:
    """The variant that the arguments describe, and the `clues` that follow its start."""
    if adversary and boards is not None:
        raise InputError("the adversary plays on a single board: leave out the number of boards")
    game, player = split_options(options)
    # Games of many boards have answers of their own, with no regard to the daily game's past.
    with_history = boards in (None, 1)
    position, rest = starting_point(default_lexicon, clues, game, with_history)
    if position.lexicon.day and not with_history:
        position = position.using(without_history(position.lexicon))
    if boards is not None and "max_guesses" not in game and len(rest) == len(clues):
        cap = checked_count(boards) + SPARE_GUESSES
        position = position.capped(cap)
    kind = Dodging if adversary else Variant if boards is None else ManyBoards
    start = Boards.of(position, 1 if boards is None else boards)
    return kind(
        start, make_strategy(position.lexicon, **player), player["seed"], player["threads"]
    ), rest

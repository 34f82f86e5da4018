"""One thread's way into the search."""

import threading
from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.jobs import aside, report_progress, stoppable
from wordsage.engine.marks import on_cache_line
from wordsage.engine.memory import Record
from wordsage.engine.native.routines import Routine
from wordsage.engine.search.core.state import INFINITE, OUT_OF_STACK, STOPPED, Meter
from wordsage.engine.search.root.question import DEFAULTS, EVALUATE, OPEN, RECORD, TAKE, Question
from wordsage.errors import JobError

# For words of up to five letters, and for longer ones.
ADVICE = (
    Routine("search.entry", "advise_short", "the solver"),
    Routine("search.entry", "advise_long", "the solver of long words"),
)
PROOFS = (
    Routine("search.entry", "prove_short", "the prover"),
    Routine("search.entry", "prove_long", "the prover of long words"),
)
# A search of fewer answers is soon over, and there are too many such to start a thread for each.
_MANY_ANSWERS = 100
_BRIEF = OPEN, TAKE, RECORD, EVALUATE
_FIELDS = dict.fromkeys(Question.__annotations__, 0) | DEFAULTS
_METER = {name: place for place, name in enumerate(Meter.__annotations__)}


def new_records(kind: type[Record], count: int) -> NDArray[np.void]:
    return np.zeros(count, kind.layout())


class Caller:
    """For one thread at a time. It stops, with no result, when the job of that thread does.

    The search works in `room`, which grows as it asks.
    """

    def __init__(
        self, routines: tuple[Routine, Routine], room: NDArray[np.uint8] | None = None
    ) -> None:
        self.room = np.empty(0, np.uint8) if room is None else room
        self._routines, self._block = routines, np.zeros(len(_METER) + len(_FIELDS), np.int64)
        self._meter = self._block[: len(_METER)].view(Meter.layout())[0]
        self.allow()

    @property
    def work(self) -> int:
        return int(self._meter["work"])

    def allow(self, work: int = INFINITE) -> None:
        """Set how much more work may be done."""
        self._meter["work_limit"] = self.work + work

    def ask(self, question: Mapping[str, Any], **more: Any) -> int:
        """The number of results. An array among the `Question`'s fields stands for its address."""
        # A search that Ctrl-C abandons still runs for a moment, and needs its arrays.
        self._fields = fields = {**_FIELDS, **question, **more}
        self._block[len(_METER) :] = [
            value.ctypes.data if isinstance(value, np.ndarray) else value
            for value in fields.values()
        ]
        (routine := self._routines[fields["length"] > 5]).load()
        # Ctrl-C reaches only the main thread, and not while that is in compiled code.
        on_main = threading.current_thread() is threading.main_thread()
        if (
            on_main
            and fields["answer_count"] >= _MANY_ANSWERS
            and fields["operation"] not in _BRIEF
        ):
            return aside(partial(self._run, routine), tick=self._report)
        return self._run(routine)

    def read(self, address: int, kind: Any, count: int) -> NDArray[Any]:
        """What the search has left in the room."""
        return np.frombuffer(self.room, kind, count, address - self.room.ctypes.data)

    def _report(self) -> None:
        report_progress(int(self._meter["tried"]), int(self._meter["to_try"]))

    def _stop(self) -> None:
        self._meter["stopped"], self._meter["work_limit"] = 1, STOPPED

    def _run(self, routine: Routine) -> int:
        if self._meter["work_limit"] < 0:
            self._meter["stopped"] = 0
            self.allow()
        while True:
            self._meter["top"] = top = self.room.ctypes.data
            self._meter["end"] = top + len(self.room)
            with stoppable(self._stop):
                count = routine(self._block.ctypes.data)
            if count >= 0:
                break
            self.room = on_cache_line(np.empty(64 - count, np.uint8))
        if self._meter["work_limit"] == OUT_OF_STACK:
            raise JobError("these words are so alike that a game runs too deep to search")
        return count

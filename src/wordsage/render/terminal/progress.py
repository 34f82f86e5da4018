"""Show on stderr how a long job is going."""

import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta

from wordsage.game.progress import Interrupted, Progress, Standing
from wordsage.render.streams import notice

_QUICK_SECONDS, _QUIET_SECONDS, _TERMINAL_SECONDS, _LOG_SECONDS = 0.3, 1.0, 0.25, 10.0
# The best openers come first and take longest, so only the recent pace predicts the rest.
_PACE_SAMPLES = 20


@contextmanager
def progress_bar(description: str) -> Iterator[Progress | None]:
    """Yield a `progress` function. A bar appears on a terminal once the job proves slow."""
    if not sys.stderr.isatty():
        yield None
        return
    due, move = time.monotonic() + _QUICK_SECONDS, None

    def progress(done: int, total: int) -> None:
        nonlocal move
        if time.monotonic() >= due:
            move = move or stack.enter_context(_bar(description))
            move(done, total)

    with ExitStack() as stack:
        yield progress


@contextmanager
def _bar(description: str) -> Iterator[Progress]:
    from rich import progress as bars

    from wordsage.render.terminal.console import make_console

    text = bars.TextColumn(description, markup=False)
    columns = text, bars.BarColumn(), bars.TaskProgressColumn(), bars.TimeRemainingColumn()
    console = make_console(stderr=True)
    with bars.Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(description, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@contextmanager
def proof_progress() -> Iterator[Callable[[Standing], None]]:
    """Yield a `progress` function. It keeps one live line on a terminal, and logs elsewhere."""
    terminal = sys.stderr.isatty()
    due = 0.0
    samples: deque[tuple[float, int]] = deque(maxlen=_PACE_SAMPLES)
    show: Callable[[str], None] | None = None if terminal else notice

    def progress(standing: Standing) -> None:
        nonlocal due, show
        now = time.monotonic()
        if not samples or standing.done < samples[-1][1]:
            samples.clear()
            samples.append((now, standing.done))
            due = now + (_QUIET_SECONDS if terminal else _LOG_SECONDS)
        if now >= due:
            samples.append((now, standing.done))
            due = now + (_TERMINAL_SECONDS if terminal else _LOG_SECONDS)
            show = show or stack.enter_context(_live_line())
            show(f"{_describe(standing)}{_time_left(standing, samples)}.{_bound(standing)}")

    try:
        with ExitStack() as stack:
            yield progress
    except Interrupted as stop:
        notice(f"Stopped: {_describe(stop.standing)}.{_bound(stop.standing)}")
        raise


@contextmanager
def _live_line() -> Iterator[Callable[[str], None]]:
    from wordsage.render.terminal.console import make_console

    with make_console(stderr=True).status("", spinner="line") as status:
        from rich.text import Text

        yield lambda line: status.update(Text(line))


def _describe(standing: Standing) -> str:
    best = f", best so far {standing.guess} at {standing.upper:.4f}" if standing.guess else ""
    return f"{standing.done:,} of {standing.total:,} done{best}"


def _bound(standing: Standing) -> str:
    """Searches that bound no mean report 1, which every game takes."""
    return f" The mean is at least {standing.lower:.4f}." if standing.lower > 1 else ""


def _time_left(standing: Standing, samples: deque[tuple[float, int]]) -> str:
    (then, done_then), (now, done_now) = samples[0], samples[-1]
    if done_now == done_then:
        return ""
    seconds = (standing.total - done_now) * (now - then) / (done_now - done_then)
    return f", about {timedelta(seconds=round(seconds))} left"

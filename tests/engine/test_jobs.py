"""Stopping work: by its job, and by Ctrl-C."""

import ctypes
import os
import signal
import threading

import numpy as np
import pytest

import wordsage
from wordsage.engine.jobs import Job, Stopped, stoppable
from wordsage.engine.native.routines import Routine
from wordsage.engine.search.core.state import Meter
from wordsage.engine.threads import in_slices, parallel_map
from wordsage.strategies.best import Best


@pytest.mark.parametrize("threads", [1, 3])
def test_a_stop_reaches_threads_within_threads(threads):
    job, braked = Job(), []

    def innermost(_):
        brake = threading.Event()
        with stoppable(brake.set):
            job.stop()
            braked.append(brake.wait(60))

    def outer(_):
        in_slices(innermost, 100, 1, threads)

    with pytest.raises(Stopped):
        job.run(list, parallel_map(outer, range(100), threads))
    assert set(braked) == {True}
    assert len(braked) <= threads**2


def on_search(monkeypatch, act):
    """Call `act` with the counters as the first search enters its kernel."""
    perform, acts = Routine.__call__, [act]

    def watched(routine, address):
        if acts and routine.module == "search.entry":
            memory = (ctypes.c_char * Meter.layout().itemsize).from_address(address)
            acts.pop()(np.frombuffer(memory, Meter.layout())[0])
        return perform(routine, address)

    monkeypatch.setattr(Routine, "__call__", watched)


def test_a_stopped_search_is_not_remembered(monkeypatch):
    position = wordsage.start("fuzzy:00001", lexicon="original")
    expected, best, job = Best().advise(position), Best(), Job()
    on_search(monkeypatch, lambda counters: job.stop())
    with pytest.raises(Stopped):
        job.run(best.advise, position)
    assert best.advise(position) == expected


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_ctrl_c_stops_the_kernel_of_a_budgeted_search(monkeypatch):
    seen, heard = [], threading.Event()

    def ctrl_c(counters):
        seen.extend([threading.current_thread(), counters])
        os.kill(os.getpid(), signal.SIGINT)
        heard.wait(60)

    on_search(monkeypatch, ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        Best().advise(wordsage.start("fuzzy:00000", lexicon="original"))
    heard.set()
    thread, counters = seen
    thread.join()
    assert counters["work_limit"] < 0

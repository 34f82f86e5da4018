"""Time whole processes. Every benchmark sets its figure beside a peer's from the same run."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

WORDSAGE = str(Path(sys.executable).with_name("wordsage"))


class Run(NamedTuple):
    seconds: float
    peak_mb: float
    stdout: str


def run(command: Sequence[str], cwd: Path | None = None, **variables: str) -> Run:
    """Run `command` once, away from the user's settings. Peak memory needs POSIX."""
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as output:
        environment = {**os.environ, "WORDSAGE_HOME": home, **variables}
        started = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=cwd, env=environment, stdout=output, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        output.seek(0)
        peak_mb = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        return Run(seconds, peak_mb, output.read().decode())


def wall(command: Sequence[str], repeats: int = 5, cwd: Path | None = None) -> float:
    """The median wall time of `command`, in seconds."""
    return statistics.median(run(command, cwd).seconds for _ in range(repeats))


def numba_import() -> float:
    """The yardstick for start-up: a bare `python -c "import numba"`."""
    return wall([sys.executable, "-c", "import numba"], repeats=9)

"""The kernel cache, cold and warm, in separate processes."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import wordsage

MARKS = """
import logging, wordsage
from wordsage.engine.marks import marks_table
logging.basicConfig(level="INFO")
letters = wordsage.Lexicon(["steam", "treat"]).letters
assert marks_table(letters, letters, "standard")[0, 1] == int("10220", 3)
"""
SEARCH = """
import logging, wordsage
logging.basicConfig(level="INFO")
assert wordsage.prove("crane:00100", mode="hard").total == 365
"""


def start(program, cache):
    environment = {**os.environ, "WORDSAGE_CACHE": str(cache)}
    command = [sys.executable, "-c", program]
    return subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True)


def compiled(process):
    errors = process.communicate()[1]
    assert process.returncode == 0, errors
    return "Compiling" in errors


def test_the_recursive_search_is_right_both_cold_and_warm(tmp_path):
    assert compiled(start(SEARCH, tmp_path))
    assert not compiled(start(SEARCH, tmp_path))


def zeroed(data):
    """Inside the machine code, where a pickle still loads."""
    return data[:2048] + bytes(4096) + data[6144:]


@pytest.mark.parametrize("damage", [zeroed, lambda data: data[:100]])
def test_a_damaged_file_is_made_again(tmp_path, damage):
    assert compiled(start(MARKS, tmp_path))
    (path,) = (path for path in tmp_path.rglob("*") if path.is_file())
    path.write_bytes(damage(path.read_bytes()))
    assert compiled(start(MARKS, tmp_path))
    assert not compiled(start(MARKS, tmp_path))


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_does_not_wait_for_the_compiler(tmp_path, threads):
    # The compiler never comes back, and would swallow the interrupt as LLVM's callbacks do.
    program = f"""
import sys, time
from numba.core import event
from wordsage.cli.main import main

class Stall(event.Listener):
    def on_start(self, _):
        print("stalled", file=sys.stderr, flush=True)
        while True:
            try:
                time.sleep(1)
            except KeyboardInterrupt:
                pass
    on_end = None

event.register("numba:compile", Stall())
sys.argv[1:] = ["prove", "--threads", "{threads}"]
main()
"""
    with start(program, tmp_path) as process:
        try:
            assert "Compiling" in process.stderr.readline()
            assert process.stderr.readline() == "stalled\n"
            process.send_signal(signal.SIGINT)
            assert (process.wait(60), process.stderr.read()) == (130, "")
        finally:
            process.kill()


def test_four_first_runs_at_once_leave_a_good_cache(tmp_path):
    processes = [start(MARKS, tmp_path) for _ in range(4)]
    assert any([compiled(process) for process in processes])  # noqa: C419
    assert not compiled(start(MARKS, tmp_path))


def test_with_no_usable_folder_it_still_runs(tmp_path):
    (tmp_path / "file").touch()
    compiled(start(MARKS, tmp_path / "file"))


@pytest.mark.parametrize(
    "edited", ["threads.py", "inlining.py", "native/front_end.py", "search/core/table.py"]
)
def test_an_edit_to_how_kernels_are_compiled_retires_them(tmp_path, edited):
    package = shutil.copytree(Path(wordsage.__file__).parent, tmp_path / "wordsage")
    program = "from wordsage.engine.search.host.caller import *; print(ADVICE[0].stem)"

    def cache_folder():
        return subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path)

    before = cache_folder()
    with (package / "engine" / edited).open("a") as source:
        source.write("# edited\n")
    assert (cache_folder() != before) == (edited != "threads.py")

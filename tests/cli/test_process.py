"""The process when its streams, its memory or its user fail it."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and ulimit")

CLOSED = "wordsage: cannot write to the standard output: it is closed\n"
FULL = "wordsage: cannot write to the standard output: No space left on device\n"


@pytest.fixture(autouse=True)
def reminded(home):
    """Whether the history is due for an update depends on today's date."""
    home.mkdir()
    (home / "history.reminded").touch()


def shell(line):
    command = ["sh", "-c", line.replace("wordsage", '"$0" -m wordsage'), sys.executable]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("wordsage suggest >&-", CLOSED),
        ("wordsage suggest --json <&- >&-", CLOSED),
        ("wordsage --help >/dev/full", FULL),
        ("wordsage suggest --json >/dev/full", FULL),
        ("PYTHONUNBUFFERED=1 wordsage suggest >/dev/full", FULL),
        ("echo help | wordsage assist >/dev/full", FULL),
        ("wordsage suggest >/dev/full 2>/dev/full", ""),
        (
            "wordsage assist 0>/dev/null >/dev/null",
            "wordsage: cannot read the standard input: it is closed\n",
        ),
    ],
)
def test_a_closed_or_full_stream_is_named(line, message):
    assert shell(line) == (1, "", message)


@pytest.mark.parametrize("streams", ["2>&-", "2>/dev/full", "--json >/dev/full"])
def test_bad_input_keeps_its_exit_code_with_nowhere_to_say_so(streams):
    code, output, errors = shell(f"wordsage suggest zz {streams}")
    assert (code, output) == (2, "")
    assert errors.count("\n") == ("2>" not in streams)


@pytest.mark.parametrize("megabytes", [60, 200])
def test_running_out_of_memory_is_one_line(megabytes):
    code, _, errors = shell(f"ulimit -v {megabytes}000; wordsage prove")
    assert (code, errors) == (1, "wordsage: out of memory: free some, or use fewer words\n")


@pytest.mark.parametrize(
    "interrupted",
    [
        "type('Doomed', (), {'__del__': ctrl_c})()",
        "ctypes.CFUNCTYPE(None)(ctrl_c)()",
        "type('Owner', (), {'field': type('Field', (), {'__set_name__': ctrl_c})()})",
    ],
)
def test_ctrl_c_is_neither_lost_nor_taken_for_a_fault(tmp_path, interrupted):
    (tmp_path / "mine.py").write_text(
        "import ctypes, signal, time\n"
        "def ctrl_c(*_): signal.raise_signal(signal.SIGINT)\n"
        "import wordsage.api.suggest as command\n"
        "def suggest():\n"
        f"    {interrupted}\n"
        "    for _ in range(600): time.sleep(0.05)\n"
        "command.suggest = suggest\n"
        "from wordsage.cli.main import main\n"
        "main()\n"
    )
    done = subprocess.run([sys.executable, tmp_path / "mine.py", "suggest"], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")

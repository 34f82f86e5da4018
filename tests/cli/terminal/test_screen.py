"""The real command in a real pseudo-terminal, read through a terminal emulator."""

import os
import sys

import pyte
import pytest

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")

ASSIST = "assist --lexicon original --strategy first --top 2 raise:00210"
UP, LEFT, CTRL_C, CTRL_D = "\x1b[A", "\x1b[D", "\x03", "\x04"
GREEN, YELLOW, GREY, BLANK, ORANGE, BLUE = "008700 ffd700 585858 d0d0d0 ff5f00 5fd7ff".split()  # noqa: SIM905


class Terminal:
    def __init__(self, arguments, columns=80, program=("-m", "wordsage"), **env):
        self.screen = pyte.Screen(columns, 120)
        self.stream = pyte.ByteStream(self.screen)
        inherited = {k: v for k, v in os.environ.items() if k not in {"NO_COLOR", "COLUMNS"}}
        self.child = pexpect.spawn(
            sys.executable,
            [*program, *arguments.split()],
            env={**inherited, "TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", **env},
            dimensions=(120, columns),
        )

    @property
    def lines(self):
        return [line.rstrip() for line in self.screen.display]

    @property
    def text(self):
        return "\n".join(self.lines).rstrip()

    def until(self, condition):
        while not condition():
            try:
                self.stream.feed(self.child.read_nonblocking(65536, timeout=60))
            except (pexpect.EOF, pexpect.TIMEOUT):
                pytest.fail(self.text)

    def type(self, keys, ending):
        """Send `keys`, and wait until the screen ends with `ending`."""
        self.child.send(keys)
        self.until(lambda: self.text.endswith(ending))

    def backgrounds(self, start):
        """The colour behind each letter of the last line that begins with `start`."""
        row = max(y for y, line in enumerate(self.lines) if line.startswith(start))
        return [
            cell.bg for _, cell in sorted(self.screen.buffer[row].items()) if cell.data.isupper()
        ]

    def leave(self, keys):
        self.child.send(keys)
        self.child.expect(pexpect.EOF, timeout=60)
        self.stream.feed(self.child.before)
        self.child.close()
        assert self.child.exitstatus == 0, self.text


@pytest.fixture
def terminal():
    opened = []

    def open_(*arguments, **options):
        opened.append(Terminal(*arguments, **options))
        opened[-1].type("", ("›", ">"))
        return opened[-1]

    yield open_
    for one in opened:
        one.child.close(force=True)


def test_tiles_editing_history_and_ctrl_c(terminal):
    t = terminal(ASSIST)
    assert t.backgrounds(" 1  R") == [GREY, GREY, GREEN, YELLOW, GREY]
    t.type("thong 21", "thong 21")
    t.until(lambda: t.backgrounds(" T  H") == [GREEN, YELLOW, BLANK, BLANK, BLANK])
    t.type("\x15thng 00000" + LEFT * 8 + "o\r", " S  K  I  F  F  ›")
    assert "9 words possible" in t.text
    t.type("undo\r", " S  C  I  O  N  ›")
    t.type(UP + UP, "› thong 00000")
    t.type("\r", " S  K  I  F  F  ›")
    t.type("edit 1\r", "› edit 1 raise 00210")
    t.leave(CTRL_C)
    assert t.text.replace("\n", "").endswith("--top 2 raise:00210 thong:00000")


def test_forty_columns_with_the_contrast_palette_and_a_paste(terminal):
    t = terminal(f"{ASSIST} --palette contrast", columns=40)
    assert t.backgrounds(" 1  R") == [GREY, GREY, ORANGE, BLUE, GREY]
    t.type("\x1b[200~thong 00000\rspill 22221\x1b[201~\r", " S  P  I  L  L  ›")
    assert " 1 row 3  S  P  I  L  L  22222" in t.lines
    assert any(line.startswith("▸ skiff") and line.endswith("maybe") for line in t.lines)
    t.leave(CTRL_D)
    assert "To resume" in t.text


def test_no_colour_and_no_unicode(terminal):
    t = terminal("play --secret elder error", NO_COLOR="1", PYTHONIOENCODING="ascii")
    assert " 1 [e] r  r  o [r] 20002" in t.lines
    t.type("elder\r", "'quit'.\n>")
    assert "G---G\nGGGGG" in t.text
    assert "?" not in t.text
    cells = [cell for row in t.screen.buffer.values() for cell in row.values()]
    assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}
    t.leave("q\r")


def test_the_daily_answer_is_offered_for_the_record(terminal):
    t = terminal("assist --strategy first --date 2026-03-01 guano:22222")
    assert "record its answer" in t.text
    t.leave("q\r")


# Compiling for real takes too long here, so the warm-up waits for a file and then never ends.
SLOW_COMPILER = """
import pathlib, sys, threading, time
import wordsage.engine.search.host.advice
from wordsage.cli.main import main
from wordsage.engine.cache import announce_compilation

def compile_for_ever(length, signal=pathlib.Path(sys.argv.pop(1))):
    while not signal.exists():
        time.sleep(0.01)
    announce_compilation("the solver")
    threading.Event().wait()

wordsage.engine.search.host.advice.warm_up = compile_for_ever
main()
"""


def test_compilation_speaks_above_the_prompt_and_does_not_delay_leaving(terminal, tmp_path):
    t = terminal(
        "assist --lexicon original --no-spoilers",
        program=("-c", SLOW_COMPILER, str(tmp_path / "go")),
    )
    t.type("sal", "› sal")
    (tmp_path / "go").touch()
    t.until(lambda: "Compiling" in t.text and t.text.endswith("› sal"))
    assert t.text.splitlines()[-2].startswith("Compiling")
    assert t.text.count("›") == 1
    t.type("et 00000\r", "00000\n\n›")
    t.leave(CTRL_D)
    assert "salet:00000" in t.text.replace("\n", "")

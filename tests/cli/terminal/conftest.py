import io
import sys

import pytest

from wordsage.cli.main import run


@pytest.fixture
def talk(monkeypatch, capsys):
    """Pipe lines into a command, in this process, and return what it printed."""

    def converse(arguments, *lines, exit=0):
        typed = b"".join((s if isinstance(s, bytes) else s.encode()) + b"\n" for s in lines)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8"))
        code = run(arguments.split() if isinstance(arguments, str) else arguments)
        printed = capsys.readouterr()
        assert code == exit, printed.err
        return printed.err if exit else printed.out

    return converse


@pytest.fixture
def words(tmp_path, monkeypatch):
    """Write a word list, and return the option that names it."""
    monkeypatch.chdir(tmp_path)

    def write(text):
        (tmp_path / "words.txt").write_text("\n".join(text.split()), encoding="utf-8")
        return "--answers words.txt --strategy first"

    return write

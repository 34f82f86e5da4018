import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from wordsage import FileError
from wordsage.files.atomic import write_atomically

KILLED = """
import os, sys
from wordsage.files.atomic import write_atomically
os.fsync = lambda _: os._exit(9)
write_atomically(sys.argv[1], "half")
"""


def test_the_next_write_clears_what_a_killed_one_left_and_nothing_else(tmp_path):
    target, theirs = tmp_path / "tree[1].json", tmp_path / ".tree[1].json.mine.tmp"
    theirs.touch()
    target.write_text("old")
    subprocess.run([sys.executable, "-c", KILLED, target])
    assert (target.read_text(), len(list(tmp_path.iterdir()))) == ("old", 3)
    write_atomically(target, "new")
    assert (target.read_text(), set(tmp_path.iterdir())) == ("new", {target, theirs})


def test_writers_at_once_all_succeed_though_they_clear_each_others_drafts(tmp_path):
    texts = [f"{n:03}" * 1000 for n in range(60)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write_atomically, [tmp_path / "file"] * len(texts), texts))
    (written,) = tmp_path.iterdir()
    assert written.read_text() in texts


@pytest.mark.skipif(os.name != "posix", reason="Windows has no modes")
@pytest.mark.parametrize(
    ("before", "private", "after"),
    [(0o600, False, 0o600), (0o666, False, 0o666), (0o640, False, 0o640), (0o644, True, 0o600)],
)
def test_a_file_keeps_its_permissions(tmp_path, before, private, after):
    (path := tmp_path / "file").touch()
    path.chmod(before)
    group = 1 if os.getuid() == 0 else max([os.getgid(), *os.getgroups()])
    os.chown(path, -1, group)
    write_atomically(path, "new", private=private)
    assert stat.S_IMODE(path.stat().st_mode) == after
    assert private or path.stat().st_gid == group


def test_a_file_that_another_program_reads_is_waited_for_as_on_windows(tmp_path, monkeypatch):
    pauses, replace = [], os.replace

    def refuse_at_first(*paths):
        if len(pauses) != 3:
            raise PermissionError(13, "Access is denied")
        replace(*paths)

    monkeypatch.setattr("os.replace", refuse_at_first)
    monkeypatch.setattr("time.sleep", pauses.append)
    write_atomically(path := tmp_path / "file", "new")
    pauses.append(0)
    with pytest.raises(FileError, match="another program has it open"):
        write_atomically(path, "newer")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("new", [path])

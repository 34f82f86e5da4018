import pytest

from wordsage import FileError, start
from wordsage.files.journal import Journal, OpenerBound


def test_only_a_last_line_that_is_cut_short_is_dropped(tmp_path):
    path, position = tmp_path / "journal", start(lexicon="original")
    Journal(path, position).append([OpenerBound("salet", 7920, True)])
    whole = path.read_text()
    path.write_text(whole + '["crane", 7930, tr')
    assert Journal(path, position).entries == [("salet", 7920, True)]
    path.write_text(whole + '["crane", 7930, true,]')
    with pytest.raises(FileError, match=r"remove the line .*crane"):
        Journal(path, position)

import json
import shutil

import pytest

from wordsage import FileError, InputError
from wordsage.cli.main import run
from wordsage.standalone.build import site


def test_a_build_replaces_an_earlier_site_and_leaves_the_rest(twins, tmp_path, capsys):
    folder = shutil.copytree(twins.folder, tmp_path / "site")
    (folder / "CNAME").write_text("words.example")
    (outside := tmp_path / "mine.txt").write_text("mine")
    inventory = json.loads((folder / "wordsage-site.json").read_text()) | {"../mine.txt": ""}
    (folder / "wordsage-site.json").write_text(json.dumps(inventory))
    days = set((folder / "data" / "days").iterdir())
    assert run(["site", "--out", str(folder), "--date", "2021-07-01", "--json"]) == 0
    written = [path for path in folder.rglob("*") if path.is_file() and path.name != "CNAME"]
    printed = json.loads(capsys.readouterr().out)
    assert (printed["files"], printed["bytes"]) == (
        len(written),
        sum(p.stat().st_size for p in written),
    )
    assert not max(days).exists()
    assert ((folder / "CNAME").read_text(), outside.read_text()) == ("words.example", "mine")


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(FileError, match=r"holds other files, such as index\.html"):
        site(out=tmp_path)
    with pytest.raises(FileError, match="is a file"):
        site(out=tmp_path / "index.html")
    assert (tmp_path / "index.html").read_text() == "mine"


def test_the_linker_is_asked_for_by_its_extra(tmp_path, monkeypatch):
    monkeypatch.setattr("wordsage.engine.native.webassembly.find_spec", lambda _: None)
    with pytest.raises(InputError, match="extra 'site'"):
        site(out=tmp_path / "site")

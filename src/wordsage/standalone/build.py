"""Write the page as plain files that any static host can serve, under any path."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Unpack

from wordsage.api.flags import Flag
from wordsage.api.options import Options, given
from wordsage.errors import FileError, printable
from wordsage.files.atomic import PathLike, write_atomically
from wordsage.game.result import Result

DEFAULT_LEXICON = "nyt"

_PAGE, _OWN = Path(__file__).parents[1] / "web" / "static", Path(__file__).with_name("static")
# It lists what a build wrote, which the next build may replace or remove.
_INVENTORY = "wordsage-site.json"


@dataclass(frozen=True)
class Site(Result):
    """How many `files` were written to the folder `out`, and their `bytes`."""

    out: str
    files: int
    bytes: int


def site(
    *,
    out: Annotated[PathLike, Flag(Path, "The folder to write.", "FOLDER")],
    **options: Unpack[Options],
) -> Site:
    """Write the page and its solver into `out`: a new folder, an empty one or an earlier site."""
    from wordsage.engine.native.webassembly import check_linker
    from wordsage.standalone.data import site_data
    from wordsage.standalone.modules import module_files
    from wordsage.standalone.offline import with_offline_use
    from wordsage.web.routes import Api

    folder = Path(out)
    earlier = _earlier_files(folder)
    check_linker()
    api = Api(options)
    files = dict(_copies(_PAGE)) | dict(_copies(_OWN)) | dict(site_data(api, given(options)))
    setup = api.setup()
    files = with_offline_use(
        files | dict(module_files(setup["length"])), setup["lexicon"], setup["date"]
    )
    inventory = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    # Should this be cut short, the next build must still know every file as its own.
    _write(folder, _INVENTORY, json.dumps(dict.fromkeys(earlier) | inventory).encode())
    files[_INVENTORY] = json.dumps(inventory, indent=0).encode()
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
    for name, content in files.items():
        _write(folder, name, content)
    return Site(str(out), len(files), sum(map(len, files.values())))


def _copies(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            yield path.relative_to(folder).as_posix(), path.read_bytes()


def _earlier_files(folder: Path) -> set[str]:
    name = printable(str(folder))
    if folder.exists() and not folder.is_dir():
        raise FileError(f"{name} is a file: a site needs a folder")
    try:
        listed = json.loads((folder / _INVENTORY).read_bytes())
    except (OSError, ValueError):
        # A checkout of a branch for publishing has only such files as .git and CNAME.
        visible = [path for path in folder.glob("[!.]*") if path.name != "CNAME"]
        if visible:
            raise FileError(
                f"{name} holds other files, such as {printable(visible[0].name)}: name a new folder"
            ) from None
        return set()
    return {each for each in listed if (folder / each).resolve().is_relative_to(folder.resolve())}


def _write(folder: Path, name: str, content: bytes) -> None:
    try:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"cannot write in {printable(str(folder))}: {error.strerror}") from error
    write_atomically(folder / name, content)

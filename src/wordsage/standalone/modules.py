"""The WebAssembly modules of a site, and the layouts that its scripts need to call them."""

import contextlib
import gzip
import json
import logging
from collections.abc import Iterator

from wordsage.engine import marks
from wordsage.engine.boards import estimate
from wordsage.engine.boards.export import Weighing
from wordsage.engine.jobs import aside
from wordsage.engine.native.routines import Routine
from wordsage.engine.native.webassembly import to_webassembly
from wordsage.engine.screenshot import board, entry, reader, words
from wordsage.engine.screenshot.export import Shot
from wordsage.engine.search.advice.findings import Findings
from wordsage.engine.search.core import state
from wordsage.engine.search.host import puzzle
from wordsage.engine.search.host.caller import ADVICE
from wordsage.engine.search.root import question
from wordsage.engine.search.root.leaders import Leader
from wordsage.errors import FileError
from wordsage.files.atomic import write_atomically
from wordsage.files.folders import cache_folder

_SHORT = 5
_BOARDS = Routine("boards.export", "weigh_boards", "the playouts of many boards")
_READER = Routine("screenshot.export", "read_screenshot", "the reader of screenshots")


def module_files(length: int) -> Iterator[tuple[str, bytes]]:
    """Each file with its path in a site whose own words have this `length`."""
    yield "solver/search.wasm.gz", _module(ADVICE[0])
    if length > _SHORT:
        yield "solver/search-long.wasm.gz", _module(ADVICE[1])
    yield "solver/boards.wasm.gz", _module(_BOARDS)
    yield "solver/reader.wasm.gz", _module(_READER)
    yield "solver/letters.bin.gz", gzip.compress(reader.model_bytes().tobytes(), mtime=0)
    yield "solver/layouts.js", f"export default {json.dumps(_layouts())};\n".encode()


def _layouts() -> dict[str, object]:
    def numbers(module: object, names: str) -> dict[str, object]:
        return {name: getattr(module, name) for name in names.split()}

    records = state.Meter, question.Question, Findings, Leader, Shot, Weighing
    return {
        "SHORT": _SHORT,
        **{record.__name__: list(record.__annotations__) for record in records},
        **numbers(question, "DEFAULTS NOBODY MODES"),
        "RATES": estimate.RATES.tolist(),
        **numbers(estimate, "SIZES STEPS_PER_WORD WASTES FACTORS"),
        **numbers(marks, "MARKINGS MARKING_ROOM"),
        **numbers(puzzle, "MAX_WEIGHT"),
        **numbers(state, "OUT_OF_STACK"),
        **numbers(entry, "STACK_BYTES"),
        **numbers(board, "MAX_ROWS"),
        **numbers(words, "WORD TILES LETTER MARK DOUBTS FIELDS LETTER_DOUBT MARK_DOUBT"),
    }


def _module(routine: Routine) -> bytes:
    """The gzipped module of a routine. It is cached, under gzip's own checksum."""
    path = cache_folder() / "webassembly" / f"{routine.stem}.gz"
    with contextlib.suppress(Exception):
        if gzip.decompress(packed := path.read_bytes()):
            return packed
    logging.getLogger("wordsage").info("Compiling %s for the browser.", routine.does)
    packed = gzip.compress(aside(lambda: to_webassembly(routine.ir())), mtime=0)
    with contextlib.suppress(OSError, FileError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, packed)
    return packed

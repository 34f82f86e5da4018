"""Fill the cache of compiled code ahead of its first use."""

import tempfile
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Annotated

import numpy as np

from wordsage.api.evolve import evolve
from wordsage.api.flags import Flag
from wordsage.api.prove import prove
from wordsage.api.suggest import suggest
from wordsage.api.verify import verify
from wordsage.errors import JobError
from wordsage.game.lexicon import MAX_LENGTH, USUAL_LENGTH, Lexicon, check_length


def compile(
    length: Annotated[int | None, Flag(int, "Only for words of this length. Default: any.")] = None,
) -> None:
    """Use each kernel once. Words of up to five letters share theirs, and so do longer ones."""
    from wordsage.engine.screenshot.reader import read_clues

    check_length(length)
    for size in [length] if length else [USUAL_LENGTH, MAX_LENGTH]:
        lexicon = Lexicon([(a + b * size)[:size] for a, b in product("abcdef", repeat=2)])
        for options in ({}, {"boards": 2}, {"strategy": "entropy"}):
            suggest(lexicon=lexicon, **options)
        evolve(lexicon=lexicon, epochs=1)
        with tempfile.TemporaryDirectory() as folder:
            prove(lexicon=lexicon, certificate=(path := Path(folder, "proof.cert")))
            verify(path, lexicon=lexicon)
        with suppress(JobError):
            read_clues(np.zeros((8, 8, 4), np.uint8), lexicon, "an empty picture")

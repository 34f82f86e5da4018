"""Say why a first run is slow."""

import logging
from functools import cache


@cache
def announce_compilation() -> None:
    logging.getLogger("wordsage").info("Compiling the solver for this machine. This happens once.")

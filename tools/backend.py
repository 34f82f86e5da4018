"""Hatchling, and a wheel that carries the search as LLVM's IR.

Making that IR is most of a first run's wait. An editable install goes without, since its source
may change.
"""

import shutil
import sys
import tomllib
from pathlib import Path

from hatchling import build
from hatchling.build import *  # noqa: F403

_NEEDED = ("lazy-loader", "numba", "numpy", "platformdirs")


def get_requires_for_build_wheel(config_settings=None):
    listed = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    own = [each for each in listed if each.startswith(_NEEDED)]
    # A newer LLVM reads an older one's IR, and not the other way round.
    own.append("numba<0.63; python_version < '3.14'")
    return [*build.get_requires_for_build_wheel(config_settings), *own]


def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    sys.path.insert(0, "src")
    from wordsage.engine.marks import MARKER
    from wordsage.engine.native.routines import SHIPPED
    from wordsage.engine.search.host.caller import ADVICE, PROOFS

    try:
        for routine in (MARKER, *ADVICE, *PROOFS):
            routine.ship()
        return build.build_wheel(wheel_directory, config_settings, metadata_directory)
    finally:
        shutil.rmtree(SHIPPED, ignore_errors=True)

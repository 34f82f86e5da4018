"""The constants of shared.toml, by name."""

import tomllib
from pathlib import Path

SHARED = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

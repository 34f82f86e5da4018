"""The sentences and thresholds of coaching.toml."""

import tomllib
from pathlib import Path

COACHING = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
LIMITS: dict[str, float] = COACHING["limits"]


def say(sentence: str, **fields: object) -> str:
    return str(COACHING["sentences"][sentence].format(**fields))

"""The user's defaults."""

import tomllib
from typing import Any

from wordsage.storage.folders import settings_folder


def read_settings(section: str) -> dict[str, Any]:
    """One section of the settings file, keyed by the Python names of the options."""
    path = settings_folder() / "settings.toml"
    return dict(tomllib.loads(path.read_text()).get(section, {})) if path.exists() else {}

"""`make run` is the first thing that a newcomer types."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="writes a shell script")


@pytest.fixture
def old_python(tmp_path):
    """This Python, saying that it is 3.10."""
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 10, 0)")
    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\nPYTHONPATH="{tmp_path}" exec "{sys.executable}" "$@"\n')
    python.chmod(0o755)
    return python


def make(folder, *arguments):
    for name in "Makefile", "pyproject.toml":
        shutil.copy(Path(__file__).parents[1] / name, folder)
    return subprocess.run(["make", *arguments], cwd=folder, capture_output=True, text=True)


def test_too_old_a_python_is_named_and_leaves_nothing(tmp_path, old_python):
    made = make(tmp_path, "run", f"PYTHON={old_python}")
    assert made.returncode
    assert "needs Python 3.11 or later, and this is 3.10" in made.stderr
    assert not (tmp_path / ".venv").exists()


def test_an_environment_on_too_old_a_python_is_made_again(tmp_path, old_python):
    (stuck := tmp_path / ".venv/bin/python").parent.mkdir(parents=True)
    stuck.symlink_to(old_python)
    made = make(tmp_path, ".venv/runnable", f"PYTHON={sys.executable}", "PIP=true")
    assert made.returncode == 0, made.stderr
    assert stuck.resolve() != old_python.resolve()

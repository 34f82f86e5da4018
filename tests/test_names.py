"""A name has one meaning across the package."""

import ast
from collections import defaultdict
from pathlib import Path

import wordsage


def test_no_two_classes_share_a_name():
    homes = defaultdict(set)
    for path in Path(wordsage.__file__).parent.rglob("*.py"):
        # The checker and the reader of screenshots stand alone, with their own terms.
        if path.name != "checker.py" and path.parent.name != "screenshot":
            for node in ast.parse(path.read_text("utf-8")).body:
                if isinstance(node, ast.ClassDef):
                    homes[node.name.lstrip("_")].add(f"{path.parent.name}/{path.name}")
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}

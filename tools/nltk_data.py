"""Copy what TextArena needs out of conda-forge's NLTK data: nltk_data.py SOURCE TARGET.

That package has the tagger as a pickle, and today's NLTK reads it as three JSON files.
"""

import json
import pickle
import shutil
import sys
from pathlib import Path

TAGGER = "averaged_perceptron_tagger"

source, target = map(Path, sys.argv[1:])
weights, tags, classes = pickle.loads((source / f"taggers/{TAGGER}/{TAGGER}.pickle").read_bytes())
# NLTK refuses files that a group may write, so their modes are not copied.
(target / "corpora/words").mkdir(parents=True)
for name in ("corpora/words/en", "corpora/words/en-basic"):
    shutil.copyfile(source / name, target / name)
(folder := target / f"taggers/{TAGGER}_eng").mkdir(parents=True)
for name, part in {"weights": weights, "tagdict": tags, "classes": sorted(classes)}.items():
    (folder / f"{TAGGER}_eng.{name}.json").write_text(json.dumps(part))

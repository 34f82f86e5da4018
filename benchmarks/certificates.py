"""Write and check certificates over all openers, beside the same proof without one.

Usage: python benchmarks/certificates.py [NAME ...]
"""

import json
import sys
import tempfile
from pathlib import Path

from timing import WORDSAGE, run

GAMES = {
    "original": "--lexicon original",
    "hard": "--lexicon original --mode hard",
    "nyt2023": "--lexicon nyt2023",
    "primel": "--lexicon primel",
}


def measure(name: str, path: Path) -> None:
    prove = [WORDSAGE, "prove", *GAMES[name].split()]
    bare, written = run(prove), run([*prove, "--certificate", str(path)])
    checked = run([WORDSAGE, "verify", str(path), "--json"])
    verdict = json.loads(checked.stdout)
    print(
        f"{name}: {verdict['total']:,} by {verdict['claims']:,} claims, "
        f"{path.stat().st_size / 1e6:.2f} MB. Proven in {bare.seconds:.0f} s; "
        f"with the certificate {written.seconds:.0f} s, {written.seconds / bare.seconds:.1f}x; "
        f"checked in {checked.seconds:.0f} s, {checked.seconds / bare.seconds:.1f}x, "
        f"and {checked.peak_mb:.0f} MB",
        flush=True,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "proof.cert"
        run([WORDSAGE, "prove", "crane:00100", "--certificate", str(path)])
        run([WORDSAGE, "verify", str(path)])
        for name in sys.argv[1:] or GAMES:
            measure(name, path)

"""Use an installed wordsage as a newcomer would, away from the checkout and with no settings.

Run it with the Python of the environment to try. `make test-wheel` does so for a fresh wheel.
"""

import json
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

SCRIPTS = Path(sysconfig.get_path("scripts"))
TIMEOUT = 600


def run(line: str, typed: str = "") -> str:
    program, *arguments = line.split()
    pipes = {"input": typed, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    done = subprocess.run([SCRIPTS / program, *arguments], check=True, timeout=TIMEOUT, **pipes)
    return done.stdout


@contextmanager
def serving(line: str, address: str) -> Iterator[str]:
    """Run a server for the block, and give what `address` captures of its output."""
    program, *arguments = line.split()
    command = [SCRIPTS / program, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield next(found[1] for said in server.stdout if (found := re.search(address, said)))
        finally:
            server.terminate()


def the_help() -> None:
    assert "suggest" in run("wordsage --help")


def advice_with_no_numba() -> None:
    """The wheel carries the search's IR."""
    program = "import sys, wordsage; wordsage.suggest('fuzzy:00001'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert ("llvmlite" in loaded, "numba" in loaded) == (True, False)


def a_proof() -> None:
    proof = json.loads(run("wordsage prove --opener salet --json"))
    assert (proof["total"], proof["proven"]) == (7920, True), proof


def an_opener() -> None:
    assert "TARSE is the best" in run("wordsage opener tarse --lexicon nyt2022")
    assert "of 14,855 openers" in run("wordsage opener adieu --mode hard")


def the_assistant() -> None:
    said = run("wordsage --lexicon original", typed="crane 00000\nmoist 02222\n").lower()
    assert all(word in said for word in ("salet", "foist", "hoist", "joist")), said


def a_chart() -> None:
    result = json.loads(run("wordsage simulate --plot chart.png --json"))
    assert (result["games"], result["total"]) == (2315, 7920), result
    assert Path("chart.png").read_bytes().startswith(b"\x89PNG")


def a_language() -> None:
    assert "nicht" in json.loads(run("wordsage words build --language de --json"))["words"][:3]


def a_game_over_tls() -> None:
    with serving("wordsage server --port 0 --tls-port 0", r":(\d+) \(TLS\)") as port:
        trust = "--cafile home/server/localhost-cert.pem"
        flag = run(f"wordsage-client -s -p {port} {trust} 127.0.0.1 ada")
    assert re.fullmatch(r"[0-9a-f]{64}\n", flag), flag


def the_page() -> None:
    fetch = build_opener(ProxyHandler({})).open
    with serving("wordsage web --port 0 --no-browser", r"(http://[\d.:]+/)") as url:
        page = fetch(url, timeout=TIMEOUT).read().decode()
        linked = re.findall(r'(?:href|src)="/?([\w/-]+\.(?:js|css|svg))"', page)
        assert linked, page
        assert all(fetch(url + path, timeout=TIMEOUT).read() for path in linked)
        advice = json.load(fetch(f"{url}api/suggest?lexicon=original", timeout=TIMEOUT))
    assert advice["guess"] == "salet", advice


def main() -> None:
    checks = [
        the_help,
        advice_with_no_numba,
        a_proof,
        an_opener,
        the_assistant,
        a_chart,
        a_language,
    ]
    checks += [a_game_over_tls, the_page]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["WORDSAGE_HOME"] = str(Path(folder, "home"))
        os.environ.setdefault("WORDSAGE_CACHE", str(Path(folder, "cache")))
        os.environ["PYTHONUTF8"] = "1"
        for check in checks:
            check()
            print(f"ok: {check.__name__.replace('_', ' ')}", flush=True)


if __name__ == "__main__":
    main()

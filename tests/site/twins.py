"""A built site and the server's routes, asked the same."""

import json
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlencode

import pytest
from starlette.datastructures import QueryParams

from tests.web.conftest import do_without
from wordsage.errors import WordsageError
from wordsage.standalone.build import site
from wordsage.web.queries import keywords
from wordsage.web.routes import Api
from wordsage.words.daily.calendar import as_date


class Twins:
    def __init__(self, folder, **options):
        if not shutil.which("node"):
            do_without("node is not on PATH")
        site(out=folder, **options)
        self.folder, self.api = folder, Api(options)

    def from_site(self, questions):
        done = subprocess.run(
            ["node", Path(__file__).with_name("ask.mjs"), self.folder, str(as_date(None))],
            input=json.dumps([(route, text_of(query)) for route, query in questions]),
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def from_server(self, route, query, **body):
        answer = getattr(self.api, route)
        try:
            reply = answer(**keywords(answer, QueryParams(text_of(query))), **body)
        except WordsageError as error:
            reply = error.to_dict()
        return json.loads(json.dumps(reply))

    def agreed(self, questions):
        """The replies, which must be the same from both."""
        questions, faults = list(questions), []
        replies = self.from_site(questions)
        for (route, query), got in zip(questions, replies, strict=True):
            # Weights of another day cannot give the same figures, and the reply says so.
            if "day_note" not in got:
                found = next(differences(self.from_server(route, query), got), None)
                faults += [f"{route}?{str(query)[:200]}\n    {found}"] * bool(found)
        assert not faults, f"{len(faults)} of {len(questions)} differ:\n" + "\n".join(faults[:25])
        assert sum("day_note" in reply for reply in replies) <= len(replies) / 10
        return replies


def plain_twins(folder):
    """The site as it is built with no options and no history of the builder's own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDSAGE_HOME", str(folder / "home"))
        return Twins(folder / "site")


def text_of(query):
    return query if isinstance(query, str) else urlencode(query, doseq=True)


def differences(wanted, got, path=""):
    if isinstance(wanted, dict) and isinstance(got, dict) and wanted.keys() == got.keys():
        for key in wanted:
            yield from differences(wanted[key], got[key], f"{path}.{key}")
    elif isinstance(wanted, list) and isinstance(got, list) and len(wanted) == len(got):
        for place, pair in enumerate(zip(wanted, got, strict=True)):
            yield from differences(*pair, f"{path}[{place}]")
    elif not _same(wanted, got):
        yield f"{path}: the server has {wanted!r:.300}, and the site {got!r:.300}"


def _same(wanted, got):
    if {type(wanted), type(got)} <= {int, float}:
        return abs(wanted - got) <= 1e-9
    return type(wanted) is type(got) and wanted == got

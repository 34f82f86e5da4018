"""The application: the page's files, and the JSON routes behind the guard."""

import mimetypes
from collections.abc import Callable
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from wordsage.errors import ContradictionError, WordsageError
from wordsage.web.guards import MAX_BODY_BYTES, Guard
from wordsage.web.licences import LICENCES_FILE, licences
from wordsage.web.queries import keywords
from wordsage.web.routes import Api
from wordsage.web.workers import Workers

STATIC = Path(__file__).with_name("static")
# On Windows the registry may call a script plain text, which browsers won't run.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
# A large search holds hundreds of megabytes, so more cores do not mean more at once.
_MAX_SEARCHES = 4


def make_app(api: Api, host: str) -> ASGIApp:
    # Two queues, so that marking a guess never waits behind a search.
    quick, searching = Workers(2), Workers(min(api.threads, _MAX_SEARCHES))

    def route(answer: Callable[..., dict[str, Any]], workers: Workers) -> Route:
        takes_body = f"/api/{answer.__name__}" in MAX_BODY_BYTES

        async def endpoint(request: Request) -> Response:
            asked = keywords(answer, request.query_params)
            if takes_body:
                asked["body"] = await request.body()
            return await workers.run(lambda: JSONResponse(answer(**asked)), request)

        return Route(f"/api/{answer.__name__}", endpoint, methods=["POST" if takes_body else "GET"])

    routes = [
        *(route(each, quick) for each in (api.setup, api.split, api.deal, api.play)),
        *(route(each, quick) for each in (api.check, api.opener, api.stats)),
        *(route(each, searching) for each in (api.suggest, api.explore, api.review, api.hints)),
        *(route(each, searching) for each in (api.find, api.read, api.games)),
        Route(f"/{LICENCES_FILE}", lambda _: PlainTextResponse(licences())),
        Mount("/", StaticFiles(directory=STATIC, html=True)),
    ]
    handlers = {WordsageError: _failure, HTTPException: _refusal, OSError: _outage}
    return Guard(Starlette(routes=routes, exception_handlers=handlers), host)


async def _failure(request: Request, error: Exception) -> Response:
    assert isinstance(error, WordsageError)
    # That nothing fits is the true answer to a good question, not a bad request.
    status = 200 if isinstance(error, ContradictionError) else 400
    return JSONResponse(error.to_dict(), status)


async def _outage(request: Request, error: Exception) -> Response:
    assert isinstance(error, OSError)
    return JSONResponse({"error": f"the server failed: {error.strerror}"}, 500)


async def _refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    causes = {
        404: "there is no such page or route",
        405: "read and games take POST, and every other route GET",
    }
    cause = causes.get(error.status_code, error.detail)
    return JSONResponse({"error": cause}, error.status_code, error.headers)

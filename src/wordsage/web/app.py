"""The application: the page's files, and the JSON routes behind the guard."""

from collections.abc import Callable
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from wordsage.engine.threads import thread_count
from wordsage.game.errors import ContradictionError, UnknownWordError, WordsageError
from wordsage.reports.advice import Json, error_json
from wordsage.web.guards import Guard
from wordsage.web.queries import Query, RowError
from wordsage.web.routes import Api
from wordsage.web.workers import Workers

STATIC = Path(__file__).with_name("static")
# Not left to `mimetypes`: on Windows it may call a script plain text, which browsers won't run.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
# A large search holds hundreds of megabytes, so more cores do not mean more at once.
_MAX_SEARCHES = 4


def make_app(api: Api, host: str) -> ASGIApp:
    # Two queues, so that marking a guess never waits behind a search.
    quick, searching = Workers(2), Workers(min(thread_count(api.threads), _MAX_SEARCHES))

    def route(answer: Callable[[Query], Json], workers: Workers, *parameters: str) -> Route:
        async def endpoint(request: Request) -> Response:
            query = Query(request.query_params, api.boards)
            query.check_names(parameters)
            return await workers.run(lambda: JSONResponse(answer(query)), request)

        return Route(f"/api/{answer.__name__}", endpoint)

    routes = [
        route(api.setup, quick),
        route(api.suggest, searching, "clue", "top", "exclude", "accept"),
        route(api.split, quick, "clue", "guess", "exclude", "accept"),
        route(api.explore, searching, "clue"),
        route(api.review, searching, "guess", "answer", "share", "any_word"),
        route(api.deal, quick),
        route(api.play, quick, "game", "guess"),
        route(api.hints, searching, "game", "guess"),
        *(_file_route(path) for path in STATIC.rglob("*") if path.suffix in _MEDIA_TYPES),
    ]
    handlers = {WordsageError: _failure, HTTPException: _refusal}
    return Guard(Starlette(routes=routes, exception_handlers=handlers), host)


def _file_route(path: Path) -> Route:
    """Each file has a route of its own, so that no request's path reaches the file system."""

    async def endpoint(request: Request) -> Response:
        return FileResponse(path, media_type=_MEDIA_TYPES[path.suffix])

    return Route("/" + path.relative_to(STATIC).as_posix().removesuffix("index.html"), endpoint)


async def _failure(request: Request, error: Exception) -> Response:
    assert isinstance(error, WordsageError)
    details: Json = {"row": error.row} if isinstance(error, RowError) else {}
    if isinstance(error.__cause__ if details else error, UnknownWordError):
        details["unlisted"] = True
    # That nothing fits is the true answer to a good question, not a bad request.
    status = 200 if isinstance(error, ContradictionError) else 400
    return JSONResponse(error_json(error) | details, status)


async def _refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    causes = {404: "there is no such page or route", 405: "every route takes GET"}
    cause = causes.get(error.status_code, error.detail)
    return JSONResponse({"error": cause}, error.status_code, error.headers)

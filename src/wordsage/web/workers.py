"""Threads for the work of requests, so that the event loop only ever waits."""

import asyncio
from collections.abc import Callable

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

MAX_PENDING = 64


class Workers:
    """Runs `count` jobs at a time, and turns away any beyond `limit` running or waiting."""

    def __init__(self, count: int, limit: int = MAX_PENDING) -> None:
        self._free = asyncio.Semaphore(count)
        self._room = limit

    async def run(self, job: Callable[[], Response], request: Request) -> Response:
        if not self._room:
            raise HTTPException(429, "the solver is busy: try again", {"retry-after": "1"})
        self._room -= 1
        try:
            async with self._free:
                # The page hangs up on a question as soon as the next tap makes it stale.
                if await request.is_disconnected():
                    return Response(status_code=204)
                return await run_in_threadpool(job)
        finally:
            self._room += 1

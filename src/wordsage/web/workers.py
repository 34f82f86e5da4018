"""Threads for the work of requests, so that the event loop only ever waits."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from wordsage.engine.jobs import Job, Stopped

MAX_PENDING = 64


class Workers:
    """Runs `count` jobs at a time, and turns away any beyond `limit` running or waiting."""

    def __init__(self, count: int, limit: int = MAX_PENDING) -> None:
        self._threads, self._express = ThreadPoolExecutor(count), ThreadPoolExecutor(1)
        self._count, self._limit, self._pending = count, limit, 0

    async def run(self, answer: Callable[[], Response], request: Request) -> Response:
        if self._pending == self._limit:
            raise HTTPException(429, "the solver is busy: try again", {"retry-after": "1"})
        self._pending += 1
        job = Job()
        reply = asyncio.create_task(self._reply(answer, job))
        # The page hangs up on a question as soon as the next tap makes it stale.
        hang_up = asyncio.create_task(_hang_up(request))
        try:
            await asyncio.wait([reply, hang_up], return_when=asyncio.FIRST_COMPLETED)
            return reply.result() if reply.done() else Response(status_code=204)
        finally:
            reply.cancel()
            hang_up.cancel()
            job.stop()
            self._pending -= 1

    async def _reply(self, answer: Callable[[], Response], job: Job) -> Response:
        run = asyncio.get_running_loop().run_in_executor
        if self._pending > self._count:
            # A stopped job gets as far as its first search, so what needs none skips the queue.
            trial = Job()
            trial.stop()
            with suppress(Stopped):
                return await run(self._express, trial.run, answer)
        return await run(self._threads, job.run, answer)


async def _hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass

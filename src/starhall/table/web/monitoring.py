"""`/metrics`, for whoever has its token, and the counts that only the web layer can take."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from http import HTTPMethod

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy import Connection
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from starhall.table import metrics
from starhall.table.errors import Forbidden, Unavailable
from starhall.table.keys import same
from starhall.table.storage import outbox, queries
from starhall.table.web.visitor import SharedState

LAG_SECONDS = 0.5
DATABASE_SECONDS = 3.0
"""Well within a scrape's usual patience, so that a database that hangs hides no other figure."""

router = APIRouter(include_in_schema=False)


class RequestCounter:
    """Counts answers by their route's template, since a path may hold a table's id."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a request on. One that raises before its answer counts as a 500."""
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        status = 500
        method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"

        async def send_noted(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
            await send(message)

        try:
            await self.app(scope, receive, send_noted)
        finally:
            route = getattr(scope.get("route"), "path", "other")
            metrics.REQUESTS.labels(method, route, status).inc()


@contextlib.asynccontextmanager
async def watching_lag() -> AsyncIterator[None]:
    """Measure how long the event loop keeps its work waiting."""

    async def watch() -> None:
        while True:
            due = time.monotonic() + LAG_SECONDS
            await asyncio.sleep(LAG_SECONDS)
            metrics.LOOP_LAG.observe(max(0.0, time.monotonic() - due))

    watching = asyncio.create_task(watch())
    try:
        yield
    finally:
        watching.cancel()


@dataclass(frozen=True)
class _Gauges(Collector):
    readings: list[tuple[str, str, int]]

    def collect(self) -> Iterator[Metric]:
        for name, meaning, value in self.readings:
            yield GaugeMetricFamily(f"starhall_{name}", meaning, value)


def _stored(db: Connection) -> list[tuple[str, str, int]]:
    return [
        ("tables_unfinished", "Tables in play, in all processes.", queries.count_unfinished(db)),
        ("notices_waiting", "Notices in the outbox, for all processes.", outbox.count(db)),
    ]


@router.api_route("/metrics", methods=["GET", "HEAD"])
async def read_metrics(request: Request) -> Response:
    """Only the token opens it: behind a proxy or a tunnel, everyone calls from loopback."""
    shared: SharedState = request.app.state.shared
    if not shared.metrics_token:
        raise HTTPException(404)
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not same(token.strip(), shared.metrics_token):
        raise Forbidden("The metrics need STARHALL_METRICS_TOKEN as a bearer token.")
    hall, stored = shared.hall, []
    with contextlib.suppress(Unavailable, TimeoutError):
        stored = await asyncio.wait_for(hall.store.read(_stored), DATABASE_SECONDS)
    watched = sum(bool(room.watchers) for room in hall.rooms.values())
    readings = [
        ("database_up", "Whether the database answered this scrape.", int(bool(stored))),
        ("sockets", "Open sockets.", shared.sockets),
        ("tables_loaded", "Tables in memory.", len(hall.rooms)),
        ("tables_watched", "Tables with an open socket.", watched),
        ("bot_decisions_waiting", "Decisions that wait for a worker.", hall.bot_time.waiting()),
    ]
    text = generate_latest(metrics.REGISTRY) + generate_latest(_Gauges(readings + stored))
    return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4)

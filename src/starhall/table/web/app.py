"""Puts the application together."""

import contextlib
import os
import re
from collections.abc import AsyncIterator
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from sqlalchemy import Engine
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from starhall.draw.templates import SHARED
from starhall.engine.errors import StarhallError
from starhall.locale import N_, _
from starhall.records.validation import cause_of
from starhall.table.errors import Refusal, Unavailable
from starhall.table.keys import new_code, new_key
from starhall.table.notices.push import signing_key
from starhall.table.notices.smtp import Smtp
from starhall.table.play.hall import Hall
from starhall.table.site import Site
from starhall.table.storage import queries
from starhall.table.storage.store import Store
from starhall.table.web import (
    api,
    awaited,
    clocks,
    club_pages,
    coach,
    editing,
    editor,
    gallery,
    installing,
    lab,
    language_menu,
    learning,
    lobby,
    lobby_pages,
    members,
    monitoring,
    notices,
    packs,
    pages,
    profiles,
    seats,
    sockets,
    standings,
)
from starhall.table.web.guard import Guard, headers_of, refusal_response
from starhall.table.web.reading import MembersReading, Reading
from starhall.table.web.session_sockets import SessionSockets
from starhall.table.web.visitor import SharedState, Visitor

STATIC = Path(__file__).parent.parent / "static"
SHORTEST_HOST_KEY = 16
ROUTING = {404: N_("Not Found."), 405: N_("Method Not Allowed.")}


def chosen_host_key() -> str:
    """The key in `STARHALL_HOST_KEY`, if there is one."""
    return _secret_in("STARHALL_HOST_KEY")


def chosen_metrics_token() -> str:
    """The token in `STARHALL_METRICS_TOKEN`. Without one, there are no metrics."""
    token = _secret_in("STARHALL_METRICS_TOKEN")
    if token and token == chosen_host_key():
        raise StarhallError("STARHALL_METRICS_TOKEN must differ from the host's key.")
    return token


def _secret_in(variable: str) -> str:
    key = os.environ.get(variable, "").strip()
    if key and not re.fullmatch(rf"[\w.~+/=-]{{{SHORTEST_HOST_KEY},200}}", key, re.ASCII):
        raise StarhallError(
            f"{variable} needs {SHORTEST_HOST_KEY} to 200 letters, digits or hyphens."
        )
    return key


def open_shared(
    site: Site,
    engine: Engine,
    host_key: str = "",
    smtp: Smtp | None = None,
    metrics_token: str = "",
) -> SharedState:
    """What a server on this database shares between its requests."""
    with engine.begin() as db:
        name = queries.setting(db, "name", new_code()[:8])
        host_key = host_key or queries.setting(db, "host key", new_key())
        push_key = signing_key(db)
    return SharedState(
        site, Hall(Store(engine)), host_key, f"starhall-{name}", push_key, smtp, metrics_token
    )


@contextlib.asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    shared: SharedState = app.state.shared
    lag = monitoring.watching_lag() if shared.metrics_token else contextlib.nullcontext()
    async with shared.running(), lag:
        yield


def create_app(shared: SharedState) -> FastAPI:
    """The pages, the API and the sockets, behind the guard."""
    app = FastAPI(
        title="Starhall",
        version=version("starhall"),
        description="Create, join and play tables. `/api/tables/{table}/live` is a WebSocket.",
        # `api.py` serves the document. The interactive pages would load scripts from another host.
        openapi_url=None,
        lifespan=_running,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.shared = shared
    app.add_middleware(MembersReading)
    app.add_middleware(SessionSockets)
    app.add_middleware(Guard, site=shared.site)
    if shared.metrics_token:
        app.add_middleware(monitoring.RequestCounter)
    app.add_middleware(Reading)
    for part in (sockets, api, seats, packs, editing, lab, coach, pages, learning, gallery, editor):
        app.include_router(part.router)
    for part in (profiles, members, club_pages, notices, awaited, installing, clocks):
        app.include_router(part.router)
    for part in (lobby, standings, lobby_pages, monitoring, language_menu):
        app.include_router(part.router)
    for part in (coach, lab, notices, awaited):
        app.include_router(part.page_router)
    app.mount("/static/draw", StaticFiles(directory=SHARED / "static"))
    app.mount("/static/table", StaticFiles(directory=STATIC))
    for kind in (StarhallError, RequestValidationError, HTTPException, ClientDisconnect):
        app.add_exception_handler(kind, _refuse)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    status, code, message = 400, "invalid", str(error)
    if isinstance(error, Refusal):
        status, code = error.status, error.code
    elif isinstance(error, HTTPException):
        status = error.status_code
        message = _(ROUTING[status]) if status in ROUTING else f"{error.detail}."
        code = "not-found" if status == 404 else code
    elif isinstance(error, RequestValidationError):
        first = error.errors()[0]
        where = ".".join(str(part)[:40] for part in first["loc"])
        message = _("The request is wrong at {place}: {cause}.", place=where, cause=cause_of(first))
    if "text/html" in request.headers.get("accept", ""):
        visitor = Visitor(request)
        if not isinstance(error, Unavailable):
            with contextlib.suppress(Unavailable):
                await visitor.identify()
        response: Response = pages.site_page(visitor, "refusal.html", status, message=message)
    else:
        response = refusal_response(status, code, message)
    if isinstance(error, Refusal):
        response.headers.update(headers_of(error))
    elif isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response

"""Checks every request's Host, Origin, rate and size, and adds the security headers."""

import json

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from starhall.engine.errors import quote
from starhall.locale import _
from starhall.table import limits
from starhall.table.errors import Forbidden, Refusal, TooLarge
from starhall.table.site import Site

UPLOADS = {
    "/api/records": limits.UPLOAD_BYTES,
    "/api/packs": limits.PACK_BYTES,
    "/api/imports": limits.PACK_BYTES,
}
TRY_AGAIN = 1013
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


def refusal_response(status: int, code: str, message: str, **more: object) -> Response:
    """The one shape of every error."""
    body = json.dumps({"error": code, "message": message, **more})
    return Response(body, status, media_type="application/json")


def headers_of(refusal: Refusal) -> dict[str, str]:
    """What a refusal says in headers, whether its body is JSON or a page."""
    return {} if refusal.retry_after is None else {"Retry-After": str(refusal.retry_after)}


def address_of(scope: Scope) -> str:
    """The caller's address, which a trusted proxy has already put in place of its own."""
    return str((scope.get("client") or [""])[0])


def check_size(size: int, limit: int) -> None:
    """Refuse a body past its limit."""
    if size > limit:
        stated = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} KB"
        raise TooLarge(_("That is larger than the limit of {size}.", size=stated))


class Guard:
    """The layer that every request passes before any route."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app = app
        self.site = site
        self.requests = limits.Meter(limits.REQUESTS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a request on, or refuse it."""
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return

        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                cache = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"
                message["headers"] = [*message["headers"], *HEADERS, (b"cache-control", cache)]
            await send(message)

        try:
            self._check(scope)
            # An upload is read by its route, once the visitor is known to be allowed one.
            if scope["type"] == "http" and scope["path"] not in UPLOADS:
                receive = await _small_body(receive)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": TRY_AGAIN})
            else:
                response = refusal_response(refusal.status, refusal.code, str(refusal))
                response.headers.update(headers_of(refusal))
                await response(scope, receive, send_secured)
            return
        await self.app(scope, receive, send_secured)

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self.site.accepts_host(host):
            raise Forbidden(
                _(
                    "This server does not answer to the name {host}. "
                    "To use that address, start it with --public-url.",
                    host=quote(host),
                )
            )
        if origin is not None and not self.site.accepts_origin(origin, host):
            raise Forbidden(
                _(
                    "Pages from {origin} cannot use this server. "
                    "If that is its own address, start it with --public-url.",
                    origin=quote(origin),
                )
            )
        if not scope["path"].startswith("/static/"):
            self.requests.spend(address_of(scope))
        length = headers.get("content-length", "")
        if length.isdecimal():
            check_size(int(length[:20]), UPLOADS.get(scope["path"], limits.MESSAGE_BYTES))


async def _small_body(receive: Receive) -> Receive:
    body = b""
    while True:
        message = await receive()
        body += message.get("body", b"")
        check_size(len(body), limits.MESSAGE_BYTES)
        if not message.get("more_body"):
            break
    unread = [{**message, "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again

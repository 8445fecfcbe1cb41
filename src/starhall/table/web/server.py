"""Starts the server: takes the port, opens the database, and says where the table is."""

import contextlib
import errno
import gc
import logging
import mimetypes
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Iterator

import uvicorn
from sqlalchemy.exc import SQLAlchemyError

from starhall.engine.errors import StarhallError, quote
from starhall.engine.state import COMPILED
from starhall.table import limits
from starhall.table.notices.smtp import read_smtp
from starhall.table.site import Site, ascii_name, read_joining, read_public_url
from starhall.table.storage.database import cause, database_url, describe, open_database
from starhall.table.web.app import chosen_host_key, chosen_metrics_token, create_app, open_shared
from starhall.table.web.visitor import SharedState

DEFAULT_PORT = 8742
BACKLOG = 2048
THIS_COMPUTER = "127.0.0.1,::1,::ffff:127.0.0.1"
"""The last is how a socket on "::" names the first."""
STOP_SIGNALS = ("SIGTERM", "SIGHUP", "SIGBREAK")


def run(
    host: str,
    port: int | None,
    public_url: str | None,
    database: str | None,
    open_browser: bool,
    open_to_all: bool,
    joining: str | None,
    smtp: str | None,
    mail_from: str | None,
) -> None:
    """See `starhall.table.serve`."""
    stopping: Callable[[], None] = _interrupt
    with (
        _on_stop_signals(lambda: stopping()),
        prepared(host, port, public_url, database, open_to_all, joining, smtp, mail_from) as parts,
    ):
        server, listener, shared = parts

        def wind_down() -> None:
            server.should_exit = True

        stopping = wind_down
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        _tune_process()
        shared.hall.coach.is_eager = True
        start = _announce(shared)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(start,), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.run([listener])


def _interrupt() -> None:
    raise KeyboardInterrupt


@contextlib.contextmanager
def _on_stop_signals(stop: Callable[[], None]) -> Iterator[None]:
    """Left alone, these signals end the process before it has closed the database."""
    with contextlib.ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in signal.Signals:
                # One that is ignored, as under nohup, stays so.
                if number.name in STOP_SIGNALS and signal.getsignal(number) == signal.SIG_DFL:
                    signal.signal(number, lambda *_: stop())
                    stack.callback(signal.signal, number, signal.SIG_DFL)
        yield


@contextlib.contextmanager
def prepared(
    host: str,
    port: int | None,
    public_url: str | None,
    database: str | None,
    open_to_all: bool,
    joining: str | None = None,
    smtp: str | None = None,
    mail_from: str | None = None,
) -> Iterator[tuple[uvicorn.Server, socket.socket, SharedState]]:
    """A server that is ready to run on its socket. Every mistake shows before any change."""
    origin, url, host_key = read_public_url(public_url), database_url(database), chosen_host_key()
    host, way = ascii_name(host.strip().strip("[]")), read_joining(joining)
    mail_server, metrics_token = read_smtp(smtp, mail_from), chosen_metrics_token()
    with _listen(host, DEFAULT_PORT if port is None else port) as listener:
        site = Site(host, listener.getsockname()[1], origin, open_to_all, way)
        try:
            shared = open_shared(site, open_database(url), host_key, mail_server, metrics_token)
        except SQLAlchemyError as error:
            raise StarhallError(
                f"Cannot use the database {describe(url)}: {cause(error)}."
            ) from error
        # Windows takes these from its registry, where other programs often get them wrong.
        mimetypes.add_type("text/javascript", ".js")
        mimetypes.add_type("text/css", ".css")
        config = uvicorn.Config(
            create_app(shared),
            loop="auto",
            http="h11",
            ws="websockets-sansio",
            ws_max_size=limits.MESSAGE_BYTES,
            # Compressing chat together with a hand would let sizes on the wire tell of the hand.
            ws_per_message_deflate=False,
            log_config=None,
            access_log=False,
            server_header=False,
            backlog=BACKLOG,
            forwarded_allow_ips=os.environ.get("FORWARDED_ALLOW_IPS", THIS_COMPUTER),
            timeout_graceful_shutdown=3,
        )
        try:
            yield uvicorn.Server(config), listener, shared
        finally:
            shared.hall.store.close()


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise StarhallError(f"A port is a number from 1 to 65535, not {port}.")
    if not host:
        raise StarhallError("The host is empty. Give 127.0.0.1, or 0.0.0.0 for your network.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # asyncio turns off Nagle's delay only on sockets that name their protocol.
    try:
        with contextlib.ExitStack() as on_failure:
            listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
            on_failure.callback(listener.close)
            if sys.platform != "win32":
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            if family == socket.AF_INET6:
                # The links for "::" carry IPv4 addresses, which Windows and BSD would not answer.
                listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
            listener.bind((host, port))
            listener.listen(BACKLOG)
            on_failure.pop_all()
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise StarhallError(
                f"Port {port} is in use. If Starhall is already running, open "
                f"{Site(host, port).local_url}. Otherwise choose another port with --port."
            ) from error
        reason = getattr(error, "strerror", None) or error
        raise StarhallError(f"Cannot listen on {quote(host)}, port {port}: {reason}.") from error
    return listener


def _announce(shared: SharedState) -> str:
    site = shared.site
    start = site.local_url
    print(f"Starhall is at {site.url} (Ctrl+C stops it).")
    if not site.is_private:
        start = f"{site.public_url or site.local_url}/host#{shared.host_key}"
        # Whoever chose the key knows it, and may be keeping this output in a log.
        key = "(your STARHALL_HOST_KEY)" if chosen_host_key() else shared.host_key
        print(f"Host's link, for you alone: {site.url}/host#{key}")
    sys.stdout.flush()
    print(f"Tables are kept in {describe(shared.hall.store.engine.url)}.", file=sys.stderr)
    if smtp := shared.smtp:
        print(f"Mail from {smtp.sender} goes to {smtp.host}, port {smtp.port}.", file=sys.stderr)
    if not COMPILED:
        print("The engine is running uncompiled, so bots search less deeply.", file=sys.stderr)
    return start


def _tune_process() -> None:
    # The database's threads need the interpreter only briefly, but several times for each move.
    sys.setswitchinterval(0.001)
    # Each move draws a table anew, so even the youngest generation holds most of what is in play.
    # A collection stops every table, and play leaves few cycles to collect.
    gc.freeze()
    gc.set_threshold(400_000, 5, 10)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.SOCKETS
        if 0 <= soft < wanted:
            with contextlib.suppress(ValueError, OSError):
                allowed = wanted if hard < 0 else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))

"""Tables with clocks, on a server whose time moves only when a test says so."""

import asyncio
import contextlib
from unittest import mock

from starhall.table.storage import timekeeping

GAME = "cosmic-run"
LIVE = {"minutes": 5, "increment": 20}


class Stopwatch:
    """Stands in for a process's monotonic clock."""

    def __init__(self, seconds=0.0):
        self.seconds = seconds

    def __call__(self):
        return self.seconds


@contextlib.contextmanager
def stopped(server):
    """Stop a server's time, and give a function that lets some seconds pass."""
    hall = server.shared.hall
    loop = next(iter(hall._chores)).get_loop()

    async def elapse(seconds):
        await hall.uptime.beat()
        await hall.store.write(timekeeping.advance, hall.uptime.now() + seconds)
        await hall.uptime.beat()

    with mock.patch.object(hall.uptime, "ticks", Stopwatch(hall.uptime.ticks())):
        yield lambda seconds: asyncio.run_coroutine_threadsafe(elapse(seconds), loop).result(60)


def create(server, *kinds, clock=LIVE, game=GAME, **options):
    seats = [
        {"kind": kind} if kind in ("person", "open") else {"kind": "bot", "bot": kind}
        for kind in kinds
    ]
    body = {"game": game, "options": options, "seats": seats, "clock": clock}
    headers = {"X-Host-Key": server.host_key}
    return server.admitted(server.post("/api/tables", json=body, headers=headers))


def seated(server, *names, **options):
    """The host, who acts first, and guests of these names. Their clocks have just started."""
    host = create(server, "person", *["open"] * len(names), **options)
    return host, *(host.invite(seat, name) for seat, name in enumerate(names, 1))


def clocks(player):
    return player.do("GET", "/clocks")


def left(player):
    return [seat["left"] for seat in clocks(player)["seats"]]


def pass_turn(player):
    state = player.state()
    while state["your_turn"]:
        move = {"position": state["position"], "actions": state["legal_actions"][-1:]}
        state = player.do("POST", "/moves", move)

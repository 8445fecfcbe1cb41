"""Rated games, listings and challenges, for tests."""

import asyncio

from starhall.table.club import rated_games
from tests.table.club.people import joined
from tests.table.timing import pass_turn

GAME = "cosmic-run"


def members(server, count):
    return [joined(server) for _ in range(count)]


def offer(member, *rivals, game=GAME, **terms):
    """The answer to a member's new table. A rival is a member, a seat's kind or a level."""

    def seat(rival):
        if not isinstance(rival, str):
            return {"kind": "open", "member": rival.id}
        return {"kind": rival} if rival in ("open", "person") else {"kind": "bot", "bot": rival}

    seats = [{"kind": "person"}, *map(seat, rivals)]
    return member.ask("POST", "/tables", {"game": game, "seats": seats} | terms)


def table(member, *rivals, **terms):
    return member.server.admitted(offer(member, *rivals, **terms))


def rated(host, *others, **terms):
    """Everyone's place at a rated table that has just begun."""
    first = table(host, *["open"] * len(others), rated=True, **terms)
    return [first, *(member.join(first, seat) for seat, member in enumerate(others, 1))]


def played(players):
    """The same players, once each has moved, so that a win counts."""
    for player in players:
        pass_turn(player)
    return players


def resign(player):
    [seat] = player.state()["your_seats"]
    return player.do("POST", f"/seats/{seat}/resign")


def standing(member, reader=None, game=GAME):
    games = (reader or member).do("GET", f"/players/{member.id}")["games"]
    return next(each for each in games if each["game"] == game)


def history(member, reader=None):
    return (reader or member).do("GET", f"/players/{member.id}/history")


def listings(reader, host):
    return [each for each in reader.do("GET", "/lobby") if each["seats"][0]["profile"] == host.id]


def sweep(server):
    loop = next(iter(server.shared.hall._chores)).get_loop()
    for work in (server.shared.lobby.sweep(), rated_games.end_late(server.shared.hall)):
        asyncio.run_coroutine_threadsafe(work, loop).result(60)

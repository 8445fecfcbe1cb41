"""Kills a server while members end rated games, and audits it after each restart."""

import contextlib
import os
import random
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import httpx
from sqlalchemy import NullPool, create_engine, select, text

from starhall import Match
from starhall.table.play.ratings import NEWCOMER, after_game
from starhall.table.storage import queries, schema
from starhall.table.storage.database import database_url
from starhall.table.storage.ratings import Rating
from tests.table.club.games import GAME, members, table
from tests.table.fork_server import forking
from tests.table.positions import GAMES
from tests.table.serving import PATIENCE, Player, wait_for

RESIGN = "(resign)"
AIMED_SHARE = 0.75
PLAYED_OUT_EVERY = 10


@dataclass
class Game:
    """What the server has acknowledged of one table, or has shown after a restart."""

    table: str
    name: str
    members: list
    state: dict
    """The last answer, which went to `seat`."""
    seat: int = 0
    actions: list = field(default_factory=list)
    movers: set = field(default_factory=set)
    unanswered: str | None = None
    sent: float = 0.0

    @property
    def result(self):
        return self.state["result"]

    @property
    def ratings(self):
        """The keys of the ratings at stake, by seat."""
        return [(member.id, self.name) for member in self.members]

    def player(self, server, seat):
        return Player(server, self.table, self.members[seat].key)


class Client:
    """Plays one rated game after another. Unless it `plays_out`, each is soon resigned."""

    def __init__(self, club, names, plays_out=False):
        self.club, self.names, self.plays_out = club, names, plays_out
        self.games = []
        self.audited = 0
        self.acknowledged = Counter()

    def play_until_killed(self, server, endings):
        with contextlib.suppress(httpx.TransportError):
            while True:
                self._step(server, endings)

    def play_out_and_kill(self, server):
        """The kill follows the answer to a game's last move."""
        self._step(server, None)
        while not self.games[-1].result:
            self._step(server, None)
        server.kill()

    def _step(self, server, endings):
        game = self.games[-1] if self.games else None
        if game is None or game.result:
            pair, name = random.sample(self.club, 2), random.choice(self.names)
            created = table(pair[0], "open", game=name, rated=True)
            self.games.append(Game(created.table, name, pair, created.state()))
        elif game.state["gathering"]:
            invite = {"invite": game.state["invite_url"].partition("#")[2]}
            game.unanswered, game.sent = "(join)", time.monotonic()
            answer = game.player(server, 1).do("POST", "/seats/1/join", invite)
            game.state, game.seat, game.unanswered = answer["table"], 1, None
        elif not self.plays_out and random.random() < (0.5 if len(game.movers) > 1 else 0.05):
            endings.sending()
            self._send(server, game, RESIGN, f"/seats/{game.seat}/resign")
            endings.answered(time.monotonic() - game.sent)
            assert game.result["places"][game.seat] == 2
        elif not game.state["legal_actions"]:
            other = 1 - game.seat
            game.state, game.seat = game.player(server, other).state(), other
        else:
            action = random.choice(game.state["legal_actions"])
            body = {"position": game.state["position"], "actions": [action]}
            self._send(server, game, action, "/moves", body)
            game.actions.append(action)
            game.movers.add(game.seat)
            self.acknowledged["moves"] += 1
            self.acknowledged["last moves"] += bool(game.result)

    def _send(self, server, game, what, path, body=None):
        game.unanswered, game.sent = what, time.monotonic()
        game.state = game.player(server, game.seat).do("POST", path, body)
        game.unanswered = None
        if game.result:
            self.acknowledged["results"] += 1
            self.acknowledged["ratings"] += sum(map(bool, game.result["ratings"]))

    def audit(self, server, db, killed):
        """Check the tables played since the last audit. Gives the fates of endings in flight."""
        fates = set()
        for game in self.games[self.audited :]:
            player = game.player(server, game.seat)
            found, actions = player.state(), stored_actions(db, game.table)
            if without_address(found) != without_address(game.state) or actions != game.actions:
                assert game.unanswered, f"Something acknowledged was lost at {game.table}."
                if game.unanswered == RESIGN:
                    assert found["result"]["places"][game.seat] == 2
                elif not game.state["gathering"]:
                    game.actions.append(game.unanswered)
            assert actions == game.actions
            if found["result"]:
                assert actions_in(Match.from_record(player.do("GET", "/record")).moves) == actions
            if game.unanswered and game.sent < killed:
                if found["result"]:
                    fates.add("stored")
                elif game.unanswered == RESIGN:
                    fates.add("not stored")
            game.state, game.unanswered = found, None
        self.audited = sum(bool(game.result) for game in self.games)
        return fates


def without_address(state):
    return state | {"spectator_url": "", "invite_url": ""}


def actions_in(moves):
    return [action for move in moves for action in move.actions]


def stored_actions(db, table_id):
    length = db.scalar(select(schema.tables.c.length).filter_by(id=table_id))
    return actions_in(queries.first_moves(db, table_id, length, gaps=False))


class Endings:
    """Tells the killer when a resignation is sent, and how long the last one took."""

    def __init__(self):
        self.seconds = 0.0
        self._is_warm, self._sent = threading.Event(), threading.Event()

    def sending(self):
        if self._is_warm.is_set():
            self._sent.set()

    def answered(self, seconds):
        self.seconds = seconds
        self._is_warm.set()

    def wait_for_a_moment(self):
        """Most moments are during an ending or just after it, and the rest are anywhere."""
        if random.random() < AIMED_SHARE:
            assert self._sent.wait(PATIENCE)
            time.sleep(random.uniform(0, 1.25 * self.seconds))
        else:
            time.sleep(random.uniform(0, 0.4))


class Standings:
    """The ratings that follow from the results which the players have seen."""

    def __init__(self):
        self.ratings = {}
        self.counted = set()

    def audit(self, db, games):
        """Each finished table has one result, and the ratings are a replay of them all."""
        finished = {game.table: game for game in games if game.result}
        ended = select(schema.results.c.table_id).order_by(schema.results.c.ended)
        order = db.scalars(ended).all()
        assert sorted(order) == sorted(finished), "A result is lost, or counts twice."
        assert set(db.scalars(select(schema.tables.c.id).filter_by(finished=True))) == set(order)
        seats, of = defaultdict(list), schema.result_seats.c
        columns = of.table_id, of.profile_id, of.score, of.rating_before, of.rating_after
        for table_id, *seat in db.execute(select(*columns).order_by(of.seat)):
            seats[table_id].append(seat)
        for game in finished.values():
            told = zip(game.members, game.result["scores"], game.result["ratings"], strict=True)
            assert seats[game.table] == [[m.id, s, *points(r)] for m, s, r in told]
        stored = {
            (row.profile_id, row.game): Rating(row.mu, row.sigma, row.games)
            for row in db.execute(select(schema.ratings))
        }
        fresh = [finished[each] for each in order if each not in self.counted]
        assert stored in replays(self.ratings, fresh), "The ratings do not follow from the results."
        self.ratings, self.counted = stored, set(order)


def points(change):
    """A win before both have moved changes no rating."""
    return (change["before"], change["after"]) if change else (None, None)


def replays(ratings, games):
    """The ratings after each order of these games that gives the changes that were shown.

    Endings at the same moment need not commit in the order of their times.
    """
    if not games:
        yield ratings
    for game in games:
        before = [ratings.get(key, NEWCOMER) for key in game.ratings]
        after = after_game(before, game.result["places"])
        told = zip(game.ratings, before, after, game.result["ratings"], strict=True)
        changed = [each for each in told if each[-1]]
        if all((old.points, new.points) == points(shown) for _key, old, new, shown in changed):
            rest = [each for each in games if each is not game]
            yield from replays(ratings | {key: new for key, _old, new, _shown in changed}, rest)


def play_and_kill(server, clients):
    """Gives the time of the kill."""
    endings = Endings()
    with ThreadPoolExecutor(len(clients)) as pool:
        playing = [pool.submit(each.play_until_killed, server, endings) for each in clients]
        try:
            endings.wait_for_a_moment()
        finally:
            killed = time.monotonic()
            server.kill()
            for each in playing:
                each.result()
    return killed


def has_connections(engine):
    """PostgreSQL may still be carrying out a commit that the killed server had sent."""
    others = "datname = current_database() AND pid != pg_backend_pid() AND client_addr IS NOT NULL"
    with engine.connect() as db:
        return db.scalar(text(f"SELECT count(*) FROM pg_stat_activity WHERE {others}"))


def kill_under_rated_play(database, kills):
    """Gives a summary of what was acknowledged."""
    # Its connections are open only while a server runs, so SQLite's recovery is the server's.
    engine = create_engine(database_url(str(database)), poolclass=NullPool)
    club, standings, in_flight, killed = [], Standings(), Counter(), 0.0
    # The members and two clients' game are shared, so that endings compete for the same ratings.
    clients = [Client(club, [GAME]), Client(club, [GAME]), Client(club, GAMES)]
    clients.append(Client(club, [GAME], plays_out=True))
    began = sum(os.times()[:4])
    with forking(database) as start:
        for round_ in range(kills + 1):
            with start() as server:
                club[:] = club or members(server, 3)
                for member in club:
                    member.server = server
                games = [game for client in clients for game in client.games]
                with engine.connect() as db:
                    fates = set().union(*(each.audit(server, db, killed) for each in clients))
                    standings.audit(db, games)
                    for game in games if round_ == kills else []:
                        assert stored_actions(db, game.table) == game.actions
                in_flight.update([*fates, *(["any"] if fates else [])])
                if round_ < kills and (round_ + 1) % PLAYED_OUT_EVERY == 0:
                    clients[-1].play_out_and_kill(server)
                elif round_ < kills:
                    killed = play_and_kill(server, clients)
            if engine.dialect.name == "postgresql":
                wait_for(lambda: not has_connections(engine))
    counts = sum((client.acknowledged for client in clients), Counter())
    return (
        f"{engine.dialect.name}: {kills} kills lost none of {counts['moves']} moves, "
        f"{counts['results']} results ({counts['last moves']} by a last move, the rest resigned) "
        f"and {counts['ratings']} changes of rating that were acknowledged.\n"
        f"{in_flight['any']} kills came with an ending sent and unanswered: "
        f"{in_flight['stored']} left one stored whole, "
        f"and {in_flight['not stored']} left one not stored at all.\n"
        f"{(sum(os.times()[:4]) - began) / kills:.2f} CPU seconds a kill, without PostgreSQL's own."
    )

"""Checks of what a server owes its players through a kill or a failing database."""

import contextlib
import random
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from starhall import Match
from tests.table.positions import GAMES
from tests.table.serving import Player, serving, spawned, wait_for


class Ledger:
    """A client that plays table after table, and notes each move that is acknowledged."""

    def __init__(self, game):
        self.game = game
        self.tables = []
        self.state = None
        self.unsure = None

    def play_until_killed(self, server):
        with contextlib.suppress(httpx.TransportError):
            while True:
                if self.state is None or self.state["result"]:
                    player = server.create(self.game, "person", "person")
                    self.state = player.state()
                    self.tables.append((player.table, player.key, []))
                table, key, played = self.tables[-1]
                self.unsure = random.choice(self.state["legal_actions"])
                body = {"position": self.state["position"], "actions": [self.unsure]}
                self.state = Player(server, table, key).do("POST", "/moves", body)
                played.append(self.unsure)
                self.unsure = None

    def check(self, server):
        """The table is as last acknowledged, or else has the one move that was under way."""
        table, key, played = self.tables[-1]
        found = Player(server, table, key).state()
        if found["position"] != self.state["position"]:
            assert self.unsure is not None
            played.append(self.unsure)
        else:
            assert found | {"spectator_url": ""} == self.state | {"spectator_url": ""}
        self.state, self.unsure = found, None

    def audit(self, server):
        """Every table's record holds just the noted moves, and replays under the rules."""
        for table, key, played in self.tables:
            player = Player(server, table, key)
            player.ask("POST", "/seats/0/resign")
            match = Match.from_record(player.do("GET", "/record"))
            assert [action for move in match.moves for action in move.actions] == played

    def count(self):
        return sum(len(played) for _, _, played in self.tables)


def kill_under_play(database, kills):
    ledgers = [Ledger(game) for game in (GAMES * 4)[: max(4, len(GAMES))]]
    for round_ in range(kills):
        with ThreadPoolExecutor(len(ledgers)) as pool, spawned(database) as server:
            for ledger in ledgers if round_ else []:
                ledger.check(server)
            counts = {ledger: ledger.count() for ledger in ledgers}
            playing = [pool.submit(ledger.play_until_killed, server) for ledger in ledgers]
            wait_for(lambda counts=counts: all(each.count() > counts[each] for each in counts))
            time.sleep(random.uniform(0, 0.2))
            server.process.kill()
            for each in playing:
                each.result()
    with serving(database) as server:
        for ledger in ledgers:
            ledger.check(server)
            ledger.audit(server)
    print(f"{kills} kills, {sum(ledger.count() for ledger in ledgers)} moves, none lost")


def check_refusal_and_recovery(player, break_it, mend_it, cause):
    state = player.state()
    body = {"position": state["position"], "actions": state["legal_actions"][:1]}
    with player.screen() as screen:
        break_it()
        response = player.ask("POST", "/moves", body)
        assert (response.status_code, response.json()["error"]) == (503, "unavailable")
        assert cause in response.json()["message"]
        assert cause in screen.send("play", **body)["message"]
        assert screen.status["position"] == state["position"]
        mend_it()
        assert player.state() == state
        assert player.do("POST", "/moves", body)["position"] == screen.catch_up().status["position"]

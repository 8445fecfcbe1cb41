"""Sets up only the part of a position that a rule needs."""

import starhall
from starhall.engine.chance import Tape, Then
from starhall.engine.definition import definition
from starhall.engine.journal import Journal
from starhall.games.cosmos.rules import market, traits
from starhall.games.cosmos.rules.names import NONE, OXYGEN, PLAYER_PHASE, STORED, TOKENS
from starhall.packs.versions import released

HOMES = ("blue-1", "green-9", "red-5", "yellow-16")
PLANETS = ("tainus", "eytera", "nuenus", "acrides")
QUIET = "rich-nebula"
"""The event in play unless one is named. It is emptied, so it does nothing."""


def game_with(changes=None, version=1, **options):
    """A game whose pack differs from that version of `house` by `{"cards.orbit": {...}}`."""
    found = definition("cosmos")
    pack = dict(released(found)[version])
    for key, fields in (changes or {}).items():
        section, name = key.split(".")
        pack[section] = pack[section] | {name: pack[section][name] | fields}
    return found.build(options, pack)


def new_game(seed=1, **options):
    return starhall.load("cosmos", **{"pack": "house@1"} | options).new_state(seed)


class Position:
    """Seat 0's first action on an empty disk. Its belongings are keywords; `rivals` has the rest.

    Lists of cards and tokens are words in one string. With `last`, the round ends with this action.
    """

    def __init__(
        self,
        *,
        rivals=(),
        cells=None,
        tops=None,
        event=None,
        round=1,
        last=False,
        space=None,
        supply=10,
        options=None,
        changes=None,
        **mine,
    ):
        quiet = {} if event else {f"events.{QUIET}": {"effect": ""}}
        options = {"players": max(2, 1 + len(rivals))} | (options or {})
        game = self.game = game_with(quiet | (changes or {}), **options)
        state = self.state = game.blank_state()
        state.chance.seed(1)
        state.turns, state.round, state.phase = 1, round, PLAYER_PHASE
        state.event = game.event_names.index(event or QUIET)
        state.events.shuffle([game.event_names.index("gravity-lens")] * 7)
        state.bag[-1], state.supply = state.supply - supply, supply
        for cell, token in (cells or {}).items():
            state.cells[game.disk.names.index(cell)] = self._from_space(token)
        market.open_market(state, game.variable_decks[0])
        for stall in state.market:
            if card := (tops or {}).get(game.deck_names[stall.deck]):
                state.chance.tape = Tape([f"{stall.pile.source.label} {card}"], Then.STOP)
                market.show_next(state, stall, NONE)
        state.chance.tape = None
        for player in state.players:
            self._seat(player, **dict(enumerate([mine, *rivals])).get(player.seat, {}))
        for token, count in (space or {}).items():
            state.bag[TOKENS.index(token)] = count
        self.journal = state.listener = Journal(state, frames=True)
        state.run()
        if last:
            state.action, state.asked = game.most_actions, game.num_seats

    def _from_space(self, name):
        token = TOKENS.index(name)
        self.state.bag[OXYGEN if token == STORED else token] -= 1
        return token

    def _seat(
        self,
        player,
        at=None,
        matter="",
        hand="",
        played="",
        enhancements="",
        boxed="",
        microorganism="tassellis",
        satellite=None,
        layers=(0, 0, 0),
        temperature=5,
        **markers,
    ):
        game = self.game
        player.planet = game.planet_names.index(PLANETS[player.seat])
        player.microbe = game.microbe_names.index(microorganism)
        player.cell = game.disk.names.index(at or HOMES[player.seat])
        if satellite:
            player.has_satellite, player.satellite = True, game.disk.names.index(satellite)
        for name in matter.split():
            player.matter[self._from_space(name)] += 1
        zones = [f"{hand} new-cycle", played, enhancements, boxed]
        zones = [sorted(map(game.card_names.index, zone.split())) for zone in zones]
        player.hand, player.played, player.enhancements, player.boxed = zones
        player.filled, player.temperature = list(layers), temperature
        player.layers = sum(n == layer.count for n, layer in zip(layers, game.layers, strict=True))
        for name, value in markers.items():
            assert hasattr(player, name)
            setattr(player, name, value)
        traits.refresh(self.state, player)

    def play(self, *names, chance=()):
        tape = self.state.chance.tape = Tape(list(chance), Then.SEEDED)
        for name in names:
            self.state.apply(self.state.parse_action(name))
        assert tape.unused() == []
        return self

    def idle(self, *names, chance=()):
        """Spend the action on New Cycle, and go on with these."""
        return self.play("play new-cycle", "end", *names, chance=chance)

    def legal(self, start=""):
        names = map(self.state.action_name, self.state.legal_actions())
        return sorted(name for name in names if name.startswith(start))

    def view(self):
        return self.state.seen_by(0).view

    def step(self):
        return self.view()["asking"]["step"]

    def me(self, field, seat=0):
        return self.view()["players"][seat][field]

    def matter(self, seat=0):
        return " ".join(sorted(t for t, n in self.me("matter", seat).items() for _ in range(n)))

    def events(self, *kinds):
        return [event for event in self.journal.events if event.kind in kinds]

    def after_translation(self):
        """The tokens on the disk before the next round's diamonds were filled."""
        filled = {event.target for event in self.events("filled")}
        return {cell: token for cell, token in self.view()["cells"].items() if cell not in filled}

"""Sets up only the part of a position that a rule needs."""

import copy

from starhall.engine.chance import Tape, Then
from starhall.engine.journal import Journal
from starhall.engine.piles import Card
from starhall.games.save_a_world import GAME
from starhall.games.save_a_world.rules import market, projects
from starhall.games.save_a_world.rules.names import (
    CUBES,
    NONE,
    PROJECTS,
    RESOURCES,
    TAGS,
)
from starhall.packs.versions import first_version

HOUSE = first_version(GAME)
DISPLAY = (
    ("core-drill", "prototype", "bioreactor"),
    ("eureka", "stowaway", "rich-seam"),
    ("gravel-crab", "riddle-crow", "tinker-otter"),
)
TEST_BOARD = {
    "progress.path": [
        *([], ["facility-a"], [], ["facility-b"], ["cubes", "discard"]),
        *([[]] * 8),
    ],
    "progress.fractures": [[7, 11], [9, 12]],
    "levels.trainee.head_start": 0,
    **{f"projects.{project}.meter": 12 for project in PROJECTS},
    **{f"projects.{project}.dummies": [4, 6] for project in PROJECTS},
}
"""The stand-in values that tests count on."""


def changed(changes):
    """house@1 with values replaced, each named by its dotted key."""
    pack = copy.deepcopy(HOUSE)
    for key, value in changes.items():
        *path, last = key.split(".")
        table = pack
        for name in path:
            table = table[name]
        table[last] = value
    return pack


def cubes(letters):
    """The outcomes of draws from the bag: `cubes("LSEA")`."""
    return [f"cube {next(c for c in CUBES if c[0] == letter.lower())}" for letter in letters]


class Scene:
    """Seat 0's turn. Its mat is empty unless given, and it has two landers on each world.

    `card` gives seat 0 an Action, played by `play_card`, with that effect and no cost.
    `steps` lists each seat's steps by project, and they arrived in seat order.
    """

    def __init__(
        self,
        *,
        hand=(),
        discards=(),
        tokens=None,
        spent=None,
        baselines=None,
        techs=(),
        ready=(2, 2),
        landers=None,
        steps=None,
        tiles=None,
        facilities=(),
        bag=None,
        meters=None,
        asteroid=0,
        round=1,
        badge=0,
        vp=(),
        card=None,
        pack=None,
        players=2,
        level=None,
        **stock,
    ):
        changes = TEST_BOARD | (pack or {})
        if card is not None:
            changes |= {"actions.council-vote.effect": card, "prices.action_card": 0}
            hand = [*hand, "council-vote"]
        options = {"mode": "solo", "level": level} if level else {"players": players}
        game = self.game = GAME.build(options, changed(changes))
        state = self.state = game.blank_state()
        state.turns = 1
        state.chance.seed(1)
        state.asteroid, state.round, state.badge = asteroid, round, badge
        state.tiles = [(tiles or {}).get(project, 0) for project in PROJECTS]
        self._mat(stock, baselines or {}, tokens or {}, spent or {}, techs, ready)
        self._cards(hand, discards)
        self._worlds(facilities, landers or {})
        for project, reached in (steps or {}).items():
            for seat, count in enumerate(reached):
                if count:
                    projects.advance(state, seat, PROJECTS.index(project), count)
        for player, points in zip(state.players, vp, strict=False):
            player.effect_vp = points
        if bag is not None:
            state.bag = [bag.upper().count(cube[0].upper()) for cube in CUBES]
        for name, count in (meters or {}).items():
            for spot in range(count):
                state.set_spot(PROJECTS.index(name), spot, PROJECTS.index(name))
        state.memory = []
        self.journal = state.listener = Journal(state, frames=True)
        state.run()

    def _mat(self, stock, baselines, tokens, spent, techs, ready):
        assert set(stock) <= set(RESOURCES)
        me = self.me = self.state.players[0]
        me.stock = [stock.get(name, 0) for name in RESOURCES]
        me.baselines = [baselines.get(name, 0) for name in RESOURCES]
        me.active = [tokens.get(name, 0) for name in TAGS]
        me.spent = [spent.get(name, 0) for name in TAGS]
        me.techs = sorted(map(list(self.game.pack.upgrades).index, techs))
        me.ready = list(ready)

    def _cards(self, hand, discards):
        state, face = self.state, list(self.game.pack.cards()).index
        self.me.hand = [Card(face(key)) for key in hand]
        self.me.discards = [face(key) for key in discards]
        owned = {*hand, *discards}
        state.displays = [[NONE if key in owned else face(key) for key in row] for row in DISPLAY]
        out = {face(key) for row in (owned, *DISPLAY) for key in row}
        for deck in state.decks[:3]:
            deck.shuffle([each for each in deck.faces() if each not in out])
        market.refill(state)

    def _worlds(self, facilities, landers):
        state, game = self.state, self.game
        state.facilities = [game.facility_keys.index(key) for key in facilities]
        for tile in state.facilities:
            state.open = state.open + game.facility_locations[tile]
        for deck in state.decks[4:6]:
            deck.shuffle([tile for tile in deck.faces() if tile not in state.facilities])
        for key, seat in landers.items():
            player = state.players[seat]
            player.placed = [*player.placed, list(game.pack.locations).index(key)]
        state.survey()

    def play(self, *names, chance=()):
        tape = self.state.chance.tape = Tape(list(chance), Then.SEEDED)
        for name in names:
            self.state.apply(self.state.parse_action(name))
        assert tape.unused() == []
        return self

    def play_card(self, *names):
        return self.play("play council-vote", *names)

    def end_round(self, *names, chance=()):
        """Everyone passes, and then these actions are taken."""
        left = [p for p in self.state.players[: self.game.num_seats] if not p.passed]
        return self.play(*["pass"] * len(left), *names, chance=chance)

    def legal(self, start=""):
        names = map(self.state.action_name, self.state.legal_actions())
        return [name for name in names if name.startswith(start)]

    def view(self, seat=0):
        return self.state.seen_by(seat).view

    def mat(self, seat=0):
        return self.view(seat)["players"][seat]

    def stock(self, seat=0):
        return _some(self.mat(seat)["stock"])

    def baselines(self):
        return _some(self.mat()["baselines"])

    def tokens(self, side="active"):
        return _some({tag: sides[side] for tag, sides in self.mat()["tokens"].items()})

    def steps(self, seat=0):
        return _some(self.mat(seat)["steps"])

    def bag(self):
        return _some(self.view()["bag"])

    def meters(self):
        return _some({name: self.state.filled(number) for number, name in enumerate(PROJECTS)})

    def row(self, kind):
        return self.view()["display"][kind]["cards"]

    def asked(self):
        return self.view(self.state.current_seat)["asking"]["step"]

    def events(self, *kinds):
        return [event for event in self.journal.events if event.kind in kinds]

    def facts(self, kind, name):
        return [event.facts[name] for event in self.events(kind)]


def _some(amounts):
    return {name: amount for name, amount in amounts.items() if amount}


def arriving(**position):
    """A scene whose next Progress phase ends the game, and draws one cube: put it first."""
    pack = {"progress.threats": [1]} | position.pop("pack", {})
    return Scene(asteroid=11, pack=pack, **position)

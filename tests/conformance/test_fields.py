"""A field that a state forgets to clone, save, restore, key, audit or keep secret is named here."""

from fnmatch import fnmatchcase
from functools import cache

import pytest

import starhall
from starhall import kit
from tests.conformance.fields import Survey
from tests.conformance.left_out import ENGINE, LEFT_OUT
from tests.conformance.players import GAMES, player

STRIDE = 40


def chain(game, seed):
    """Clones along one game: at each new kind of pending step, now and then, and at the end."""
    state, choose = game.new_state(seed), player("never-passes" if seed % 2 else "random", seed)
    met, count = set(), 0
    while not state.is_over:
        kinds = set(map(type, state.pending))
        if count % STRIDE == 0 or not kinds <= met:
            met |= kinds
            yield state
            state = state.clone()
        state.apply(choose(state))
        count += 1
    yield state


def survey(name):
    listed = LEFT_OUT.get(name, {"key": "*", "audit": "*"})

    @cache
    def is_excused(field, duty):
        patterns = f"{listed.get(duty, '')} {ENGINE.get(duty, '')}".split()
        return any(fnmatchcase(field, pattern) for pattern in patterns)

    found = Survey(is_excused)
    for seed, options in enumerate(starhall.setups(name)):
        game = starhall.load(name, pack="house@1", **options)  # LEFT_OUT fits its seeds.
        found.watch(game, chain(game, seed))
    return found


@pytest.mark.parametrize("name", GAMES)
def test_no_field_is_forgotten(name):
    found = survey(name)
    lines = [f"{field}, {duty}: {why}" for (field, duty), why in sorted(found.forgotten().items())]
    assert not lines, "\n".join(["Mend these, or name them in left_out.py:", *lines])
    # Steps come and go with the luck of a game, but each field of the state itself is always met.
    listed = " ".join(LEFT_OUT.get(name, {}).values()).split()
    gone = [each for each in listed if not any(fnmatchcase(field, each) for field in found.met)]
    assert [each for each in gone if each.islower()] == []


class Forgetful(kit.State):
    """It counts turns in `fuel` and holds a secret card, and neglects one duty."""

    def __init__(self, game):
        super().__init__(game)
        self.fuel, self.hand = 0, [kit.Card(0, kit.only(0), "")]

    def unless(self, duty, done, instead):
        return instead if self.game.neglected == duty else done

    def begin_turn(self):
        self.fuel += 1
        self.push(Wait(0))

    def copy(self):
        twin = Forgetful(self.game)
        twin.fuel = self.unless("clone", self.fuel, 0)
        twin.hand = self.hand.copy()
        return twin

    def save(self):
        return {"fuel": self.unless("save", self.fuel, 0), "hand": [c.face for c in self.hand]}

    def restore(self, saved):
        self.fuel = self.unless("restore", saved["fuel"], 0)
        self.hand = [kit.Card(face, kit.only(0), "") for face in saved["hand"]]

    def mark(self, digest):
        digest.add_all([self.unless("key", self.fuel, 0), len(self.hand)])

    def hands(self):
        return self.unless("hands", [self.hand], [])

    def faults(self):
        return ["wrong"] * (len(self.hand) != 1 or self.unless("audit", self.fuel > 9, False))


class Wait(kit.Decision):
    def actions(self, state):
        return [0, 1]


class Toy(kit.Game):
    def blank_state(self):
        return Forgetful(self)


@pytest.mark.parametrize(
    ("neglected", "named"),
    [
        (None, []),
        ("clone", [("fuel", "clone")]),
        ("save", [("fuel", "save")]),
        ("restore", [("fuel", "save")]),
        ("key", [("fuel", "key")]),
        ("audit", [("fuel", "audit")]),
        ("hands", [("hand", "hands")]),
    ],
)
def test_the_survey_names_a_forgotten_field(neglected, named):
    game, found = Toy(starhall.load(GAMES[0]).setup), Survey(lambda field, duty: False)
    game.neglected = neglected
    found.watch(game, [game.new_state(1)])
    assert list(found.forgotten()) == named

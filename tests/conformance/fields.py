"""Finds every field of a state, changes each in turn, and sees what takes notice.

A field of the state is named by its path, as in `players.hand`, and one of a pending step by its
class, as in `Resolve.times`.
"""

import contextlib
import json
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum

from starhall.engine.audience import EVERYONE
from starhall.engine.fields import attributes
from starhall.engine.piles import Card, Layer, Pile
from starhall.engine.state import State
from starhall.engine.steps import restore_step, save_step

ATOMS = (int, float, str, type(None))
SEQUENCES = (list, tuple)
DUTIES = {"clone", "save", "key", "audit"}
PAST_ANY_CAP = 99
MOST_TRIES = 12
"""How often one field is changed before a duty that never noticed is taken to have forgotten it."""


def members(thing):
    """What an object or a container holds, by name or position."""
    if isinstance(thing, dict):
        return thing
    if isinstance(thing, SEQUENCES):
        return dict(enumerate(thing))
    if isinstance(thing, (*ATOMS, Enum, set, frozenset, range)) or callable(thing):
        return {}
    state = thing.__getstate__()
    return state[1] if isinstance(state, tuple) else attributes(thing)


def is_object(value):
    return not isinstance(value, (*ATOMS, *SEQUENCES, dict, set, frozenset, Enum))


def fixed_parts(game):
    """The objects that belong to the game, and so never change, by their ids."""
    found, waiting = {}, [game]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, ATOMS):
            found[id(thing)] = thing
            waiting += [] if thing is game.setup else members(thing).values()
    return {
        key: thing for key, thing in found.items() if is_object(thing) and type(thing) is not Layer
    }


@dataclass
class Place:
    """One attribute of one object, and the way to it from the state."""

    name: str
    owner: object
    route: tuple

    def value_in(self, state):
        for key in self.route:
            state = getattr(state, key) if is_object(state) else state[key]
        return state

    @contextlib.contextmanager
    def holding(self, value):
        """The owner may be shared with other states, so it gets its own value back."""
        before = getattr(self.owner, self.route[-1])
        setattr(self.owner, self.route[-1], value)
        try:
            yield
        finally:
            setattr(self.owner, self.route[-1], before)


class Survey:
    """For each field, the duties that were seen to account for it.

    `is_excused` says of a field and a duty whether the duty leaves it out on purpose.
    """

    def __init__(self, is_excused):
        self._is_excused = is_excused
        self.met = defaultdict(set)
        self.broken = {}
        """For a field and a duty, how it went wrong in play."""
        self._tries = defaultdict(int)

    def forgotten(self):
        """Each pair of a field and a duty that does not account for it."""
        # A list of objects is a field only while it is empty, and its objects' fields stand for it.
        leaves = self.met.keys() - {name.rpartition(".")[0] for name in self.met}
        missed = {(name, duty) for name in leaves for duty in self._owed(name)}
        return dict.fromkeys(missed, "a change to it goes unnoticed") | self.broken

    def _owed(self, name):
        return {duty for duty in DUTIES - self.met[name] if not self._is_excused(name, duty)}

    def watch(self, game, states):
        """Look at states of one game. Each must be a clone of the one before, played on, and
        must be given before the next is made."""
        self._fixed = fixed_parts(game)
        self._engine = set(attributes(State(game))) - {"pending"}
        self._blank = self._values(game.blank_state())
        seen = []
        for state in states:
            seen.append((state, self._values(state)))
            self._compare("clone", *seen[-1], _cloned(state))
            self._compare("save", *seen[-1], _reloaded(state))
            hands = set(map(id, state.hands()))
            for place in self._places(state):
                self._perturb(state, place)
                if not state.is_over and not set(_secret_lists(place.value_in(state))) <= hands:
                    self.broken[place.name, "hands"] = "it holds a secret that no sample redeals"
        for state, before in seen:
            for name, _ in _differences(before, self._values(state)):
                self.broken[name, "clone"] = "playing a clone changes it in the original"

    def _compare(self, duty, state, values, twin):
        """A value that a blank state lacks and a copy has was carried over or worked out again."""
        differences = _differences(values, self._values(twin))
        for name, _ in differences:
            self.broken[name, duty] = "it comes back with another value"
        for name, route in _differences(values, self._blank) - differences:
            if (name, route) in self._blank:
                self.met[name].add(duty)

    def _perturb(self, state, place):
        met, value = self.met[place.name], getattr(place.owner, place.route[-1])
        if place.route[0] == "pending":
            met |= {"audit", "key"} if place.route[-1] == "seat" else {"audit"}
        if _is_face_down(value):
            met.add("key")
        # An empty list says little, so it does not use up the field's tries.
        tally = place.name, value in ([], (), None), len(state.pending) > 1, state.turns > 1
        self._tries[tally] += 1
        if not self._owed(place.name) or self._tries[tally] > MOST_TRIES:
            return
        key = state.key()
        for other in self._others(value):
            for duty in self._owed(place.name):
                # A made-up value may be one that the rules cannot take, which proves nothing.
                with contextlib.suppress(Exception), place.holding(other):
                    if duty == "key":
                        noticed = state.key() != key
                    elif duty == "audit":
                        noticed = bool(state.faults())
                    else:
                        twin = _cloned(state) if duty == "clone" else _reloaded(state)
                        noticed = self._plain(place.value_in(twin)) == self._plain(other)
                    met |= {duty} if noticed else set()

    def _others(self, value):
        """Values of the same type that differ a little."""
        if isinstance(value, bool):
            yield not value
        elif isinstance(value, int | float):
            # No number is made negative: a loop over its bits would never end.
            yield from (value + 1, abs(value - 1), value + PAST_ANY_CAP)
        elif isinstance(value, str):
            yield value + "x"
        elif isinstance(value, Card):
            yield Card(abs(value.face - 1), value.known, value.pool)
        elif isinstance(value, Pile):
            yield (pile := value.clone(), pile.stack([0]))[0]
        elif isinstance(value, Enum) or id(value) in self._fixed:
            kin = type(value) if isinstance(value, Enum) else self._fixed.values()
            yield from [each for each in kin if type(each) is type(value) and each is not value][:2]
        elif isinstance(value, dict):
            for key, item in list(value.items())[:4]:
                yield from (value | {key: other} for other in self._others(item))
        elif isinstance(value, set | frozenset):
            yield value ^ {next(iter(value), 0)}
        elif isinstance(value, SEQUENCES):
            make = tuple if isinstance(value, tuple) else list
            yield make(value[:-1] if value else [0])
            for at in sorted({0, len(value) // 2, len(value) - 1}) if value else ():
                for other in self._others(value[at]):
                    yield make([*value[:at], other, *value[at + 1 :]])
        elif value is None:
            yield 0

    def _is_opened(self, value):
        """Whether an object's own attributes are fields. The engine answers for piles and cards."""
        is_whole = isinstance(value, Card | Pile) or id(value) in self._fixed
        return is_object(value) and not is_whole

    def _places(self, thing, name="", route=()):
        if not self._is_opened(thing):
            for key, item in ({} if is_object(thing) else members(thing)).items():
                if not isinstance(item, ATOMS):
                    yield from self._places(item, name, (*route, key))
            return
        prefix = f"{type(thing).__name__}." if name == "pending" else name and f"{name}."
        for key, value in members(thing).items():
            if not route and key in self._engine:
                continue
            inner = list(self._places(value, prefix + key, (*route, key)))
            yield from inner
            is_setting = id(value) in self._fixed and not any(self._others(value))
            if not (inner or is_setting or prefix + key == "pending"):
                yield Place(prefix + key, thing, (*route, key))

    def _values(self, state):
        return {
            (place.name, place.route): self._plain(getattr(place.owner, place.route[-1]))
            for place in self._places(state)
        }

    def _plain(self, value):
        if isinstance(value, (*ATOMS, Enum)):
            return value
        if isinstance(value, set | frozenset):
            return frozenset(value)
        if id(value) in self._fixed:
            return "fixed", id(value)
        if isinstance(value, SEQUENCES):
            return [self._plain(item) for item in value]
        return {key: self._plain(item) for key, item in members(value).items()}


def _is_face_down(value):
    """No seat sees into a pile, so a key need not."""
    parts = value if isinstance(value, SEQUENCES) and value else [value]
    return all(isinstance(part, Pile) for part in parts)


def _secret_lists(value):
    """The ids of the lists that hold a card which some seat has not seen."""
    for item in value if isinstance(value, SEQUENCES) else ():
        if isinstance(item, Card) and item.known != EVERYONE:
            yield id(value)
        yield from _secret_lists(item)


def _differences(first, second):
    return {key for key in first | second if first.get(key, ...) != second.get(key, ...)}


def _cloned(state):
    return state.clone()


def _reloaded(state):
    """As `state_from_dict` does, but without the audit, which a made-up value would fail."""
    parts = state.save(), state.save_turn(), [save_step(step) for step in state.pending]
    lasting, turn, pending = json.loads(json.dumps(parts))
    twin = state.game.blank_state()
    twin.turns, twin.ending, twin.is_over = state.turns, state.ending, state.is_over
    twin.restore(lasting)
    twin.restore_turn(turn)
    twin.pending.extend(map(restore_step, pending))
    return twin

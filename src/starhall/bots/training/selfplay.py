"""Games that a network plays against itself, kept as its inputs."""

import math
import random
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from starhall.bots.collector import collector_paused
from starhall.bots.search.beam import Beam
from starhall.bots.search.judge import Judge
from starhall.bots.search.network import final_worth, inputs_for, shares
from starhall.bots.search.race import DEEP_SAMPLES, ROOT_SAMPLES, Pilot
from starhall.engine.errors import Overrun
from starhall.engine.game import Game
from starhall.engine.inputs import Row, Terms
from starhall.engine.length import endless_playout
from starhall.engine.state import State

Floats = NDArray[np.float32]

KEPT_A_SEAT = 80
"""The positions that are kept of a game, for each seat and for two at least. Those where a line
ends come first, since searches compare them."""
WATCHED = 40
"""So many are kept of a game that is only watched."""
NEAR_BEST = 4
"""Most experiments take one of so many best steps. The rest take any."""
SEED_BITS = 60


@dataclass(frozen=True)
class Played:
    """One game. The first axis of an array is the position, and the next the seat."""

    cards: list[Terms]
    """The pack's table of cards, from number 1."""
    numbers: NDArray[np.float16]
    held: NDArray[np.int16]
    """A row for each card in sight: the position, the seat, the place and the card's number."""
    estimates: Floats
    faithful: NDArray[np.bool_]
    """Whether no experiment came between the position and the next."""
    worth: list[float]
    won: list[float]


@dataclass(frozen=True)
class _Moment:
    state: State
    experiments: int
    ends_line: bool


class Recorder:
    """Plays games of one setup and pack.

    If it only `watches`, the bots play as they do at one iteration, without haste.
    """

    def __init__(self, game: Game, most_work: float = math.inf, watches: bool = False) -> None:
        self._watches = watches
        self._most_work = most_work
        """Past so much `work`, a game raises `Overrun`."""
        self.work = 0
        """The positions that searches have looked at, in all games."""
        self.game, self.inputs = game, inputs_for(game)
        self.cards: list[Terms] = []
        starts: dict[int, int] = {}
        for family in self.inputs.places:
            if id(family) not in starts:
                starts[id(family)] = len(self.cards) + 1
                self.cards += family
        self._starts = [starts[id(family)] for family in self.inputs.places]

    def play(self, judges: list[Judge], seed: int, daring: float) -> Played:
        """A game with a judge for each seat. `daring` is the share of experiments among steps."""
        rng = random.Random(seed)
        with collector_paused():
            moments, end = self._moments(judges, rng, daring)
        ends = [at for at, moment in enumerate(moments) if moment.ends_line]
        within = [at for at, moment in enumerate(moments) if not moment.ends_line]
        most = WATCHED if self._watches else KEPT_A_SEAT * max(len(judges), 2)
        ends = rng.sample(ends, min(len(ends), most * 3 // 4))
        room = min(len(within), most - len(ends), 2 * len(ends) + 1)
        kept = [moments[at] for at in sorted(ends + rng.sample(within, room))]
        return Played(
            self.cards,
            *self.read([moment.state for moment in kept]),
            np.diff([moment.experiments for moment in (*kept, end)]) == 0,
            final_worth(end.state, self.inputs.softness),
            shares(end.state),
        )

    def read(self, states: list[State]) -> tuple[NDArray[np.float16], NDArray[np.int16], Floats]:
        """The numbers, the cards and the estimates, as `Played` holds them."""
        every = [[Row() for _ in range(self.game.num_seats)] for _ in states]
        for state, rows in zip(states, every, strict=True):
            self.inputs.read(state, rows, False)
        held = [
            (at, seat, place, self._starts[place] + card)
            for at, rows in enumerate(every)
            for seat, row in enumerate(rows)
            for place, cards in enumerate(row.places)
            for card in cards
            if card >= 0
        ]
        numbers = np.array([[row.numbers for row in rows] for rows in every], np.float32)
        return (
            numbers.clip(-1000, 1000).astype(np.float16),
            np.array(held, np.int16).reshape(-1, 4),
            np.array([[row.estimate for row in rows] for rows in every], np.float32),
        )

    def _moments(
        self, judges: list[Judge], rng: random.Random, daring: float
    ) -> tuple[list[_Moment], _Moment]:
        state = self.game.new_state(rng.getrandbits(SEED_BITS))
        state.pause_after = state.turns
        moments, made = [_Moment(state.clone(), 0, False)], 0
        plan: list[int] = []
        pilots = [Pilot(judge) for judge in judges]
        for _ in range(2 * self.game.setup.definition.most_decisions):
            before, decision = state, state.decision()
            state = state.clone()
            if decision is None:
                state.pause_after += 1
                state.run()
            else:
                is_free = len(state.legal) > 1 and not decision.is_partial()
                if is_free and rng.random() < daring:
                    plan, made = _experiment(_beam(state, judges, rng), rng), made + 1
                if not plan or plan[0] not in state.legal:  # It was made on a guess at the secrets.
                    plan = self._plan(state, pilots, rng)
                action, *plan = plan
                state.advance(action)
                if state.surprises() or state.current_seat != decision.seat or not state.legal:
                    plan = []
            if state.is_over:
                return moments, _Moment(state, made, True)
            asked = state.decision()
            if asked is not None and asked.is_partial():
                continue
            if decision and asked and state.surprises():
                blank = before.clone()
                blank.advance(action)
                if self.inputs.blank(before, action, blank):
                    moments.append(_Moment(blank, made, True))
            moments.append(_Moment(state, made, asked is None))
        raise endless_playout()

    def _plan(self, state: State, pilots: list[Pilot], rng: random.Random) -> list[int]:
        if len(state.legal) == 1:
            return state.legal_actions()
        seat, seed = state.current_seat, rng.getrandbits(SEED_BITS)
        pilot, world = pilots[seat], state.resampled(seat, seed)
        if self._watches:
            beam = Beam(world, pilot.judge, seed, ROOT_SAMPLES)
            actions = beam.lines(1, 1)[0].actions
            self.work += beam.stepper.positions
        else:
            pilot.positions = 0
            actions = pilot.choose(world, seed, hastily=True)
            self.work += pilot.positions
        if self.work > self._most_work:
            raise Overrun("Its cards offer too many choices to learn from.")
        return actions


def _beam(state: State, judges: list[Judge], rng: random.Random) -> Beam:
    seat, seed = state.current_seat, rng.getrandbits(SEED_BITS)
    return Beam(state.resampled(seat, seed), judges[seat], seed, DEEP_SAMPLES)


def _experiment(beam: Beam, rng: random.Random) -> list[int]:
    """Another step than the best, so that the network sees what it would not choose."""
    by_action: dict[int, list[list[int]]] = {}
    for step in beam.steps():
        by_action.setdefault(step.actions[0], []).append(step.actions)
    ranked = list(by_action.values())
    ways = rng.choice(ranked[:NEAR_BEST] if rng.random() < 0.7 else ranked)
    return ways[0] if ways is not ranked[0] and rng.random() < 0.7 else rng.choice(ways)

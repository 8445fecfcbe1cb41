"""A simulation, and how one of its games is played."""

import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from starhall.bots import bot
from starhall.bots.base import Bot
from starhall.bots.judging import missing_network
from starhall.bots.seats import rotated, whole_table
from starhall.engine.errors import SetupError
from starhall.engine.game import Game
from starhall.engine.listener import Listener
from starhall.engine.state import State
from starhall.lab.prospects import favourite
from starhall.lab.watching import Take, Watcher


@dataclass(frozen=True)
class SeatResult:
    """How one seat fared. `decisions` leaves out the forced ones."""

    bot: str
    won: bool
    score: int
    breakdown: dict[str, int]
    decisions: int
    cpu_seconds: float


@dataclass(frozen=True)
class GameResult:
    """One finished game of a simulation."""

    number: int
    ending: str
    turns: int
    seats: tuple[SeatResult, ...]
    turn_order: tuple[int, ...]
    lead_changes: int = 0
    leaders: tuple[int | None, ...] = ()
    """The one seat that was ahead, or None, after each tenth of the game but the last."""
    takes: tuple[Take, ...] = ()
    favourite: int | None = None
    """The one seat with the best chance at half time."""

    @property
    def margin(self) -> int:
        """The best score less the second best."""
        best = sorted((seat.score for seat in self.seats), reverse=True)[:2]
        return best[0] - best[-1]


@dataclass(frozen=True)
class Simulation:
    """Numbered games between bots. A game depends on its number and the seed alone, so it comes
    out the same in any process and in any order."""

    game: Game
    bots: tuple[str, ...]
    """One a seat, as they sit in game 0."""
    games: int
    seed: int

    @classmethod
    def checked(cls, game: Game, bots: Sequence[str], games: int, seed: int) -> Self:
        """A simulation in which the last bot named fills any seats that are left."""
        return cls(game, whole_table(game, bots), games, seed)

    def seating(self, number: int) -> tuple[str, ...]:
        """The bots by seat in one game."""
        return rotated(self.bots, number)

    def begin(
        self, number: int, seeds: random.Random, listener: Listener
    ) -> tuple[State, list[Bot]]:
        """A game at its first decision, and its bots by seat."""
        state = self.game.blank_state()
        state.listener = listener
        state.chance.seed(seeds.getrandbits(64))
        state.run()
        return state, [bot(name, seed=seeds.getrandbits(64)) for name in self.seating(number)]

    def deciders(self, state: State, title: str) -> Iterator[int]:
        """The seat to act, again and again until the game is over."""
        limit = self.game.setup.definition.most_decisions
        for _ in range(limit):
            if state.is_over:
                return
            yield state.current_seat
        if not state.is_over:
            raise SetupError(
                f"{title} of seed {self.seed} had not ended after {limit:,} decisions. "
                "Its pack may allow endless play."
            )

    def play(self, number: int) -> GameResult:
        """Play one game to its end."""
        watcher, names = Watcher(self.game), self.seating(number)
        state, bots = self.begin(number, random.Random(f"{self.seed}/{number}"), watcher)
        decisions, cpu = [0] * len(bots), [0.0] * len(bots)
        for seat in self.deciders(state, f"Game {number}"):
            legal = state.legal_actions()
            action = legal[0]
            if len(legal) > 1:
                began = time.process_time()
                action = bots[seat].choose(state.seen_by(seat))
                cpu[seat] += time.process_time() - began
                decisions[seat] += 1
            state.apply(action)
        winners, scores = state.winners(), state.scores()
        seats = tuple(
            SeatResult(name, at in winners, scores[at], state.breakdown(at), decisions[at], cpu[at])
            for at, name in enumerate(names)
        )
        return GameResult(
            number,
            state.ending,
            state.turns,
            seats,
            watcher.turn_order(),
            watcher.lead_changes(),
            watcher.leaders_by_tenth(),
            watcher.takes(),
            favourite(watcher.positions[len(watcher.positions) // 2]),
        )


def default_bots(games: Sequence[Game]) -> list[str]:
    """Greedy play by the network, where there is one. `easy` is twice as quick, but leaves much of
    a strong card's worth unused."""
    return ["easy" if any(map(missing_network, games)) else "hard:1"]


def pack_label(game: Game) -> str:
    """A pack's name and version, such as `house@1`."""
    pack = game.setup.components
    return f"{pack.name}@{pack.version}"

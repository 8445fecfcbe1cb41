"""Engine speed and size, beside Catanatron in the same run.

    python benchmarks/speed.py [GAME ...] [--rounds N] [--seconds S]

Every engine is driven by the same Python loop, with `random.choice` over its legal actions and
its own legality check, set-up included, at its largest player count. Rounds are interleaved and
timed on CPU time. A figure is the median of the rounds; a ratio is the median of the rounds' own
ratios. Clones are made of positions from a quarter, a half and three quarters through games.

Sizes are the bytes that `tracemalloc` sees stay allocated for each further state, at the largest
of those positions. A clone shares its source's unchanging parts. A loaded state, rebuilt with
`state_from_dict`, shares only the game.
"""

import argparse
import gc
import json
import platform
import random
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from operator import attrgetter
from statistics import median
from typing import Any, Protocol

import starhall
from starhall.cli.console import note, print_table, say
from starhall.engine.definition import definition

GAMES_SAMPLED = 4
CLONES_A_BATCH = 50
STATES_WEIGHED = 100
TARGETS = "Targets: 30x the decisions, a clone 10x faster, a state under 10,000 bytes."


class Engine(Protocol):
    """What is measured."""

    name: str

    def play(self, seed: int, decisions: int = sys.maxsize) -> tuple[Any, int]:
        """Play at random, to the end or this far. Gives the state and the decisions made."""

    def cloner(self, state: Any) -> Callable[[], Any]:
        """The engine's own way to copy the state."""


class Starhall:
    """One installed game, in its first mode."""

    def __init__(self, name: str) -> None:
        self.game = starhall.load(name, players=max(definition(name).modes[0].players))
        self.name = f"{self.game.name} ({self.game.num_seats})"

    def play(self, seed: int, decisions: int = sys.maxsize) -> tuple[Any, int]:
        choose, state, made = random.Random(seed).choice, self.game.new_state(seed), 0
        while made < decisions and not state.is_over:
            state.apply(choose(state.legal_actions()))
            made += 1
        return state, made

    def cloner(self, state: Any) -> Any:
        return state.clone

    def loader(self, state: Any) -> Callable[[], Any]:
        text = json.dumps(state.to_dict())
        return lambda: self.game.state_from_dict(json.loads(text))


class Catanatron:
    """The yardstick. A game also ends at its own limit of turns."""

    name = "Catanatron (4)"

    def play(self, seed: int, decisions: int = sys.maxsize) -> tuple[Any, int]:
        from catanatron import Color, Game, RandomPlayer
        from catanatron.game import TURNS_LIMIT

        # It takes a seed of 0 for none.
        game = Game([RandomPlayer(color) for color in Color], seed=seed + 1)
        choose, state, made = random.Random(seed).choice, game.state, 0
        while made < decisions and game.winning_color() is None and state.num_turns < TURNS_LIMIT:
            game.execute(choose(state.playable_actions))
            made += 1
        return game, made

    def cloner(self, state: Any) -> Any:
        return state.copy


@dataclass(frozen=True)
class Round:
    """One engine's rates in one round, each a second of CPU time."""

    decisions: float
    games: float
    clones: float


def positions(engine: Engine) -> Iterator[Any]:
    """States from early, in the middle of and late in a few games."""
    for seed in range(GAMES_SAMPLED):
        length = engine.play(seed)[1]
        for quarters in (1, 2, 3):
            yield engine.play(seed, length * quarters // 4)[0]


def time_round(engine: Engine, states: list[Any], number: int, seconds: float) -> Round:
    """Play whole games for about so long, and then clone for half as long."""
    games = decisions = 0
    began = time.process_time()
    while (playing := time.process_time() - began) < seconds:
        decisions += engine.play(number * 10**6 + games)[1]
        games += 1
    batch, clones = [engine.cloner(state) for state in states] * CLONES_A_BATCH, 0
    began = time.process_time()
    while (cloning := time.process_time() - began) < seconds / 2:
        for clone in batch:
            clone()
        clones += len(batch)
    return Round(decisions / playing, games / playing, clones / cloning)


def bytes_each(make: Callable[[], Any]) -> float:
    """What each further object that `make` returns keeps allocated."""
    kept = [make()] * STATES_WEIGHED
    tracemalloc.start()
    for at in range(STATES_WEIGHED):
        kept[at] = make()
    gc.collect()
    allocated = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return allocated / STATES_WEIGHED


def row(engine: Engine, states: list[Any], own: list[Round], yardstick: list[Round]) -> list[str]:
    """One engine's line of the table."""

    def ratio(rate: Callable[[Round], float]) -> str:
        ratios = [rate(ours) / rate(theirs) for ours, theirs in zip(own, yardstick, strict=False)]
        return f"{median(ratios):.1f}x" if ratios else "-"

    def largest(maker: Callable[[Any], Callable[[], Any]]) -> str:
        return f"{max(bytes_each(maker(state)) for state in states):,.0f}"

    return [
        engine.name,
        f"{median(each.decisions for each in own):,.0f}",
        ratio(attrgetter("decisions")),
        f"{median(each.games for each in own):,.0f}",
        f"{1e6 / median(each.clones for each in own):.2f}",
        ratio(attrgetter("clones")),
        largest(engine.cloner),
        largest(engine.loader) if isinstance(engine, Starhall) else "-",
    ]


def main() -> None:
    """Measure, and print one table."""
    parser = argparse.ArgumentParser(description="Engine speed and size, beside Catanatron.")
    parser.add_argument("games", nargs="*", metavar="GAME", help="all installed games by default")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.5, help="of play, an engine a round")
    given = parser.parse_args()
    if given.rounds < 1 or not given.seconds > 0:
        parser.error("--rounds and --seconds must be above 0.")
    try:
        engines: list[Engine] = [Starhall(name) for name in given.games or starhall.game_names()]
    except starhall.StarhallError as error:
        parser.error(str(error))
    if find_spec("catanatron"):
        engines.append(Catanatron())
    else:
        note("There are no ratios without Catanatron, which is in the extra `bench`.")
    states = {engine.name: list(positions(engine)) for engine in engines}
    rounds: dict[str, list[Round]] = {name: [] for name in states}
    for number in range(given.rounds):
        note(f"Round {number + 1} of {given.rounds}")
        for engine in engines:
            timed = time_round(engine, states[engine.name], number, given.seconds)
            rounds[engine.name].append(timed)
    kind = "compiled" if starhall.COMPILED else "UNCOMPILED"
    say(f"Python {platform.python_version()} on {platform.machine()}, {kind}. {TARGETS}")
    yardstick = rounds.get(Catanatron.name, [])
    headings = ["Engine (players)", "Decisions/s", "Ratio", "Games/s", "Clone us", "Faster"]
    print_table(
        [*headings, "Clone bytes", "Loaded bytes"],
        [row(engine, states[engine.name], rounds[engine.name], yardstick) for engine in engines],
    )


if __name__ == "__main__":
    main()

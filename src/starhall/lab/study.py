"""A run of the lab: one simulation, or two on the same seeds, and all that is known so far."""

from dataclasses import asdict, dataclass
from typing import Any

from starhall.lab.comparison import Change, Difference, Pairs, changes
from starhall.lab.findings import Finding, findings
from starhall.lab.simulation import GameResult, Simulation, pack_label
from starhall.lab.summary import Summary
from starhall.lab.tally import Tally


@dataclass(frozen=True)
class Lineup:
    """Simulations that differ only in their pack, as one job."""

    simulations: tuple[Simulation, ...]

    @property
    def games(self) -> int:
        """How many games each plays."""
        return self.simulations[0].games

    @property
    def labels(self) -> list[str]:
        """The packs' names, told apart by a letter if they are the same."""
        labels = [pack_label(simulation.game) for simulation in self.simulations]
        if len(set(labels)) == len(labels):
            return labels
        return [f"{label} ({letter})" for label, letter in zip(labels, "AB", strict=True)]

    def play(self, number: int) -> tuple[GameResult, ...]:
        """The game with this number under each pack."""
        return tuple(simulation.play(number) for simulation in self.simulations)


@dataclass(frozen=True)
class Side:
    """What one pack's games show."""

    label: str
    simulation: Simulation
    summary: Summary
    findings: list[Finding]


@dataclass(frozen=True)
class Outcome:
    """What a study shows. With one side, there are no changes and no differences."""

    sides: list[Side]
    changes: list[Change]
    differences: list[Difference]

    def to_dict(self) -> dict[str, Any]:
        """The output of `starhall simulate --json`."""
        first, *others = (
            {"pack": pack_label(side.simulation.game)}
            | asdict(side.summary)
            | {"findings": [asdict(finding) for finding in side.findings]}
            for side in self.sides
        )
        simulation = self.sides[0].simulation
        whole = {
            "game": simulation.game.name,
            "options": simulation.game.options,
            "seed": simulation.seed,
            "games_requested": simulation.games,
            **first,
        }
        for other in others:
            whole["compared"] = other
            whole["changes"] = [asdict(change) for change in self.changes]
            whole["differences"] = [asdict(difference) for difference in self.differences]
        return whole


class Study:
    """Takes a lineup's results as they finish, in constant memory."""

    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.tallies = [Tally(simulation) for simulation in lineup.simulations]
        self._pairs = Pairs(lineup.simulations[0].game)

    @property
    def games(self) -> int:
        """How many games have finished under every pack."""
        return self.tallies[0].games

    def add(self, results: tuple[GameResult, ...]) -> None:
        """Count one game of each simulation."""
        for tally, result in zip(self.tallies, results, strict=True):
            tally.add(result)
        if len(results) > 1:
            self._pairs.add(*results)

    def outcome(self) -> Outcome:
        """The figures so far. There must be one game at least."""
        games = [simulation.game for simulation in self.lineup.simulations]
        sides = []
        for label, tally in zip(self.lineup.labels, self.tallies, strict=True):
            summary = tally.summary()
            found = findings(tally.simulation.game, summary)
            sides.append(Side(label, tally.simulation, summary, found))
        changed = list(changes(games[0].setup.pack, games[-1].setup.pack))
        return Outcome(sides, changed, self._pairs.differences())

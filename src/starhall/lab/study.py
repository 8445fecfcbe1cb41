"""A run of the lab: one simulation, or two on the same seeds, and all that is known so far."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any

from starhall.lab.comparison import Change, Difference, Pairs, changes
from starhall.lab.experiment.design import Design, Experiment
from starhall.lab.experiment.offers import Key
from starhall.lab.experiment.tossing import Tossed
from starhall.lab.experiment.verdicts import effects_of
from starhall.lab.findings import Finding, findings
from starhall.lab.limits import limits
from starhall.lab.neglect import passed_over
from starhall.lab.plans import Plans
from starhall.lab.rates import EFFECTS_RISK, RISK
from starhall.lab.simulation import GameResult, Simulation, pack_label
from starhall.lab.stages import Stage
from starhall.lab.summary import Limit, Summary
from starhall.lab.tally import Tally
from starhall.lab.watching import tracked_in
from starhall.packs.versions import HOUSE

GAMES = 200
"""The plain games of a default run."""
NO_EXPERIMENT = Design(0)
COMPARED_SHARE = 1 / 3
"""Two packs and their comparison share the risk of a false finding."""


@dataclass(frozen=True)
class Lineup:
    """Simulations that differ only in their pack, as one job, and the experiment to follow."""

    simulations: tuple[Simulation, ...]
    design: Design = NO_EXPERIMENT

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

    @property
    def titles(self) -> list[str]:
        """The labels for a reader, who would take the 1 of `mine@1` for that of `house@1`."""
        names = [simulation.game.setup.components.name for simulation in self.simulations]
        if len(set(names)) < len(names):
            return self.labels
        return [
            label if name == HOUSE else name for name, label in zip(names, self.labels, strict=True)
        ]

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
    limits: list[Limit]


@dataclass(frozen=True)
class Outcome:
    """What a study shows. With one side, there are no changes and no differences."""

    sides: list[Side]
    changes: list[Change]
    differences: list[Difference]
    design: Design

    def to_dict(self) -> dict[str, Any]:
        """The output of `starhall simulate --json`."""
        first, *others = (
            {"pack": pack_label(side.simulation.game)}
            | asdict(side.summary)
            | {"findings": [asdict(finding) for finding in side.findings]}
            | {"limits": [asdict(limit) for limit in side.limits]}
            for side in self.sides
        )
        simulation = self.sides[0].simulation
        whole = {
            "game": simulation.game.name,
            "options": simulation.game.options,
            "seed": simulation.seed,
            "games_requested": simulation.games,
            "false_finding_risk": RISK,
            **first,
        }
        for other in others:
            whole["compared"] = other
            whole["changes"] = [asdict(change) for change in self.changes]
            whole["differences"] = [asdict(difference) for difference in self.differences]
        return whole


class Study:
    """Takes a lineup's results as they finish: the plain games, and then the experiment's."""

    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        simulations = lineup.simulations
        self._share = 1 if len(simulations) == 1 else COMPARED_SHARE
        self.tallies = [Tally(simulation) for simulation in simulations]
        self._plans = [Plans(simulation.game) for simulation in simulations]
        self._pairs = Pairs(simulations[0].game)
        risk = EFFECTS_RISK * self._share
        self.experiments = [Experiment(each, lineup.design, risk) for each in simulations]

    @property
    def games(self) -> int:
        """How many plain games have finished under every pack."""
        return self.tallies[0].games

    @property
    def done(self) -> int:
        """How many results have been added, in all stages."""
        return self.games + sum(experiment.games for experiment in self.experiments)

    @property
    def total(self) -> int:
        """How many there are to add."""
        return self.lineup.games + self.lineup.design.games * len(self.experiments)

    def stages(self) -> Iterator[Stage[Any]]:
        """Ask for the next only when all results of the last have been added."""
        yield Stage("plain", self.lineup, tuple[GameResult, ...], self.add)
        plans = [each.waves(self._passed_over(at)) for at, each in enumerate(self.experiments)]
        # Wave by wave, so that a run that is cut short has as much of one pack as of the other.
        for waves in zip(*plans, strict=True):
            for side, (wave, experiment) in enumerate(zip(waves, self.experiments, strict=True)):
                yield Stage(f"pack {side} from {wave.first}", wave, Tossed, experiment.add)

    def add(self, results: tuple[GameResult, ...]) -> None:
        """Count one plain game of each simulation."""
        for tally, plans, result in zip(self.tallies, self._plans, results, strict=True):
            tally.add(result)
            plans.add(result)
        if len(results) > 1:
            self._pairs.add(*results)

    def outcome(self) -> Outcome:
        """The figures so far. There must be one game at least."""
        games = [simulation.game for simulation in self.lineup.simulations]
        sides = [self._side(at) for at in range(len(games))]
        changed = list(changes(games[0].setup.pack, games[-1].setup.pack))
        return Outcome(sides, changed, self._pairs.differences(self._share), self.lineup.design)

    def summary(self, at: int = 0) -> Summary:
        """One pack's figures so far, without the plans."""
        experiment = self.experiments[at]
        effects = effects_of(experiment) if experiment.games else None
        return replace(self.tallies[at].summary(), effects=effects)

    def _passed_over(self, at: int) -> frozenset[Key]:
        sections = tracked_in(self.lineup.simulations[at].game)
        found = passed_over(sections, self.summary(at), self._share)
        return frozenset(Key(section, key) for section, keys in found.items() for key in keys)

    def _side(self, at: int) -> Side:
        simulation = self.lineup.simulations[at]
        summary = replace(self.summary(at), plans=self._plans[at].found())
        found = findings(simulation.game, summary, self._share)
        return Side(
            self.lineup.titles[at], simulation, summary, found, limits(summary, self._share)
        )

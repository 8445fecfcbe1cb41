"""Tries values that Optuna proposes, each on the same seeds."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from starhall.engine.errors import StarhallError
from starhall.lab.simulation import Simulation
from starhall.lab.summary import Summary
from starhall.lab.tuning.knobs import Knob, turned
from starhall.lab.tuning.targets import Target

PROPOSALS_A_TRIAL = 20
"""A proposal that repeats another, or is no valid pack, costs no trial, but these must end too."""

Measure = Callable[[Simulation], Summary]


@dataclass(frozen=True)
class Trial:
    """A value for each knob, and what the games with them showed."""

    values: tuple[Any, ...]
    changed: int
    simulation: Simulation
    summary: Summary
    loss: float

    @property
    def rank(self) -> tuple[float, int]:
        """The lowest is the best: the nearest to the targets, and then the least changed."""
        return self.loss, self.changed


class Search:
    """A search from one simulation's pack. `refusals` says why proposals could not be played."""

    def __init__(
        self, start: Simulation, knobs: Sequence[Knob], targets: Sequence[Target], measure: Measure
    ) -> None:
        self.start = start
        self.knobs = knobs
        self.targets = targets
        self.refusals: list[str] = []
        self._measure = measure

    def trials(self, most: int) -> Iterator[Trial]:
        """The pack as it is, and then up to so many others. It ends early when nothing is left
        to try or nothing is missed."""
        import optuna

        optuna.logging.set_verbosity(optuna.logging.ERROR)
        startup = min(max(most // 3, 3), 10)
        sampler = optuna.samplers.TPESampler(seed=self.start.seed % 2**32, n_startup_trials=startup)
        study = optuna.create_study(sampler=sampler)
        first = self._try(tuple(knob.now for knob in self.knobs))
        yield first
        losses: dict[tuple[int, ...], float | None] = {}
        if all(knob.now in knob.values for knob in self.knobs):
            now = {knob.key: knob.values.index(knob.now) for knob in self.knobs}
            study.enqueue_trial(now)
            losses[tuple(now.values())] = first.loss
        played, best, size = 0, first.loss, math.prod(len(knob.values) for knob in self.knobs)
        repeated = False
        for _ in range(most * PROPOSALS_A_TRIAL):
            if played == most or best == 0 or len(losses) == size:
                return
            # Left alone, the sampler would propose its favourite for ever.
            study.sampler = self._explorer(len(study.trials)) if repeated else sampler
            proposal = study.ask()
            picks = tuple(_pick(proposal, knob) for knob in self.knobs)
            repeated = picks in losses
            if not repeated and (trial := self._attempt(picks)):
                losses[picks], best, played = trial.loss, min(best, trial.loss), played + 1
                yield trial
            if (loss := losses.setdefault(picks, None)) is None:
                study.tell(proposal, state=optuna.trial.TrialState.PRUNED)
            else:
                study.tell(proposal, loss)

    def _explorer(self, step: int) -> Any:
        import optuna

        return optuna.samplers.RandomSampler(seed=(self.start.seed + step) % 2**32)

    def _attempt(self, picks: tuple[int, ...]) -> Trial | None:
        values = tuple(knob.values[at] for knob, at in zip(self.knobs, picks, strict=True))
        try:
            return self._try(values)
        except StarhallError as error:
            self.refusals.append(" ".join(str(error).split()))
            return None

    def _try(self, values: tuple[Any, ...]) -> Trial:
        setup = self.start.game.setup
        game = setup.definition.build(setup.options, turned(setup.pack, self.knobs, values))
        simulation = replace(self.start, game=game)
        summary = self._measure(simulation)
        changed = sum(value != knob.now for knob, value in zip(self.knobs, values, strict=True))
        loss = sum(target.loss(summary) for target in self.targets)
        return Trial(values, changed, simulation, summary, loss)


def _pick(proposal: Any, knob: Knob) -> int:
    if knob.ordered:
        return int(proposal.suggest_int(knob.key, 0, len(knob.values) - 1))
    return int(proposal.suggest_categorical(knob.key, list(range(len(knob.values)))))

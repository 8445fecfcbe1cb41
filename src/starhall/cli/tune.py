"""`starhall tune`: searches, writes the best pack, and checks it on fresh seeds."""

import json
from collections.abc import Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import typer

from starhall.cli.console import note, print_table, say
from starhall.cli.running import STOPS, Play, playing, status_after, uninterrupted
from starhall.engine.errors import SetupError
from starhall.lab.experiment.design import Design
from starhall.lab.files import Draft
from starhall.lab.simulation import Simulation
from starhall.lab.study import Lineup, Study
from starhall.lab.summary import Summary
from starhall.lab.tally import Tally
from starhall.lab.tuning.knobs import read_knobs
from starhall.lab.tuning.search import Search, Trial
from starhall.lab.tuning.targets import Reading, Target, asked_of_experiment, read_targets
from starhall.lab.workers import Pool
from starhall.locale import _, listed
from starhall.packs.formats.writing import extension_toml
from starhall.system.extras import require

CHECK_RUNS = 3
"""Beside its trials, a search plays the pack as it is, and both packs on fresh seeds."""


def run(
    start: Simulation,
    pool: AbstractContextManager[Pool],
    vary: Sequence[str],
    aims: Sequence[str],
    trials: int,
    out: Path,
    experiment: int | None,
) -> None:
    """Search and write the pack. A search that is cut short writes the best so far."""
    require("optuna", "tune", "starhall tune")
    knobs = read_knobs(start.game, vary)
    sample = Tally(start)
    sample.add(start.play(0))
    targets = read_targets(start.game, aims, sample.summary())
    asked = asked_of_experiment(start.game, targets)
    design = replace(Design.checked([start], experiment), only=asked) if asked else Design(0)
    if asked and not design.games:
        raise SetupError("A target among the effects needs an --experiment of some games.")
    done: list[Trial] = []
    fresh: list[Summary] = []
    status = 0
    with closing(Draft(out, "--out", (".toml",))) as draft:
        if out.exists():
            raise SetupError(
                f"{out} exists, and a pack is never overwritten. Choose another --out."
            )
        try:
            total = (start.games + design.games) * (trials + CHECK_RUNS)
            with playing(total, pool) as play:
                measure = partial(_measure, play, design)
                search = Search(start, knobs, targets, measure)
                for trial in search.trials(trials):
                    _note_trial(len(done), trial)
                    done.append(trial)
                best = min(done, key=lambda trial: trial.rank)
                for trial in (done[0], best) if best.changed else (best,):
                    fresh.append(measure(replace(trial.simulation, seed=start.seed + 1)))
        except STOPS as stop:
            status = status_after(stop)
        if not done:
            raise typer.Exit(status)
        _note_refusals(search, len(done) == 1 and not status)
        best = min(done, key=lambda trial: trial.rank)
        with uninterrupted():
            draft.write(_pack_text(search, best, out))
            wrote = draft.add("new")
    _print_result(search, done, best, [] if status else fresh)
    note(f"\n{wrote}")
    raise typer.Exit(status)


def _measure(play: Play, design: Design, simulation: Simulation) -> Summary:
    study = Study(Lineup((simulation,), design))
    play(study.stages())
    return study.summary()


def _note_trial(number: int, trial: Trial) -> None:
    values = ", ".join(map(_shown, trial.values))
    note(f"{f'Trial {number}' if number else 'As it is'}: {values}. Miss {trial.loss:.2f}.")


def _note_refusals(search: Search, is_fatal: bool) -> None:
    if search.refusals and is_fatal:
        raise SetupError(f"None of the values tried can be played. {search.refusals[0]}")
    if search.refusals:
        count = _("{n} {n:proposal|proposals}", n=len(search.refusals))
        note(f"{count} could not be played. The first: {search.refusals[0]}", "yellow")


def _pack_text(search: Search, best: Trial, out: Path) -> str:
    start, setup = search.start, best.simulation.game.setup
    name = "".join(letter for letter in out.stem if letter.isprintable())[:60].strip() or "tuned"
    aims = listed(target.text for target in search.targets)
    games = _("{n} simulated {n:game|games}", n=start.games)
    heading = (
        f"Tuned towards {aims}, on {games} a trial "
        f"with the bots {','.join(start.bots)} and seed {start.seed}."
    )
    return extension_toml(setup.definition, setup.pack | {"name": name}, [heading])


def _print_result(search: Search, done: list[Trial], best: Trial, fresh: list[Summary]) -> None:
    start = search.start
    say(f"Trials: {len(done) - 1}. Games a trial: {start.games:,}. Seed: {start.seed}.")
    values = zip(search.knobs, best.values, strict=True)
    print_table(["Value", "Was", "Tuned"], [[k.key, _shown(k.now), _shown(v)] for k, v in values])
    before, after = (fresh[0], fresh[-1]) if fresh else (done[0].summary, best.summary)
    heading = f"On fresh seed {start.seed + 1}" if fresh else "On the search's seed"
    rows = [row for target in search.targets for row in _rows(target, before, after)]
    print_table([heading, "Target", "Was", "Tuned", "95% interval", "Met"], rows)
    if not best.changed:
        say("\nNo values tried came nearer to the targets than the pack's own.")
    if not fresh:
        say("\nThe search was cut short. These are the games that it chose by, so they flatter it.")


def _rows(target: Target, before: Summary, after: Summary) -> list[list[str]]:
    was = {reading.figure: _number(reading, reading.value) for reading in target.readings(before)}
    rows = [
        [
            reading.figure,
            _span(reading, (reading.low, reading.high)),
            was.get(reading.figure, "none"),
            _number(reading, reading.value),
            _span(reading, reading.interval) if reading.interval else "",
            "yes" if reading.is_met else "no",
        ]
        for reading in target.readings(after)
    ]
    return rows or [[target.text, "", "", "none", "", "no"]]


def _span(reading: Reading, ends: tuple[float, float]) -> str:
    return " to ".join(dict.fromkeys(_number(reading, end) for end in ends))


def _number(reading: Reading, value: float) -> str:
    return f"{value:.1%}" if reading.is_share else f"{value:.2f}"


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)

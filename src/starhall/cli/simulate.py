"""`starhall simulate`: runs the games, and hands what they show to each output."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import typer

from starhall.cli.console import INTERRUPTED, MISTAKE, note
from starhall.cli.running import play_in_stages, uninterrupted
from starhall.cli.summaries import print_outcome
from starhall.engine.errors import StarhallError
from starhall.engine.state import COMPILED
from starhall.lab.files import Draft
from starhall.lab.journal import Journal, is_outdated, journal_path
from starhall.lab.report import holds_report, report_page
from starhall.lab.rows import SUFFIXES, Rows, holds_rows
from starhall.lab.simulation import GameResult
from starhall.lab.stages import Stage
from starhall.lab.study import Lineup, Study
from starhall.lab.workers import Pool

OUTDATED = (
    "This command was stopped before, but the rules, the bots or their networks have changed "
    "since. So it starts anew."
)


def run(
    lineup: Lineup,
    pool: AbstractContextManager[Pool],
    *,
    as_json: bool,
    out: Path | None,
    report: Path | None,
    fresh: bool,
) -> None:
    """Play the games and write every output, also of a run that was cut short."""
    study, began = Study(lineup), time.monotonic()
    with ExitStack() as stack:
        rows = page = None
        if out is not None:
            draft = stack.enter_context(closing(Draft(out, "--out", SUFFIXES)))
            rows = stack.enter_context(closing(Rows(draft, lineup)))
        if report is not None:
            page = stack.enter_context(closing(Draft(report, "--report", (".html", ".htm"))))
        journal = Journal(journal_path(lineup), partial(note, style="yellow"), fresh=fresh)
        stack.callback(journal.close)
        if journal.kept:
            seed = lineup.simulations[0].seed
            note(f"Resuming after {journal.kept:,} games of seed {seed}. --fresh starts anew.")
        elif not fresh and is_outdated(journal.path):
            note(OUTDATED, "yellow")
        stages = _stages(study, rows)
        status = play_in_stages(study.total, pool, stages, journal.results, journal.kept)
        stop = ""
        if status and (study.games or status == INTERRUPTED):
            command = "The same command without --fresh" if fresh else "The same command"
            again = f" {command} resumes it." if journal.kept else ""
            stop = f"Stopped after {study.done:,} of {study.total:,} games.{again}"
            note(stop, "yellow")
        if not study.games:
            raise typer.Exit(status)
        with uninterrupted():
            outcome = study.outcome()
            written = []
            if rows:
                written.append(_wrote(draft, rows.finish, holds_rows, is_whole=not status))
            if page:
                fill = partial(page.write, report_page(outcome))
                written.append(_wrote(page, fill, holds_report, is_whole=not status))
            status = status if all(written) else MISTAKE
            journal.close(is_done=not status)
    if as_json:
        print(json.dumps(outcome.to_dict(), indent=2))
    else:
        print_outcome(outcome)
    _note_timings(study, time.monotonic() - began)
    if stop and not as_json:
        # The tables have scrolled the first notice out of sight.
        note(f"{stop} The figures above are of those games alone.", "yellow")
    raise typer.Exit(status)


def _stages(study: Study, rows: Rows | None) -> Iterator[Stage[Any]]:
    for stage in study.stages():
        is_plain = stage.job is study.lineup
        yield replace(stage, add=partial(_add, study, rows)) if rows and is_plain else stage


def _add(study: Study, rows: Rows, results: tuple[GameResult, ...]) -> None:
    study.add(results)
    rows.add(results)


def _wrote(
    draft: Draft, fill: Callable[[], None], is_result: Callable[[Path], bool], *, is_whole: bool
) -> bool:
    """Only a whole run replaces a file. One output that fails must not cost the others."""
    try:
        fill()
        note(draft.replace(is_result) if is_whole else draft.add("partial"))
    except StarhallError as error:
        note(f"Error: {error}", "red")
        return False
    return True


def _note_timings(study: Study, seconds: float) -> None:
    engine = "compiled" if COMPILED else "uncompiled"
    times = study.tallies[0].milliseconds_a_decision()
    each = ", ".join(f"{name} {ms:.2f}" for name, ms in times.items())
    note(f"\nTook {seconds:.1f} s, {engine}. CPU milliseconds a decision: {each}.", "dim")

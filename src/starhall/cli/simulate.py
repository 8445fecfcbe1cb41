"""`starhall simulate`: runs the games and prints what they show."""

import json
import time
from collections.abc import Mapping
from contextlib import closing
from dataclasses import asdict

import typer
from rich import progress

from starhall.cli.console import INTERRUPTED, console, note, one_line, print_table, say
from starhall.cli.options import describe_game
from starhall.engine.state import COMPILED
from starhall.lab.rates import Rate
from starhall.lab.simulation import Simulation
from starhall.lab.summary import Standing, Summary
from starhall.lab.tally import Tally
from starhall.lab.workers import WorkerLost, results


def run(simulation: Simulation, jobs: int, *, as_json: bool) -> None:
    """Play the games and print the summary, also of a run that was cut short."""
    tally = Tally(simulation)
    began = time.monotonic()
    status = 0
    try:
        _play(tally, jobs)
    except KeyboardInterrupt:
        status = INTERRUPTED
    except WorkerLost as error:
        note(str(error), "red")
        status = 1
    if status:
        note(f"Stopped after {tally.games:,} of {simulation.games:,} games.", "yellow")
    if tally.games:
        (_print_json if as_json else _print_tables)(simulation, tally.summary())
        _note_timings(tally, time.monotonic() - began)
    raise typer.Exit(status)


def _play(tally: Tally, jobs: int) -> None:
    columns = (
        progress.TextColumn("Playing"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn("games, time left"),
        progress.TimeRemainingColumn(),
    )
    screen, total = console(stderr=True), tally.simulation.games
    bar = progress.Progress(
        *columns, console=screen, transient=True, disable=not screen.is_terminal
    )
    with bar, closing(results(tally.simulation, jobs)) as finished:
        task = bar.add_task("", total=total)
        for result in finished:
            tally.add(result)
            bar.advance(task)
            # A log file cannot show a bar, so it gets a line at each quarter.
            if bar.disable and tally.games * 4 % total < 4:
                note(f"Played {tally.games:,} of {total:,} games.")


def _print_json(simulation: Simulation, summary: Summary) -> None:
    game = simulation.game
    heading = {
        "game": game.name,
        "options": game.options,
        "pack": f"{game.setup.components.name}@{game.setup.components.version}",
        "seed": simulation.seed,
        "games_requested": simulation.games,
    }
    print(json.dumps(heading | asdict(summary), indent=2))


def _print_tables(simulation: Simulation, summary: Summary) -> None:
    say(one_line(describe_game(simulation.game)), "bold")
    say(f"Games: {summary.games:,}. Seed: {simulation.seed}. Mean turns: {summary.mean_turns:.1f}.")
    if summary.team_wins:
        rate, interval = _percentages(summary.team_wins)
        say(f"Won: {rate} (95% interval {interval}).")
    seats = {f"seat {at + 1}": seat for at, seat in enumerate(summary.seats)}
    _print_standings("Bot", summary.bots)
    if len(seats) > 1:
        _print_standings("Seat", seats)
    parts = summary.seats[0].breakdown
    rows = [
        [part, *(f"{bot.breakdown[part]:.1f}" for bot in summary.bots.values())] for part in parts
    ]
    print_table(["Mean points from", *summary.bots], rows)
    rows = [[name, *_percentages(seen)] for name, seen in summary.endings.items() if seen.rate]
    print_table(["Ending", "Games", "95% interval"], rows)


def _print_standings(kind: str, standings: Mapping[str, Standing]) -> None:
    rivals = any(standing.wins for standing in standings.values())
    rows = []
    for name, standing in standings.items():
        wins = [*_percentages(standing.wins), f"{standing.fair_share:.1%}"] if standing.wins else []
        rows.append([name, *wins, f"{standing.mean_score:.1f}"])
    headings = ["Wins", "95% interval", "Fair share"] if rivals else []
    print_table([kind, *headings, "Mean score"], rows)


def _percentages(rate: Rate) -> tuple[str, str]:
    return f"{rate.rate:.1%}", f"{rate.low:.1%} to {rate.high:.1%}"


def _note_timings(tally: Tally, seconds: float) -> None:
    engine = "compiled" if COMPILED else "uncompiled"
    each = ", ".join(f"{name} {ms:.2f}" for name, ms in tally.milliseconds_a_decision().items())
    note(f"\nTook {seconds:.1f} s, {engine}. CPU milliseconds a decision: {each}.", "dim")

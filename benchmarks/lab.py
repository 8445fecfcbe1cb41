"""The lab's speed-up on two cores, its memory at ten times the games, and a report's time.

    python benchmarks/lab.py [--bots LIST] [--seconds N] [--full]

Every run is the real command in a process of its own, timed from start to exit. It plays
no experiment, takes about two minutes, and needs two idle cores.
"""

import argparse
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

import starhall
from starhall.cli.console import note, print_table, say
from starhall.engine.definition import definition
from starhall.lab.simulation import Simulation

REPORT_GAMES = 1000
SAMPLE_SECONDS = 12
"""The CPU time of the games from which a report's time is estimated."""
MEMORY_GAMES = 150
POLL_SECONDS = 0.05


class Run(NamedTuple):
    """One finished command."""

    seconds: float
    megabytes: float
    rows: bytes


def players(name: str) -> int:
    """The largest count, at which a game takes longest."""
    return max(definition(name).modes[0].players)


def simulate(name: str, bots: str, games: int, jobs: int, *, weigh: bool = False) -> Run:
    """Write rows and a report. `weigh` follows the memory of the command and its workers."""
    note(f"{name}: {games:,} games of {bots}, --jobs {jobs}")
    with TemporaryDirectory() as folder:
        rows = Path(folder, "rows.csv")
        command = [sys.executable, "-m", "starhall", "simulate", name, "--seed", "1"]
        command += ["--players", str(players(name)), "--bots", bots, "--games", str(games)]
        command += ["--experiment", "0"]
        command += ["--jobs", str(jobs), "--out", str(rows), "--report", f"{folder}/report.html"]
        began, peak = time.perf_counter(), 0
        with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            while weigh and process.poll() is None:
                with suppress(psutil.Error):
                    family = [process, *process.children(recursive=True)]
                    peak = max(peak, sum(each.memory_info().rss for each in family))
                time.sleep(POLL_SECONDS)
            _, errors = process.communicate()
        if process.returncode:
            sys.exit(errors.decode())
        return Run(time.perf_counter() - began, peak / 2**20, rows.read_bytes())


def cpu_a_game(name: str, bots: str) -> float:
    """A rough figure from a second of play, to size the runs by."""
    game = starhall.load(name, players=players(name))
    simulation = Simulation.checked(game, bots.split(","), REPORT_GAMES, 0)
    Simulation.checked(game, ["random"], 1, 0).play(0)  # The first game pays for the imports.
    began, played = time.process_time(), 0
    while time.process_time() - began < 1:
        simulation.play(played)
        played += 1
    return (time.process_time() - began) / played


def report_row(name: str, bots: str, cost: float, full: bool) -> list[str]:
    """An estimate scales a sample's time, less that of a run with hardly any play in it."""
    games = REPORT_GAMES if full else max(round(SAMPLE_SECONDS / cost / 2), 1) * 2
    seconds = simulate(name, bots, games, 2).seconds
    fixed = 0.0 if full else simulate(name, "random", 2, 2).seconds
    minutes = (fixed + (seconds - fixed) * REPORT_GAMES / games) / 60
    return [name, str(players(name)), f"{games:,}", f"{seconds:.1f}", f"{minutes:.1f}"]


def main() -> None:
    """Measure, and print three tables."""
    parser = argparse.ArgumentParser(description="The lab's speed-up, memory and report time.")
    parser.add_argument("--bots", default="easy", metavar="LIST")
    parser.add_argument("--seconds", type=float, default=45, help="of the run on one core")
    parser.add_argument("--full", action="store_true", help="play each report's 1,000 games")
    given = parser.parse_args()
    try:
        costs = {name: cpu_a_game(name, given.bots) for name in starhall.game_names()}
    except starhall.StarhallError as error:
        parser.error(str(error))
    quickest = min(costs, key=costs.__getitem__)
    shortest = min(costs, key=lambda name: definition(name).most_decisions)

    games = max(round(given.seconds / costs[quickest]), 2)
    one, two = (simulate(quickest, given.bots, games, jobs) for jobs in (1, 2))
    if one.rows != two.rows:
        sys.exit("One job and two gave different rows.")
    sizes = (MEMORY_GAMES, MEMORY_GAMES * 10)
    few, many = (simulate(shortest, "random", size, 2, weigh=True).megabytes for size in sizes)
    reports = [report_row(name, given.bots, cost, given.full) for name, cost in costs.items()]

    say(f"Bots: {given.bots}, {'compiled' if starhall.COMPILED else 'UNCOMPILED'}.")
    figures = [f"{one.seconds:.1f}", f"{two.seconds:.1f}", f"{one.seconds / two.seconds:.2f}"]
    headings = ["Speed-up", "Games", "Seconds, one job", "Two jobs", "Ratio"]
    print_table(headings, [[quickest, f"{games:,}", *figures]])
    headings = ["Peak MB of all processes", *(f"{size:,} games" for size in sizes), "Ratio"]
    print_table(
        headings, [[f"{shortest}, random", f"{few:.0f}", f"{many:.0f}", f"{many / few:.2f}"]]
    )
    minutes = f"Minutes for {REPORT_GAMES:,}{'' if given.full else ', estimated'}"
    print_table(["Report on two cores", "Players", "Games", "Seconds", minutes], reports)


if __name__ == "__main__":
    main()

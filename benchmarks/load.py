"""Live two-player tables on one server process: the time from a move to both screens, and memory.

    python benchmarks/load.py [--tables 500] [--every 5] [--seconds 120] [--game NAME]

The tables are shared among the games, and start at all stages of play. A table whose game ends
is replaced at once. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import gc
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil
from stage import Page, Table, cpu_seconds, move, random_game, server, store

import starhall

TARGET_MS = 100
TARGET_MB = 1024
GAMES_SAMPLED = 8


async def play(
    address: str, pages: list[Page], spares: list[Table], every: float, until: float
) -> list[float]:
    """Move at one table on a fixed beat, which a slow answer does not put back."""
    chooser, delays = random.Random(), []
    due = time.monotonic() + chooser.uniform(0, every)
    while due < until:
        await asyncio.sleep(due - time.monotonic())
        mover = next(page for page in pages if page.status["owed"])
        delays.append(await move(pages, await mover.find_gesture(chooser)))
        due += every
        if mover.status["over"]:
            await asyncio.gather(*(page.socket.close() for page in pages))
            table, keys = spares.pop()
            pages = [await Page.open(address, table, key) for key in keys]
    return delays


async def measure(
    address: str, process: psutil.Process, tables: list[Table], wanted: argparse.Namespace
) -> bool:
    """Run the load, print the figures, and say whether they meet the targets."""
    live, spares = tables[: wanted.tables], tables[wanted.tables :]
    screens = [[await Page.open(address, table, key) for key in keys] for table, keys in live]
    print(f"{2 * len(screens)} pages are open. Playing ...", file=sys.stderr)
    gc.freeze()
    used, start = cpu_seconds(process), time.monotonic()
    until = start + wanted.seconds
    playing = asyncio.gather(*(play(address, p, spares, wanted.every, until) for p in screens))
    memory = 0.0
    while not playing.done():
        memory = max(memory, process.memory_info().rss / 2**20)
        await asyncio.wait([playing], timeout=1)
    delays = [1000 * delay for each in playing.result() for delay in each]
    used, elapsed = cpu_seconds(process) - used, time.monotonic() - start
    cuts = statistics.quantiles(delays, n=100, method="inclusive")
    print(f"{wanted.tables} tables, {len(delays)} moves, {len(delays) / elapsed:.0f} a second")
    print(f"Move to both screens: median {cuts[49]:.1f} ms, 95th percentile {cuts[94]:.1f} ms")
    print(f"Slowest: 99th percentile {cuts[98]:.1f} ms, worst {max(delays):.1f} ms")
    print(f"Server: {memory:.0f} MB at most, {1000 * used / len(delays):.2f} ms of CPU a move")
    return cuts[94] < TARGET_MS and memory < TARGET_MB


def main() -> None:
    """Fill a scratch database, and load a server on it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--every", type=float, default=5, help="seconds between a table's moves")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--game", action="append", choices=starhall.game_names())
    wanted = parser.parse_args()
    if sys.platform != "win32":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 8192), hard))
    names, chooser = wanted.game or starhall.game_names(), random.Random(1)
    print(f"{', '.join(names)}; {'compiled' if starhall.COMPILED else 'uncompiled'}")
    games = [random_game(name, seed) for seed in range(GAMES_SAMPLED) for name in names]
    matches = [chooser.choice(games[at % len(games)][:-1]) for at in range(wanted.tables)]
    spares = wanted.tables * (1 + int(wanted.seconds / wanted.every / 20))
    matches += [games[at % len(games)][0] for at in range(spares)]
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "tables.sqlite")
        tables = store(database, matches)
        del games, matches
        with server(database) as (address, process):
            met = asyncio.run(measure(address, process, tables, wanted))
    print(f"Targets of {TARGET_MS} ms and {TARGET_MB} MB: {'met' if met else 'MISSED'}")
    sys.exit(not met)


if __name__ == "__main__":
    main()

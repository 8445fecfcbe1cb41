"""Live two-player tables: the time from a move to both screens, memory, and where the CPU goes.

    python benchmarks/load.py [--tables 1000] [--every 5] [--seconds 120] [--sample 30]
                              [--processes 1] [--database URL] [--together] [--game NAME]

The tables are shared among the games, and start at all stages of play. A table whose game ends is
replaced at once, through the API. Several processes need `--database`, an empty PostgreSQL one.
Each page then picks a process at random, or with `--together` each table does.
Pages ping as a browser's do. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import contextlib
import gc
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import psutil
from stage import Page, Table, cpu_seconds, new_table, random_game, server, store

import starhall

TARGET_MS = 100
TARGET_MB = 1024
"""For a thousand tables, or fewer."""
GAMES_SAMPLED = 8
OPENING_AT_ONCE = 8
KEEPING_UP = 0.98
SATURATED = 0.9


class Crowd:
    """The players of all tables, and what they have seen."""

    def __init__(self, addresses: list[str], wanted: argparse.Namespace) -> None:
        self.addresses = addresses
        self.wanted = wanted
        self.delays: list[float] = []
        """Milliseconds from a move to the last of its screens."""
        self.finished = 0
        self.chooser = random.Random(1)
        self._opening = asyncio.Semaphore(OPENING_AT_ONCE)

    async def sit_down(self, table: Table) -> list[Page]:
        """Open a table's pages."""
        places = self.chooser.choices(self.addresses, k=2)
        if self.wanted.together:
            places[1] = places[0]
        async with self._opening:
            seats = zip(places, table[1], strict=True)
            pages = [await Page.open(address, table[0], key) for address, key in seats]
        for page in pages:
            page.keep_alive()
        return pages

    async def play(self, game: str, pages: list[Page], until: float) -> None:
        """Move at one table on a fixed beat, which a slow answer does not put back."""
        due = time.monotonic() + self.chooser.uniform(0, self.wanted.every)
        await asyncio.sleep(min(due, until) - time.monotonic())
        while max(due, time.monotonic()) < until:
            mover, other = pages if pages[0].status["owed"] else pages[::-1]
            gesture = await mover.find_gesture(self.chooser)
            other.expect_update()
            start = time.perf_counter()
            await mover.play(gesture)
            shown = mover.updated
            # An update may be about something else, such as who has come.
            while not (mover.status["owed"] or other.status["owed"] or other.status["over"]):
                other.expect_update()
                await other.first_update
            if mover.status["over"]:
                pages = await self._replace(game, pages)
            due += self.wanted.every
            await asyncio.sleep(min(due, until) - time.monotonic())
            # A secret move sends the other page nothing, which is known only by now.
            if other.first_update.done():
                shown = max(shown, other.first_update.result())
            self.delays.append(1000 * (shown - start))

    async def _replace(self, game: str, pages: list[Page]) -> list[Page]:
        self.finished += 1
        for page in pages:
            page.close()
        address = self.chooser.choice(self.addresses)
        return await self.sit_down(await asyncio.to_thread(new_table, address, game))


def cpu_by_part(servers: list[psutil.Process]) -> Counter[str]:
    """The CPU seconds that each part of the test has used so far."""
    used = {f"server {at}": cpu_seconds(each) for at, each in enumerate(servers, 1)}
    used["the pages"] = cpu_seconds(psutil.Process())
    # PostgreSQL is counted if it runs on this machine.
    for each in psutil.process_iter(["name", "cpu_times"]):
        if each.info["name"] == "postgres" and each.info["cpu_times"]:
            used["PostgreSQL"] = used.get("PostgreSQL", 0) + sum(each.info["cpu_times"][:4])
    used["idle"] = psutil.cpu_times().idle
    return Counter(used)


def percentiles(delays: list[float]) -> list[float]:
    """From the 0th to the 100th."""
    return [min(delays), *statistics.quantiles(delays, n=100, method="inclusive"), max(delays)]


async def watch(
    crowd: Crowd, servers: list[psutil.Process], playing: asyncio.Future[list[None]]
) -> list[float]:
    """Print samples until play ends. Returns the servers' megabytes at each."""
    start, counted, memory = time.monotonic(), 0, []
    print("Seconds   Moves   Median ms   95th ms   Games ended     MB")
    while not playing.done():
        await asyncio.wait([playing], timeout=crowd.wanted.sample)
        memory.append(sum(each.memory_info().rss for each in servers) / 2**20)
        if len(fresh := crowd.delays[counted:]) > 1:
            cuts, counted = percentiles(fresh), len(crowd.delays)
            print(
                f"{time.monotonic() - start:7.0f} {len(fresh):7} {cuts[50]:11.1f} {cuts[95]:9.1f} "
                f"{crowd.finished:13} {memory[-1]:6.0f}",
                flush=True,
            )
    playing.result()
    return memory


def limit(cores: dict[str, float], keeps_up: bool) -> str:
    """What stands in the way of more tables."""
    if cores["idle"] < (1 - SATURATED) * (psutil.cpu_count() or 1):
        return "the machine's cores are all in use"
    if any(part.startswith("server") and share > SATURATED for part, share in cores.items()):
        return "a server process uses the one core that it can"
    return "not reached" if keeps_up else "no processor is full, so look at the disk and the pauses"


async def measure(
    started: list[tuple[str, psutil.Popen]],
    tables: list[tuple[str, Table]],
    wanted: argparse.Namespace,
) -> bool:
    """Run the load, print the figures, and say whether they meet the targets."""
    crowd, servers = (
        Crowd([address for address, _ in started], wanted),
        [each for _, each in started],
    )
    screens = await asyncio.gather(*(crowd.sit_down(table) for _, table in tables))
    opening = sum(map(cpu_seconds, servers))
    print(f"{2 * len(screens)} pages are open, after {opening:.0f} CPU seconds of the servers.")
    gc.freeze()
    used, start = cpu_by_part(servers), time.monotonic()
    seated = zip(tables, screens, strict=True)
    plays = [crowd.play(game, pages, start + wanted.seconds) for (game, _), pages in seated]
    del screens, seated
    memory = await watch(crowd, servers, asyncio.gather(*plays))
    elapsed, moves, cuts = time.monotonic() - start, len(crowd.delays), percentiles(crowd.delays)
    cores = {part: (now - used[part]) / elapsed for part, now in cpu_by_part(servers).items()}
    serving = sum(share for part, share in cores.items() if part.startswith("server")) * elapsed
    rate = wanted.tables / wanted.every
    keeps_up = moves / wanted.seconds > KEEPING_UP * rate and cuts[95] < TARGET_MS
    print(
        f"{wanted.tables} tables, {moves} moves, {moves / elapsed:.0f} a second of {rate:.0f} due"
    )
    print(f"Move to both screens: median {cuts[50]:.1f} ms, 95th percentile {cuts[95]:.1f} ms")
    print(f"Slowest: 99th percentile {cuts[99]:.1f} ms, worst {cuts[100]:.1f} ms")
    print(f"Servers: {1000 * serving / moves:.2f} ms of CPU a move")
    halfway = memory[(len(memory) - 1) // 2]
    print(
        f"Memory: {halfway:.0f} MB halfway, {memory[-1]:.0f} at the end, {max(memory):.0f} at most"
    )
    print("Cores:", ", ".join(f"{part} {share:.2f}" for part, share in cores.items()))
    print(f"Limit: {limit(cores, keeps_up)}")
    return keeps_up and max(memory) < TARGET_MB * max(1, wanted.tables / 1000)


def main() -> None:
    """Fill a scratch database, and load the servers on it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--every", type=float, default=5, help="seconds between a table's moves")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--sample", type=float, default=30, help="seconds between samples")
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--database", help="the URL of an empty PostgreSQL database")
    parser.add_argument("--together", action="store_true", help="a table's pages share a process")
    parser.add_argument("--game", action="append", choices=starhall.game_names())
    wanted = parser.parse_args()
    if wanted.processes > 1 and not wanted.database:
        parser.error("several processes need --database")
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        files = max(soft, 2 * wanted.tables + 1000)
        resource.setrlimit(resource.RLIMIT_NOFILE, (files if hard < 0 else min(hard, files), hard))
    names, chooser = wanted.game or starhall.game_names(), random.Random(1)
    print(f"{', '.join(names)}; {'compiled' if starhall.COMPILED else 'uncompiled'}")
    games = [random_game(name, seed) for seed in range(GAMES_SAMPLED) for name in names]
    matches = [chooser.choice(games[at % len(games)][:-1]) for at in range(wanted.tables)]
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        database = wanted.database or Path(folder, "tables.sqlite")
        tables = list(zip([m.game.name for m in matches], store(database, matches), strict=True))
        del games, matches
        started = [stack.enter_context(server(database)) for _ in range(wanted.processes)]
        met = asyncio.run(measure(started, tables, wanted))
    print(f"Targets of {TARGET_MS} ms and {TARGET_MB} MB a thousand: {'met' if met else 'MISSED'}")
    sys.exit(not met)


if __name__ == "__main__":
    main()

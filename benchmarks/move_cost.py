"""What a move costs the server with 100 and 10,000 stored games, and early and late in a game.

    python benchmarks/move_cost.py [--stored 10000] [--games 10] [--game NAME]

Two servers take turns to play whole games, so that a change in the machine's speed hits both.
Early and late are compared twice: over the first and last fifth of those games, where the moves
themselves differ, and for one position with a short and a long history behind it.
"""

import argparse
import asyncio
import contextlib
import random
import sqlite3
import statistics
import tempfile
from pathlib import Path

import psutil
from stage import Page, Table, cpu_seconds, move, random_game, server, store

import starhall
from starhall.table.play.sync import fork

FEW = 100
LONG_HISTORY = 4_000
"""With a whole game after them, they must stay within the limit on moves."""


def fill(database: Path, finished: starhall.Match, count: int) -> None:
    """Store a finished game so many times, copying its moves within the database."""
    [(first, _)] = store(database, [finished])
    bare = fork(finished)
    bare.moves = finished.moves[-1:]
    others = store(database, [bare] * (count - 1))
    copy = (
        "INSERT OR REPLACE INTO moves (table_id, number, content, checksum) "
        "SELECT ?, number, content, checksum FROM moves WHERE table_id = ?"
    )
    with contextlib.closing(sqlite3.connect(database)) as db, db:
        db.executemany(copy, [(table, first) for table, _ in others])
        same = "SELECT length, base FROM tables WHERE id = ?"
        db.execute(f"UPDATE tables SET (length, base) = ({same})", [first])


async def play_out(address: str, table: Table, chooser: random.Random) -> list[float]:
    """The milliseconds from each move of a game to both screens."""
    pages = [await Page.open(address, table[0], key) for key in table[1]]
    delays = []
    while not pages[0].status["over"]:
        mover = next(page for page in pages if page.status["owed"])
        delays.append(1000 * await move(pages, await mover.find_gesture(chooser)))
        await asyncio.sleep(0.02)  # A page's messages have a rate.
    for page in pages:
        page.close()
    return delays


async def measure(servers: list[tuple[str, psutil.Process]], tables: list[list[Table]]) -> None:
    """Play each round on the small database, the large one, and the large one's long history."""
    chooser = random.Random(1)
    places = [servers[0], servers[1], servers[1]]
    games: list[list[list[float]]] = [[], [], []]
    used = [0.0, 0.0, 0.0]
    for number, round_ in enumerate(zip(*tables, strict=True)):
        for at, ((address, process), table) in enumerate(zip(places, round_, strict=True)):
            before = cpu_seconds(process)
            delays = await play_out(address, table, chooser)
            if number:  # The first round warms the servers up.
                games[at].append(delays)
                used[at] += cpu_seconds(process) - before
    few, many, long = (statistics.median(d for game in each for d in game) for each in games)
    cpu = [1000 * used[at] / sum(map(len, games[at])) for at in (0, 1)]
    whole = games[0] + games[1]
    early = statistics.median(delay for game in whole for delay in game[: len(game) // 5])
    late = statistics.median(delay for game in whole for delay in game[-(len(game) // 5) :])
    for what, first, second in [
        ("Median ms, few stored games and many", few, many),
        ("CPU ms, few stored games and many", *cpu),
        ("Median ms, first fifth of a game and last", early, late),
        (f"Median ms, no moves behind and {LONG_HISTORY:,}", many, long),
    ]:
        print(f"{what}: {first:.2f} and {second:.2f}, ratio {second / first:.2f}")


def main() -> None:
    """Fill two scratch databases, and compare their servers."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stored", type=int, default=10_000)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--game", choices=starhall.game_names(), default=starhall.game_names()[0])
    wanted = parser.parse_args()
    stages = random_game(wanted.game, 1)
    # The moves that are put before a snapshot are carried, and never replayed.
    fresh = next(each for each in stages if each.moves[-1].snapshot and each.moves[-1].final)
    burdened = fork(fresh)
    burdened.moves = (stages[-1].moves * LONG_HISTORY)[:LONG_HISTORY] + fresh.moves
    print(f"{wanted.game}; {'compiled' if starhall.COMPILED else 'uncompiled'}")
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.sqlite"), Path(folder, "large.sqlite")
        fill(small, stages[-1], FEW)
        fill(large, stages[-1], wanted.stored)
        print(f"{FEW} and {wanted.stored:,} stored games ({large.stat().st_size / 2**20:.0f} MB)")
        rounds = wanted.games + 1
        places = [(small, fresh), (large, fresh), (large, burdened)]
        tables = [store(database, [match] * rounds) for database, match in places]
        with server(small) as first, server(large) as second:
            asyncio.run(measure([first, second], tables))


if __name__ == "__main__":
    main()

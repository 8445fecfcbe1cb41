"""What a run of the editor's lab costs live tables: their delays with one, over those without.

    python benchmarks/beside_the_lab.py [--rounds 4] [--moves 40] [--decisions 5]

Each round plays the same moves twice, once beside a run, and rounds swap the order. A bot thinks
by the clock, so the processor time that it got is given too: with less, it would play worse.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import httpx
import psutil
from stage import Page, Table, cpu_seconds, move, random_game, server, store

import starhall
from starhall.table import limits
from starhall.table.storage.rows import Seat

GAME, CARD, CHANGE = "cosmic-run", "aliens.daha-1", {"cost": "1"}
BOT_SEATS = (Seat("Ada", "person"), Seat("Vega", "bot", "normal"))
PAUSE = 0.05
"""Between moves, in which the run has the processor."""
MOVE, BOT = "Move to both screens", "Move to the bot's answer"
THOUGHT = "Bots' CPU time for a table"


class Lab:
    """An owner with one changed card."""

    def __init__(self, client: httpx.AsyncClient) -> None:
        self.client, self.route = client, ""

    async def edit(self) -> None:
        """Make the pack."""
        made = (await self.client.post("/copies", json={"game": GAME, "pack": "house@1"})).json()
        self.client.headers["Authorization"] = f"Bearer {made['key']}"
        self.route, card = f"/packs/{made['id']}/lab", f"/packs/{made['id']}/components/{CARD}"
        stamp = (await self.client.get(card)).json()["stamp"]
        (await self.client.put(card, json={"values": CHANGE, "stamp": stamp})).raise_for_status()

    async def start(self) -> None:
        """Begin a run, and wait for its first game."""
        body = {"games": limits.LAB_MOST_GAMES}
        (await self.client.post(self.route, json=body)).raise_for_status()
        while not (run := (await self.client.get(self.route)).json())["done"]:
            assert run["status"] in ("waiting", "running"), run
            await asyncio.sleep(0.5)

    async def stop(self) -> None:
        """Cancel the run, which must have lasted."""
        assert (await self.client.get(self.route)).json()["status"] == "running"
        await self.client.delete(self.route)
        await asyncio.sleep(0.5)


async def moves(address: str, table: Table, actions: list[str], count: int) -> list[float]:
    """The delays of one move at a table of two people, which is undone each time."""
    pages, delays = [await Page.open(address, table[0], key) for key in table[1]], []
    for _ in range(count):
        delays.append(await move(pages, actions))
        await pages[0].ask({"type": "undo", "position": pages[0].status["position"]})
        await asyncio.sleep(PAUSE)
    for page in pages:
        page.close()
    return delays


async def answer(address: str, table: Table, actions: list[str], lab: Lab) -> float:
    """The time from a move that ends a turn until the bot's first move is on the screen."""
    page = await Page.open(address, table[0], table[1][0])
    start = time.perf_counter()
    await move([page], actions)
    own = page.updated
    while page.updated == own:
        await asyncio.sleep(0.01)
    page.close()
    (await lab.client.delete(f"/tables/{table[0]}")).raise_for_status()
    await asyncio.sleep(2 * limits.BOT_SECONDS)  # The decision that was under way runs on.
    return page.updated - start


def children(process: psutil.Process, *, idle: bool) -> float:
    """The processor time of the server's living children: the lab's, or else the others."""
    usual = process.nice()
    return sum(cpu_seconds(each) for each in process.children() if (each.nice() != usual) == idle)


async def measure(
    address: str,
    process: psutil.Process,
    tables: list[Table],
    scripts: list[list[str]],
    wanted: argparse.Namespace,
) -> None:
    """Play the rounds, and print the figures. The first table and script are the people's."""
    found: defaultdict[tuple[str, bool], list[float]] = defaultdict(list)
    async with httpx.AsyncClient(base_url=f"http://{address}/api", trust_env=False) as client:
        lab, shares = Lab(client), []
        await lab.edit()
        await answer(address, tables.pop(), scripts[1], lab)  # It starts the bot's process.
        await answer(address, tables.pop(), scripts[1], lab)
        for beside in ([False, True, True, False] * wanted.rounds)[: 2 * wanted.rounds]:
            if beside:
                await lab.start()
            used, start = children(process, idle=True), time.monotonic()
            found[MOVE, beside] += await moves(address, tables[0], scripts[0], wanted.moves)
            for _ in range(wanted.decisions):
                before = children(process, idle=False)
                found[BOT, beside].append(await answer(address, tables.pop(), scripts[1], lab))
                found[THOUGHT, beside].append(children(process, idle=False) - before)
            if beside:
                shares.append((children(process, idle=True) - used) / (time.monotonic() - start))
                await lab.stop()
    print(f"The run used {statistics.mean(shares):.0%} of a core meanwhile.")
    for figure in (MOVE, BOT, THOUGHT):
        for name, cut in (("median", 9), ("90th percentile", 17))[: 1 + (figure != THOUGHT)]:
            alone, busy = (statistics.quantiles(found[figure, b], n=20)[cut] for b in (False, True))
            both = f"{1000 * alone:.1f} ms alone, {1000 * busy:.1f} ms beside a run"
            print(f"{figure}, {name}: {both}, ratio {busy / alone:.2f}")


def main() -> None:
    """Fill a scratch database, and measure a server on it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4, choices=range(1, 11), metavar="N")
    parser.add_argument("--moves", type=int, default=40, help="in each half of a round")
    parser.add_argument("--decisions", type=int, default=5, help="the bot's, likewise")
    wanted = parser.parse_args()
    print(f"{GAME}; {'compiled' if starhall.COMPILED else 'uncompiled'}")
    steps = [pair for pair in pairwise(random_game(GAME, 1)) if pair[0].state.current_seat == 0]
    undoable = next(
        pair for pair in steps if pair[1].can_undo(0) and not pair[1].state.current_seat
    )
    last = next(pair for pair in steps if pair[1].state.current_seat == 1)
    scripts = [list(pair[1].moves[-1].actions) for pair in (undoable, last)]
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "tables.sqlite")
        tables = store(database, [undoable[0]])
        tables += store(database, [last[0]] * (2 * wanted.rounds * wanted.decisions + 2), BOT_SEATS)
        with server(database) as (address, process):
            asyncio.run(measure(address, process, tables, scripts, wanted))


if __name__ == "__main__":
    main()

"""The server's CPU time for a move, beside that of another install.

    python benchmarks/move_cpu.py OTHER_PYTHON [--games 3] [--warm-up 1] [--game NAME]
                                  [--language CODE]

Both servers play the same two-player games on house@1, with the same rolls and draws, and take
turns move by move. Each has two pages open and shows every frame. Before a move, its page clicks
through whatever selection its own prompt needs. Making a table and opening it are not counted.
Where the two installs' rules part, that game ends for both. With `--language`, the pages of this
install read in that one, and the other's in English.
"""

import argparse
import asyncio
import contextlib
import json
import os
import random
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from urllib.error import HTTPError

import psutil
from stage import MOST_CLICKS, SEATS, Page, Refused, cpu_seconds, move, new_table, server

import starhall
from starhall.draw.board import board_for
from starhall.records.moves import Move

PACK = "house@1"
SCRIPTED = str(Path(__file__).with_name("scripted_server.py"))
PAUSE_SECONDS = 0.025
"""A page's messages have a rate, and a server that is kept busy shows fewer frames."""


def clicked_game(name: str, seed: int) -> list[Move]:
    """A game of random clicks on the board's own controls."""
    match = starhall.Match(starhall.load(name, players=2, pack=PACK), seed)
    board, chooser, names = board_for(match.game), random.Random(seed), [s.name for s in SEATS]
    while not match.state.is_over:
        seen, selection = match.state.seen_by(match.state.current_seat), ()
        for _ in range(MOST_CLICKS):
            prompt = board.prompt(seen, names, selection)
            buttons = [each.control for each in [*prompt.buttons, *prompt.choices]]
            controls = [*prompt.spots.values(), *buttons]
            control = chooser.choice([each for each in controls if each.actions] or controls)
            if control.actions:
                break
            selection = control.select
        match.play(*control.actions)
    return match.moves


@dataclass
class Install:
    """One of the two servers."""

    address: str
    process: psutil.Popen
    language: str

    def foretell(self, coming: Move) -> None:
        """Give it the next move's chance."""
        line = json.dumps([coming.actions, [outcome.name for outcome in coming.outcomes]])
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()

    async def sit_down(self, game: str, set_up: Move) -> list[Page]:
        """Make a table, and open both its pages."""
        self.foretell(set_up)
        try:
            table, keys = new_table(self.address, game, pack=PACK)
        except HTTPError:  # The first release has no other pack, and does not know that name.
            table, keys = new_table(self.address, game)
        return [await Page.open(self.address, table, key, self.language) for key in keys]


async def play(installs: list[Install], game: str, moves: list[Move]) -> tuple[int, list[float]]:
    """The moves that both played, and the CPU seconds that each took."""
    tables = [await each.sit_down(game, moves[0]) for each in installs]
    chooser, count = random.Random(1), 0
    before = [cpu_seconds(each.process) for each in installs]
    with contextlib.suppress(Refused):
        for coming in moves[1:]:
            for install, pages in list(zip(installs, tables, strict=True))[
                :: -1 if count % 2 else 1
            ]:
                await next(page for page in pages if page.status["owed"]).find_gesture(chooser)
                install.foretell(coming)
                await move(pages, coming.actions)
                await asyncio.sleep(PAUSE_SECONDS / 2)
            count += 1
    used = [cpu_seconds(each.process) - was for each, was in zip(installs, before, strict=True)]
    for page in (page for pages in tables for page in pages):
        page.close()
    return count, used


async def measure(installs: list[Install], wanted: argparse.Namespace) -> None:
    """Print a line for each game, and one for all."""
    costs = []
    for game in wanted.game or starhall.game_names():
        scripts = [clicked_game(game, seed) for seed in range(wanted.warm_up + wanted.games)]
        played = [await play(installs, game, moves) for moves in scripts][wanted.warm_up :]
        count = sum(count for count, _ in played)
        whole = sum(len(moves) - 1 for moves in scripts[wanted.warm_up :])
        costs.append([1000 * sum(used[at] for _, used in played) / count for at in (0, 1)])
        report(f"{game}, {count} of {whole} moves", *costs[-1])
    report("Mean of the games", *(sum(each) / len(costs) for each in zip(*costs, strict=True)))


def report(what: str, ours: float, theirs: float) -> None:
    """One line of the result."""
    print(
        f"{what}: {ours:.2f} ms here, {theirs:.2f} ms there, ratio {ours / theirs:.2f}", flush=True
    )


def main() -> None:
    """Start both servers on scratch databases."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the Python of the other install")
    parser.add_argument("--games", type=int, default=3, help="of each game")
    parser.add_argument("--warm-up", type=int, default=1, help="games before those that count")
    parser.add_argument("--game", action="append", choices=starhall.game_names())
    parser.add_argument("--language", default="en", help="such as de or pt-BR")
    wanted = parser.parse_args()
    apart = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        installs = []
        for at, (python, env) in enumerate([(sys.executable, None), (wanted.python, apart)]):
            database, program = Path(folder, f"{at}.sqlite"), (python, SCRIPTED)
            started = server(database, program, env=env, stdin=subprocess.PIPE)
            installs.append(Install(*stack.enter_context(started), "en" if at else wanted.language))
        asyncio.run(measure(installs, wanted))


if __name__ == "__main__":
    main()

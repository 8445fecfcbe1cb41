"""What `draw/quick.py` gains: the CPU time to draw a game's regions with plain Jinja, over ours.

    python benchmarks/drawing.py

As at the table, a region is drawn whenever its slice changes. The two take turns on each region.
"""

import time
from unittest import mock

from jinja2 import Environment
from stage import random_game

import starhall
from starhall.draw import templates
from starhall.draw.board import board_for

WARM_UP = 25


def measure(name: str) -> None:
    """Draw one random game both ways."""
    stages = random_game(name, 1)
    board = board_for(stages[0].game)
    folders = tuple(folder / "templates" for folder in board.folders())
    with mock.patch.object(templates, "QuickEnvironment", Environment):
        # Environments are cached by their folders, so the plain one names them twice.
        plain = templates.environment(folders * 2)
    seconds, shown, count = {templates.environment(folders): 0.0, plain: 0.0}, {}, -WARM_UP
    for match in stages:
        for region in board.regions(match.state.seen_by(0).view, ["Ada", "Ben"]):
            if shown.get(region.name) == region.slice:
                continue
            shown[region.name], count = region.slice, count + 1
            for environment in list(seconds)[:: 1 if count % 2 else -1]:
                template, start = environment.get_template(region.template), time.process_time()
                template.render(board=board, **region.slice)
                seconds[environment] += (time.process_time() - start) * (count > 0)
    ours, theirs = seconds.values()
    print(
        f"{name}: {1000 * ours / count:.2f} ms a region, plain Jinja {theirs / ours:.1f} times that"
    )


if __name__ == "__main__":
    for game in starhall.game_names():
        measure(game)

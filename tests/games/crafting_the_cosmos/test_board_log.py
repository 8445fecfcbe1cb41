import re

import pytest

from starhall.draw.board import board_for
from starhall.draw.log import extend_runs, summary, told
from starhall.draw.readers import for_reader
from tests.games.crafting_the_cosmos.clicking import RECORDS, recorded
from tests.games.crafting_the_cosmos.scene import Scene

NAMES = ["Ada", "Bo", "Cy", "Di"]


def lines(scene, reader=0):
    return told(board_for(scene.game), scene.journal.events, for_reader(NAMES[:2], reader))


def log(scene, reader=0):
    return [line.text for line in lines(scene, reader)]


def test_stars_placed_together_are_one_line_that_lights_them():
    scene = Scene(tray={"hydrogen": 3})
    for corner in (1, 2, 3):
        scene.play("place hydrogen", f"pick corner-{corner}")
    (line,) = lines(scene, reader=1)
    assert line.text == "Ada places 3 hydrogen stars."
    assert line.places == ("seat-0-corner-1", "seat-0-corner-2", "seat-0-corner-3")
    assert log(scene) == ["You place 3 hydrogen stars."]


def test_a_power_is_one_line_with_its_cost_and_all_that_it_gave():
    scene = Scene(powers=["molecular-cloud", "relativity-delta"], hand={"time": 3}, oxygen=[1])
    scene.play("use molecular-cloud", "pay time", "pay time")
    scene.play("draw level-1", chance=["level-1 wisp"])
    scene.play("use relativity-delta", "pick carbon")
    assert log(scene) == [
        "You use Molecular Cloud, paying 2 Time cards for the nebula Wisp and 1 carbon.",
        "You use Relativity Δ, paying a Time card for a carbon star in place of an oxygen star "
        "and 2 points.",
    ]


@pytest.mark.parametrize("name", RECORDS)
def test_the_log_explains_every_point_and_sums_up_every_turn(name):
    match = recorded(name)
    board, names, runs = board_for(match.game), NAMES[: match.game.num_seats], []
    scores = [0] * len(names)
    for line in told(board, match.events(None), names):
        for points in re.findall(r"(?<!worth )\b(\d+) points?\b", line.text):
            scores[line.seat] += int(points)
    assert scores == match.state.scores()
    extend_runs(runs, match.events(None))
    for run in runs:
        if run[0].seat is not None:
            assert summary(board, run, names).startswith(names[run[0].seat])

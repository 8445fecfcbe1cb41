import math
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.games.cosmic_run.board import earnings, geometry, regions
from tests.conformance.players import positions
from tests.games.cosmic_run.scene import Scene

NAMES = ["Ada", "Bo", "Cy", "Di"]


@pytest.mark.parametrize("distinct", [True, False])
def test_the_boards_arithmetic_agrees_with_the_rules(distinct):
    game = starhall.load("cosmic-run", distinct_whites=distinct)
    labels, moving = board_for(game).labels, 0
    for state in positions(game, 1, 200):
        view = state.seen_by(None).view
        for planet in view["planets"] if view["asking"]["step"] == "assign-dice" else []:
            dice = earnings.dice_at(view, f"planet-{planet['number']}")
            assert earnings.steps(labels, planet["number"], dice) == planet["steps"]
            moving += planet["steps"] > 0
    assert moving > 20


@pytest.mark.parametrize("steps", [5, 20, 30])
def test_spaces_of_a_winding_track_keep_apart(steps):
    points = [(x * geometry.LANE_ASPECT, y) for x, y in geometry.spaces(steps, True)]
    assert len(points) == steps
    assert min(math.dist(a, b) for a, b in combinations(points, 2)) > 6


def test_turns_left_count_the_one_in_progress():
    scene = Scene(mode="solo", players=1, meteors=["miss"] * 3)
    labels = board_for(scene.state.game).labels
    views = [scene.view(), scene.play("flip").view(), scene.finish().view()]
    assert [regions.meteors(labels, view, ["Ada"])["turns"] for view in views] == [3, 3, 2]


def test_only_a_rivals_own_tokens_are_a_secret():
    scene = Scene("111234").finish(*["assign 1 planet-1"] * 3, chance=["token 3"])
    board = board_for(scene.state.game)
    assert [board.has_secret(scene.view(seat)) for seat in (0, 1, None)] == [True, False, False]


def test_a_place_shows_the_dice_that_a_click_sends_and_only_to_the_seat_that_acts():
    scene = Scene("445512")
    board = board_for(scene.state.game)

    def offers(seat):
        lanes = [each.slice for each in board.regions(scene.view(seat), NAMES[:2])]
        return {f"planet-{lane['number']}": lane["offer"] for lane in lanes if "hits" in lane}

    spots = board.prompt(scene.state.seen_by(0), NAMES[:2], ()).spots
    for place, dice in offers(0).items():
        assert set(map(earnings.die_spot, dice)) == {m for m in spots[place].marks if "die" in m}
    assert not any([*offers(1).values(), *offers(None).values()])


def test_the_text_fits_a_terminal():
    game = starhall.load("cosmic-run", players=4, open_discards=True)
    for state in positions(game, 2, 10):
        text = board_for(game).text(state.seen_by(0).view, ["N" * 40] * 4)
        assert max(map(len, text.splitlines())) <= 100


def test_every_picture_that_a_page_uses_is_drawn():
    board = board_for(starhall.load("cosmic-run"))
    for template in ("rules.html", "cover.svg"):
        page = board.page(template)
        used = set(re.findall(r'#(cr-[\w-]+)[")]', page))
        assert used
        assert used <= set(re.findall(r'id="([\w-]+)"', page))
    assert ElementTree.fromstring(page.strip()).get("viewBox") == "0 0 640 360"

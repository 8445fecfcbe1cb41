import math
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.engine.events import events_seen_by
from starhall.games.cosmic_run.board import earnings, geometry, regions
from tests.conformance.players import finished_match, positions
from tests.games.cosmic_run.scene import Scene

NAMES = ["Ada", "Bo", "Cy", "Di"]


def log(scene, seat=0):
    board = board_for(scene.state.game)
    names = NAMES[: board.game.num_seats]
    return [board.tell(event, names) for event in events_seen_by(scene.journal.events, seat)]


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
    assert regions.turns_left(scene.view()) == 3
    assert regions.turns_left(scene.play("flip").view()) == 3
    assert regions.turns_left(scene.finish().view()) == 2


def test_the_log_tells_a_turn_and_keeps_a_token_secret():
    scene = Scene("111234").finish(*["assign 1 planet-1"] * 3, chance=["token 3"])
    assert "Ada's ship moves 3 spaces towards Planet 1." in log(scene)
    assert "Ada picks up an Infodere token worth 3 VP." in log(scene)
    assert "Ada picks up an Infodere token." in log(scene, 1)
    board = board_for(scene.state.game)
    assert [board.has_secret(scene.view(seat)) for seat in (0, 1, None)] == [True, False, False]


def test_the_log_names_a_meteor_card_only_if_spent_cards_are_open():
    assert "A meteor hits Planet 3." in log(Scene(meteors=["3-1-4"]))
    assert "A meteor (3-1-4) hits Planet 3." in log(Scene(meteors=["3-1-4"], open_discards=True))


@pytest.mark.parametrize("options", starhall.setups("cosmic-run"))
def test_every_event_has_a_sentence(options):
    game = starhall.load("cosmic-run", **options)
    events = finished_match(game, 5).events(None)
    told = {event.kind: board_for(game).tell(event, NAMES[: game.num_seats]) for event in events}
    assert [kind for kind, sentence in told.items() if not sentence] == []


def test_the_verdict_names_the_tie_break():
    scene = Scene(scored=[1, 2, 3, 4, 6], hits={5: 2}, ships={6: [3, 9]}, meteors=["5-2-6"])
    assert board_for(scene.state.game).verdict(scene.view(), NAMES[:2]) == (
        "The last planet has been destroyed. "
        "Bo wins with 9 VP, beating Ada by the better place on Planet 6."
    )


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

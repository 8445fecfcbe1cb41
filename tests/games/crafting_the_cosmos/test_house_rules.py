"""What Starhall adds to the rulebook is off unless chosen."""

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.draw.log import told
from starhall.games.crafting_the_cosmos.components import HEAD_STARTS
from tests.games.crafting_the_cosmos.scene import load


@pytest.mark.parametrize("players", [2, 3, 4])
def test_even_seats_gives_points_in_turn_order_and_changes_nothing_else(players):
    plain, even = (load(players=players, even_seats=on).new_state(5) for on in (False, True))
    in_order = [(even.current_seat + place) % players for place in range(players)]
    assert plain.scores() == [0] * players
    assert tuple(even.scores()[seat] for seat in in_order) == HEAD_STARTS[players]
    for key in ("controls", "display", "goal"):
        assert even.seen_by(0).view[key] == plain.seen_by(0).view[key]


def test_the_log_tells_of_a_head_start():
    match = starhall.Match(load(even_seats=True), seed=1)
    names = ["Ada", "Bo"]
    lines = [line.text for line in told(board_for(match.game), match.events(None), names)]
    first, points = names[match.state.current_seat], HEAD_STARTS[2][0]
    assert [line for line in lines if "house rule" in line] == [
        f"{first} starts with {points} points, by our house rule."
    ]

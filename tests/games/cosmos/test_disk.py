"""Moving, falling, Asteroids and the phases between rounds."""

import pytest

from tests.games.cosmos.positions import Position


def test_a_move_absorbs_along_its_whole_path():
    game = Position(hand="orbit", cells={"blue-2": "h", "blue-3": "c", "blue-4": "n"})
    game.play("play orbit")
    assert game.view()["asking"]["moves"][1]["tokens"] == ["h", "c"]
    assert game.play("move 2").matter() == "c h"


def test_distance_is_the_shortest_path_and_bodies_do_not_block_it():
    cells = {"blue-3": "h", "yellow-1": "c", "yellow-8": "n"}
    game = Position(hand="attract", gravity=2, cells=cells, rivals=[{"at": "blue-2"}])
    assert game.play("play attract").legal("cell") == ["cell blue-3", "cell yellow-1"]


def test_a_blocked_translation_stays_put_or_overtakes():
    game = Position(last=True, rivals=[{"at": "blue-2"}], cells={"green-4": "h"}).idle()
    assert game.legal() == ["move 0", "move 2"]
    assert game.play("move 2").matter() == "h"
    assert (game.state.current_seat, game.legal()) == (1, ["move 0", "move 2"])


def test_translation_follows_the_orbit_that_a_planet_is_in():
    assert Position(at="yellow-20", last=True).idle().me("cell") == "yellow-2"


def test_each_token_falls_once():
    game = Position(cells={"yellow-5": "h", "green-4": "c", "blue-3": "n"}, last=True).idle()
    assert game.after_translation() == {"green-4": "h", "blue-3": "c", "red-2": "n"}


def test_overflow_from_the_phases_lasts_through_the_next_action():
    game = Position(matter="h " * 7, cells={"green-1": "n"}, last=True).idle().idle()
    assert (game.state.current_seat, len(game.matter().split())) == (0, 8)
    assert game.idle().step() == "discard"


def test_an_absorbed_asteroid_must_shift_the_temperature():
    game = Position(hand="attract", cells={"blue-2": "asteroid"}).play(
        "play attract", "cell blue-2"
    )
    assert game.legal() == ["cool", "warm"]
    assert game.play("cool").me("temperature") == 4


@pytest.mark.parametrize(("start", "end"), [(0, 1), (10, 9)])
def test_at_the_end_of_the_track_an_asteroid_shifts_inward(start, end):
    game = Position(hand="attract", temperature=start, cells={"blue-2": "asteroid"})
    assert game.play("play attract", "cell blue-2").me("temperature") == end


def test_falling_asteroids_are_answered_clockwise_from_the_first_player():
    cells = {"green-1": "asteroid", "blue-7": "asteroid", "yellow-11": "asteroid"}
    game = Position(rivals=[{}, {}], cells=cells, last=True).idle().play("warm", "cool", "warm")
    assert [event.seat for event in game.events("tempered")] == [0, 1, 2]


def test_the_close_call_that_collisions_return_asteroids_to_space():
    cells = {"blue-2": "asteroid", "blue-4": "asteroid"}
    game = Position(hand="propel", cells=cells, options={"asteroid_collisions": False})
    game.play("play propel", "move 2")
    assert (game.matter(), game.view()["space"]["asteroid"]) == ("", 9)
    assert game.play("cell blue-4", "warm").matter() == "asteroid"


def test_three_tokens_or_an_asteroid_collide_into_one_asteroid():
    cells = {"red-3": "asteroid", "blue-5": "h", "blue-4": "c"}
    game = Position(hand="renew", cells=cells).play("play renew", "orbit blue")
    assert game.view()["cells"] == {"red-3": "asteroid"}
    assert (game.view()["supply"], game.view()["space"]["asteroid"]) == (8, 11)


@pytest.mark.parametrize(("bagged", "left"), [(1, {"red-3": "asteroid"}), (0, {})])
def test_without_a_supply_an_asteroid_comes_from_space_or_not_at_all(bagged, left):
    cells = {"blue-5": "h", "blue-4": "c"}
    game = Position(hand="renew", cells=cells, supply=0, space={"asteroid": bagged})
    assert game.play("play renew", "orbit blue").view()["cells"] == left


def test_an_event_cannot_push_the_temperature_off_the_track():
    assert Position(event="solar-flare", temperature=9, last=True).idle().me("temperature") == 10


def test_maintenance_refills_rotates_and_passes_but_returns_no_card():
    game = Position(
        hand="attract", at="blue-2", cells={"green-8": "fe"}, tops={"ring": "rings"}, last=True
    )
    view = game.play("play attract", "end").view()
    assert (view["round"], view["event"], view["supply"]) == (2, "gravity-lens", 9)
    assert (view["first"], view["active"], game.me("played")) == (1, 1, ["attract"])
    assert set(view["cells"]) == set(view["diamonds"]) - {"blue-3"}
    assert "blue-6" not in [event.target for event in game.events("filled")]
    assert view["market"][3]["buried"] == ["rings"]


def test_a_short_bag_fills_the_outermost_diamonds_first():
    space = {"h": 2, "c": 0, "o": 0, "n": 0, "fe": 0, "asteroid": 0}
    game = Position(space=space, supply=0, last=True).idle()
    assert game.view()["cells"] == {"yellow-2": "h", "yellow-6": "h"}


def test_the_phases_come_in_order_with_a_frame_for_each_orbit():
    game = Position(cells={"red-3": "h", "blue-5": "c", "yellow-5": "n"}, last=True).idle()
    phases = [event.facts["phase"] for event in game.events("turn") if event.seat is None]
    assert phases == ["stellar", "translation", "temperature", "maintenance", "player"]
    falls = [
        [(event.origin, event.target) for event in frame.events if event.kind in ("fell", "burned")]
        for frame in game.journal.frames
    ]
    expected = [[("red-3", "star")], [("blue-5", "red-3")], [("yellow-5", "green-4")]]
    assert [each for each in falls if each] == expected

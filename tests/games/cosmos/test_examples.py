"""The rulebook's worked examples."""

from tests.games.cosmos.positions import Position


def test_ricardo_assimilates_and_buys_greenhouse():
    game = Position(hand="assimilate", matter="h", tops={"ring": "greenhouse"})
    game.play("play assimilate", "element c")
    assert game.matter() == "c h"
    game.play("buy ring")
    assert game.matter() == ""
    assert "greenhouse" in game.me("hand")


def test_leandro_buys_instead_of_discarding():
    game = Position(
        hand="attract", matter="h fe c c n n n", cells={"blue-2": "o"}, tops={"ring": "rings"}
    )
    game.play("play attract", "cell blue-2", "buy ring", "pay h", "pay fe", "end")
    assert game.matter() == "c c n n n o"
    assert (game.state.current_seat, game.events("discarded")) == (1, [])


def test_leandro_wastes_a_point_of_heat_on_the_filter():
    game = Position(hand="heat", score=14, layers=(0, 0, 3)).play("play heat")
    assert game.me("score") == 15
    assert game.events("scored")[0].facts == {"points": 1, "wasted": 1}


def test_leandro_orbits_round_ricardos_satellite():
    game = Position(hand="orbit", rivals=[{"at": "green-5", "satellite": "blue-4"}])
    assert game.play("play orbit").legal() == ["move 1", "move 2", "move 4"]


def test_leticia_attracts_from_three_spaces_with_the_extended_effect():
    cells = {"blue-2": "h", "blue-4": "o", "blue-6": "n"}
    game = Position(hand="attract", gravity=4, cells=cells).play("play attract")
    assert game.legal("cell") == ["cell blue-2", "cell blue-4"]
    game.play("cell blue-4")
    assert game.view()["asking"]["extended"]
    assert game.play("accept", "cell blue-2").matter() == "h o"


def test_only_leticia_has_a_fourth_action():
    game = Position(rivals=[{"rotation": 3}])
    for _ in range(7):
        game.idle()
    turns = [(e.seat, e.facts["action"]) for e in game.events("turn") if e.seat is not None]
    assert turns[4:] == [(0, 3), (1, 3), (1, 4), (1, 1)]


def test_elements_fall_into_the_star_onto_a_planet_and_onto_each_other():
    cells = {"red-3": "h", "green-1": "c", "blue-5": "n", "blue-4": "o"}
    game = Position(cells=cells, last=True).idle()
    assert [event.facts["token"] for event in game.events("burned")] == ["h"]
    assert game.matter() == "c"
    assert game.after_translation() == {"red-3": "asteroid"}


def test_red_and_green_run_into_an_element_in_translation():
    game = Position(rivals=[{}, {}, {}], cells={"blue-9": "h", "yellow-13": "n"}, last=True).idle()
    cells = [game.me("cell", seat) for seat in range(4)]
    assert cells == ["blue-2", "green-11", "red-6", "yellow-18"]
    assert [game.matter(seat) for seat in range(4)] == ["", "n", "h", ""]


def test_a_cold_event_moves_ricardos_marker_left():
    game = Position(event="dust-veil", last=True).idle()
    assert [game.me("temperature", seat) for seat in (0, 1)] == [4, 4]


def test_leticia_fuses_a_pair_to_play_satellite():
    assert Position(hand="satellite", matter="n n").legal() == ["play new-cycle"]
    game = Position(hand="satellite", matter="n n", options={"fusion": True})
    game.play("play satellite")
    assert (game.matter(), game.step()) == ("", "place-satellite")

from collections import Counter

import pytest

from starhall.engine.chance import Tape, Then
from starhall.games.crafting_the_cosmos.rules.chart import count, names
from tests.games.crafting_the_cosmos.scene import SIDES_OF_5, load


def test_the_galaxy_is_three_hexagons_round_a_corner_and_a_ring_of_nine():
    game = load()
    chart = game.chart
    assert (len(chart.hexagons), len(chart.corners), len(chart.sides)) == (12, 37, 48)
    assert {(count(each.corners), count(each.sides)) for each in chart.hexagons} == {(6, 6)}
    assert [h.index for h in chart.hexagons if h.corners & game.start_corner.bit] == [4, 5, 8]
    assert [h.index for h in chart.hexagons if h.sides & game.start_side.bit] == [4, 5]
    assert names(chart.sides, chart.hexagons[4].sides) == [f"side-{n}" for n in SIDES_OF_5]


def test_the_three_arms_are_alike():
    assert [count(corners) for corners in load().regions] == [13, 14, 14, 14]


@pytest.mark.parametrize(("players", "black", "crystals"), [(2, 5, 6), (3, 4, 9), (4, 3, 11)])
def test_set_up(players, black, crystals):
    game = load(players=players)
    view = game.new_state(3).seen_by(None).view
    assert sum(control["black"] for control in view["controls"]) == black
    assert [c["black"] + len(c["marbles"]) for c in view["controls"]] == [2, 2, 2, 1]
    assert (view["crystals"], view["round"], view["rounds"]) == (crystals, 1, 6)
    assert None not in [*view["display"], view["goal"]]
    assert (len(view["display"]), view["deck"]) == (4, 80 - 4 - 4 * players)
    for player in view["players"]:
        galaxy = player["galaxy"]
        tiles = [game.setup.components.nebulae[each["id"]] for each in galaxy["nebulae"].values()]
        assert [tile.level for tile in tiles] == [1, 2, 3]
        assert (galaxy["stars"], galaxy["life"]) == ({"corner-19": "hydrogen"}, {"side-21": "life"})
        assert (player["hidden"], player["crystal"]) == (4, 0)
        assert set(player["sliders"].values()) == {0}


def test_the_first_player_is_random_and_then_fixed():
    state = load(players=3).blank_state()
    state.chance.tape = Tape(["first 2"], Then.SEEDED)
    state.run()
    order = []
    while state.round < 3:
        if "end" in map(state.action_name, state.legal_actions()):
            order.append(state.current_seat)
            state.apply(state.parse_action("end"))
        else:
            state.apply(state.legal_actions()[0])
    assert order == [2, 0, 1, 2, 0, 1]


def test_the_house_pack_has_enough_of_everything():
    pack = load().setup.components
    effects = {(power.deck, power.effect) for power in pack.powers.values()}
    assert set(Counter(deck for deck, _ in effects).values()) == {9}
    assert len({goal.most for goal in pack.goals.values()}) == 22
    assert Counter(tile.level for tile in pack.nebulae.values()) == {1: 12, 2: 12, 3: 12}


def test_a_nebula_with_more_symbols_pays_more():
    tiles = load().setup.components.nebulae.values()
    assert all(a.points > b.points for a in tiles for b in tiles if len(a.stars) > len(b.stars))

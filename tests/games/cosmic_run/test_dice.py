import pytest

from starhall.games.cosmic_run.ai.odds import set_odds
from tests.games.cosmic_run.scene import Scene, roll


def to(place, faces):
    return [f"assign {face} {place}" for face in faces]


def test_the_rulebooks_turn():
    scene = Scene("644312")
    scene.play("assign 1 planet-1", "assign 4 alien-1", "reroll", chance=roll("664", 2))
    scene.play(*to("planet-3", "66"), "reroll", chance=roll("1", 2))
    scene.play("assign 1 planet-1", "reroll", chance=roll(yellow=5))
    scene.play("assign yellow planet-6")
    assert scene.spaces(1) == [0, 0], "nothing moves before Step 3"
    scene.play("finish")
    assert [scene.spaces(planet)[0] for planet in (1, 3, 6)] == [2, 0, 1 + 5]
    assert scene.held() == {"chronix-1": True}


def test_a_die_must_be_assigned_before_each_reroll_and_all_before_finishing():
    scene = Scene("123456")
    assert scene.legal("reroll") == scene.legal("finish") == []
    assert scene.play("assign 2 tech").legal("reroll") == ["reroll"]
    assert scene.play("reroll", chance=roll("1111", 1)).legal("reroll") == []


@pytest.mark.parametrize(
    ("planet", "faces", "steps"),
    [
        (1, "111", 3),
        (2, "33", 1),
        (2, "33334", 2),
        (2, "2255", 2),
        (3, "44455", 1),
        (4, "6666", 1),
        (5, "222", 0),
        (5, "22222", 1),
        (6, "11234", 4),
    ],
)
def test_steps_for_white_dice(planet, faces, steps):
    scene = Scene(faces.ljust(6, "6"))
    start = scene.spaces(planet)[0]
    assert scene.finish(*to(f"planet-{planet}", faces)).spaces(planet)[0] == start + steps


def test_two_triples_move_two_and_the_yellow_is_ordinary_there():
    scene = Scene("444555").finish(*to("planet-3", "44455"), "assign yellow planet-3")
    assert scene.spaces(3) == [2, 0]


def test_a_set_may_be_built_over_several_rolls_but_not_turns():
    scene = Scene("312456").play("assign 3 planet-2", "reroll", chance=roll("3111", 1))
    scene.finish("assign 3 planet-2", "assign 1 planet-3")
    assert (scene.spaces(2), scene.spaces(3)) == ([1, 0], [0, 0])
    assert {die["place"] for die in scene.view()["dice"]} == {None}


@pytest.mark.parametrize(("distinct", "space"), [(True, 1 + 2 + 3), (False, 1 + 3 + 3)])
def test_the_yellow_adds_its_pips_to_the_whites_on_planet_6(distinct, space):
    scene = Scene("334553", distinct_whites=distinct)
    assert scene.finish(*to("planet-6", "334"), "assign yellow planet-6").spaces(6)[0] == space


def test_the_yellow_on_planet_6_strands_the_other_dice_and_all_powers():
    scene = Scene("111112", crystals={0: 5}, aliens={0: ["daha-1", "monashian-2"]})
    scene.play("assign yellow planet-6")
    assert scene.legal() == ["finish", "retire single"]
    assert scene.play("finish").crystals() == [5, 0]


def test_useless_places_take_no_dice_but_the_tech_card_always_does():
    scene = Scene("444441", scored=[2, 3, 4, 5, 6])
    assert scene.legal("assign 4") == ["assign 4 alien-1", "assign 4 tech"]
    assert scene.legal("assign yellow") == ["assign yellow planet-1", "assign yellow tech"]
    assert scene.play("assign 4 alien-1").legal("assign 4") == ["assign 4 tech"]


def test_a_token_is_earned_by_landing_and_not_by_passing():
    passed = Scene("111166").finish(*to("planet-1", "1111"))
    assert passed.view()["players"][0]["tokens"] == []
    landed = Scene("111666").finish(*to("planet-1", "111"), chance=["token 3"])
    assert landed.view()["planets"][0]["tokens"] == [5]
    assert [landed.view(seat)["players"][0]["tokens"] for seat in (0, 1, None)] == [
        [3],
        [None],
        [None],
    ]
    assert landed.scores() == [10, 10]
    assert "value" not in landed.events("token")[0].seen_by(1).facts


def test_a_team_scores_a_token_at_once():
    scene = Scene("111666", mode="solo").finish(*to("planet-1", "111"), chance=["token 3"])
    assert scene.scores() == [13]


def test_a_ship_that_overshoots_stops_on_the_planet():
    assert Scene("111666", ships={1: [6, 0]}).finish(*to("planet-1", "111")).spaces(1) == [7, 0]


def test_crystals_stop_at_five_and_at_the_supply():
    assert Scene("123456").finish().crystals() == [5, 0]
    tools = ["telescope", "storage", "warp-drive", "transporter"]
    scene = Scene("123456", mode="co-op", players=4, tools=tools, crystals={1: 10, 2: 5, 3: 3})
    assert scene.finish().crystals() == [2, 10, 5, 3]


def test_the_odds_of_finishing_a_set():
    assert set_odds(1, 1) == pytest.approx(1 / 6)
    assert set_odds(1, 2) == pytest.approx(1 - (5 / 6) ** 3)
    assert set_odds(2, 2) == pytest.approx(1 / 36 + 10 / 36 / 6)
    assert (set_odds(3, 2), set_odds(0, 0)) == (0, 1)

import pytest

from tests.games.cosmic_run.scene import Scene

FIVE = ["tolenite-1", "monashian-2", "chronix-2", "gronturn-1", "daha-1"]
DAHAS = ["daha-1", "daha-2", "daha-3"]


def retire(kind, aliens):
    return [f"retire {kind}", *(f"choose {alien}" for alien in aliens)]


def test_half_a_price_is_wasted():
    assert Scene("211111").finish("assign 2 alien-2").held() == {}


def test_three_aliens_can_join_in_a_turn_and_the_row_refills_after_all():
    dice = ["4 alien-1", "2 alien-2", "yellow alien-2", "3 alien-3", "3 alien-3"]
    scene = Scene("423315").finish(*(f"assign {die}" for die in dice))
    assert len(scene.held()) == 3
    kinds = [event.kind for event in scene.events("recruited", "alien-dealt")]
    assert kinds == ["recruited"] * 3 + ["alien-dealt"] * 3


def test_an_empty_deck_leaves_a_gap():
    scene = Scene("411111")
    scene.state.aliens.shuffle([])
    assert scene.finish("assign 4 alien-1").view()["row"] == [None, "monashian-1", "infodere-3"]


def test_at_five_aliens_inactive_ones_included_retire_first_or_go_without():
    def full():
        return Scene("411111", used={0: FIVE}).finish("assign 4 alien-1")

    assert full().play("decline").view()["row"][0] == "chronix-1"
    assert full().legal("retire two-same") == [], "the newcomer cannot join the set"
    assert "chronix-1" in full().play(*retire("single", ["daha-1"])).held()


def test_with_room_for_one_of_two_the_seat_chooses():
    scene = Scene("425111", used={0: FIVE[:4]})
    scene.finish("assign 4 alien-1", "assign 2 alien-2", "assign 5 alien-2")
    assert (scene.legal("recruit"), scene.legal("decline")) == (
        ["recruit alien-1", "recruit alien-2"],
        [],
    )
    assert "monashian-1" in scene.play("recruit alien-2", "decline").held()


@pytest.mark.parametrize(
    ("kind", "aliens", "rivals", "team"),
    [
        ("single", DAHAS[:1], 1, 1),
        ("two-same", DAHAS[:2], 5, 3),
        ("three-same", DAHAS, 9, 7),
        ("three-different", FIVE[:3], 7, 5),
        ("five-different", FIVE, 14, 10),
    ],
)
def test_rivals_take_the_highest_spot_and_a_team_the_lowest(kind, aliens, rivals, team):
    for mode, points in [("competitive", rivals), ("solo", team), ("co-op", team)]:
        scene = Scene("123456", mode=mode, aliens={0: aliens[:1]}, used={0: aliens[1:]})
        assert scene.play(*retire(kind, aliens)).scores()[0] == 10 + points
        assert scene.held() == {}


def test_the_second_set_of_three_different_scores_six():
    scene = Scene("123456", aliens={0: FIVE}, honor={"three-different": 1})
    assert scene.play(*retire("three-different", FIVE[:3])).scores()[0] == 16
    assert scene.view()["honor"]["three-different"]["used"] == 2


def test_a_full_row_is_closed_and_singles_remain():
    scene = Scene("123456", aliens={0: DAHAS[:2]}, honor={"two-same": 3})
    assert scene.legal("retire") == ["retire single"]


def test_only_aliens_that_complete_the_set_are_offered():
    def begun(*actions):
        return Scene("123456", aliens={0: [*DAHAS[:2], *FIVE[:2]]}).play(*actions).legal()

    assert begun("retire two-same") == ["choose daha-1", "choose daha-2"]
    assert begun(*retire("three-different", ["daha-1"])) == [f"choose {a}" for a in FIVE[:2]]

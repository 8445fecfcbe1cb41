import pytest

import starhall
from tests.games.cosmic_run.scene import Scene, roll

ALIENS = starhall.load("cosmic-run", pack="house@1").setup.components.aliens


def holding(dice, *aliens, **rest):
    return Scene(dice, aliens={0: aliens}, row=["chronix-1"] * 3, **rest)


def of_race(race):
    return [pytest.param(key, card, id=key) for key, card in ALIENS.items() if card.race == race]


@pytest.mark.parametrize(("key", "card"), of_race("tolenite"))
def test_a_tolenite_turns_its_face_to_any_other(key, card):
    assert holding("111111", key).legal("use") == []
    scene = holding(f"{card.face}11111", key).play(f"use {key}", f"pick {card.face}")
    assert scene.legal() == [f"face {face}" for face in range(1, 7) if face != card.face]
    assert (scene.play("face 1").loose(), scene.held()) == ("111111", {key: False})


@pytest.mark.parametrize(("key", "card"), of_race("monashian"))
def test_a_monashian_is_assigned_at_once_and_meets_the_duty(key, card):
    scene = holding("666666", key).play(f"use {key}")
    assert scene.legal() == scene.legal(f"assign {card.face}")
    scene.play(f"assign {card.face} planet-6")
    assert (scene.loose(), scene.legal("reroll")) == ("666666", ["reroll"])
    assert scene.finish().spaces(6)[0] == 2


@pytest.mark.parametrize(("key", "card"), of_race("chronix"))
def test_a_chronix_rerolls_up_to_its_count(key, card):
    scene = holding("666666", key)
    scene.play(f"use {key}", *["pick 6"] * card.count, chance=roll("1" * card.count))
    assert scene.loose() == ("1" * card.count).ljust(6, "6")
    fewer = holding("666666", key).play(f"use {key}", "pick yellow", "confirm", chance=roll("", 2))
    assert fewer.loose() == "666662"


@pytest.mark.parametrize(("key", "card"), of_race("gronturn"))
def test_a_gronturn_shifts_each_die_once_and_never_wraps(key, card):
    scene = holding("333333", key).play(f"use {key}", *["pick 3"] * card.count)
    assert scene.loose() == (str(3 + card.shift) * card.count).ljust(6, "3")
    assert holding(("6" if card.shift > 0 else "1") * 6, key).legal("use") == []


@pytest.mark.parametrize(("key", "card"), of_race("daha"))
def test_a_daha_rolls_the_red_die_which_counts_as_white(key, card):
    scene = holding("123456", key).play(f"use {key}", chance=["red 6"])
    assert scene.finish("assign 6 planet-6").spaces(6)[0] == 2


@pytest.mark.parametrize(("key", "card"), of_race("infodere"))
def test_an_infodere_draws_tokens_on_joining_and_keeps_its_place(key, card):
    scene = Scene("".join(map(str, card.cost)).ljust(6, "1"), row=[key, "daha-1", "daha-2"])
    scene.finish(*[f"assign {face} alien-1" for face in card.cost])
    assert len(scene.state.players[0].tokens) == card.count
    assert (scene.held(), scene.state.spare_tokens) == ({key: False}, 8 - card.count)


def test_an_infodere_takes_only_what_the_supply_has():
    scene = Scene("331111")
    scene.state.spare_tokens = 1
    assert len(scene.finish(*["assign 3 alien-3"] * 2).state.players[0].tokens) == 1


def test_the_rulebooks_five_aliens_are_in_the_pack():
    cards = {(card.race, card.face, card.count, card.shift) for card in ALIENS.values()}
    assert cards >= {
        ("tolenite", 2, None, None),
        ("monashian", 1, None, None),
        ("chronix", None, 3, None),
        ("gronturn", None, 1, -1),
        ("infodere", None, 2, None),
    }


@pytest.mark.parametrize(
    ("actions", "chance", "loose", "left"),
    [
        (["spend small-reroll", "pick 3", "pick 3"], roll("12"), "123336", 4),
        (["spend large-reroll", *["pick 3"] * 5], roll("11111"), "111116", 3),
        (["spend one-pip", "pick 3", "face 2"], [], "233336", 2),
        (["spend any-face", "pick yellow", "face 1"], [], "333331", 1),
        (["spend red-die"], ["red 4"], "3333364", 0),
    ],
)
def test_the_five_crystal_powers(actions, chance, loose, left):
    scene = Scene("333336", crystals={0: 5}).play(*actions, chance=chance)
    assert (scene.loose(), scene.crystals()[0]) == (loose, left)


def test_one_pip_does_not_wrap():
    scene = Scene("666666", crystals={0: 3}).play("spend one-pip", "pick 6")
    assert scene.legal() == ["face 5"]


def test_powers_leave_assigned_dice_alone():
    scene = Scene("123456", crystals={0: 1}).play("assign 1 planet-1", "spend small-reroll")
    assert "pick 1" not in scene.legal()


def test_a_paid_reroll_neither_meets_nor_renews_the_duty_to_assign():
    paid = ["spend small-reroll", "pick 2", "confirm"]
    assert Scene("123456", crystals={0: 1}).play(*paid).legal("reroll") == []
    assert Scene("123456", crystals={0: 1}).play("assign 1 tech", *paid).legal("reroll")


def test_there_is_one_red_die_a_turn():
    scene = holding("123456", "daha-1", "daha-2", crystals={0: 5}).play("use daha-1")
    assert scene.legal("use") == scene.legal("spend red-die") == []


def test_a_red_die_after_the_last_assignment_is_a_roll_of_its_own():
    scene = holding("111111", "daha-1").play(*["assign 1 tech"] * 5, "assign yellow tech")
    scene.play("use daha-1", chance=["red 2"])
    assert (scene.loose(), scene.legal("reroll"), scene.legal("finish")) == ("2", [], [])


@pytest.mark.parametrize(("free", "left"), [(True, ["use monashian-2", "use daha-1"]), (False, [])])
def test_monashians_and_the_seven_dice_limit(free, left):
    scene = holding("666666", "monashian-1", "monashian-2", "daha-1", free_monashians=free)
    assert scene.play("use monashian-1", "assign 1 tech").legal("use") == left


def test_new_crystals_and_aliens_wait_for_the_next_turn():
    assert Scene("412356").finish("assign 4 alien-1").legal() == ["retire single", "end-turn"]

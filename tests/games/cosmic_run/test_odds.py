from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

import pytest

from starhall.draw.board import board_for
from starhall.engine.chance import Tape, Then
from tests.games.cosmic_run.scene import Scene, roll


def odds(scene, action=""):
    found = board_for(scene.state.game).odds(scene.state.seen_by(0), action)
    return {each.what: each.chance for each in found}


def best_odds(state, size, face, known):
    """By trying every roll and every number of matches kept, under the real rules."""
    dice = state.seen_by(0).view["dice"]
    loose = sorted(die["face"] for die in dice if die["place"] is None)
    there = sum(die["place"] == f"planet-{size}" for die in dice)
    legal = {state.action_name(action) for action in state.legal}
    if there == size or not loose:
        return Fraction(there == size)
    key = (there, len(loose), loose.count(face), "reroll" in legal)
    if key not in known:
        ways = []
        for name in (f"assign {face} planet-{size}", *(f"assign {f} tech" for f in set(loose))):
            if name in legal:
                ways.append(best_odds(after(state, name), size, face, known))
        if "reroll" in legal:
            ways.append(after_reroll(state, len(loose), size, face, known))
        known[key] = max(ways)
    return known[key]


def after_reroll(state, dice, size, face, known):
    total = 0
    for faces in combinations_with_replacement("123456", dice):
        orders = factorial(dice) // prod(map(factorial, Counter(faces).values()))
        rolled = after(state, "reroll", roll(faces))
        total += Fraction(orders, 6**dice) * best_odds(rolled, size, face, known)
    return total


def after(state, name, chance=()):
    state = state.clone()
    state.chance.tape = Tape(list(chance), Then.STOP)
    state.apply(state.parse_action(name))
    return state


@pytest.mark.parametrize(("size", "words"), [(2, "two"), (3, "three"), (4, "four")])
def test_the_odds_of_a_set_are_those_of_the_best_play(size, words):
    scene = Scene("412356").play("assign yellow tech", "assign 5 tech", f"assign 4 planet-{size}")
    exact = after_reroll(scene.state, 3, size, 4, {})
    assert odds(scene, "reroll") == {f"Planet {size}: {words} 4s": pytest.approx(exact)}


def test_a_roll_without_a_match_costs_a_die_before_the_next():
    scene = Scene("412356").play("assign yellow tech", "assign 5 tech", "assign 4 planet-3")
    scene.play("reroll", chance=roll("126"))
    assert odds(scene)["Planet 3: three 4s"] == pytest.approx(best_odds(scene.state, 3, 4, {}))
    assert odds(scene)["Planet 3: three 4s"] == pytest.approx(2 / 27)


def test_each_open_planet_shows_its_likeliest_set():
    found = odds(Scene("333125", scored=[4]))
    assert list(found) == ["Planet 2: two 3s", "Planet 3: three 3s", "Planet 5: five 3s"]
    assert list(found.values())[:2] == [1, 1]
    assert odds(Scene("333125"), "finish") == {}


def test_the_outlook_says_what_the_dice_have_earned():
    scene = Scene("333125").play("assign 3 planet-2", "assign 3 planet-2", "assign 2 tech")
    assert board_for(scene.state.game).outlook(scene.state.seen_by(0)) == (
        "So far the dice earn 1 space towards Planet 2 and 1 crystal."
    )

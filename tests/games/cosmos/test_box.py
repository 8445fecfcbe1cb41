"""The cards of the example box that need more than the common words, played with their numbers."""

import tomllib
from pathlib import Path

import pytest

from starhall.engine.errors import PackError
from tests.conformance.events import check_events
from tests.conformance.test_pages import check_page
from tests.games.cosmos.positions import Position, game_with
from tests.games.cosmos.test_owners_cards import BLANK, enhanced, holding, next_round
from tests.games.cosmos.test_words import check

BOX = tomllib.loads((Path(__file__).parents[3] / "examples/boxes/cosmos.toml").read_text("utf-8"))
LINES = {
    entry["name"]: entry["effect"]
    for table in ("cards", "events", "microorganisms")
    for entry in BOX[table].values()
    if "effect" in entry
}
CELLS = {"cells": {"blue-2": "h", "blue-12": "h", "red-1": "o"}}
PAIR = {"cells": {"blue-2": "h", "blue-3": "o"}}
OUTER = {"rivals": [{"at": "green-1", "matter": "fe"}]}
INNER = {"rivals": [{"at": "red-1", "matter": "fe"}]}
RICHER = {"matter": "h", "rivals": [{"matter": "fe asteroid"}]}
UNLOCKED = {"gravity": 5, "cells": {"red-1": "o"}}
BOTH = ["improve gravity", "improve gravity"]

PLAYS = [
    ("absorb; absorb-other", CELLS, ["cell blue-2", "cell red-1"], {"matter": "h o"}),
    ("gain h; absorb-other", PAIR, [], {"matter": "h"}),
    (
        "improve gravity; improve-other",
        {"matter": "h fe"},
        [BOTH[0], "done", "improve rotation"],
        {"gravity": 1, "rotation": 1},
    ),
    ("Scorch", {"cells": {"red-5": "o"}}, ["cell red-5"], {"matter": "o", "temperature": 6}),
    ("Scorch", UNLOCKED, ["cell red-1", "option 2"], {"temperature": 4}),
    ("deposit n; per completed: score 2", {"layers": (4, 0, 0)}, [], {"score": 2}),
    ("deposit n; per completed: score 2", {"layers": (3, 0, 0)}, [], {"score": 0}),
    ("cover n", {}, [], {"deposits": 1}),
    ("Siphon", RICHER, [], {"matter": "fe h", "theirs": "asteroid", "their_score": 1}),
    ("Siphon", RICHER | {"matter": "h h"}, [], {"matter": "h h", "their_score": 0}),
    (
        "Erupt",
        {"matter": "h o"},
        ["element h", "cell blue-2", "done", "option 1"],
        {"matter": "c o", "cells": {"blue-2": "h"}, "temperature": 6},
    ),
    ("Compact", {"matter": "h", "gravity": 2}, [BOTH[0]], {"gravity": 3, "matter": ""}),
    ("Compact", {"matter": "h"}, BOTH, {"gravity": 2, "matter": ""}),
    ("Compact", {"matter": "h c", "gravity": 2}, [BOTH[0], "element h"], {"matter": "h"}),
    ("Compact", {}, [], {"gravity": 0, "rotation": 0}),
    ("Collide", PAIR, ["cell blue-3", "accept", "warm"], {"matter": "asteroid", "lying": 0}),
    ("Collide", PAIR, ["cell blue-2"], {"cells": {"blue-3": "asteroid"}}),
    ("Eclipse", OUTER, ["option 2"], {"matter": "fe", "theirs": ""}),
    ("Eclipse", INNER, ["accept"], {"theirs": "fe", "temperature": 4}),
    (
        "take-different 5",
        {},
        ["element h", "element c", "element o", "element n"],
        {"matter": "c fe h n o"},
    ),
    (
        "collect; collect; per collected: score 1",
        {"matter": "h h"},
        [],
        {"matter": "h", "score": 1},
    ),
]


def answer(at, answers):
    """Give the answers, after which only the end of the turn is left."""
    for each in answers:
        if at.step() not in ("absorb", "choose", "improve", "move", "offer"):  # Drawn elsewhere.
            check_page(at.state)
        at.play(each)
    assert at.step() == "finish"
    check_events(at.game, at.journal.events)
    return at


@pytest.mark.parametrize(("card", "position", "answers", "expected"), PLAYS)
def test_played_cards(card, position, answers, expected):
    check(answer(holding(LINES.get(card, card), **position).play("play heat"), answers), expected)


LASTING = [
    ("Ion Storm", "move 1", {}, ["move 2"], {"cell": "blue-3"}),
    ("Ion Storm", "move-back 1", {}, ["cell blue-11"], {"cell": "blue-11"}),
    ("Passing Giant", "if extended: score 1", {}, [], {"score": 1, "extended": True}),
    ("Saxicolis", "gain asteroid", {}, ["done"], {"temperature": 5}),
    ("Saxicolis", "improve gravity", {"matter": "asteroid fe"}, BOTH[:1] * 2, {"score": 1}),
    ("Dormiens", "score 20; deposit n", {"layers": (4, 0, 0)}, [], {"score": 14}),
    ("Dormiens", "score 10; deposit n", {"layers": (4, 0, 0)}, [], {"score": 10}),
    (
        "Tides",
        "repeat 2: each rival: move-exactly 1",
        {"rivals": [{"at": "blue-11"}]},
        ["move 0"],
        {"mass": 1},
    ),
    ("Tides", "each rival: move-exactly 1", {"rivals": [{"at": "blue-5"}]}, [], {"mass": 0}),
]


@pytest.mark.parametrize(("card", "line", "position", "answers", "expected"), LASTING)
def test_lasting_effects(card, line, position, answers, expected):
    changes = {
        "cards.rings": BLANK | {"effect": LINES[card]},
        "cards.heat": BLANK | {"effect": line},
    }
    at = Position(hand="heat", enhancements="rings", changes=changes, **position)
    check(answer(at.play("play heat"), answers), expected)


def test_all_the_drawn_elements_of_one_kind_are_kept():
    at = holding(LINES["Sift"]).play("play heat", chance=["space h", "space o", "space h"])
    check(answer(at, ["element h"]), {"matter": "h h"})


def test_no_two_players_take_the_same_kind():
    at = next_round(LINES["Stellar Nursery"]).play("element h")
    assert at.legal() == ["element c", "element fe", "element n", "element o"]


@pytest.mark.parametrize(("scores", "order"), [((0, 0, 0), [0, 1, 2]), ((2, 1, 1), [1, 2, 0])])
def test_the_player_with_the_fewest_points_begins(scores, order):
    rivals = [{"score": score} for score in scores[1:]]
    at, asked = next_round("if trailing: each player: take", score=scores[0], rivals=rivals), []
    while at.step() == "take":
        asked.append(at.view()["acting"])
        at.play("element h")
    assert asked == order


def test_turns_can_go_anticlockwise():
    at, asked = next_round(LINES["Passing Giant"], rivals=[{}, {}]), []
    for _ in range(4):
        asked.append(at.view()["acting"])
        at.play("play new-cycle", "end")
    assert asked == [1, 0, 2, 1]


def test_only_the_first_purchase_of_a_round_is_cheaper():
    at = enhanced(LINES["Age of Plenty"], tops={"gathering": "assimilate"}).play("play new-cycle")
    assert at.me("prices")["gathering"] == []
    assert at.play("buy gathering").me("prices")["gathering"] == ["any"]


def test_the_card_beneath_a_rivals_purchase_can_be_bought():
    changes = {
        "cards.rings": BLANK | {"effect": LINES["Mimula"]},
        "cards.heat": BLANK | {"effect": "each rival: gain-cheapest"},
    }
    at = Position(
        hand="heat", enhancements="rings", changes=changes, tops={"gathering": "assimilate"}
    )
    at.state.market[0].pile.shuffle([at.game.card_names.index("transmute")])
    assert "transmute" in answer(at.play("play heat"), ["accept"]).me("hand")


@pytest.mark.parametrize(("answers", "temperature"), [(["decline"], 3), (["accept"], 4)])
def test_a_snowflake_is_ignored_for_a_price(answers, temperature):
    changes = {"events.rich-nebula": {"effect": LINES["Long Winter"], "temperature": -2}}
    at = Position(last=True, changes=changes, matter="c").idle().play(*answers)
    assert at.me("temperature") == temperature
    check_events(at.game, at.journal.events)


@pytest.mark.parametrize(("kinds", "points"), list(enumerate([0, 1, 3, 5, 8, 12])))
def test_a_collection_scores_by_its_size(kinds, points):
    changes = {
        "cards.rings": BLANK | {"effect": LINES["Omnifaga"]},
        "cards.heat": BLANK | {"effect": "repeat 5: collect"},
    }
    held = ["h", "c", "o", "n", "fe"][:kinds]
    at = Position(hand="heat", enhancements="rings", changes=changes, matter=" ".join(held))
    check(at.play("play heat", *[f"element {each}" for each in held[:-1]]), {"end_cards": points})
    if kinds == 5:
        check_page(at.state)


@pytest.mark.parametrize(
    ("line", "message"),
    [("if extended: always unlocked", "cannot depend"), ("if rival-in: score 1", "names a rival")],
)
def test_a_condition_that_has_no_answer_is_refused(line, message):
    with pytest.raises(PackError, match=message):
        game_with({"cards.rings": {"effect": line}})


@pytest.mark.parametrize(("hand", "step"), [("", "offer"), ("heat", "finish")])
def test_a_cycle_knows_whether_the_hand_was_empty(hand, step):
    at = enhanced(LINES["Revolvia"], hand=hand, played="orbit attract", matter="h")
    assert (at.play("play new-cycle").step(), at.me("score")) == (step, 1)

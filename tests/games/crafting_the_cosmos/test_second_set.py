"""What must stay true of house@2, however it is tuned."""

import re
from collections import Counter

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.effects import tree
from starhall.effects.outline import has, nodes
from starhall.games.crafting_the_cosmos import GAME
from starhall.games.crafting_the_cosmos.board.labels import LONG
from starhall.games.crafting_the_cosmos.rules.checks import MOST_USES
from starhall.games.crafting_the_cosmos.rules.verbs import Score
from starhall.packs.versions import released
from tests.games.crafting_the_cosmos.scene import Scene

FIRST, SECOND = (released(GAME)[version] for version in (1, 2))
RULES = starhall.load("crafting-the-cosmos", pack="house@2")


def scene(**position):
    return Scene(pack={"powers": SECOND["powers"]}, **position)


def test_what_the_rulebook_and_the_publisher_say_is_as_in_the_first_set():
    for section in ("controls", "marbles", "galaxy", "cards", "rounds"):
        assert SECOND[section] == FIRST[section]
    assert SECOND["time_chamber"] | {"supply": 0} == FIRST["time_chamber"] | {"supply": 0}
    for section in ("powers", "goals"):
        sourced = {
            key: card for key, card in FIRST[section].items() if card["source"] != "stand-in"
        }
        for key, card in sourced.items():
            kept = SECOND[section][key]
            assert kept["source"] == card["source"]
            assert all(kept[field] == card[field] for field in card["source"] if field != "rest")


@pytest.mark.parametrize(
    ("section", "what"),
    [
        ("nebulae", lambda tile: tuple(sorted(tile["stars"]))),
        ("powers", lambda card: re.sub(r" \d+", "", card["effect"])),
        ("goals", lambda card: card["most"]),
    ],
)
def test_no_two_are_alike(section, what):
    cards = SECOND[section].values()
    assert (
        len({what(card) for card in cards}) == len({card["name"] for card in cards}) == len(cards)
    )


def test_the_decks_and_stacks_are_even_and_a_larger_nebula_pays_more():
    tiles = SECOND["nebulae"].values()
    assert set(Counter(card["deck"] for card in SECOND["powers"].values()).values()) == {9}
    assert Counter(tile["level"] for tile in tiles) == {1: 12, 2: 12, 3: 12}
    pairs = [(a, b) for a in tiles for b in tiles if len(a["stars"]) > len(b["stars"])]
    assert all(a["points"] > b["points"] for a, b in pairs)


def test_no_paid_power_has_a_limit_and_none_sells_points():
    for power in RULES.powers:
        line = power.effect.effect
        assert not (has(line, tree.PAY) and has(line, tree.LIMIT)), power.name
        paid = [part for pay in nodes(line) if pay.op == tree.PAY for part in nodes(pay)]
        assert not any(isinstance(part.word, Score) for part in paid), power.name


def test_slingshot_runs_out_of_gravitons_even_on_the_shortest_way_round():
    """With Chemistry and Light full, every second shift pays its graviton back."""
    table = scene(
        marbles=("light", "chemistry"),
        black={"light": 2, "chemistry": 2, "time": 1},
        powers=["slingshot"],
        sliders={"graviton": 6},
    )
    while table.legal("use slingshot"):
        table.play("use slingshot")
        table.play(*(table.legal("shift time") or table.legal("shift gravity")))
    assert "graviton" not in table.goods()
    assert 6 < len(table.events("power")) < MOST_USES


def test_recurrence_and_afterglow_score_a_nebula_only_once_in_a_turn():
    table = scene(
        nebulae={5: "wisp"},
        hydrogen=[9, 14, 19],
        powers=["recurrence", "afterglow"],
        hand={"time": 8},
    )
    table.play("complete hexagon-5", "pick corner-9", "use recurrence")
    assert (len(table.stars()), len(table.events("reopen"))) == (3, 1)
    assert table.legal("complete") == table.legal("use") == []


def test_every_power_has_a_short_text_and_a_picture_of_its_own():
    board = board_for(RULES)
    assert all(len(board.labels.text(f"power {key}")) <= LONG for key in SECOND["powers"])
    scenes = re.findall(r'(?s)<svg class="cc-scene".*?</svg>', board.page("rules.html"))
    assert len({each for each in scenes if each.count("<") > 3}) == len(SECOND["powers"])


def test_every_goal_has_a_picture_of_its_own():
    labels = board_for(RULES).labels
    assert len({labels.goal_picture(key) for key in SECOND["goals"]}) == len(SECOND["goals"])

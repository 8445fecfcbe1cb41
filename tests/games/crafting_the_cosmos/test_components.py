import json
import re

import pytest

import starhall
from starhall.effects.wording import describe, icons, phrase
from starhall.games.crafting_the_cosmos.rules.vocabulary import WORDS
from tests.games.crafting_the_cosmos.scene import load


def power(effect):
    return {"powers": {"echo": {"effect": effect}}}


@pytest.mark.parametrize(
    "effect",
    [
        "gain hydrogen",
        "pay slider dna: gain dna 2",
        "pay card: gain card",
        "pay card: score 1 or gain card 2",
        "(pay card: score 1) or gain life",
        "when complete: score 1; score 1",
        "if stars >= 3: pay card: score 1 else score 1",
    ],
)
def test_a_power_that_could_loop_is_refused(effect):
    with pytest.raises(starhall.PackError, match=r"powers\.echo\.effect: .*for ever"):
        load(power(effect))


@pytest.mark.parametrize(
    ("pack", "message"),
    [
        (power("pay card: gain hydrogne"), "Did you mean 'hydrogen'"),
        ({"powers": {"echo": {"deck": "tiem"}}}, "Did you mean 'time'"),
        ({"nebulae": {"wisp": {"stars": ["supernova"]}}}, "Unknown star 'supernova'"),
        ({"nebulae": {"wisp": {"stars": ["helium"] * 7}}}, "list of 1 to 6"),
        ({"marbles": {"black": [8, 4, 3]}}, "nowhere to go"),
        ({"marbles": {"ring": ["light", "time"]}}, "each of light"),
        ({"galaxy": {"start_side": 49}}, "no side 49"),
        ({"galaxy": {"start_hexagons": [5, 5, 6]}}, "different hexagons"),
        ({"galaxy": {"hexagons": [[0, 0], [1, 0], [5, 5]]}}, "must all be joined"),
        ({"galaxy": {"hexagons": [[0, 0], [1, 0], [0, 0]]}}, "listed twice"),
        ({"galaxy": {"hexagons": [[q, 0] for q in range(12)]}}, "at most 60 sides"),
        (
            {
                "rounds": {"goals": 7},
                "goals": {n: {"copies": 0} for n in load().goal_source.names[6:]},
            },
            "as many goals",
        ),
        ({"nebulae": {n: {"copies": 0} for n in load().nebula_names[:9]}}, "4 nebulae of level 1"),
        ({"cards": {"copies": 5, "starting_hand": 6}}, "too small"),
    ],
)
def test_a_bad_pack_names_its_cause(pack, message):
    with pytest.raises(starhall.PackError, match=message):
        load(pack)


def test_every_line_of_the_house_pack_has_words_and_icons():
    game = load()
    nodes = [each.effect for each in game.powers] + [each.count for each in game.goals]
    nodes += [node for each in game.controls for node in (each.active, each.passive)]
    for node in nodes:
        assert re.fullmatch(r"[A-Z][^{}#]+\.", describe(WORDS, node.effect))
        assert icons(WORDS, node.effect)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("power lensing", "pay a card and 2 gravitons to gain 5 points"),
        ("power solar-wind", "pay a Light card to gain 2 hydrogen"),
        ("power epoch", "when you collect at Time, gain 2 time crystals"),
        ("active gravity", "gain 2 helium and 1 supernova step"),
    ],
)
def test_the_text_is_made_from_the_line(name, text):
    assert phrase(WORDS, load().script.named[name].effect) == text


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("sliders", {"supernova": 7, "dna": 0, "graviton": 0}, "slider off its track"),
        ("hand", [], "energy cards are not conserved"),
        ("charged", 1, "time crystals are not conserved"),
        ("stable_life", ["side-21"], "two life on a side"),
        ("advanced_life", ["hexagon-5"], "without a completed nebula"),
        ("powers", ["echo", None, None, None], "powers are not conserved"),
        ("proto_life", ["side-99"], "damaged"),
    ],
)
def test_an_impossible_saved_position_is_refused(key, value, message):
    game = load()
    saved = json.loads(json.dumps(game.new_state(1).to_dict()))
    saved["snapshot"]["position"]["players"][0][key] = value
    with pytest.raises(starhall.RecordError, match=message):
        game.state_from_dict(saved)

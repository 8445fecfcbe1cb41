"""Cards as an owner types them."""

import pytest

from starhall.effects.parsing import canonical

SAMPLES = {
    "cosmos": {
        "Take an element from a rival's Matter.": "steal any 1 from a rival",
        "If your Gravity is 3g or more, absorb two elements; otherwise one.": (
            "if gravity >= 3: absorb 2 else absorb 1"
        ),
        "Absorb up to two Fe within reach.": "absorb fe 2 reach",
        "Pay an Asteroid to score 3.": "pay spend asteroid 1: score 3",
        "Enhancement: at the end, score 3 for each complete Atmosphere layer.": (
            "at the end: per layers: score 3"
        ),
        "Event: the player with the most points loses 3.": (
            "the player with the most points: forfeit 3"
        ),
        "gain 2 h": "gain h 2",
        "gain hydrogen": "gain h 1",
        "Gain 3 VP": "score 3",
    },
    "save_a_world": {
        "Pay 2 Energy and 1 Mineral to gain 4 VP. (All or nothing.)": (
            "pay spend energy 2 and spend mineral 1: vp 4"
        ),
        "Lower your Energy baseline by 1 to gain 3 VP.": "pay lower energy 1: vp 3",
        "Gain Energy equal to your Energy baseline.": "per baseline energy: gain energy 1",
        "From round 4 on, gain 2 VP; before that, 2 basic resources.": (
            "if round >= 4: vp 2 else gain basic 2"
        ),
        "Species: 5 VP if you have the most tokens.": "if you have the most tokens any: vp 5",
        "score 2 points": "vp 2",
    },
    "crafting_the_cosmos": {
        "Pay two Light cards and discard a hydrogen star to place a helium star.": (
            "pay card light 2 and discard hydrogen 1: place helium 1"
        ),
        "Whenever you complete a nebula, draw an energy card.": "when complete: gain card 1",
    },
}


@pytest.mark.long
@pytest.mark.parametrize("game", SAMPLES)
def test_a_games_cards_are_read_as_printed(game):
    words = f"starhall.games.{game}.rules.vocabulary:WORDS"
    assert {text: canonical(words, text) for text in SAMPLES[game]} == SAMPLES[game]

"""What is our reading of a rulebook is never labelled as the rulebook's own."""

import pytest

import starhall

SPLIT = [
    (card, part) for card in ("control", "copy", "magnetosphere") for part in ("effect", "extended")
]


def pack_of(name):
    return starhall.load(name, pack="house@1").setup.components


@pytest.mark.parametrize(("card", "part"), SPLIT)
def test_how_a_cosmos_card_splits_into_its_two_effects_is_ours(card, part):
    entry = pack_of("cosmos").cards[card]
    assert (entry.source_of("name"), entry.source_of(part)) == ("rulebook", "stand-in")


def test_that_crejine_is_advanced_is_ours():
    assert pack_of("cosmos").microorganisms["crejine"].source_of("kind") == "stand-in"


def test_only_the_ends_of_the_track_to_planet_2_are_the_rulebooks():
    track = pack_of("cosmic-run").tracks["2"]
    assert [at for at in range(7) if track.source_of("values", at) == "rulebook"] == [0, 6]

"""Each built-in pack matches the box and the rulebook, and house@2 keeps to its design."""

import pytest

from starhall.effects import wording
from starhall.effects.parsing import parse
from starhall.games.save_a_world import GAME
from starhall.games.save_a_world.components import MOST_PLAYERS, Components
from starhall.games.save_a_world.rules.vocabulary import SIMU_WORDS, WORDS
from starhall.packs.versions import released

PACKS = {version: Components.checked(content) for version, content in released(GAME).items()}
each_pack = pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)


def from_the_rulebook(pack):
    return {
        (key, field): getattr(entry, field)
        for key, entry in pack.entries()
        for field in entry.model_fields_set - {"source"}
        if entry.source_of(field) == "rulebook"
    }


@each_pack
def test_the_counts_are_those_of_the_box(pack):
    starters = sum(card.starter for card in pack.actions.values())
    boosts = len(pack.boosts) - 1 + MOST_PLAYERS
    assert (len(pack.actions), starters, boosts, len(pack.species)) == (34, 6, 28, 27)
    assert (len(pack.facilities), len(pack.rewards), len(pack.simu)) == (10, 9, 11)


@each_pack
def test_no_two_cards_of_a_kind_share_an_effect(pack):
    for cards in (pack.actions, pack.boosts, pack.species, pack.simu):
        assert len({card.effect for card in cards.values()}) == len(cards)


@each_pack
def test_every_effect_can_be_put_in_words_and_icons(pack):
    for key, entry in pack.entries():
        if hasattr(entry, "effect"):
            words = SIMU_WORDS if key.startswith("simu") else WORDS
            effect = parse(words, entry.effect)
            text = wording.describe(words, effect) + " ".join(wording.icons(words, effect))
            assert text[0].isupper()
            assert not set("{}|#") & set(text)


@each_pack
def test_the_tracks_and_the_path_allow_the_rulebooks_examples(pack):
    laser, path = pack.projects["laser"], pack.progress.path
    assert [vp for step, vp in laser.leader_bonuses if 3 <= step <= 5] == [3]
    assert len([step for step in laser.removals if 3 <= step <= 5]) == 1
    assert path[3:5] == [["facility-b"], ["cubes", "discard"]]


def test_the_rulebooks_values_are_the_same_in_both():
    assert from_the_rulebook(PACKS[2]) == from_the_rulebook(PACKS[1])


def test_every_location_of_the_rulebook_is_on_the_board_in_house_2():
    pack = PACKS[2]
    theirs = [each for each in pack.locations.values() if each.source_of("effect") == "rulebook"]
    assert len(theirs) == 6
    assert {location.site for location in theirs} <= set(pack.sites)


def test_no_tech_2_of_house_2_is_cheaper_than_the_rulebooks():
    upgrades = PACKS[2].upgrades
    costs = [upgrade.cost for upgrade in upgrades.values() if upgrade.level == "tech-2"]
    assert min(costs) == upgrades["laser-prestige"].cost

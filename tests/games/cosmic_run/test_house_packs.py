"""What must stay true of house@2, however it is tuned."""

from collections import Counter

import pytest

from starhall.games.cosmic_run import GAME
from starhall.packs.extending import origins
from starhall.packs.formats.reading import pack_shape
from starhall.packs.versions import released

FIRST, SECOND = released(GAME)[1], released(GAME)[2]


def from_the_rulebook(pack):
    found = {}
    for key, entry in pack_shape(GAME).entries(pack):
        for field in entry.keys() - {"source"}:
            for at, source in origins(entry, field).items():
                index = at.partition(".")[2]
                if source == "rulebook":
                    found[*key, at] = entry[field][int(index)] if index else entry[field]
    return found


def test_the_rulebooks_values_are_those_of_the_first_set():
    assert from_the_rulebook(SECOND) == from_the_rulebook(FIRST)
    assert from_the_rulebook(SECOND)["tracks", "2", "values.6"] == 15
    assert {4, 6} < set(SECOND["tracks"]["2"]["values"])


def test_no_two_aliens_differ_by_name_alone():
    fields = ("race", "face", "count", "shift")
    cards = {(*map(each.get, fields), *sorted(each["cost"])) for each in SECOND["aliens"].values()}
    assert len(cards) == len(SECOND["aliens"])


@pytest.mark.parametrize("planet", "12345")
def test_every_step_on_a_track_gains(planet):
    values = SECOND["tracks"][planet]["values"]
    assert values == sorted(set(values))


def test_planet_5_is_spared_at_first_and_still_leads_enough_meteors_to_end_the_game():
    cards = [card for card in SECOND["meteors"].values() if card["kind"] != "miss"]
    assert Counter(card["planets"][0] for card in cards) == dict.fromkeys(range(1, 7), 3)
    assert not any(5 in card["planets"] for card in cards if card["kind"] == "starting")
    assert not any(card["planets"][1] == 5 for card in cards)

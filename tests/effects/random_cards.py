"""The conformance checks, on packs of seeded random cards from a game's whole vocabulary."""

import random

from starhall.engine.definition import definition
from starhall.packs.formats.reading import pack_shape
from tests.conformance.checks import check_game
from tests.conformance.events import check_events, events_of
from tests.conformance.players import finished_match, positions
from tests.conformance.test_pages import check_page
from tests.packs.fuzzing import random_pack


def check_random_cards(name, seed, changes=120, pages=25):
    """Play one such pack in one of the game's setups: its rules, its log and its prompts."""
    found, rng = definition(name), random.Random(seed)
    pack = random_pack(rng, found, changes, effects=True)
    for _, entry in pack_shape(found).entries(pack):
        if "name" in entry:  # The check of a page wants a terminal's text in ASCII.
            entry["name"] = entry["name"].encode("ascii", "ignore").decode()
    game = found.build(found.setups[seed % len(found.setups)], pack)
    check_game(game, seed, "random", depth=0.05)
    check_events(game, events_of(finished_match(game, seed)))
    for state in positions(game, seed, pages):
        check_page(state)

"""What must stay true of house@2, however its numbers are tuned."""

from collections import Counter

import starhall
from starhall.games.cosmos.board import captions, faces
from starhall.games.cosmos.rules import scoring
from tests.games.cosmos.positions import Position

FIRST, SECOND = (starhall.load("cosmos", pack=f"house@{n}").setup.components for n in (1, 2))


def position(**parts):
    return Position(options={"version": 2}, **parts)


def known_values(pack):
    found = {}
    for key, entry in pack.entries():
        for field in entry.model_fields_set - {"source"}:
            value = getattr(entry, field)
            for at, item in enumerate(value) if isinstance(value, list) else [(None, value)]:
                if (source := entry.source_of(field, at)) != "stand-in":
                    found[key, field, at] = item, source
    return found


def test_what_is_known_of_the_box_is_as_in_the_first_set():
    assert known_values(SECOND) == known_values(FIRST)


def test_no_two_advanced_microorganisms_bring_the_same_elements():
    brought = [sorted(each.elements) for each in SECOND.microorganisms.values()]
    assert all(brought.count(each) == 1 for each in brought)


def test_only_cards_that_are_known_to_take_from_space_do_so():
    from_space = {"take", "draw", "sift", "gain"}
    lines = {key: f"{card.effect}; {card.extended}" for key, card in SECOND.cards.items()}
    lines |= {key: event.effect for key, event in SECOND.events.items()}
    takers = {key for key, line in lines.items() if captions.verbs(line.strip("; ")) & from_space}
    assert takers == {"sift", "assimilate", "transmute", "oscillate", "combine", "compensate"}


def test_each_starting_and_fixed_card_has_a_picture_of_its_own():
    fixed = [None, *(key for key, deck in SECOND.decks.items() if not deck.variable)]
    scenes = Counter(
        faces.scene(each.effect) for each in SECOND.cards.values() if each.deck in fixed
    )
    assert max(scenes.values()) == 1
    assert "star" not in scenes


def test_no_card_pays_for_a_bought_action_again_and_again():
    game = position(hand="flourish", layers=(5, 4, 3)).play("play flourish")
    printed = [card.points for card in SECOND.cards.values() if card.kind != "discard"]
    assert max(game.me("score"), *printed) < SECOND.numbers.extra_action


def test_collapse_scores_what_it_clears_past_a_closed_filter():
    cells = {"blue-2": "h", "red-1": "asteroid", "blue-5": "c"}
    game = position(hand="collapse", score=8, cells=cells)
    before = sum(scoring.final_points(game.state, game.state.players[0]))
    game.play("play collapse")
    assert game.view()["cells"] == {"blue-5": "c"}
    assert (game.me("score"), game.matter()) == (8, "")
    assert sum(scoring.final_points(game.state, game.state.players[0])) == before + 2


def test_propel_takes_what_the_pushed_rival_passes():
    game = position(hand="propel", cells={"green-10": "n", "green-12": "c"})
    game.play("play propel", "option 2")
    assert (game.matter(), game.matter(1), game.me("cell", 1)) == ("n", "", "green-11")

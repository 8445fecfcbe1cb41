from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starhall.engine.audience import EVERYONE, only
from starhall.engine.chance import Chance, Source
from starhall.engine.piles import Card, new_pile, redeal, take_card

DECK = Source("card", tuple("abcdefgh"))


def seeded(seed):
    chance = Chance()
    chance.seed(seed)
    return chance


def faces(cards):
    return [card.face for card in cards]


def test_rolls_are_even():
    chance = seeded(1)
    counts = Counter(chance.roll(DECK) for _ in range(8000))
    chi_square = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 8
    assert chi_square < 24.3  # the 99.9th percentile at seven degrees of freedom


def test_neighbouring_seeds_start_differently():
    assert len({seeded(seed).below(2**32) for seed in range(-200, 200)}) == 400


@given(st.integers(), st.lists(st.integers(0, 7), min_size=1))
def test_a_pile_gives_each_card_once_and_a_buried_one_last(seed, cards):
    pile, chance = new_pile(DECK, cards), seeded(seed)
    untouched = pile.clone()
    first = pile.deal(chance, EVERYONE)
    pile.bury(first)
    drawn = [pile.draw(chance) for _ in cards]
    assert (sorted(drawn), drawn[-1], pile.is_empty()) == (sorted(cards), first.face, True)
    assert untouched.faces() == sorted(cards)


def test_a_redeal_keeps_what_the_seat_saw_and_varies_the_rest():
    rivals_cards, bottoms = set(), set()
    for seed in range(60):
        pile, chance = new_pile(DECK, list(range(8))), seeded(0)
        mine = [pile.deal(chance, only(0))]
        theirs = [pile.deal(chance, only(1)), pile.deal(chance, EVERYONE)]
        pile.bury(pile.deal(chance, only(0)))
        pile.bury(pile.deal(chance, only(1)))
        known = (mine[0].face, theirs[1].face, pile.layers[1].faces)
        redeal(seeded(seed), 0, [pile], [mine, theirs])
        assert (mine[0].face, theirs[1].face, pile.layers[1].faces) == known
        assert sorted(pile.faces() + faces(mine + theirs)) == list(range(8))
        rivals_cards.add(theirs[0].face)
        bottoms.add(pile.layers[0].faces[0])
    assert len(rivals_cards) == len(bottoms) == 5


def test_a_card_drawn_before_a_reshuffle_is_not_redealt_from_the_new_deck():
    pile, chance = new_pile(DECK, [0, 1]), seeded(0)
    hand = [pile.deal(chance, only(1)), pile.deal(chance, only(1))]
    pile.shuffle([5, 6, 7])
    redeal(chance, 0, [pile], [hand])
    assert (sorted(faces(hand)), pile.faces()) == ([0, 1], [5, 6, 7])


def test_showing_a_card_uses_up_the_copy_that_all_knew():
    hand = [Card(3, only(0), "deck"), Card(3), Card(3, only(0), "deck")]
    assert take_card(hand, 3).known == EVERYONE
    with pytest.raises(ValueError, match="No card"):
        take_card(hand, 4)


def test_the_end_of_a_quota_leaves_a_buried_card_at_the_bottom():
    pile, chance = new_pile(DECK, []), seeded(0)
    pile.stack([0, 1, 2, 3], 2)
    first = pile.deal(chance, EVERYONE)
    pile.bury(first)
    pile.draw(chance)
    assert (pile.layers[0].faces, pile.layers[0].known) == ([first.face], EVERYONE)


def test_a_saved_layer_without_cards_is_refused():
    pile = new_pile(DECK, [0])
    saved = pile.save()
    saved["layers"][0]["cards"] = []
    with pytest.raises(ValueError, match="layer without cards"):
        pile.restore(saved)

"""What the translations need of this game's own wording."""

from itertools import product

import pytest

from starhall.draw.board import board_for
from starhall.effects import tree
from starhall.effects.icons import tokens
from starhall.effects.parsing import parse
from starhall.effects.vocabulary import arguments
from starhall.effects.wording import describe
from starhall.engine.definition import definition
from starhall.games.crafting_the_cosmos.board import captions
from starhall.games.crafting_the_cosmos.board.labels import PICTURES
from starhall.games.crafting_the_cosmos.rules.vocabulary import WORDS
from starhall.locale import reading_in
from starhall.packs.formats.reading import house_pack

NAME = "crafting-the-cosmos"


def leaves():
    for role in range(tree.MODIFIER + 1):
        for word in WORDS.words(role):
            kinds = [(WORDS.kind(slot), slot.default == "any") for slot in arguments(word)]
            values = [
                [kind[0]] if isinstance(kind, range) else [*range(len(kind)), *[tree.ANY] * is_open]
                for kind, is_open in kinds
            ]
            yield from (tree.Effect(role, word, args) for args in product(*values))


def test_every_word_among_the_icons_is_a_picture_or_a_message():
    names = {token.text for leaf in leaves() for token in tokens(WORDS, leaf)}
    assert {name for name in names - PICTURES if name.islower()} == set(captions.WRITTEN)


def test_a_picture_keeps_its_name_where_that_is_also_a_message():
    with reading_in("de"):
        row = captions.row_of(parse(WORDS, "per stars: gain star"))
    assert row == ["1", "star", "pro", "star"]


@pytest.mark.parametrize(
    ("energy", "card"),
    [("light", "Licht"), ("time", "Zeit"), ("gravity", "Gravitations"), ("chemistry", "Chemie")],
)
def test_an_energy_joins_a_german_noun(energy, card):
    with reading_in("de"):
        assert (
            describe(WORDS, parse(WORDS, f"discard card {energy}")) == f"Wirf eine {card}-Karte ab."
        )


def test_an_owners_name_is_shown_as_typed_in_the_terminal():
    game = definition(NAME)
    pack = house_pack(game)
    echo = pack["powers"]["echo"] | {"name": "Ηχώ da manhã"}
    game = game.build({}, pack | {"powers": pack["powers"] | {"echo": echo}})
    view = game.new_state(1).seen_by(0).to_dict()
    view["players"][0]["powers"][:2] = ["echo", "deep-time"]
    names = ["Ada", "Bo", "Cy", "Di"][: game.num_seats]
    assert "Ηχώ da manhã: When" in board_for(game).text(view, names)
    with reading_in("pt_BR"):
        text = board_for(game).text(view, names)
    assert "Ηχώ da manhã: Quando" in text
    assert "Tempo Profundo: Pague" in text


@pytest.mark.parametrize(
    ("sentence", "line"),
    [
        ("Take one hydrogen star from a rival, who picks it.", "take hydrogen"),
        ("Use a power of a rival for free, who draws 2 cards.", "borrow 2"),
        ("Reveal 3 cards from the deck and keep any of Time.", "reveal time 3"),
        ("When you complete a nebula, put the discarded piece back.", "when complete: put-back"),
        ("When you place one oxygen star, gain 1 point.", "when place oxygen: score 1"),
    ],
)
def test_a_pack_may_hold_a_sentence_that_the_table_words_otherwise(sentence, line):
    assert describe(WORDS, parse(WORDS, sentence)) == describe(WORDS, parse(WORDS, line))

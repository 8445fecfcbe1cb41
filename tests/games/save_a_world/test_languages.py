from itertools import product

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.effects import tree
from starhall.effects.icons import tokens
from starhall.effects.parsing import parse
from starhall.effects.vocabulary import arguments
from starhall.games.save_a_world import GAME
from starhall.games.save_a_world.board import labels
from starhall.games.save_a_world.rules.vocabulary import SIMU_WORDS, WORDS
from starhall.locale import reading_in
from starhall.locale.languages import PSEUDO
from tests.conformance.texts import english_in
from tests.games.save_a_world.scene import Scene

NAMES = ["Ada", "Bo"]


def test_a_view_stays_english_and_each_reader_gets_their_own_words():
    scene = Scene(card="vp 2 or gain mineral").play_card()
    board, seen = board_for(scene.game), scene.state.seen_by(0)
    wanted = {"de": "Erhalte 1 Erz", "pt_BR": "Ganhe 1 de Minério", "en": "Gain 1 Mineral"}
    for code, label in wanted.items():
        with reading_in(code):
            assert seen.view["asking"]["options"] == ["gain 2 VP", "gain 1 Mineral"]
            assert board.prompt(seen, NAMES, ()).choices[1].label == label
            assert board.describe(seen, "option 2", NAMES) == label


def test_an_owners_name_is_shown_as_typed_and_a_picture_is_the_same_in_any_language():
    faces = board_for(Scene(pack={"species.quiblet.name": "Größe {x}"}).game).labels.cards
    with reading_in("de"):
        assert faces["quiblet"].name == "Größe {x}"
        assert (faces["riddle-crow"].name, faces["riddle-crow"].picture) == ("Rätselkrähe", "bird")


@pytest.mark.parametrize("code", ["de", "pt_BR"])
def test_our_components_have_room_for_all_their_icons(code):
    shown = board_for(starhall.load(GAME.name, players=2)).labels
    with reading_in(code):
        for group in (shown.cards, shown.locations, shown.upgrades, shown.rewards, shown.simu):
            for face in group.values():
                assert "…" not in [icon.text for row in face.icons for icon in row], face.key


def test_the_icons_of_every_word_keep_their_pictures_and_leave_no_english():
    for words, role in product((WORDS, SIMU_WORDS), range(tree.MODIFIER + 1)):
        for word in words.words(role):
            kinds = map(words.kind, arguments(word))
            values = [[2] if isinstance(kind, range) else range(len(kind)) for kind in kinds]
            for leaf in (tree.Effect(role, word, args) for args in product(*values)):
                pictures = [icon.picture for icon in labels._row(tokens(words, leaf))]
                with reading_in(PSEUDO):
                    row = labels._row(tokens(words, leaf))
                assert [icon.picture for icon in row] == pictures, word.pattern
                assert not [icon.text for icon in row if english_in(icon.text)], word.pattern


@pytest.mark.parametrize(
    ("sentence", "line"),
    [
        ("Raise basic baselines by 2 in all.", "raise basic 2"),
        ("Lower basic baselines by 2 in all to gain 3 VP.", "pay lower basic 2: vp 3"),
        ("Gain 1 VP for each Laser cube just looked at.", "per peeked laser: vp 1"),
        ("Gain 1 VP for each cube of that project just looked at.", "per peeked that: vp 1"),
    ],
)
def test_another_wording_of_a_card_is_read(sentence, line):
    assert parse(WORDS, sentence) == parse(WORDS, line)

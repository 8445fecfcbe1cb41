import dataclasses
import re
import subprocess
import sys
from html import unescape
from pathlib import Path

import numpy as np
import pytest

import starhall
from starhall.draw.board import board_for
from starhall.draw.embedding import seat_names
from starhall.engine.audience import only
from starhall.engine.definition import definition
from starhall.engine.observation import Writer
from starhall.engine.piles import Card
from starhall.rl import layout
from starhall.rl.reference import OPENING, declared, section
from tests.conformance.players import GAMES, finished_match, positions
from tests.rl.games import SHORT


def written(hook):
    state = starhall.load(SHORT).new_state(0)
    writer = Writer(state, lambda _, sheet: hook(sheet), [], [])
    return list(writer.write(state, 1)[writer.noted[5][1] :])


def test_each_kind_of_field():
    def hook(sheet):
        sheet.numbers("held to a byte", "abcd", [-1, 7, 300], 10)
        sheet.choice("one", "ab", 1)
        sheet.choice("none", "ab", -1)
        sheet.counts("hand", "abc", [2, -1, 2, 0])
        sheet.grid("rows", "ab", "xy", [1, 0])
        sheet.bits("set", "abc", 0b110)
        sheet.player("the observer comes first", 1)

    assert written(hook) == [0, 7, 255, 0, 0, 1, 0, 0, 1, 0, 2, 0, 1, 1, 0, 0, 1, 1, 1, 0]


def test_a_field_can_be_added_to():
    def hook(sheet):
        sheet.zeros("sums", "abc")
        for position, amount in [(0, 200), (0, 200), (1, -3), (-1, 5), (2, 2)]:
            sheet.add(position, amount)
        sheet.add_each([0, 2, -1])
        sheet.counts("cards", "ab", [0])
        sheet.add_known([Card(0), Card(1, only(0)), Card(1, only(1))])
        sheet.bits("widest", range(63), 1 << 62)

    assert written(hook) == [255, 0, 3, 2, 1, *[0] * 62, 1]


def test_a_batch_writes_a_lasting_part_only_when_its_source_or_the_seat_is_new():
    def hook(_, sheet):
        if sheet.changed(hand):
            sheet.counts("hand", "abc", hand)
            sheet.keep()
            writes.append(hand)

    state, hand, writes = starhall.load(SHORT).new_state(0), [], []
    writer = Writer(state, hook, [], [])
    sheet, first, second = writer.sheet(state, 1), [0, 0], [2]
    sheet.remember(writer.lasting)
    for hand, seat in [(first, 0), (first, 0), (second, 0), (second, 1), (second, 1)]:
        sheet.rewind()
        writer.add(sheet, state, seat)
        assert list(sheet.data[-3:]) == [hand.count(face) for face in range(3)]
    assert writes == [[], first, second, second]


def test_a_hook_cannot_spill_over_or_change_its_fields():
    with pytest.raises(IndexError, match="outside its field"):
        written(lambda sheet: sheet.choice("one", "ab", 2))
    with pytest.raises(IndexError, match="outside its field"):
        written(lambda sheet: (sheet.zeros("none", ""), sheet.add(0)))
    with pytest.raises(IndexError, match="same fields"):
        written(lambda sheet: sheet.choice("one", "ab"[sheet.seat :], 0))


@pytest.mark.parametrize("name", GAMES)
def test_the_fields_tile_the_array(name):
    found = layout(starhall.load(name))
    slices = [field.slice for field in found.fields.values()]
    assert [each.start for each in slices] == [0, *(each.stop for each in slices[:-1])]
    assert slices[-1].stop == found.size
    assert found.unpack(np.stack([found.high] * 3))["scores"].tolist() == [[255, 255]] * 3


def test_a_game_without_a_hook_is_observed_through_its_view():
    setup = starhall.load(SHORT).setup
    game = dataclasses.replace(setup.definition, observation="").build(setup.options, setup.pack)
    found, states = layout(game), positions(game, 1, 10)
    assert list(found.fields)[-1] == "digest"
    digests = {found.unpack(found.of(state, 0))["digest"].tobytes() for state in states}
    assert len(digests) == len({str(state.seen_by(0).view) for state in states})
    for state in states:
        assert (found.of(state, 0) == found.of(state.seen_by(0).sample(2), 0)).all()


def test_mistakes_are_named():
    found, other = layout(starhall.load(SHORT)), starhall.load(SHORT, players=3).new_state(0)
    with pytest.raises(starhall.SetupError, match="This layout is for"):
        found.observe(other.seen_by(0))
    with pytest.raises(starhall.SetupError, match="spectator"):
        found.observe(found.game.new_state(0).seen_by(None))
    with pytest.raises(starhall.SetupError, match="entries"):
        found.unpack([1, 2])


@pytest.mark.parametrize("name", GAMES)
def test_a_notebook_gets_the_whole_board_and_loads_nothing(name):
    game = starhall.load(name)
    state = game.new_state(1)
    page = unescape(re.search(r'srcdoc="([^"]*)"', state._repr_html_())[1])
    board, seen = board_for(game), state.seen_by(state.current_seat)
    for region in board.regions(seen.view, seat_names(2)):
        assert board.draw(region) in page
    assert re.findall(r"""(?:src=|href=|url\()["']?(?:/|http)""", page) == []


def test_a_notebook_shows_how_a_game_ended():
    state = finished_match(starhall.load(SHORT), 1).state
    verdict = board_for(state.game).verdict(state.seen_by(None).view, seat_names(2))
    assert verdict in unescape(unescape(state._repr_html_()))


WITHOUT_THE_EXTRA = """
import sys
sys.modules.update(dict.fromkeys(["gymnasium", "numpy", "pettingzoo", "pyspiel"]))
import starhall
for make in (starhall.rl.pettingzoo_env, starhall.rl.gymnasium_env, starhall.rl.openspiel_game):
    try:
        make(sys.argv[1])
    except ImportError as error:
        print(error)
"""


def test_without_the_extra_each_entrance_names_the_install_command():
    command = [sys.executable, "-c", WITHOUT_THE_EXTRA, SHORT]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ran.stdout.count('pip install ".[rl]"') == 3, ran.stderr


@pytest.mark.parametrize("name", GAMES)
def test_every_field_is_explained(name):
    """The source also shows the fields that the built-in pack has no need of."""
    fields = layout(starhall.load(name)).fields.values()
    explained = [*declared(name), *((field.name, field.meaning) for field in fields)]
    assert [key for key, meaning in explained if not meaning] == []


def test_an_explanation_belongs_to_one_field():
    with pytest.raises(ValueError, match="'decision' is already explained"):
        written(lambda sheet: sheet.explain("It follows no field of its own."))


def test_the_reference_explains_the_fields_as_the_games_do():
    page = (Path(__file__).parents[2] / "docs/reference/observations.md").read_text("utf-8")
    names = [name for name in GAMES if definition(name).observation.startswith("starhall.")]
    assert "`*.*`" not in page, "A field that only some packs have needs a literal name."
    assert page == "\n".join([OPENING, *map(section, names)]), "python -m starhall.rl.reference"

import copy
from dataclasses import replace
from pathlib import Path

import pytest

from starhall.cli.commands import pack as commands
from starhall.engine.definition import definition
from starhall.engine.errors import PackError
from starhall.packs.editing.moving import moved
from starhall.packs.editing.places import Place
from starhall.packs.editing.work import Work
from starhall.packs.formats.reading import read_pack
from starhall.packs.formats.writing import exported
from starhall.packs.versions import base_of, first_version, released

COSMOS = definition("cosmos")
FIRST = first_version(COSMOS)
HEAD = 'game = "cosmos"\nextends = "house"\n'


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """Cosmos with a second version, in which Evolve has become Mutate and Bombard pays more."""
    second, folder = copy.deepcopy(FIRST) | {"version": 2}, tmp_path_factory.mktemp("packs")
    cards = second["cards"]
    cards["mutate"] = cards.pop("evolve") | {"name": "Mutate"}
    cards["bombard"]["points"] = 7
    for pack in (FIRST, second):
        (text,) = exported(COSMOS, pack, "whole", ".toml").values()
        (folder / f"house@{pack['version']}.toml").write_bytes(text)
    return replace(COSMOS, house=folder)


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def mine(game, lines):
    Path("mine.toml").write_text(HEAD + lines)
    return read_pack(game, "mine.toml")


def onward(game, pack):
    return moved(game, pack, base_of(game, pack), released(game)[2])


def test_what_was_left_alone_moves_and_what_was_changed_stays(game):
    pack = mine(game, 'cards.bombard.name = "Rain"\ncards.settle.remove = true')
    after = onward(game, pack)
    cards = after["cards"]
    assert cards.keys() ^ FIRST["cards"].keys() == {"evolve", "mutate", "settle"}
    assert (cards["bombard"]["name"], cards["bombard"]["points"]) == ("Rain", 7)
    assert cards["bombard"]["source"] == pack["cards"]["bombard"]["source"]
    assert base_of(game, after)["version"] == 2
    assert moved(game, after, released(game)[2], FIRST) == pack


def test_a_confirmed_value_and_a_changed_card_that_the_version_lacks_stay(game):
    work = Work(game, mine(game, "cards.evolve.points = 9"))
    pack = work.saved(Place(game, "cards", "bombard"), {}, confirmed=True)[0].pack
    cards = onward(game, pack)["cards"]
    assert cards["evolve"] == pack["cards"]["evolve"]
    assert cards["bombard"] == pack["cards"]["bombard"]


def test_a_replaced_deck_gets_no_stand_ins_back(game):
    deck = FIRST["cards"]["evolve"]["deck"]
    pack = Work(game, FIRST).cleared(Place(game, "cards"), deck, everything=False).pack
    assert onward(game, pack)["cards"].keys() == pack["cards"].keys()


def test_a_pack_that_names_no_version_but_a_later_card_is_told_why_it_fails(game):
    with pytest.raises(PackError, match=r'used:\n  The pack.*cards.mutate.*extends = "house@2"'):
        mine(game, "cards.mutate.points = 9")


def test_the_check_gives_the_command_that_moves_a_pack(game, monkeypatch, capsys):
    monkeypatch.setattr("starhall.packs.formats.reading.definition", lambda _: game)
    mine(game, "cards.evolve.points = 9")
    commands.check(Path("mine.toml"), games=0)
    assert "starhall pack move mine.toml moved.toml" in " ".join(capsys.readouterr().out.split())
    commands.move(Path("mine.toml"), Path("moved.toml"))
    commands.check(Path("moved.toml"), games=0)
    told = capsys.readouterr().out
    assert ("Added: cards.evolve." in told, "pack move" in told) == (True, False)
    assert "still in play: cards.evolve. Changed by house@2: cards.bombard." in " ".join(
        told.split()
    )
    assert read_pack(game, "moved.toml")["cards"]["bombard"]["points"] == 7

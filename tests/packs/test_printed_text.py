import gzip
import json
from pathlib import Path

import pytest

import starhall
from starhall.engine.definition import definition
from starhall.packs.digest import play_digest
from starhall.packs.formats.reading import pack_shape, read_pack
from starhall.packs.formats.writing import export
from starhall.packs.schema import LONGEST_TEXT
from starhall.packs.versions import first_version

GAME = definition("cosmos")
TEXT = '=Move "3", <b>or</b> 2; é'


def with_text(tmp_path, text):
    line = f"cards.orbit.printed_text = {json.dumps(text)}"
    (tmp_path / "mine.toml").write_text(f'extends = "house@1"\nname = "Mine"\n{line}', "utf-8")
    return read_pack(GAME, tmp_path / "mine.toml")


def test_printed_text_is_neither_played_nor_counted(tmp_path):
    game = GAME.build({}, with_text(tmp_path, TEXT))
    own, house = game.setup.components, starhall.load("cosmos", pack="house@1").setup.components
    assert (play_digest(own), own.source_counts()) == (play_digest(house), house.source_counts())
    record = json.loads(json.dumps(starhall.Match(game, 1).to_record()))
    opened = starhall.Match.from_record(record).game.setup.components
    assert (opened.cards["orbit"].printed_text, opened.format) == (TEXT, 2)


@pytest.mark.parametrize(
    ("part", "ending"),
    [("whole", ".toml"), ("whole", ""), ("changes", ".xlsx"), ("stand-ins", ".csv")],
)
def test_printed_text_loads_back(tmp_path, part, ending):
    pack = with_text(tmp_path, TEXT)
    export(GAME, pack, tmp_path / f"out{ending}", part)
    assert read_pack(GAME, tmp_path / f"out{ending}") == pack


@pytest.mark.parametrize("text", ["", " ", "-"])
def test_no_text_leaves_no_trace(tmp_path, text):
    assert with_text(tmp_path, text) == first_version(GAME) | {"name": "Mine"}


def test_printed_text_is_bounded(tmp_path):
    with pytest.raises(starhall.PackError, match="at most 600"):
        with_text(tmp_path, "x" * (LONGEST_TEXT + 1))


@pytest.mark.parametrize("name", starhall.game_names())
def test_every_field_has_its_own_label_and_some_help(name):
    for section, entry in pack_shape(definition(name)).sections().items():
        assert len({*map(entry.label, entry.fields)}) == len(entry.fields)
        silent = [field for field in entry.fields if not entry.meaning(field)]
        assert silent == ["source"], f"Write a docstring under each field of {section}."


@pytest.mark.parametrize("name", ["mine.toml", "mine.csv"])
def test_a_kept_pack_of_format_2_loads(tmp_path, name):
    """Never write these files again: they must open for good."""
    kept = Path(__file__).with_name("format-2") / f"{name}.gz"
    (tmp_path / name).write_bytes(gzip.decompress(kept.read_bytes()))
    pack = GAME.build({}, read_pack(GAME, tmp_path / name)).setup.components
    card = pack.cards["attract"]
    assert (card.name, card.effect, card.printed_text) == ("Pull", "absorb 2", "Absorb twice.")
    assert (card.source_of("effect"), pack.gravity.reach) == ("printed", [1, 1, 1, 2, 3, 3])

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import starhall
from starhall.bots import weights
from starhall.bots.judging import judge_for
from starhall.bots.search.judge import BY_HAND
from starhall.engine.definition import definition
from starhall.packs.digest import play_digest, short_hash
from starhall.packs.formats.reading import house_pack, pack_shape, read_pack
from starhall.packs.formats.writing import export
from starhall.packs.schema import FORMAT_2
from starhall.packs.versions import released
from tests.bots.networks import noise

RELEASED = {
    "cosmic-run": {1: "1461d00c448d9af6", 2: "931b1bfba7188cdc"},
    "cosmos": {1: "9a01e3bf20bde3cf", 2: "04d294199f8aade0"},
    "crafting-the-cosmos": {1: "dadc3242d772168a", 2: "8839c7fd9042db2f"},
    "how-to-save-a-world": {1: "17f6cfd89b1160c9", 2: "09ebbc02b54bbef9"},
}
"""Add a line for a new version, and change none."""

DEFAULTS = {
    "cosmic-run": "3b9045d3cf30c99d",
    "cosmos": "5a0a7a778bed7e84",
    "crafting-the-cosmos": "e2c200b244940a7b",
    "how-to-save-a-world": "350d7f52c3c322c2",
}
"""Of the defaults that the built-in packs rely on."""


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_version_plays_as_it_did(name):
    game = definition(name)
    packs = {at: game.hook("components").checked(each) for at, each in released(game).items()}
    assert {at: play_digest(pack) for at, pack in packs.items()} == RELEASED[name], (
        "A change that affects play belongs in a new packs/house@N.toml."
    )


@pytest.mark.parametrize("name", RELEASED)
def test_a_default_does_not_change_under_a_released_version(name):
    found = {
        f"{section}.{key}": field.get_default(call_default_factory=True)
        for section, shape in pack_shape(definition(name)).sections().items()
        for key, field in shape.model.model_fields.items()
        if not field.is_required() and FORMAT_2 not in field.metadata
    }
    assert short_hash(sorted(found.items())) == DEFAULTS[name], (
        f"Update the hash only if a field is new. No default may change: {found}"
    )


@pytest.fixture
def twice(tmp_path, monkeypatch):
    """Cosmic Run in another package, with a second version that starts from 3 VP."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    game, folder = definition("cosmic-run"), tmp_path / "game" / "packs"
    folder.mkdir(parents=True)
    text = Path(shutil.copy(game.house / "house@1.toml", folder)).read_text(encoding="utf-8")
    text = text.replace("version = 1", "version = 2").replace("starting_vp = 10", "starting_vp = 3")
    (folder / "house@2.toml").write_text(text, encoding="utf-8")
    first = starhall.load("cosmic-run", pack="house@1")
    network = {"competitive": noise(first, 0)}
    weights.write(folder.with_name("network@1.json"), play_digest(first.setup.components), network)
    made = replace(game, house=folder)
    monkeypatch.setattr("starhall.games.definition", lambda _: made)
    return made


def starting_vp(pack):
    return starhall.load("cosmic-run", pack=pack).new_state(1).scores()[0]


def test_the_newest_version_is_the_default_and_each_loads_by_name(twice):
    names = [None, "house", "house@2", "house@1", Path("House @ 1")]
    assert [starting_vp(name) for name in names] == [3, 3, 3, 10, 10]
    with pytest.raises(starhall.PackError, match="only 'house@1' or 'house@2'"):
        starting_vp("house@3")


def test_a_pack_extends_the_version_that_it_names_or_else_the_first(twice):
    for base, points in (("house@1", 10), ("house@2", 3), ("house", 10)):
        Path("mine.toml").write_text(f'extends = "{base}"')
        Path("pack.csv").write_text(f"name,extends\nMine,{base}\n")
        assert (starting_vp("mine.toml"), starting_vp("pack.csv")) == (points, points)
    Path("numbers.csv").write_text("crystals\n30")
    assert starting_vp("numbers.csv") == 10
    Path("mine.toml").write_text('extends = "house@3"')
    with pytest.raises(starhall.PackError, match="extends 'house@3': only 'house@1' or"):
        starting_vp("mine.toml")


@pytest.mark.parametrize("path", ["box.csv", "box.toml"])
def test_an_export_of_an_earlier_version_extends_that_version(twice, path):
    export(twice, read_pack(twice, "house@1"), Path(path), "stand-ins")
    assert "house@2" not in Path(path).read_text("utf-8")
    assert starting_vp(path) == 10


@pytest.mark.parametrize("part", ["whole", "changes", "stand-ins"])
def test_one_sheet_of_an_export_rests_on_the_exported_version(twice, part):
    pack = house_pack(twice)
    pack = pack | {"tracks": pack["tracks"] | {"1": pack["tracks"]["1"] | {"name": "Mine"}}}
    export(twice, pack, Path("box"), part)
    assert starting_vp("box/tracks.csv") == 3


def test_sheets_of_two_versions_do_not_mix(twice):
    Path("box").mkdir()
    Path("box/numbers.csv").write_text("crystals;Based on House @ 2\n30;")
    assert starting_vp("box") == 3
    Path("box/tracks.csv").write_text("id,name,# based on house@1\n1,Mine,")
    with pytest.raises(starhall.PackError, match="of house@1, but the pack extends 'house@2'"):
        starting_vp("box")


def test_an_earlier_version_keeps_its_network(twice):
    assert judge_for(starhall.load("cosmic-run", pack="house@1")) is not BY_HAND
    assert judge_for(starhall.load("cosmic-run")) is BY_HAND


def test_a_game_with_one_file_has_that_version(twice):
    single = replace(twice, house=Path(shutil.copy(twice.house / "house@2.toml", "house.toml")))
    assert read_pack(single, "house@2") == house_pack(single) == house_pack(twice)
    with pytest.raises(starhall.PackError, match="only 'house@2' is"):
        read_pack(single, "house@1")


def test_a_version_in_a_file_of_another_name_is_refused(twice):
    (twice.house / "house@2.toml").rename(twice.house / "house@3.toml")
    with pytest.raises(starhall.PackError, match="holds version 2"):
        house_pack(twice)


def test_a_file_with_the_name_of_a_version_is_never_taken_for_it(twice):
    for name in ("house@1", "house"):
        Path(name).write_text('extends = "house"\nnumbers.starting_vp = 7')
    with pytest.raises(starhall.PackError, match="also a file here") as caught:
        starting_vp("house@1")
    assert str(Path("house@1").absolute()) in str(caught.value)
    assert [starting_vp(name) for name in (Path("house@1").absolute(), "house")] == [7, 7]

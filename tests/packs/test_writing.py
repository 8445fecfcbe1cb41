import copy
import csv
import io
import re
from pathlib import Path

import openpyxl
import pytest

import starhall
from starhall.engine.definition import definition
from starhall.packs.formats.reading import house_pack, pack_shape, read_pack
from starhall.packs.formats.reference import reference
from starhall.packs.formats.summary import summary
from starhall.packs.formats.writing import export, exported
from starhall.packs.versions import first_version

GAMES = starhall.game_names()
DEFINITIONS = [definition(name) for name in GAMES]
ENDINGS = [".toml", ".xlsx", ""]
RUN = definition("cosmic-run")
DOCS = Path(__file__).parents[2] / "docs"


def keys(game, pack):
    return [key for key, _ in pack_shape(game).entries(pack)]


def counts(game, pack):
    return game.hook("components").checked(pack).source_counts()


@pytest.mark.parametrize("ending", [".toml", pytest.param(".xlsx", marks=pytest.mark.long), ""])
@pytest.mark.parametrize("game", DEFINITIONS, ids=GAMES)
def test_every_form_loads_back_to_the_same_pack(tmp_path, game, ending):
    export(game, house_pack(game), tmp_path / f"mine{ending}")
    loaded = read_pack(game, tmp_path / f"mine{ending}")
    assert loaded == house_pack(game)
    assert keys(game, loaded) == keys(game, house_pack(game))


def edited():
    pack = copy.deepcopy(first_version(RUN)) | {"name": "Mine"}
    del pack["aliens"]["daha-1"], pack["aliens"]["tolenite-1"]["face"]
    pack["aliens"]["tolenite-1"] |= {"race": "daha", "source": "printed"}
    pack["tracks"]["2"] |= {"tokens": [], "source": {"tokens": "custom", "rest": "stand-in"}}
    names = [
        "=1+1",
        "+x",
        "-x",
        "@x",
        "'=x",
        "3-1-4",
        "007",
        "May 4",
        "TRUE",
        'a, "b"; é',
        "(none)",
        "~x",
    ]
    for number, name in enumerate(names):
        pack["aliens"][f"0{number}"] = {
            "name": name,
            "race": "daha",
            "cost": [1],
            "source": "custom",
        }
    return pack


@pytest.mark.parametrize("part", ["changes", "stand-ins"])
@pytest.mark.parametrize("ending", ENDINGS)
def test_changes_load_back_with_their_sources(tmp_path, part, ending):
    export(RUN, edited(), tmp_path / f"mine{ending}", part)
    loaded = read_pack(RUN, tmp_path / f"mine{ending}")
    values = [
        [(key, entry | {"source": None}) for key, entry in pack_shape(RUN).entries(pack)]
        for pack in (loaded, edited())
    ]
    assert values[0] == values[1]
    assert counts(RUN, loaded) == counts(RUN, edited())
    assert "Removed: aliens.daha-1." in summary(RUN, loaded)


@pytest.mark.parametrize(("folder", "book"), [("whole", "changes"), ("stand-ins", "stand-ins")])
def test_exported_text_never_becomes_a_formula(tmp_path, folder, book):
    export(RUN, edited(), tmp_path / "mine", folder)
    for sheet in (tmp_path / "mine").iterdir():
        rows = csv.reader(io.StringIO(sheet.read_text("utf-8-sig")))
        risky = [cell for row in rows for cell in row if re.match(r"[=+@-]|\d+-\d", cell)]
        assert all(re.fullmatch(r"-\d+", cell) for cell in risky)
    export(RUN, edited(), tmp_path / "mine.xlsx", book)
    cells = [
        cell for row in openpyxl.load_workbook(tmp_path / "mine.xlsx")["aliens"] for cell in row
    ]
    assert [cell.data_type for cell in cells if cell.value == "=1+1"] == ["s"]


@pytest.mark.parametrize("part", ["whole", "changes", "stand-ins"])
@pytest.mark.parametrize("ending", ENDINGS)
def test_every_export_names_its_built_in_version(part, ending):
    text = b"".join(exported(RUN, first_version(RUN), part, ending).values())
    if ending == ".xlsx":
        text = str([*openpyxl.load_workbook(io.BytesIO(text))["pack"].values]).encode()
    assert b"house@1" in text


def test_a_stand_in_uncommented_in_toml_is_printed(tmp_path):
    path = tmp_path / "box.toml"
    export(RUN, first_version(RUN), path, "stand-ins")
    text = re.sub(r"(\[tracks\.1\]\n)# name = .*", r'\1name = "Real"', path.read_text("utf-8"))
    path.write_text(text, "utf-8")
    track = starhall.load(RUN.name, pack=path).setup.components.tracks["1"]
    assert track.name == "Real"
    assert (track.source_of("name"), track.source_of("values")) == ("printed", "stand-in")


def test_an_edited_export_is_not_taken_for_the_built_in_pack(tmp_path):
    path = tmp_path / "richer.toml"
    export(RUN, first_version(RUN), path)
    path.write_text(path.read_text("utf-8").replace("\ncrystals = 20", "\ncrystals = 30"), "utf-8")
    pack = read_pack(RUN, path)
    assert pack["name"] == "richer"
    assert "built-in source kept: numbers.crystals." in summary(RUN, pack)[-1]


@pytest.mark.parametrize("name", ["mine.toml", "."])
def test_an_export_overwrites_nothing(tmp_path, name):
    (tmp_path / "mine.toml").write_text("hours of typing")
    with pytest.raises(starhall.PackError, match="exists already"):
        export(RUN, first_version(RUN), tmp_path / name)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["hours of typing"]


@pytest.mark.parametrize("name", GAMES)
def test_the_reference_page_has_every_column_and_word(name):
    """Its examples come from the built-in pack, and may lag behind it."""

    def outline(text):
        return re.findall(r"^#+ .*|^\| `.*?` \|", text, re.MULTILINE)

    page = (DOCS / "reference" / f"{name}.md").read_text(encoding="utf-8")
    assert outline(page) == outline(reference(definition(name))), f"starhall pack reference {name}"

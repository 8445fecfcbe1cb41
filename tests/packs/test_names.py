import json

import pytest
from babel import localedata

import starhall
from starhall.engine.definition import definition
from starhall.engine.errors import PackError
from starhall.locale import reading_in
from starhall.locale.catalogues import Key
from starhall.packs.changes import changed
from starhall.packs.digest import play_digest
from starhall.packs.editing.outline import differences
from starhall.packs.editing.places import Place
from starhall.packs.editing.work import Work, title_of
from starhall.packs.extending import difference, overlay
from starhall.packs.formats.reading import pack_shape, read_pack
from starhall.packs.formats.sheet_writing import tables_of
from starhall.packs.formats.writing import export
from starhall.packs.names import language_title
from starhall.packs.schema import Entry, Name, Pack
from starhall.packs.shapes import shape_of
from starhall.packs.versions import first_version
from tests.locale.languages import reading

GAME = definition("cosmos")
HOUSE, SHAPE = first_version(GAME), pack_shape(GAME)
ATTRACT = Place(GAME, "cards", "attract")
NAMES = {"de": '=Zieh "an"; 3, 4', "pt_BR": "~Atração", "ja": "引力"}


def read(tmp_path, text, name="mine.toml"):
    header = 'extends = "house@1"\n' if name.endswith(".toml") else ""
    (tmp_path / name).write_text(header + text, "utf-8")
    return read_pack(GAME, tmp_path / name)


def with_card(base=HOUSE, **changes):
    return overlay(SHAPE, base, {"cards": {"attract": changes}})[0] | {"name": "Mine", "format": 2}


def card(**changes):
    return ATTRACT.shape.model.model_validate(ATTRACT.entry(with_card(**changes)))


def test_names_are_neither_played_nor_counted_and_a_record_keeps_them():
    game = GAME.build({}, with_card(names=NAMES))
    own, house = game.setup.components, starhall.load("cosmos", pack="house@1").setup.components
    assert (play_digest(own), own.source_counts()) == (play_digest(house), house.source_counts())
    assert changed(GAME, game.setup.pack) == []
    record = json.loads(json.dumps(starhall.Match(game, 1).to_record()))
    assert starhall.Match.from_record(record).game.setup.components.cards["attract"].names == NAMES


@pytest.mark.parametrize(
    ("codes", "shown"),
    [("pt_PT pt pt_BR", "pt_BR"), ("pt_PT pt", "pt"), ("de pt_PT", "pt_PT")],
)
def test_the_nearest_language_is_shown(codes, shown):
    with reading_in("pt_BR"):
        assert card(names={code: code for code in codes.split()}).shown_name == shown


def test_we_translate_our_names_and_not_those_of_the_box():
    with reading({Key("cosmos name", "Attract"): "Anziehen"}):
        assert card(names={"fr": "Attirer"}).shown_name == "Anziehen"
        assert card(names={"de": "Sog"}).shown_name == "Sog"
        assert card(source={"name": "printed"}).shown_name == "Attract"
        assert card(source="printed").shown_name == "Attract"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.toml", 'cards.attract.names = { DE = " Sog", pt-br = "Atrair", fr = "" }'),
        ("cards.csv", "id;Name (DE);name pt-BR;names.fr;name notes\nattract;Sog;Atrair;-;mine"),
        ("cards.csv", "id,name\uff08de\uff09,name_pt_br\nattract,Sog,Atrair"),
    ],
)
def test_codes_are_read_as_people_type_them(tmp_path, name, text):
    pack = read(tmp_path, text, name)
    assert (ATTRACT.entry(pack)["names"], pack["format"]) == ({"de": "Sog", "pt_BR": "Atrair"}, 2)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ('cards.attract.names.german = "Sog"', "line 2: .*'german' is not the code of a language"),
        ('cards.attract.names.pt-QQ = "Sog"', "'pt-qq' is not the code of a language"),
        ('cards.attract.names = { de = "Sog", DE = "Zug" }', "given twice"),
        (f'cards.attract.names.de = "{"x" * 61}"', "names.de: .* at most 60"),
        ('cards.attract.names = "Sog"', "head a column 'name .de.'"),
        ('gravity.names.de = "Sog"', "has no name"),
    ],
)
def test_bad_names_are_refused(tmp_path, line, problem):
    with pytest.raises(starhall.PackError, match=f"(?s)used:\n[^\n]*{problem}[^\n]*$"):
        read(tmp_path, line)


@pytest.mark.parametrize(
    ("part", "ending"),
    [("whole", ""), ("changes", ".xlsx"), ("stand-ins", ".csv"), ("stand-ins", ".toml")],
)
def test_names_load_back(tmp_path, part, ending):
    orbit = next(iter(HOUSE["orbits"]))
    pack = overlay(SHAPE, with_card(names=NAMES), {"orbits": {orbit: {"names": NAMES}}})[0]
    export(GAME, pack, tmp_path / f"out{ending}", part)
    assert read_pack(GAME, tmp_path / f"out{ending}") == pack


def test_a_renamed_card_inherits_no_names():
    base = with_card(names=NAMES)
    assert ATTRACT.entry(with_card(base, points=3))["names"] == NAMES
    assert "names" not in ATTRACT.entry(with_card(base, name="Pull"))
    both = with_card(base, name="Pull", names=NAMES)
    assert overlay(SHAPE, base, difference(SHAPE, base, both))[0] == both


def test_the_editor_saves_names_and_never_a_translation():
    with reading({Key("cosmos name", "Attract"): "Anziehen"}):
        work = Work(GAME, HOUSE)
        assert title_of(ATTRACT, ATTRACT.entry(HOUSE)) == "Anziehen"
        typed = work.typed(ATTRACT) | {"names": {"en": "", "de": "Sog"}}
        after, _, mistakes = work.saved(ATTRACT, typed, confirmed=False)
        assert (mistakes, after.change["name"], after.pack["format"]) == ([], "Attract", 2)
        assert after.source_counts() == work.source_counts()
        assert ATTRACT.entry(after.pack)["name"] == "Attract"
        assert [(each.title, *each.after) for each in differences(after, HOUSE)] == [
            ("Sog", "names")
        ]
    emptied = after.saved(ATTRACT, {"names": {"de": " "}}, confirmed=False)[0]
    assert "names" not in ATTRACT.entry(emptied.pack)
    (mistake,) = work.saved(ATTRACT, {"names": {"xx": "Sog"}}, confirmed=False)[2]
    assert (mistake.field, mistake.cell) == ("names", "xx")


class Crew(Entry):
    names: list[str]


class Ship(Entry):
    name: Name
    names: list[str]


class Fleet(Pack):
    crews: dict[str, Crew]
    ships: dict[str, Ship]


def fleet(*names, source="stand-in"):
    own = {"names": list(names), "source": source}
    sections = {"crews": {"red": own}, "ships": {"argo": {"name": "Argo"} | own}}
    return {"game": "fleet", "name": "Fleet"} | sections


def test_a_games_own_field_called_names_is_a_value_like_any_other():
    shape, base, other = shape_of(Fleet), fleet("Ada", "Bo"), fleet("Cy", source="printed")
    pack = Fleet.checked(base)
    assert (pack.ships["argo"].shown_name, pack.source_counts()) == ("Argo", {"stand-in": 5})
    assert play_digest(pack) != play_digest(Fleet.checked(other))
    assert Fleet.checked(
        overlay(shape, base, difference(shape, base, other))[0]
    ).source_counts() == {"printed": 3}
    renamed, _problems = overlay(shape, base, {"ships": {"argo": {"name": "Nina"}}})
    assert renamed["ships"]["argo"]["names"] == ["Ada", "Bo"]
    *_others, ships = tables_of(shape, base, "house@1")
    assert "names" in ships.columns
    assert "Ada" in ships.rows[0]["names"]


def test_a_draft_holds_few_languages_and_naming_them_loads_no_locale():
    many = dict.fromkeys(localedata.locale_identifiers()[:40], "x")
    with pytest.raises(PackError, match="at most 30 languages"):
        Work(GAME, HOUSE).drafted(ATTRACT, {"names": many})
    with reading_in("de"):
        titles = [*map(language_title, ("sr_Latn", "fr_CA", "?"))]
    assert titles == ["Serbisch (Lateinisch)", "Französisch (Kanada)", "?"]
    assert "sr_Latn" not in localedata._cache

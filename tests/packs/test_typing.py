"""Sheets as the owner of a box types them."""

import pytest

from starhall.engine.definition import definition, game_names
from starhall.packs.formats.files import Files
from starhall.packs.formats.reading import examine, house_pack
from starhall.packs.formats.writing import exported
from starhall.packs.versions import first_version

RUN, CRAFTING, WORLD = "cosmic-run", "crafting-the-cosmos", "how-to-save-a-world"
FORM = "section,id,name,column,stand-in,printed\n"


def read(game, **sheets):
    contents = {f"{name}.csv": text.encode() for name, text in sheets.items()}
    return examine(definition(game), Files("mine", contents))


def pack(game, **sheets):
    reading = read(game, **sheets)
    assert reading.problems == []
    return reading.content


@pytest.mark.parametrize(
    ("game", "section", "typed", "clean"),
    [
        ("cosmos", "cards", "Name,Points\nORBIT,3", "id,points\norbit,3"),
        ("cosmos", "cards", "Card,Points\nNew Cycle,3 VP", "id,points\nnew-cycle,3"),
        ("cosmos", "cards", "id,name,points\n,Orbit,3", "id,points\norbit,3"),
        ("cosmos", "cards", "id,cost\norbit,H + C", "id,cost\norbit,h c"),
        ("cosmos", "cards", "id,cost\norbit,2H+Fe", "id,cost\norbit,h h fe"),
        ("cosmos", "cards", "id,cost\norbit,H x2 & 2 x Iron", "id,cost\norbit,h h fe fe"),
        ("cosmos", "cards", "id,cost\norbit,Carbon and oxygen", "id,cost\norbit,c o"),
        ("cosmos", "cards", "id,deck\nheat,Two circles", "id,deck\nheat,two-circle"),
        ("cosmos", "cards", "id,points,cost\nsift,-,\u2014", "id,points,cost\nsift,0,[]"),
        ("cosmos", "cards", "id,extended\nsift,\u2013", "id,extended\nsift,(none)"),
        ("cosmos", "cards", "id,deck,remove,source\norbit,-,-,-", "id\norbit"),
        ("cosmos", "decks", "id,price\nTwo circles,N", "id,price\ntwo-circle,n"),
        (
            "cosmos",
            "planets",
            'name,cards\nNuenus RI,"Attract, New Cycle + Orbit, Develop"',
            "id,cards\nnuenus,attract new-cycle orbit develop",
        ),
        (RUN, "aliens", "id,race\ndaha-1,\uff24aha.", "id,race\ndaha-1,daha"),
        (RUN, "aliens", "name,cost\nBrann,2 + 4", "id,cost\ntolenite-1,2 4"),
        (RUN, "tracks", "name,tokens\nCinder,-", "id,tokens\n1,[]"),
        (RUN, "levels", "Level,coop VP\nFirst Officer,9", "id,coop_vp\nfirst-officer,9"),
        (CRAFTING, "nebulae", "Nebula,stars\nWisp,H + He", "id,stars\nwisp,hydrogen helium"),
        (CRAFTING, "powers", "name,copies\nRelativity Δ,x2", "id,copies\nrelativity-delta,2"),
        (WORLD, "upgrades", "name,cost\nInventors\u2019 Guild,-", "id,cost\ninventors-guild,0"),
        (WORLD, "mat", "stock\n3 energy + 2 minerals", "stock\nenergy: 3 mineral: 2"),
        (
            WORLD,
            "actions",
            "name,tags\nSeed Drive,Moon + Planet",
            "id,tags\nseed-drive,moon planet",
        ),
    ],
)
def test_a_typed_sheet_reads_like_a_clean_one(game, section, typed, clean):
    found, wanted = (pack(game, **{section: text}) for text in (typed, clean))
    assert unsourced(found) == unsourced(wanted)


def unsourced(content):
    if not isinstance(content, dict):
        return content
    return {key: unsourced(value) for key, value in content.items() if key != "source"}


def test_commas_part_the_steps_of_a_list_of_sums():
    gravity = read("cosmos", gravity='costs\n"H + C, 2 O, -, Fe"').content["gravity"]
    assert gravity["costs"] == [["h", "c"], ["o", "o"], [], ["fe"]]


def test_new_names_get_ids_of_their_own_and_other_sheets_find_them():
    names = ["Órbita Nova", "Звезда 2", "Планета 2", "Orbit+"]
    rows = "".join(f"{name},advanced,Кольцо,take 2\n" for name in names)
    found = pack("cosmos", cards=f"name,kind,deck,effect\n{rows}", decks="id,name\nring,Кольцо")
    house = first_version(definition("cosmos"))["cards"]
    new = {key: card for key, card in found["cards"].items() if card != house.get(key)}
    assert [(card["name"], card["deck"]) for card in new.values()] == [(n, "ring") for n in names]
    assert ("orbita-nova" in new, new.keys() & house.keys()) == (True, set())


def test_a_dash_takes_out_a_value_that_a_component_may_lack():
    found = pack("cosmos", cards="id,kind,deck\nsift,starting,-")
    assert "deck" not in found["cards"]["sift"]


@pytest.mark.parametrize(
    ("yes", "no"),
    [("VERDADEIRO", "FALSO"), ("PRAWDA", "FAŁSZ"), ("ИСТИНА", "ЛОЖЬ"), ("DOĞRU", "YANLIŞ")],
)
def test_true_and_false_are_read_in_other_languages(yes, no):
    decks = read("cosmos", decks=f"id,promo\nring,{yes}\natom,{no}").content["decks"]
    assert (decks["ring"]["promo"], decks["atom"]["promo"]) == (True, False)


@pytest.mark.parametrize(
    ("sheets", "message"),
    [
        ({"cards": "id,copies\norbit,-"}, "this needs a value"),
        ({"cards": "id,cost\norbit,H / C"}, "Unknown word '/'"),
        ({"cards": "id,cost\norbit,H +"}, "cards.orbit.cost, item 2"),
        ({"cards": "id,name\norbit,#¡VALOR!"}, "holds the error"),
        ({"decks": "id,promo\nring,yes?"}, "Expected true or false"),
        ({"cards": "name,points\nOrbit,1\norbit,2"}, "given before"),
        (
            {"decks": "id,name\nring,Twin\natom,Twin", "cards": "id,deck\nsift,Twin"},
            "is the name of ring and atom",
        ),
        (
            {"cards": "id,points\nsift,7", "stand-ins": FORM + "cards,sift,,points,8,"},
            "This differs from cards.csv row 2",
        ),
    ],
)
def test_what_is_ambiguous_gets_a_message(sheets, message):
    assert message in str(read("cosmos", **sheets).problems[0])


def test_a_value_typed_over_a_stand_in_is_printed_unless_another_is_given():
    rows = "cards,sift,Sift,points,8,\ncards,orbit,Orbit,points,8,9\ncards,,Develop,points,,7"
    cards = pack("cosmos", **{"stand-ins": FORM + rows})["cards"]
    assert [cards[key]["points"] for key in ("sift", "orbit", "develop")] == [8, 9, 7]
    assert cards["sift"]["source"]["points"] == "printed"


@pytest.mark.parametrize("ending", [".csv", pytest.param(".xlsx", marks=pytest.mark.long)])
@pytest.mark.parametrize("name", game_names())
def test_an_untouched_form_changes_nothing(name, ending):
    game = definition(name)
    house = house_pack(game)
    reading = examine(game, Files("form", exported(game, house, "stand-ins", ending)))
    assert reading.problems == []
    assert {key: reading.content[key] for key in house} | {"name": "house"} == house


def test_the_long_form_is_read_against_the_first_version_alone(monkeypatch):
    old = first_version(definition("cosmos"))
    new = old | {
        "version": 2,
        "cards": old["cards"] | {"heat": old["cards"]["heat"] | {"copies": 8}},
    }
    monkeypatch.setattr("starhall.packs.formats.reading.released", lambda _: {1: old, 2: new})
    monkeypatch.setattr("starhall.packs.versions.released", lambda _: {1: old, 2: new})
    row = f"cards,heat,Heat,copies,{old['cards']['heat']['copies']},"
    assert pack("cosmos", **{"stand-ins": FORM + row})["cards"] == old["cards"]
    typed = pack("cosmos", **{"stand-ins": FORM + "cards,heat,Heat,copies,8,"})["cards"]["heat"]
    assert (typed["copies"], typed["source"]["copies"]) == (8, "printed")

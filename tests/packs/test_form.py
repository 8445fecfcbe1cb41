"""The form that the owner of a box fills in."""

import csv
import io
import json
import re
import tarfile

import pytest

from starhall.engine.definition import definition, game_names
from starhall.packs.digest import play_digest
from starhall.packs.extending import origins
from starhall.packs.formats.files import Files, read_files
from starhall.packs.formats.reading import examine, game_of, pack_shape, read_pack
from starhall.packs.formats.writing import exported
from starhall.packs.versions import first_version
from tests.released import FOLDER

COSMOS, RUN, WORLD = map(definition, ["cosmos", "cosmic-run", "how-to-save-a-world"])


def form(game, pack=None):
    (raw,) = exported(game, pack or first_version(game), "stand-ins", ".csv").values()
    return raw.decode("utf-8-sig")


def table(game, section):
    raw = exported(game, first_version(game), "stand-ins", "")[f"{section}.csv"]
    return list(csv.DictReader(io.StringIO(raw.decode("utf-8-sig"))))


def read(game, text):
    if isinstance(text, list):
        writer = csv.DictWriter(written := io.StringIO(), text[0])
        writer.writeheader()
        writer.writerows(text)
        text = written.getvalue()
    return examine(game, Files("box.csv", {"box.csv": text.encode()}))


def pack(game, text):
    reading = read(game, text)
    assert reading.problems == []
    return reading.content


def checked(game, content):
    return game.hook("components").checked(content)


def sources(component):
    return {name: origins(component, name)[name] for name in component if name != "source"}


@pytest.mark.parametrize("name", game_names())
def test_a_form_without_its_marks_is_all_printed_and_plays_as_before(name):
    game, text = definition(name), form(definition(name)).replace("~", "")
    own, house = checked(game, pack(game, text)), checked(game, first_version(game))
    before, after = house.source_counts(), own.source_counts()
    assert (after["stand-in"], after.total()) == (0, before.total())
    assert after["printed"] >= before["stand-in"]
    assert play_digest(own) == play_digest(house)
    assert game_of(Files("box.csv", {"box.csv": text.encode()})) is game


def test_a_card_is_one_row_and_what_is_typed_or_confirmed_is_printed():
    rows = table(COSMOS, "cards")
    assert len(rows) == len(first_version(COSMOS)["cards"])
    rows[0] |= {"Name": "Pull", "Effect": "~absorb 2", "Copies": 2}
    rows[1] |= {"Confirmed": "Yes", "Extended effect": ""}
    cards = pack(COSMOS, rows)["cards"]
    assert [cards["attract"][key] for key in ("name", "effect", "copies")] == [
        "Pull",
        "absorb 2",
        2,
    ]
    assert sources(cards["attract"]) == {
        **dict.fromkeys(["name", "effect", "copies"], "printed"),
        **dict.fromkeys(["kind", "extended"], "stand-in"),
    }
    assert sources(cards["orbit"]) == {"name": "rulebook", "kind": "printed", "effect": "rulebook"}
    assert cards["sift"] == first_version(COSMOS)["cards"]["sift"]


def test_a_deck_is_replaced_by_typing_rows_in_place_of_ours():
    text = "Events (house@1),Name,Asteroids,Effect,Copies\n,Calm,,,6\n,Tidal Surge,2,,"
    events = pack(COSMOS, text)["events"]
    assert list(events) == ["tidal-surge", "calm", *(f"calm-copy-{n}" for n in range(2, 7))]
    assert sources(events["tidal-surge"]) == {"name": "printed", "asteroids": "printed"}
    assert sources(events["calm-copy-6"]) == {"name": "printed"}


def test_rows_are_added_deleted_and_copied():
    rows = table(RUN, "aliens")
    first, gone = rows[0], rows.pop()["Aliens (house@1)"]
    rows.append({"Name": "Brann", "Alien race": "Daha", "Cost": "1 + 2"})
    first |= {"Name": "Zed", "Copies": "x2"}
    aliens = pack(RUN, rows)["aliens"]
    assert aliens.keys() ^ first_version(RUN)["aliens"] == {gone, "tolenite-1-new"}
    assert aliens["tolenite-1"]["copies"] == 2
    assert aliens["tolenite-1-new"]["cost"] == [1, 2]


def test_a_card_without_a_name_needs_no_id():
    rows = [*table(RUN, "meteors"), {"Kind": "regular", "Planets": "6-5-4"}]
    assert pack(RUN, rows)["meteors"]["regular-6-5-4"]["planets"] == [6, 5, 4]


def test_each_cell_of_a_grid_has_its_own_source_and_keeps_it_on_the_next_form():
    rows = table(COSMOS, "gravity")
    rows[0] |= {"1": "2 H + Iron"}
    rows[2] |= {"2": "1", "3": "~1"}
    content = pack(COSMOS, rows)
    for each in (content, pack(COSMOS, form(COSMOS, content))):
        gravity = checked(COSMOS, each).gravity
        assert (gravity.costs[:2], gravity.reach) == (
            [["h", "h", "fe"], ["fe"]],
            [1, 1, 1, 2, 3, 3],
        )
        found = [gravity.source_of("reach", at) for at in range(5)]
        assert found == ["rulebook", "printed", "printed", "stand-in", "rulebook"]


def test_a_list_in_a_grid_grows_and_shrinks():
    rows = table(RUN, "tracks")
    rows[1] |= {"9": "12"}
    rows[2] |= {"1": "-", "2": ""}
    track = pack(RUN, rows)["tracks"]["1"]
    assert (track["values"][-2:], track["tokens"]) == ([10, 12], [])


@pytest.mark.parametrize(
    ("section", "row", "cells", "message"),
    [
        (
            "cards",
            1,
            {"Extended effect": ""},
            "row 3: cards.orbit.extended: This cell held a value",
        ),
        ("cards", 0, {"Effect": "absrob 1"}, "row 2: cards.attract.effect: .*Did you mean"),
        ("cards", 0, {"Confirmed": "maybe"}, "row 2: confirmed: Expected true or false"),
        ("events", 0, {"Copies": "0"}, "row 2: copies: .*delete its row"),
        ("gravity", 1, {"2": ""}, "row 3: The cell under 2 is blank"),
        ("gravity", 1, {"2": "one"}, "row 3: gravity.points, item 2: Expected a whole number"),
        ("gravity", 3, {"2": "1"}, "row 5: Extended from is one value"),
        ("gravity", 3, {"Gravity (house@1)": "Reach"}, "row 5: gravity.reach: This was given"),
    ],
)
def test_a_mistake_is_told_with_its_row(section, row, cells, message):
    rows = table(COSMOS, section)
    rows[row] |= cells
    assert re.search(message, "\n".join(map(str, read(COSMOS, rows).problems)))


def test_headings_may_be_formatted_as_a_spreadsheet_likes():
    text = "TRACKS \uff08House @ 1\uff09,Value,1.0,2.00E+00\n1,tokens,2,4"
    assert pack(RUN, text)["tracks"]["1"]["tokens"] == [2, 4]
    assert "Heading 4: This cell holds" in str(
        read(RUN, text.replace("2.00E+00", "#REF!")).problems
    )


def test_a_row_sorted_above_the_headings_is_not_taken_for_deleted():
    text = "calm,Calm,1\nEvents (house@1),Name,Asteroids\n,Storm,2"
    assert "row 1: This row is above the headings" in str(read(COSMOS, text).problems[0])


@pytest.mark.parametrize("separator", [";", "\t"])
def test_a_form_reads_the_same_with_another_separator(separator):
    text = form(WORLD).replace("~gain mineral 2 and raise mineral", "gain mineral 3")
    csv.writer(other := io.StringIO(), delimiter=separator).writerows(csv.reader(io.StringIO(text)))
    assert pack(WORLD, other.getvalue()) == pack(WORLD, text)


@pytest.mark.long
def test_the_releases_sheets_load_to_the_same_packs(tmp_path):
    """Long forms that were filled in, and its workbooks and folders."""

    def values(game, content):
        entries = pack_shape(game).entries(content)
        return [
            (key, entry | {"source": "printed" in str(entry["source"])}) for key, entry in entries
        ]

    with tarfile.open(FOLDER / "sheets.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    for name, before in json.loads((tmp_path / "packs.json").read_text()).items():
        game = game_of(read_files(tmp_path / name))
        now = read_pack(game, tmp_path / name)
        assert (now["name"], now["game"]) == (before["name"], before["game"])
        assert values(game, now) == values(game, before), name

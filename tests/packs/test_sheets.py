"""Sheets as people save them."""

import datetime
import io
import zipfile

import openpyxl
import pytest

import starhall
from starhall.engine.definition import definition
from starhall.packs.formats.files import Files
from starhall.packs.formats.reading import examine, game_of

RUN = definition("cosmic-run")
CLEAN = 'id,name,race,cost,face\nzoe,Zoë,tolenite,"[2, 4]",3\n'
ZOE = {"name": "Zoë", "race": "tolenite", "cost": [2, 4], "face": 3, "source": "custom"}


def read(content, name="aliens.csv"):
    raw = content.encode() if isinstance(content, str) else content
    return examine(RUN, Files(name, {name: raw}))


def told(content, name="aliens.csv"):
    return "\n".join(map(str, read(content, name).problems))


def workbook(title, *rows, patch=(b"", b"")):
    book = openpyxl.Workbook()
    book.active.title = title
    for row in rows:
        book.active.append(row)
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(patched := io.BytesIO(), "w", 8) as new:
        for part in old.namelist():
            new.writestr(part, old.read(part).replace(*patch))
    return patched.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("cp1252"),
        "id\tname\trace\tcost\tface\nzoe\tZoë\ttolenite\t2, 4\t3.00E+00".encode("utf-16"),
        "sep=;\nid;name;race;cost;face\nzoe;Zoë;tolenite;2,4;3,0",
        ' ID , Name ,RACE,Cost,Face\n Zoe , Zoe\u0308\u00a0,Tolenite , "2; 4" , 3 ',
        "My aliens, second draft,,,\n,,,,\n\n" + CLEAN.replace("\n", "\n,,,,\n") + "# the end",
        'face,Notes,cost,race,name,id\n3,"from the box,\npage 2",2-4,tolenite,Zoë,zoe\n,to do,,,,',
        ",id,name,race,cost,face,,\n0,zoe,Zoë,tolenite,(2 4),3,,",
    ],
)
def test_a_sheet_reads_the_same_however_it_is_saved(content):
    reading = read(content)
    assert (reading.problems, reading.content["aliens"]["zoe"]) == ([], ZOE)


@pytest.mark.parametrize("name", ["Aliens.CSV", "My box - aliens (1).csv", "Book1.csv"])
def test_a_sheet_is_known_by_its_name_or_its_headings(name):
    assert read(CLEAN, name).content["aliens"]["zoe"] == ZOE


def test_a_blank_cell_keeps_a_value_and_a_row_can_be_removed():
    before = starhall.load(RUN.name, pack="house@1").setup.pack["aliens"]
    aliens = read("id,name,cost,remove\ndaha-1,,,Yes\ndaha-2,Real,,").content["aliens"]
    assert "daha-1" not in aliens
    assert (aliens["daha-2"]["name"], aliens["daha-2"]["cost"]) == (
        "Real",
        before["daha-2"]["cost"],
    )
    assert game_of(Files("mine", {"aliens.csv": CLEAN.encode()})) is RUN


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id,cots\ndaha-1,2", "aliens.csv row 1: Unknown column 'cots'. Did you mean 'cost'?"),
        ("id,cost\n\ndaha-1,9", "aliens.csv row 3: aliens.daha-1.cost, item 1: Expected"),
        ("id,cost\ndaha-1,2\ndaha-1,3", "row 3: aliens.daha-1: This was given before"),
        ("id,cost\ndaha-1,2,4", "row 2: Column 3 has no heading"),
        ("id,cost\ndaha-1,2.4", "Expected a list, found the number 2.4"),
        ("id,cost\ndaha-1,[2", "A closing ']' is missing"),
        ("id,cost\ndaha-1," + "[" * 500, "nests more than 12"),
        ("id,cost\ndaha-1,#REF!", "holds the error #REF!"),
        ("id,cost\ndaha-1,2-Apr", "into the date 2-Apr"),
        ("id,cost,cost\ndaha-1,2,3", "'cost' is there twice"),
        ("id,cost\n,2", "row 2: This row has no id"),
        ("daha-1,2", "Expected a row of headings: id"),
    ],
)
def test_a_bad_sheet_names_its_row_and_its_one_cause(content, message):
    assert message in told(content)
    assert "\n" not in told(content)


@pytest.mark.parametrize("date", ["03/01/2004", "2004-03-01", "01.03.2004", "1-Mar-04", "3/1/04"])
def test_a_meteor_that_became_a_date_gets_a_message(date):
    problems = told(f"id,planets\n{date},[3 1 4]\n3-1-4,{date}", "meteors.csv")
    assert problems.count(f"has turned this into the date {date}") == 2


def test_a_date_in_a_workbook_gets_a_message():
    content = workbook("Meteors", ["id", "planets"], ["3-1-4", datetime.date(2004, 3, 1)])
    place = "box.xlsx sheet Meteors row 2: meteors.3-1-4.planets"
    assert told(content, "box.xlsx").startswith(f"{place}: A spreadsheet has turned this into")


ENTITY = b"<worksheet ", b'<!DOCTYPE a [<!ENTITY a "aaaa">]><worksheet '


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (lambda: 'id,name\ndaha-1,"Open\ndaha-2,Lost', "aliens.csv", "row 2 is never closed"),
        (lambda: "id\n" + "a\n" * 40_000, "aliens.csv", "more than 30,000 values"),
        (lambda: b"\xd0\xcf\x11\xe0 and so on", "box.xls", "Save it as .xlsx"),
        (lambda: workbook("aliens", ["id"])[:500], "box.xlsx", "damaged workbook"),
        (lambda: workbook("aliens", ["id"], patch=ENTITY), "box.xlsx", "damaged workbook"),
        (lambda: workbook("a", ["qq"], patch=(b"qq", b"q" * 2**23)), "box.xlsx", "more than 8 MB"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused(content, name, message):
    with pytest.raises(starhall.PackError, match=message):
        read(content(), name)

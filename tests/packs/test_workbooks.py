"""A workbook reads as a spreadsheet shows it."""

import io
import re
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.worksheet.formula import ArrayFormula

from starhall.engine.definition import definition
from starhall.packs.formats.files import Files
from starhall.packs.formats.reading import examine

HEADINGS = ["id", "head_start"]
CALCULATED = rb' fullCalcOnLoad="1"', b""


def read(*rows, merged=(), patches=(), title="levels"):
    book = openpyxl.Workbook()
    book.active.title = title
    for row in rows:
        book.active.append(row)
    book.active.row_dimensions[2].hidden = True
    book.save(saved := io.BytesIO())
    cells = "".join(f'<mergeCell ref="{each}"/>' for each in merged)
    merges = b"</sheetData>", f"</sheetData><mergeCells>{cells}</mergeCells>".encode()
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(patched := io.BytesIO(), "w") as new:
        for name in old.namelist():
            part = old.read(name)
            for patch in (merges, *patches):
                part = re.sub(*patch, part)
            new.writestr(name, part)
    files = Files("box.xlsx", {"box.xlsx": patched.getvalue()})
    return examine(definition("how-to-save-a-world"), files)


def starts(reading):
    assert reading.problems == []
    return [level["head_start"] for level in reading.content["levels"].values()]


def stored(value):
    return rb"</f><v ?/>|</f><v></v>", b"</f><v>%d</v>" % value


@pytest.mark.parametrize(
    ("rows", "merged"),
    [
        ([HEADINGS, ["trainee", 7], ["specialist"], ["director", 1]], ["B2:B1048576"]),
        (
            [["Mine"], HEADINGS, ["# all"], ["trainee", 7], ["specialist"], ["director"]],
            ["A1:C1", "B2:C2", "A3:C3", "B4:C6"],
        ),
        (
            [["id", "Start"], [None, "head_start"], ["trainee", 7], ["specialist"], ["director"]],
            ["A1:A2", "B3:B5"],
        ),
        (
            [[*HEADINGS, "notes"], ["trainee", 7], ["specialist"], ["director"], [None, None, "?"]],
            ["A4:A5", "B2:B5"],
        ),
    ],
)
def test_a_merged_cell_counts_in_each_of_its_rows(rows, merged):
    assert starts(read(*rows, merged=merged)) == [7, 7, 7]


def test_a_cell_merged_over_two_columns_gets_a_message():
    (problem,) = read([*HEADINGS, "turns"], ["trainee", 7], merged=["B2:C2"]).problems
    assert "row 2: One cell is merged over the columns 'head_start' and 'turns'" in str(problem)


@pytest.mark.parametrize(("value", "patches"), [(0, [CALCULATED]), (12, [CALCULATED]), (12, [])])
def test_a_formula_gives_its_stored_value(value, patches):
    rows = [*HEADINGS, "notes"], ["trainee", "=1+1", "=NOW()"]
    assert starts(read(*rows, patches=[stored(value), *patches]))[0] == value


@pytest.mark.parametrize("patches", [[], [CALCULATED], [stored(0)]])
def test_a_formula_that_was_never_calculated_gets_a_message(patches):
    (problem,) = read(HEADINGS, ["trainee", "=4+8"], patches=patches).problems
    assert "row 2: levels.trainee.head_start: This formula has no stored value" in str(problem)


def test_the_rest_of_an_array_formula_is_not_played_as_zero():
    rows = HEADINGS, ["trainee", ArrayFormula("B2:B3", "={1;2}")], ["director", 0]
    (problem,) = read(*rows, patches=[stored(1)]).problems
    assert "row 3: levels.director.head_start: This formula has no" in str(problem)


def test_a_number_is_whole_if_only_rounding_keeps_it_from_that():
    assert starts(read(HEADINGS, ["trainee", 6.999999999999999]))[0] == 7
    for value, message in ((6.9, "found 6.9"), ("#DIV/0!", "holds the error")):
        assert message in str(read(HEADINGS, ["trainee", value]).problems[0])


def test_styles_and_line_ends_within_a_cell_are_dropped():
    name = CellRichText("Deep_x000D_\n", TextBlock(InlineFont(b=True), "Drill"))
    reading = read(["id", "name"], ["core-drill", name], title="actions")
    assert reading.content["actions"]["core-drill"]["name"] == "Deep Drill"

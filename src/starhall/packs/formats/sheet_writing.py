"""Writes a pack as sheets: CSV files, or a workbook."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from starhall.packs.extending import REMOVE
from starhall.packs.formats.cells import cell, guarded, source_cell, unguarded
from starhall.packs.formats.sheet_reading import FORM_COLUMNS, HEADER_SHEET, columns_of
from starhall.packs.schema import Content
from starhall.packs.shapes import Shape

WIDEST_COLUMN = 60
SPARE_ROWS = 50
FORM_NAME = "stand-ins"


@dataclass(frozen=True)
class Table:
    """A sheet to write. `entry` is the shape of a row, which explains the columns."""

    name: str
    columns: Sequence[str]
    rows: list[dict[str, Any]]
    entry: Shape = field(default_factory=lambda: Shape("record"))


def tables_of(shape: Shape, content: Content) -> Iterator[Table]:
    """The sheet of the pack's own keys, and one for each section that it has."""
    columns, sections = columns_of(shape), shape.sections()
    header = {name: value for name, value in content.items() if name not in sections}
    yield Table(HEADER_SHEET, [n for n in columns[HEADER_SHEET] if n != "source"], [_row(header)])
    entries = list(shape.entries(content))
    for name in (name for name in sections if name in content):
        rows = [{"id": key[-1]} | _row(entry) for key, entry in entries if key[0] == name]
        shown = [each for each in columns[name] if each != REMOVE or "extends" in content]
        yield Table(name, [*shown, "notes"], rows, sections[name])


def form_of(shape: Shape, pack: Content, stand_ins: Content) -> Table:
    """A row for each stand-in, with a blank cell for the printed value."""
    entries = dict(shape.entries(pack))
    rows = [
        {
            "section": key[0],
            "id": "".join(key[1:]),
            "name": entries[key].get("name"),
            "column": name,
            "stand-in": cell(value),
            "holds": shape.at(*key).explain(name),
        }
        for key, entry in shape.entries(stand_ins)
        for name, value in entry.items()
    ]
    return Table(FORM_NAME, [*(name.replace("_", "-") for name in FORM_COLUMNS), "notes"], rows)


def _row(entry: Content) -> dict[str, Any]:
    return {name: (source_cell if name == "source" else cell)(v) for name, v in entry.items()}


def csv_bytes(table: Table) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(table.columns)
    for row in table.rows:
        values = map(row.get, table.columns)
        writer.writerow(guarded(value) if isinstance(value, str) else value for value in values)
    return text.getvalue().encode("utf-8-sig")


def workbook_bytes(tables: Iterable[Table], advice: Iterable[str]) -> bytes:
    """An .xlsx file with the advice on its first sheet."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment

    book = Workbook()
    page: Any = book.active
    page.title = "read me"
    page.column_dimensions["A"].width = 2 * WIDEST_COLUMN
    for number, paragraph in enumerate(advice, 1):
        _write(page.cell(number, 1), paragraph)
        page.cell(number, 1).alignment = Alignment(wrap_text=True, vertical="top")
    for table in tables:
        _fill(book.create_sheet(table.name), table)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _fill(page: Any, table: Table) -> None:
    from openpyxl.comments import Comment
    from openpyxl.styles import Font, PatternFill
    from openpyxl.worksheet.datavalidation import DataValidation

    page.freeze_panes = "A2"
    to_fill = PatternFill("solid", fgColor="FFF6CC")
    for at, name in enumerate(table.columns, 1):
        heading = page.cell(1, at, name)
        heading.font = Font(bold=True)
        shape, letter = table.entry.at(name), heading.column_letter
        column = page.column_dimensions[letter]
        longest = max(len(str(each)) for each in [name, *(row.get(name) for row in table.rows)])
        column.width = min(max(longest + 3, 24 if name == "printed" else 0), WIDEST_COLUMN)
        # In a column of text, what is typed stays as it is: 3-1-4 becomes no date.
        column.number_format = style = "General" if shape.kind == "number" else "@"
        if name in table.entry.fields and shape.kind != "source":
            heading.comment = Comment(table.entry.explain(name), "Starhall", 120, 320)
        if shape.kind == "word" and shape.choices:
            listed = ",".join(map(str, shape.choices))
            choices = DataValidation("list", f'"{listed}"', allow_blank=True)
            choices.add(f"{letter}2:{letter}{len(table.rows) + SPARE_ROWS}")
            page.add_data_validation(choices)
        for number, row in enumerate(table.rows, 2):
            target = page.cell(number, at)
            target.number_format = style
            _write(target, row.get(name))
            if name == "printed":
                target.fill = to_fill


def _write(target: Any, value: object) -> None:
    if not isinstance(value, str) or not value:
        target.value = None if value == "" else value
        return
    # Reading drops an apostrophe that guards text, so one that belongs to it needs another.
    target.value = value if unguarded(value) == value else guarded(value)
    target.data_type = "s"
    if guarded(value) != value:
        target.quotePrefix = True

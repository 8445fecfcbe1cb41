"""Writes a pack as sheets: CSV files, or a workbook."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from starhall.packs.extending import REMOVE
from starhall.packs.formats.cells import cell, guarded, source_cell, unguarded
from starhall.packs.formats.form_reading import CONFIRMED, VALUE
from starhall.packs.formats.form_rows import OURS
from starhall.packs.formats.sheet_reading import BASED_ON, HEADER_SHEET, columns_of
from starhall.packs.names import LOCAL_NAMES, as_columns, with_columns
from starhall.packs.schema import PRINTED_TEXT, Content
from starhall.packs.shapes import Shape

NARROWEST_COLUMN, WIDEST_ITEM, PROSE_COLUMN, WIDEST_COLUMN = 6, 24, 30, 46
SPARE_ROWS = 50


@dataclass(frozen=True)
class Table:
    """A sheet to write. `entry` is the shape of a row, which explains the columns."""

    name: str
    columns: Sequence[str]
    rows: list[dict[str, Any]]
    entry: Shape = field(default_factory=lambda: Shape("record"))
    headings: Mapping[str, str] = field(default_factory=dict)
    help: Mapping[str, str] = field(default_factory=dict)
    """For the columns that `entry` does not explain."""

    def heading(self, column: str) -> str:
        """What stands above a column."""
        return self.headings.get(column, column)


def tables_of(shape: Shape, content: Content, version: str, note: str = "") -> Iterator[Table]:
    """The sheet of the pack's own keys, and one for each section that it has.

    Each of those names the `version` of the built-in pack, since it may be handed in alone.
    """
    columns, sections = columns_of(shape), shape.sections()
    header = {name: value for name, value in content.items() if name not in sections}
    keys = [name for name in columns[HEADER_SHEET] if name != "source"]
    yield Table(HEADER_SHEET, [*keys, "notes"], [_row(shape, header) | {"notes": note}])
    entries = list(shape.entries(content))
    for name in (name for name in sections if name in content):
        rows = [
            {"id": key[-1]} | _row(sections[name], entry)
            for key, entry in entries
            if key[0] == name
        ]
        shown = [each for each in columns[name] if each != REMOVE or "extends" in content]
        shown = with_columns(
            shown, (sections[name].local_names(entry) for key, entry in entries if key[0] == name)
        )
        yield Table(name, [*shown, "notes", BASED_ON.format(version)], rows, sections[name])


def _row(shape: Shape, entry: Content) -> dict[str, Any]:
    values = entry | as_columns(shape.local_names(entry))
    if shape.has_names:
        values.pop(LOCAL_NAMES, None)
    return {name: (source_cell if name == "source" else cell)(v) for name, v in values.items()}


def csv_bytes(tables: Sequence[Table], advice: Iterable[str] = ()) -> bytes:
    """The tables, one below another. Without the byte-order mark, Excel garbles accents."""
    rows: list[list[Any]] = [[f"# {paragraph}"] for paragraph in advice]
    for table in tables:
        rows += [*[[]] * bool(rows), list(map(table.heading, table.columns))]
        rows += [[_guarded(row.get(name)) for name in table.columns] for row in table.rows]
    text, width = io.StringIO(), max(map(len, rows))
    csv.writer(text).writerows(row + [""] * (width - len(row)) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _guarded(value: object) -> object:
    return guarded(value) if isinstance(value, str) else value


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
    from openpyxl.styles import Alignment, Font

    named = [at for at, name in enumerate(table.columns, 1) if name in ("id", "name", VALUE)]
    page.freeze_panes = page.cell(2, 1 + max(named, default=0) * bool(table.headings)).coordinate
    bold, wrapped = Font(bold=True), Alignment("left", "top", wrap_text=True)
    for at, name in enumerate(table.columns, 1):
        heading, shape = page.cell(1, at, table.heading(name)), table.entry.at(name)
        heading.font = bold
        column = page.column_dimensions[heading.column_letter]
        column.width = _width(table, name)
        # In a column of text, what is typed stays as it is: 3-1-4 becomes no date.
        column.number_format = style = "General" if shape.kind == "number" else "@"
        if name in table.entry.fields and shape.kind != "source":
            heading.comment = Comment(table.entry.explain(name), "Starhall", 120, 320)
        elif name in table.help:
            heading.comment = Comment(table.help[name], "Starhall", 120, 320)
        if shape.kind == "word" and shape.choices:
            _offer(page, heading.column_letter, len(table.rows), shape.choices)
        elif shape.kind == "flag" or name == CONFIRMED:
            _offer(page, heading.column_letter, len(table.rows), ("yes", "no"))
        for number, row in enumerate(table.rows, 2):
            target = page.cell(number, at)
            target.number_format, target.alignment = style, wrapped
            _write(target, row.get(name))
    if CONFIRMED in table.columns:
        _shade(page, table)


def _width(table: Table, name: str) -> int:
    longest = max(len(str(row.get(name, ""))) for row in [{name: table.heading(name)}, *table.rows])
    is_prose = name in (PRINTED_TEXT, "notes") or table.entry.at(name).line is not None
    widest = WIDEST_ITEM if name.isdecimal() else WIDEST_COLUMN
    return min(max(longest + 2, PROSE_COLUMN if is_prose else NARROWEST_COLUMN), widest)


def _offer(page: Any, letter: str, rows: int, choices: Iterable[object]) -> None:
    from openpyxl.worksheet.datavalidation import DataValidation

    listed = ",".join(map(str, choices))
    menu = DataValidation("list", f'"{listed}"', allow_blank=True)
    menu.add(f"{letter}2:{letter}{rows + SPARE_ROWS}")
    page.add_data_validation(menu)


def _shade(page: Any, table: Table) -> None:
    """A rule in place of a fixed colour, so that a cell clears as soon as it is the owner's."""
    from openpyxl.formatting.rule import Rule
    from openpyxl.styles import PatternFill
    from openpyxl.styles.differential import DifferentialStyle

    confirmed = page.cell(1, table.columns.index(CONFIRMED) + 1).column_letter
    last = page.cell(1, len(table.columns)).column_letter
    is_ours = f'AND(LEFT(A2,1)="{OURS}",LEFT(A2,2)<>"{OURS * 2}",${confirmed}2<>"yes")'
    yellow = DifferentialStyle(fill=PatternFill("solid", bgColor="FFF6CC"))
    rule = Rule("expression", formula=[is_ours], dxf=yellow)
    page.conditional_formatting.add(f"A2:{last}{len(table.rows) + SPARE_ROWS}", rule)


def _write(target: Any, value: object) -> None:
    if not isinstance(value, str) or not value:
        target.value = None if value == "" else value
        return
    # Reading drops an apostrophe that guards text, so one that belongs to it needs another.
    target.value = value if unguarded(value) == value else guarded(value)
    target.data_type = "s"
    if guarded(value) != value:
        target.quotePrefix = True

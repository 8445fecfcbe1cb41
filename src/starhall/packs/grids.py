"""Reads CSV files and workbooks into rows of cells."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePath
from typing import Any

from starhall.engine.errors import PackError
from starhall.engine.text import decode
from starhall.packs.cells import unguarded
from starhall.packs.files import MOST_SHEETS, MOST_UNPACKED, MOST_VALUES, Files
from starhall.packs.tidying import AS_DATE, Unreadable, field_name, plain

ROWS_ABOVE_HEADER = 20
MOST_CELLS = 1_500_000
"""Counting blank ones, since formatting alone can stretch a sheet to its last row."""
MOST_TAGS = 8 * MOST_VALUES
"""In a workbook's XML, which is quicker to count than to parse."""
NO_STORED_VALUE = "This formula has no stored value. Open the file in a spreadsheet and save it."

Row = tuple[int, dict[int, Any]]
"""A row's number, and its filled cells by column."""


@dataclass(frozen=True)
class Sheet:
    """The rows that are not blank. `label` names the sheet in messages."""

    name: str
    label: str
    rows: list[Row]

    def place(self, row: int) -> str:
        """A row, for a message."""
        return f"{self.label} row {row}"


def read_csv(files: Files, headings: Container[str]) -> list[Sheet]:
    """Each file as a sheet. Its separator is the one that reveals the most of these headings."""
    sheets = []
    count = 0
    for name, raw in files.contents.items():
        if raw.startswith(b"PK\3\4"):
            raise PackError(f"{name} is a workbook. Give it alone, or save it as CSV.")
        try:
            rows = list(_csv_rows(decode(raw).rstrip("\x1a\0"), headings))
        except csv.Error as error:
            raise PackError(f"{name} is not valid CSV: {error}.") from error
        sheets.append(Sheet(PurePath(name).stem, name, rows))
        count += sum(len(cells) for _, cells in rows)
        if count > MOST_VALUES:
            raise files.too_many()
    return sheets


def _csv_rows(text: str, headings: Container[str]) -> Iterator[Row]:
    def rows(separator: str, source: str = text) -> Iterator[list[str]]:
        lines = io.StringIO(source, newline=None)
        return csv.reader(lines, delimiter=separator, skipinitialspace=True)

    def revealed(separator: str) -> int:
        filled = islice(filter(any, rows(separator)), ROWS_ABOVE_HEADER)
        return max((sum(field_name(c) in headings for c in row[:99]) for row in filled), default=0)

    # A quote that is never closed would swallow the rows after it, and so this last one.
    *read, last = rows(max(",;\t|", key=revealed), f"{text}\n.")
    if last != ["."]:
        raise csv.Error(f"a quotation mark in row {len(read) + 1} is never closed")
    for number, row in enumerate(read, 1):
        if filled := _filled(map(_csv_value, row)) if any(row) else {}:
            yield number, filled


def _csv_value(text: str) -> object:
    if kept := re.fullmatch(r'="([^"]*)"', text):
        return kept[1]
    if re.fullmatch(r"#(?:N/A|[A-Z/0]+[!?])", text):
        return Unreadable(f"This cell holds the error {text}.")
    return text


def _filled(values: Iterator[object]) -> dict[int, Any]:
    tidied = (unguarded(plain(v)) if isinstance(v, str) and v else v for v in values)
    return {column: value for column, value in enumerate(tidied) if value not in (None, "")}


def read_workbook(files: Files) -> list[Sheet]:
    """The sheets of the one .xlsx file, with each formula's stored value. None is calculated."""
    ((name, raw),) = files.contents.items()
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
                raise PackError(f"{name} unpacks to more than {MOST_UNPACKED // 2**20} MB.")
            if sum(archive.read(part).count(b"<") for part in archive.infolist()) > MOST_TAGS:
                raise files.too_many()
            if "xl/workbook.xml" not in archive.namelist():
                raise PackError(f"{name} is not an Excel workbook. Save it as .xlsx.")
        with warnings.catch_warnings(action="ignore"):
            return list(_sheets(files, name, raw))
    except PackError:
        raise
    except Exception as error:
        # A damaged file can fail anywhere in the zip, XML and workbook readers.
        raise PackError(f"{name} is a damaged workbook. Open it and save it again.") from error


def _sheets(files: Files, name: str, raw: bytes) -> Iterator[Sheet]:
    from openpyxl import load_workbook

    stored, typed = (
        load_workbook(io.BytesIO(raw), read_only=True, data_only=wanted, keep_links=False)
        for wanted in (True, False)
    )
    if len(stored.worksheets) > MOST_SHEETS:
        raise PackError(f"{name} has more than {MOST_SHEETS} sheets.")
    cells = values = 0
    pair: tuple[Any, Any]
    for pair in zip(stored.worksheets, typed.worksheets, strict=True):
        rows = []
        for each in pair:
            # The size that a sheet states may be wrong, and would then cut it short.
            each.reset_dimensions()
        for number, row in enumerate(zip(*pair, strict=True), 1):
            cells += 1 + len(row[0])
            if row[0] and (filled := _filled(map(_cell_value, *row))):
                rows.append((number, filled))
                values += len(filled)
            if values > MOST_VALUES or cells > MOST_CELLS:
                raise files.too_many()
        yield Sheet(pair[0].title, f"{name} sheet {pair[0].title}", rows)


def _cell_value(stored: Any, typed: Any) -> object:
    value = stored.value
    if value is None:
        never_calculated = typed.data_type == "f" and stored.data_type != "str"
        return Unreadable(NO_STORED_VALUE) if never_calculated else None
    if stored.data_type == "e":
        return Unreadable(f"This cell holds the error {value}.")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Unreadable(AS_DATE.format(str(value).removesuffix(" 00:00:00")))
    return value

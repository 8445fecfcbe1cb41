"""Reads CSV files into rows of cells."""

import csv
import io
import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import PurePath
from typing import Any

from starhall.engine.errors import PackError
from starhall.locale import _
from starhall.packs.formats.cells import unguarded
from starhall.packs.formats.files import MOST_VALUES, Files
from starhall.packs.formats.spelling import field_name, plain
from starhall.packs.formats.tidying import Unreadable

ROWS_ABOVE_HEADER = 20
ERROR = re.compile(r"#(?:N/?[ADV]|\u041d/\u0414|[A-Z/0\xa1\xbf-\xde\u0410-\u042f]+[!?])|Err:\d{3}")
"""What a spreadsheet shows for a formula that failed, such as #REF! or #¡VALOR!."""

Row = tuple[int, dict[int, Any]]
"""A row's number, and its filled cells by column."""


@dataclass(frozen=True)
class Sheet:
    """The rows that are not blank. `label` names the sheet in messages."""

    name: str
    label: str
    rows: list[Row]
    spans: dict[tuple[int, int], range] = field(default_factory=dict)
    """The columns that a merged cell covers, by row and first column."""
    copies: set[tuple[int, int]] = field(default_factory=set)
    """The cells, by row and column, whose value is that of a merged cell above."""

    def place(self, row: int) -> str:
        """A row, for a message."""
        return _("{sheet} row {n}", sheet=self.label, n=row)


def read_csv(files: Files, headings: Container[str]) -> list[Sheet]:
    """Each file as a sheet. Its separator is the one that reveals the most of these headings."""
    sheets = []
    count = 0
    for name, raw in files.contents.items():
        if raw.startswith(b"PK\3\4"):
            raise PackError(_("{file} is a workbook. Give it alone, or save it as CSV.", file=name))
        try:
            rows = list(_csv_rows(files.text(name), headings))
        except csv.Error as error:
            raise PackError(
                _("{file} is not valid CSV: {cause}.", file=name, cause=error)
            ) from error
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
        raise csv.Error(_("a quotation mark in row {n} is never closed", n=len(read) + 1))
    for number, row in enumerate(read, 1):
        if filled := filled_cells(map(_csv_value, row)) if any(row) else {}:
            yield number, filled


def _csv_value(text: str) -> object:
    if kept := re.fullmatch(r'="([^"]*)"', text):
        return kept[1]
    if ERROR.fullmatch(text):
        return Unreadable(_("This cell holds the error {error}.", error=text))
    return text


def filled_cells(values: Iterator[object]) -> dict[int, Any]:
    """The values of a row that are not blank, by column."""
    tidied = (unguarded(plain(v)) if isinstance(v, str) and v else v for v in values)
    return {column: value for column, value in enumerate(tidied) if value not in (None, "")}

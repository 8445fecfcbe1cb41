"""Reads a workbook into rows of cells, as a spreadsheet shows them. No formula is calculated."""

import datetime
import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import IO, Any

from starhall.engine.errors import PackError
from starhall.locale import N_, _
from starhall.packs.formats.files import MOST_SHEETS, MOST_UNPACKED, MOST_VALUES, Files
from starhall.packs.formats.grids import Row, Sheet, filled_cells
from starhall.packs.formats.tidying import AS_DATE, Unreadable

MOST_CELLS = 1_500_000
"""Counting blank ones, since formatting alone can stretch a sheet to its last row."""
MOST_TAGS = 8 * MOST_VALUES
"""In a workbook's XML, which is quicker to count than to parse."""
NEVER_CALCULATED = N_(
    "This formula has no stored value that a spreadsheet calculated. Open the file in one, "
    "recalculate it and save it, or type the value."
)
UNCALCULATED_MARKS = {
    "fullCalcOnLoad": ("1", "true"),
    "calcCompleted": ("0", "false"),
    "calcOnSave": ("0", "false"),
}
"""How a workbook says that its formulas are still to be calculated."""


def read_workbook(files: Files) -> list[Sheet]:
    """The sheets of the one .xlsx file. Hidden sheets, rows and columns count like the others."""
    ((name, raw),) = files.contents.items()
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
                raise PackError(
                    _(
                        "{file} unpacks to more than {most} MB.",
                        file=name,
                        most=MOST_UNPACKED // 2**20,
                    )
                )
            if sum(archive.read(part).count(b"<") for part in archive.infolist()) > MOST_TAGS:
                raise files.too_many()
            if "xl/workbook.xml" not in archive.namelist():
                raise PackError(_("{file} is not an Excel workbook. Save it as .xlsx.", file=name))
            with warnings.catch_warnings(action="ignore"):
                return list(_Reader(files, archive).sheets(name, raw))
    except PackError:
        raise
    except Exception as error:
        # A damaged file can fail anywhere in the zip, XML and workbook readers.
        raise PackError(
            _("{file} is a damaged workbook. Open it and save it again.", file=name)
        ) from error


class _Reader:
    def __init__(self, files: Files, archive: zipfile.ZipFile) -> None:
        self.files, self.archive = files, archive
        self.cells = self.values = 0
        # openpyxl reports `fullCalcOnLoad` as set where a file does not mention it.
        self.is_uncalculated = any(
            element.get(mark) in values
            for element in _xml(archive.open("xl/workbook.xml")).iterfind("{*}calcPr")
            for mark, values in UNCALCULATED_MARKS.items()
        )

    def count(self, cells: int, values: int = 0) -> None:
        self.cells += cells
        self.values += values
        if self.values > MOST_VALUES or self.cells > MOST_CELLS:
            raise self.files.too_many()

    def sheets(self, name: str, raw: bytes) -> Iterator[Sheet]:
        from openpyxl import load_workbook

        stored, typed = (
            load_workbook(io.BytesIO(raw), read_only=True, data_only=wanted, keep_links=False)
            for wanted in (True, False)
        )
        if len(stored.worksheets) > MOST_SHEETS:
            raise PackError(_("{file} has more than {most} sheets.", file=name, most=MOST_SHEETS))
        page: Any
        for page, formulas in zip(stored.worksheets, typed.worksheets, strict=True):
            sheet = Sheet(
                page.title,
                _("{file} sheet {sheet}", file=name, sheet=page.title),
                [*self._rows(page, formulas)],
            )
            # Only openpyxl's full mode lists merged cells, and it builds each one, without limit.
            tree = _xml(self.archive.open(page._worksheet_path))
            if self.is_uncalculated:
                for formula in tree.iterfind(".//{*}f[@t='array'][@ref]"):
                    self._distrust_zeros(sheet, formula.get("ref"))
            for merge in tree.iterfind("{*}mergeCells/{*}mergeCell"):
                self._merge(sheet, merge.get("ref"))
            sheet.rows[:] = [row for row in sheet.rows if row[1]]
            yield sheet

    def _rows(self, *pair: Any) -> Iterator[Row]:
        for each in pair:
            # The size that a sheet states may be wrong, and would then cut it short.
            each.reset_dimensions()
        for number, row in enumerate(zip(*pair, strict=True), 1):
            filled = filled_cells(map(self._value, *row)) if row[0] else {}
            self.count(1 + len(row[0]), len(filled))
            if filled:
                yield number, filled

    def _value(self, stored: Any, typed: Any) -> object:
        value = stored.value
        if typed.data_type == "f" and not value:
            # A program that cannot calculate stores nothing, or 0, in place of each result.
            if self.is_uncalculated or (value is None and stored.data_type != "str"):
                return Unreadable(_(NEVER_CALCULATED))
            return value
        if value is not None and stored.data_type == "e":
            return Unreadable(_("This cell holds the error {error}.", error=value))
        if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
            return Unreadable(_(AS_DATE, date=str(value).removesuffix(" 00:00:00")))
        # Excel stores a tab or a line end in a cell as an escape.
        return re.sub("_x000[9A-D]_", " ", value) if isinstance(value, str) else value

    def _within(self, sheet: Sheet, reference: str) -> tuple[int, list[Row], range]:
        """Of a range such as B2:C4: its first row's number, its filled rows, and its columns."""
        from openpyxl.utils import range_boundaries

        bounds: Any = range_boundaries(reference)
        left, top, right, bottom = bounds
        start = bisect_left(sheet.rows, top, key=lambda row: row[0])
        rows = sheet.rows[start : bisect_right(sheet.rows, bottom, key=lambda row: row[0])]
        self.count(sum(1 + len(cells) for _, cells in rows))
        return top, rows, range(left - 1, right)

    def _distrust_zeros(self, sheet: Sheet, reference: str) -> None:
        """Only the first cell of an array formula shows that it is a formula's."""
        _top, rows, columns = self._within(sheet, reference)
        doubted = Unreadable(_(NEVER_CALCULATED))
        for _number, cells in rows:
            cells |= {at: doubted for at in cells if at in columns and cells[at] == 0}

    def _merge(self, sheet: Sheet, reference: str) -> None:
        """Give each row the value that is shown, in place of any that lie hidden under it."""
        top, rows, columns = self._within(sheet, reference)
        shown = rows[0][1].get(columns[0]) if rows and rows[0][0] == top else None
        for number, cells in rows:
            for column in [column for column in cells if column in columns[1:]]:
                del cells[column]
            if shown is None:
                cells.pop(columns[0], None)
                continue
            cells[columns[0]] = shown
            sheet.spans[number, columns[0]] = columns
            if number > top:
                self.count(0, 1)
                sheet.copies.add((number, columns[0]))


def _xml(part: IO[bytes]) -> Any:
    from openpyxl.xml.functions import fromstring

    with part:
        return fromstring(part.read())

"""Reads the form: tables with a row for each card, and grids with a row for each value."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from starhall.engine.errors import unknown
from starhall.locale import N_, _
from starhall.packs.extending import REMOVE
from starhall.packs.formats.files import MOST_ITEMS, Draft
from starhall.packs.formats.form_rows import OURS, Changes, unmarked
from starhall.packs.formats.grids import Sheet
from starhall.packs.formats.naming import new_id
from starhall.packs.formats.sheet_reading import HEADER_SHEET, SheetReader
from starhall.packs.formats.spelling import field_name, is_dash, plain, word
from starhall.packs.formats.tidying import gathered, tidy
from starhall.packs.names import LOCAL_NAMES
from starhall.packs.problems import Problem
from starhall.packs.schema import PRINTED_TEXT, Content
from starhall.packs.shapes import Shape
from starhall.packs.versions import HOUSE

VALUE, CONFIRMED, COPIES = "value", "confirmed", "copies"
TITLE = re.compile(rf"(?i)([\w -]{{1,60}}?) ?[(\uff08] ?{HOUSE} ?@ ?(\d{{1,9}}) ?[)\uff09]")
"""The first heading of a table, such as `Cards (house@1)`, which sets the form apart."""
MOST_COPIES = 20
MOST_IN_TITLE = 2
"""The cells of a row above the headings that is taken for a title."""
COPY_COUNT = Shape("number", low=1, high=MOST_COPIES)
CLEARED = N_(
    "This cell held a value, and is blank. Write {mark} to keep ours, or else your own value. If "
    "the box has none, write yes under Confirmed."
)


def is_open(section: Shape) -> bool:
    """Whether components can be added to a section, and taken from it."""
    return section.kind == "table" and not section.parts[0].choices


def lacks_copies(section: Shape) -> bool:
    """Whether a section is a deck in which each copy of a card is a component of its own."""
    fields = section.parts[-1].fields if is_open(section) else {}
    return PRINTED_TEXT in fields and COPIES not in fields


def _column(fields: dict[str, str], heading: object) -> object:
    """What a heading stands for. A spreadsheet may have formatted a grid's 12 as 12.0."""
    number = tidy(Shape("number"), heading, [])
    return number if isinstance(number, int) else fields.get(field_name(heading), heading)


@dataclass
class _Cells:
    """A component on the form. Each column that it has is a key, with None if it is blank."""

    place: str
    cells: Content = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    confirmed: set[str] = field(default_factory=set)
    is_typed: bool = False
    """Its row has no id, so that the owner wrote it and no blank cell was ever filled."""


class FormReader(SheetReader):
    """Reads the form's tables, of which one sheet may hold several, and any other sheet."""

    def __init__(self, shape: Shape, house: Content) -> None:
        super().__init__(shape, house)
        self.listed: set[str] = set()

    def read(self, sheet: Sheet) -> set[str]:
        """Add a sheet to the draft, and say which kinds it held."""
        starts = [at for at, (_, cells) in enumerate(sheet.rows) if self._title(cells)]
        if not starts:
            return super().read(sheet)
        kinds: set[str] = set()
        above = replace(sheet, name=HEADER_SHEET, rows=sheet.rows[: starts[0]])
        if any({"game", "extends"} <= {*map(field_name, row.values())} for _, row in above.rows):
            kinds = super().read(above)
        elif astray := [at for at, row in above.rows if len(row) > MOST_IN_TITLE]:
            self.note(
                sheet.place(astray[0]), _("This row is above the headings. Move it below them.")
            )
        for start, end in pairwise([*starts, len(sheet.rows)]):
            kinds |= self._table(replace(sheet, rows=sheet.rows[start:end]))
        return kinds

    def drafted(self, sheets: Sequence[Sheet]) -> Draft:
        """Also take out the cards whose rows were deleted."""
        content = super().drafted(sheets).content
        # A row that could not be read is no deleted row.
        for kind in () if self.draft.problems else self.listed:
            gone = [key for key in self.house.get(kind, {}) if key not in content[kind]]
            content[kind] |= {key: {REMOVE: True} for key in gone}
        return self.draft

    def _title(self, cells: dict[int, Any]) -> tuple[int, re.Match[str]] | None:
        """The column and the title, if this row is the headings of one of the form's tables."""
        for column, value in cells.items():
            if isinstance(value, str) and (title := TITLE.fullmatch(value)) and len(cells) > 1:
                others = {field_name(each) for each in cells.values()}
                if field_name(title[1]) in self.columns or CONFIRMED in others:
                    return column, title
        return None

    def _table(self, sheet: Sheet) -> set[str]:
        (number, header), *rows = sheet.rows
        found, place = self._title(header), sheet.place(number)
        assert found is not None
        kind, sections = field_name(found[1][1]), self.shape.sections()
        if kind not in sections:
            self.note(place, unknown("section", kind, sections))
            return set()
        self.note_version(place, found[1][2])
        self.draft.content.setdefault("extends", HOUSE)
        self.draft.places.setdefault((kind,), place)
        self.draft.content.setdefault(kind, {})
        section, entry = self.shape.fields[kind], sections[kind]
        if is_open(section):
            self.listed.add(kind)
        fields = {field_name(entry.label(name)): name for name in entry.fields}
        names = {at: _column(fields, each) for at, each in header.items()}
        names[found[0]] = "id" if section.kind == "table" else VALUE
        sheet = replace(sheet, rows=[(number, names), *rows])
        is_grid = any(plain(name).isdecimal() for name in names.values())
        for key, cells in self._grid(sheet, kind, fields) if is_grid else self._cards(sheet, kind):
            self._take(key, cells)
        return {kind}

    def _cards(self, sheet: Sheet, kind: str) -> Iterator[tuple[tuple[str, ...], _Cells]]:
        section = self.shape.fields[kind]
        columns = [*self.columns[kind], CONFIRMED, *[COPIES] * lacks_copies(section)]
        blanks = dict.fromkeys(map(field_name, sheet.rows[0][1].values()))
        rows = list(self.rows(sheet, kind, columns))
        names = {word(row["id"]): unmarked(row.get("name"))[0] for _, row in rows if "id" in row}
        for place, row in rows:
            own = {name: unmarked(row[name])[0] for name in row if name != CONFIRMED}
            if "id" not in own and is_open(section) and "name" not in columns:
                own["id"] = new_id(" ".join(plain(own[name]) for name in own if name != COPIES))
            if (key := self.component(place, kind, own)) is not None:
                # The row of the built-in card of this name may hold another card by now.
                if "id" not in row and names.get(key) and word(names[key]) != word(own.get("name")):
                    key = new_id(f"{key} new")
                confirmed = {*blanks} if self._is_confirmed(place, row) else set()
                cells = {
                    name: row.get(name)
                    for name in blanks
                    if name in columns or self._is_name(kind, name)
                }
                yield (kind, key), _Cells(place, cells, {}, confirmed, "id" not in row)

    def _grid(
        self, sheet: Sheet, kind: str, fields: dict[str, str]
    ) -> Iterator[tuple[tuple[str, ...], _Cells]]:
        has_ids, entry = "id" in self.columns[kind], self.shape.sections()[kind]
        numbers = [str(at) for at in range(1, MOST_ITEMS + 1)]
        found: dict[tuple[str, ...], _Cells] = {}
        for place, row in self.rows(sheet, kind, [*["id"] * has_ids, VALUE, CONFIRMED, *numbers]):
            name = field_name(row.get(VALUE, ""))
            name = fields.get(name, name)
            if name not in (*entry.fields, REMOVE) and not self._is_name(kind, name):
                self.note(
                    place, unknown("value", row.get(VALUE, ""), map(entry.label, entry.fields))
                )
            elif (key := self.component(place, kind, row) if has_ids else "") is not None:
                at = (kind, key) if has_ids else (kind,)
                cells = found.setdefault(at, _Cells(place))
                if name in cells.cells:
                    self.note(
                        place,
                        _("This was given before, in {place}.", place=cells.places[name]),
                        (*at, name),
                    )
                cells.cells[name], cells.places[name] = self._across(place, entry, name, row), place
                cells.confirmed |= {name} if self._is_confirmed(place, row) else set()
        yield from found.items()

    def _across(self, place: str, entry: Shape, name: str, row: Content) -> object:
        """The value in a grid's row: one cell, or a list of them."""
        filled = sorted(int(column) for column in row if column.isdecimal())
        cells, shape = [row[str(column)] for column in filled], entry.at(name)
        if gaps := [at for at, column in enumerate(filled, 1) if at != column]:
            self.note(
                place, _("The cell under {n} is blank. Fill it, or close the gap.", n=gaps[0])
            )
        if shape.kind != "list" and cells[1:]:
            self.note(place, _("{field} is one value. Write it under 1.", field=entry.label(name)))
        if shape.kind != "list" or len(cells) != 1:
            return cells if shape.kind == "list" and cells else next(iter(cells), None)
        only = unmarked(cells[0])[0]
        is_whole = shape.at(0).kind != "list" or is_dash(only) or re.match(r"$|\[ ?[][]", str(only))
        return cells[0] if is_whole else cells

    def _is_confirmed(self, place: str, row: Content) -> bool:
        return self._read(place, Shape("flag"), CONFIRMED, row.get(CONFIRMED, False)) is True

    def _read(self, place: str, shape: Shape, name: str, value: object) -> Any:
        problems: list[Problem] = []
        read = tidy(shape, value, problems, (name,))
        self.draft.problems += [replace(each, place=place) for each in problems]
        return None if problems else read

    def _take(self, key: tuple[str, ...], row: _Cells) -> None:
        entry, base = self.shape.at(*key), self.house.get(key[0], {})
        labels = {name: row.cells[name] for name in ("source", REMOVE) if row.cells.get(name)}
        labels = self._read(row.place, entry, key[0], labels) or {}
        gone = labels.get(REMOVE) or []
        changes = Changes(entry, base.get(key[1], {}) if key[1:] else base, labels.get("source"))
        if not isinstance(gone, list):
            self.put(self.draft.content, key, row.place, {REMOVE: gone})
            return
        for name in (name for name in row.cells if name in entry.fields and name != "source"):
            if row.cells[name] is not None:
                changes.take(name, row.cells[name], name in row.confirmed)
            elif name in gone or not changes.is_cleared(name):
                continue
            elif row.is_typed or name in row.confirmed:
                gone.append(name)
            else:
                self.note(row.places.get(name, row.place), _(CLEARED, mark=OURS), (*key, name))
        filled = gathered(
            entry, {name: each for name, each in row.cells.items() if each is not None}
        )
        if entry.has_names and LOCAL_NAMES in filled:
            changes.values[LOCAL_NAMES] = filled[LOCAL_NAMES]
        self.put(self.draft.content, key, row.place, changes.made(gone))
        self.draft.places |= {(*key, name): place for name, place in row.places.items()}
        if COPIES not in entry.fields and row.cells.get(COPIES) is not None:
            for number in range(2, self._copies(row) + 1):
                copy = (key[0], new_id(f"{key[1]} copy {number}"))
                self.put(self.draft.content, copy, row.place, changes.whole(gone))

    def _copies(self, row: _Cells) -> int:
        count = self._read(row.place, COPY_COUNT, COPIES, row.cells[COPIES])
        if count is None or 1 <= count <= MOST_COPIES:
            return count or 1
        self.note(
            row.place,
            _(
                "Expected {what}, found {found}. To take a card out, delete its row.",
                what=COPY_COUNT.holds(),
                found=count,
            ),
            (COPIES,),
        )
        return 1

"""Reads a pack from sheets: one a section, one for the pack's own keys, and the long form.

The long form, with a row for each value, is what Starhall 0.1 gave owners to fill in.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from starhall.engine.errors import PackError, quote, unknown
from starhall.locale import _, either, listed, sentences
from starhall.packs.extending import REMOVE
from starhall.packs.formats.cells import looks_like_date
from starhall.packs.formats.files import MOST_ITEMS, Draft
from starhall.packs.formats.grids import ROWS_ABOVE_HEADER, Sheet
from starhall.packs.formats.naming import Names, new_id
from starhall.packs.formats.spelling import field_name, is_dash, plain, word
from starhall.packs.formats.tidying import AS_DATE, Unreadable, is_name_column, tidy
from starhall.packs.problems import Key, Problem
from starhall.packs.schema import Content
from starhall.packs.shapes import Shape
from starhall.packs.versions import HOUSE

HEADER_SHEET, FORM_SHEET = "pack", "stand_ins"
FORM_COLUMNS = ("section", "id", "name", "column", "stand_in", "printed", "holds")
BASED_ON = "# based on {}"
"""The last heading of an exported sheet, by which the sheet alone still names its version. As a
heading it outlasts sorting and deleting rows, and an earlier Starhall takes it for notes."""
VERSION = re.compile(rf"#?_?based_on_{HOUSE}_?@_?(\d{{1,9}})")
NOTES = re.compile(
    rf"^#|^unnamed|^{VERSION.pattern}$|(^|_)(notes?|comments?|remarks?|memo|read_?me)(\W|\d|_|$)"
)
"""The name of a column or sheet that holds no values."""


def columns_of(shape: Shape) -> dict[str, list[str]]:
    """Every sheet that a pack may have, with its columns."""
    sections = shape.sections()
    header = [name for name in shape.fields if name not in sections]
    return {
        HEADER_SHEET: [*header, "extends", "source"],
        **{
            name: ["id"] * (shape.fields[name].kind == "table") + [*entry.fields, REMOVE]
            for name, entry in sections.items()
        },
        FORM_SHEET: list(FORM_COLUMNS),
    }


class SheetReader:
    """Makes a draft of sheets. Without one called `pack`, they extend the version that they
    name, or else plain `house`."""

    def __init__(self, shape: Shape, house: Content) -> None:
        self.shape, self.house = shape, house
        self.columns = columns_of(shape)
        self.draft = Draft()
        self.first: dict[tuple[object, ...], str] = {}
        self.names = {
            kind: Names(house.get(kind, {}) if "id" in columns else {})
            for kind, columns in self.columns.items()
        }
        self.unfilled: list[tuple[str, Content]] = []
        """The rows of the form that have a stand-in and no printed value."""
        self.versions: dict[str, str] = {}
        """Each version that a heading names, with the first place that does."""

    def drafted(self, sheets: Sequence[Sheet]) -> Draft:
        """Read all the sheets of a pack."""
        read = {kind for sheet in sheets if sheet.rows for kind in self.read(sheet)}
        self._take_overtyped()
        if not read and not self.draft.problems:
            names = ", ".join(name for name in self.columns if name != FORM_SHEET)
            self.note("", _("No sheet holds components. Name one of: {sheets}.", sheets=names))
        if HEADER_SHEET not in read:
            self.draft.content["extends"] = HOUSE
        self._extend_named_version()
        return self.draft

    def _extend_named_version(self) -> None:
        """A whole pack extends nothing, whatever its sheets are based on."""
        content = self.draft.content
        if is_dash(content.get("extends", "-")):
            return
        for version, place in self.versions.items():
            if word(content["extends"]) == HOUSE:
                content["extends"] = version
            elif word(content["extends"]).replace("-", "") != version:
                extended = quote(content["extends"])
                self.note(
                    place,
                    _(
                        "This table is of {version}, but the pack extends {other}. Make them "
                        "agree. `starhall pack move` moves a pack to another version.",
                        version=version,
                        other=extended,
                    ),
                )

    def note_version(self, place: str, number: str) -> None:
        """Keep the version of the built-in pack that a heading names."""
        self.versions.setdefault(f"{HOUSE}@{int(number)}", place)

    def note(self, place: str, message: str, key: Key = ()) -> None:
        """Add a problem."""
        self.draft.problems.append(Problem(key, message, place))

    def read(self, sheet: Sheet) -> set[str]:
        """Add a sheet to the draft, and say which kinds it held."""
        kind = self._identify(sheet)
        if kind is None:
            return set()
        columns = self.columns[kind]
        if kind not in (HEADER_SHEET, FORM_SHEET):
            self.draft.places.setdefault((kind,), sheet.label)
            self.draft.content.setdefault(kind, {})
        for place, row in self.rows(sheet, kind, columns):
            if kind == FORM_SHEET:
                self._fill_in(place, row)
            elif kind == HEADER_SHEET:
                self.put(self.draft.content, (), place, row)
            elif "id" not in columns:
                self.put(self.draft.content, (kind,), place, row)
            elif (key := self.component(place, kind, row)) is not None:
                self.put(self.draft.content, (kind, key), place, row)
        return {kind}

    def _identify(self, sheet: Sheet) -> str | None:
        name = field_name(sheet.name)
        if name in self.columns:
            return name
        if NOTES.search(name):
            return None
        # A download is called "My pack - aliens (1)", and a new sheet "Sheet1".
        fits = {kind: self._fit(sheet, kind) for kind in self.columns}
        named = [
            kind for kind in fits if re.search(rf"(^|_){kind}($|_|\W)", name) and fits[kind][0]
        ]
        best = max(fits[kind] for kind in named or fits)
        found = [kind for kind in named or fits if fits[kind] == best]
        header = sheet.rows[_header(sheet, self.columns[found[0]])[1]][1].values()
        headings = [each for each in header if not NOTES.search(field_name(each))]
        headings = [each for each in headings if not self._is_name(found[0], field_name(each))]
        if len(found) == 1 and (named or 1 < best[0] == len(headings)):
            return found[0]
        if best[0] > 1 or _header(sheet, ["id"])[0] or get_close_matches(name, fits, 1, 0.8):
            self.note(sheet.label, unknown("sheet", sheet.name, self.columns))
        return None

    def _is_name(self, kind: str, column: str) -> bool:
        """Whether a column holds the components' names in one language."""
        entry = self.shape.at(kind).entry
        return entry is not None and is_name_column(entry, column) and not NOTES.search(column)

    def _fit(self, sheet: Sheet, kind: str) -> tuple[int, int, int]:
        """How many of a kind's headings the sheet has, then how many of its ids, then names."""
        names = self.names[kind]
        rows = sheet.rows[:ROWS_ABOVE_HEADER]
        cells = [value for _, row in rows for value in row.values()]
        ids = sum(word(value) in names.ids for value in cells)
        return _header(sheet, self.columns[kind])[0], ids, sum(map(names.has, cells[:MOST_ITEMS]))

    def _headings(self, kind: str, header: dict[int, Any]) -> dict[int, str]:
        """Each column's field. In a sheet of levels with no ids, `Level` or `Name` names them."""
        names = {column: field_name(heading) for column, heading in header.items()}
        columns = self.columns[kind]
        naming = "name" if "name" in columns else "id"
        if kind == FORM_SHEET or "id" not in columns or {"id", naming} & {*names.values()}:
            return names
        one = {kind, kind.removesuffix("s"), kind.removesuffix("e"), re.sub("ies$", "y", kind)}
        titles = {"name", "title", *one, *(f"{each}_name" for each in one)} - {*columns}
        return {column: naming if name in titles else name for column, name in names.items()}

    def rows(self, sheet: Sheet, kind: str, columns: list[str]) -> Iterator[tuple[str, Content]]:
        """The place and the filled cells of each row below the headings."""
        count, at = _header(sheet, columns)
        number, header = sheet.rows[at]
        names = self._headings(kind, header)
        needed = ("section", "column", "printed") if kind == FORM_SHEET else ("id",)
        given = {*names.values(), *(["id"] if "name" in names.values() else [])}
        lacking = [name for name in needed if name in columns and name not in given]
        if len(header) > MOST_ITEMS:
            raise PackError(
                _("{file} has more than {most} columns.", file=sheet.label, most=MOST_ITEMS)
            )
        if not count or lacking:
            wanted = either(["id", "name"]) if lacking == ["id"] else ", ".join(lacking or columns)
            self.note(sheet.label, _("Expected a row of headings: {headings}.", headings=wanted))
            self.draft.is_partial = True
            return
        kept: dict[int, str] = {}
        for column, name in names.items():
            if isinstance(header[column], Unreadable):
                self.note(
                    sheet.place(number),
                    _("Heading {n}: {problem}", n=column + 1, problem=header[column].why),
                )
            elif name in kept.values():
                self.note(
                    sheet.place(number), _("The column {name} is there twice.", name=repr(name))
                )
            elif name in columns or ("name" in columns and self._is_name(kind, name)):
                kept[column] = name
            elif based := VERSION.fullmatch(name):
                self.note_version(sheet.place(number), based[1])
            elif not NOTES.search(name):
                advice = _("A column of your own is headed 'notes'.")
                self.note(sheet.place(number), sentences(unknown("column", name, columns), advice))
        for number, cells in sheet.rows[at + 1 :]:
            if cells == header or (len(cells) == 1 and plain(cells.get(0)).startswith("#")):
                continue
            own = [column for column in cells if (number, column) not in sheet.copies]
            if all(column not in kept and (column in names or not column) for column in own):
                continue
            # A first column without a heading is a margin, or another program's row numbers.
            if astray := [column for column in cells if column and column not in names]:
                self.note(
                    sheet.place(number),
                    _(
                        "Column {n} has no heading. Head it 'notes', or put a cell that holds "
                        "commas in quotes.",
                        n=astray[0] + 1,
                    ),
                )
            elif spanned := _spanned(sheet, number, kept):
                self.note(
                    sheet.place(number),
                    _(
                        "One cell is merged over the columns {names}. Unmerge it, or begin a row "
                        "that is only a heading with #.",
                        names=spanned,
                    ),
                )
            elif row := {name: cells[column] for column, name in kept.items() if column in cells}:
                yield sheet.place(number), row

    def component(self, place: str, kind: str, row: Content) -> str | None:
        """Take a row's id out of it. Without one, its name finds a component or makes a new one."""
        given, name = row.pop("id", None), row.get("name")
        if given is not None and not is_dash(given):
            key = self._id(place, given)
            # A new component needs a name, so without one this is the name of a known component.
            if key is None or name is not None or key in self.names[kind].ids:
                return key
            return self._named(place, kind, given, key)
        if name is None or is_dash(name) or isinstance(name, Unreadable):
            return self._id(place, None if is_dash(name) else name)
        key = self._named(place, kind, name, new_id(name))
        known = self.house.get(kind, {}).get(key, {}).get("name", "")
        if plain(name).replace("\u2019", "'").casefold() == known.casefold():
            row["name"] = known
        return key

    def _named(self, place: str, kind: str, name: object, otherwise: str) -> str | None:
        try:
            return self.names[kind].find(name) or otherwise
        except ValueError as error:
            self.note(place, str(error))
            return None

    def _id(self, place: str, value: object) -> str | None:
        if value is None:
            self.note(place, _("This row has no id and no name."))
        elif isinstance(value, Unreadable):
            self.note(place, value.why, ("id",))
        elif looks_like_date(plain(value)):
            self.note(place, _(AS_DATE, date=value), ("id",))
        else:
            return word(value)
        return None

    def put(self, content: Content, key: tuple[str, ...], place: str, row: Content) -> None:
        """Add a row's values to a component, which no other row may give."""
        mark = (*key, *(row if content is self.draft.printed else ()))
        if mark in self.first:
            self.note(place, _("This was given before, in {place}.", place=self.first[mark]), key)
            return
        self.first[mark] = place
        for name in key:
            content = content.setdefault(name, {})
        content.update(row)
        self.draft.places |= {(*key, name): place for name in row} | ({key: place} if key else {})

    def _fill_in(self, place: str, row: Content) -> None:
        section, column = field_name(row.get("section", "")), field_name(row.get("column", ""))
        sections = self.shape.sections()
        if "printed" not in row:
            self.draft.places.setdefault((section, word(row.get("id", ""))), place)
            if "stand_in" in row and section in sections and column in sections[section].fields:
                self.unfilled.append((place, row))
        elif section not in sections:
            self.note(place, unknown("section", section, sections))
        elif column not in sections[section].fields:
            self.note(place, unknown("column", column, sections[section].fields))
        elif "id" not in self.columns[section]:
            self.put(self.draft.printed, (section,), place, {column: row["printed"]})
        elif (key := self._form_id(place, section, row)) is not None:
            self.put(self.draft.printed, (section, key), place, {column: row["printed"]})

    def _form_id(self, place: str, section: str, row: Content) -> str | None:
        if "id" in row:
            return self._id(place, row["id"])
        return self.component(place, section, dict(row))

    def _take_overtyped(self) -> None:
        """A value typed over a stand-in on the form is what the box prints."""
        for place, row in self.unfilled:
            section, column = field_name(row["section"]), field_name(row["column"])
            key: tuple[str, ...] = (section, column)
            if "id" in self.columns[section]:
                key = (section, word(row.get("id", "")), column)
            shape, own = self.shape.at(*key), _at(self.draft.content, key)
            known = [own, _at(self.house, key)]
            typed = tidy(shape, row["stand_in"], [])
            if key in self.first or any(
                tidy(shape, each, []) == typed for each in known if each is not None
            ):
                continue
            if own is None:
                self._fill_in(place, row | {"printed": row["stand_in"]})
            else:
                self.note(
                    place,
                    _(
                        "This differs from {place}. Write the value that you mean under "
                        "'printed', or delete this row.",
                        place=self.draft.places[key],
                    ),
                    key,
                )


def _at(content: Content, key: tuple[str, ...]) -> Any:
    for name in key[:-1]:
        content = content.get(name, {})
    return content.get(key[-1])


def _spanned(sheet: Sheet, row: int, kept: dict[int, str]) -> str:
    """The columns that one merged cell of a row covers, if it could be meant for any of several."""
    for span in filter(None, (sheet.spans.get((row, column)) for column in kept)):
        if len(covered := [repr(name) for at, name in kept.items() if at in span]) > 1:
            return listed(covered)
    return ""


def _header(sheet: Sheet, columns: Sequence[str]) -> tuple[int, int]:
    """The most of these headings that one of the first rows has, and which row that is."""
    rows = sheet.rows[:ROWS_ABOVE_HEADER]
    counts = [len({*map(field_name, cells.values())} & {*columns}) for _, cells in rows]
    return max(counts), counts.index(max(counts))

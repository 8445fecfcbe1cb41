"""Lays a pack out as the form that the owner of a box fills in."""

from collections.abc import Iterator
from typing import Any

from starhall.locale import capital
from starhall.packs.extending import REMOVE, origins
from starhall.packs.formats.cells import cell, source_cell
from starhall.packs.formats.form_reading import CONFIRMED, COPIES, VALUE, lacks_copies
from starhall.packs.formats.form_rows import item_origin, marked
from starhall.packs.formats.sheet_writing import Table
from starhall.packs.names import as_columns, with_columns
from starhall.packs.schema import PRINTED, PRINTED_TEXT, STAND_IN, Content
from starhall.packs.shapes import Shape
from starhall.packs.versions import name_of

SPARE_COLUMNS = 4
HELP = {
    "id": "What Starhall knows it by. Leave it as it is, and leave it blank in a row that you add.",
    CONFIRMED: "Write yes if the whole row is as your box prints it.",
    COPIES: "How many the box holds. Left blank, it is 1.",
}

Components = dict[str, tuple[Content, Content]]
"""By id: a component, and the built-in one that it changes, which may be empty."""


def form_tables(shape: Shape, house: Content, pack: Content) -> Iterator[Table]:
    """A table for each section with cards, stand-ins or changes. The cards come first."""
    built_in, entries = dict(shape.entries(house)), list(shape.entries(pack))
    sections = sorted(shape.sections().items(), key=lambda each: PRINTED_TEXT not in each[1].fields)
    for name, entry in sections:
        found = {key[-1]: (each, built_in.get(key, {})) for key, each in entries if key[0] == name}
        has_ours = any(
            _is_ours(each, field)
            for each, _ in found.values()
            for field in each
            if field in entry.fields
        )
        if has_ours or PRINTED_TEXT in entry.fields or pack.get(name) != house.get(name):
            section, title = shape.fields[name], f"{shape.label(name)} ({name_of(house)})"
            yield (_grid if _is_grid(section, entry) else _cards)(name, title, section, found)


def _is_grid(section: Shape, entry: Shape) -> bool:
    lists = [each for each in entry.fields.values() if each.kind == "list"]
    has_numbers = any(each.at(0).kind == "number" for each in lists)
    return section.kind == "record" or (has_numbers and PRINTED_TEXT not in entry.fields)


def _is_ours(component: Content, field: str) -> bool:
    return field != "source" and STAND_IN in origins(component, field).values()


def _cell(component: Content, field: str) -> str | int:
    value = cell(component[field])
    return value if field == PRINTED_TEXT else marked(value, _is_ours(component, field))


def _cards(name: str, title: str, section: Shape, components: Components) -> Table:
    entry = section.parts[-1]
    fields = [field for field in entry.fields if field != "source"]
    rows = [
        {"id": key}
        | {field: _cell(own, field) for field in fields if field in own}
        | as_columns(entry.local_names(own))
        | _labels(entry, own, base, is_grid=False)
        for key, (own, base) in components.items()
    ]
    if lacks_copies(section):
        fields.insert(fields.index(PRINTED_TEXT), COPIES)
    fields.insert(len(fields) - (PRINTED_TEXT in fields), CONFIRMED)
    used = [label for label in ("source", REMOVE) if any(label in row for row in rows)]
    columns = ["id", *fields, *used, "notes"]
    headings = {column: entry.label(column) for column in columns} | {"id": title}
    columns = with_columns(columns, (entry.local_names(own) for own, _ in components.values()))
    headings |= {column: capital(column) for column in columns if column not in headings}
    return Table(name, columns, rows, entry, headings, HELP)


def _grid(name: str, title: str, section: Shape, components: Components) -> Table:
    entry = section.entry or section
    rows: list[dict[str, Any]] = []
    for key, (own, base) in components.items():
        for field in (field for field in entry.fields if field != "source"):
            row = {"id": key, VALUE: entry.label(field), "notes": entry.meaning(field)}
            rows.append(row | {str(at): each for at, each in enumerate(_across(own, field), 1)})
        rows += [
            {"id": key, VALUE: capital(at), "1": text}
            for at, text in as_columns(entry.local_names(own)).items()
        ]
        labels = _labels(entry, own, base, is_grid=True).items()
        rows += [{"id": key, VALUE: entry.label(label), "1": text} for label, text in labels]
    longest = max((int(column) for row in rows for column in row if column.isdecimal()), default=1)
    first = ["id", VALUE] if section.kind == "table" else [VALUE]
    columns = [*first, "notes", CONFIRMED, *map(str, range(1, longest + SPARE_COLUMNS + 1))]
    headings = {column: column.capitalize() for column in columns} | {first[0]: title}
    return Table(name, columns, rows, headings=headings, help={CONFIRMED: HELP[CONFIRMED]})


def _across(component: Content, field: str) -> list[str | int]:
    value, sources = component.get(field), origins(component, field)
    if not isinstance(value, list) or not value or value == [[]]:
        return [] if value is None else [_cell(component, field)]
    ours = [item_origin(sources, field, at) == STAND_IN for at in range(len(value))]
    return list(map(marked, map(cell, value), ours))


def _labels(entry: Shape, own: Content, base: Content, is_grid: bool) -> dict[str, str | int]:
    """What the cells alone would not say: other sources than `printed`, and removed values."""
    stated: dict[str, str] = {}
    for field in (field for field in own if field not in entry.unsourced):
        now = origins(own, field)
        before = origins(base, field) if field in base else {field: STAND_IN}
        is_same = own[field] == base.get(field)
        is_typed = not is_same and not (is_grid and isinstance(own[field], list))
        reads_as_printed = is_typed or {*before.values()} == {STAND_IN}
        if not ((is_same and now == before) or (now == {field: PRINTED} and reads_as_printed)):
            stated |= now | {field: now[field] or STAND_IN}
    gone = [field for field in base if field not in own]
    labels = {"source": source_cell(stated), REMOVE: cell(gone) if gone else ""}
    return {label: text for label, text in labels.items() if text}

"""A component as the fields of a form, and what was typed into them as a component."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from starhall.effects.parsing import LineError, parse
from starhall.engine.definition import Definition
from starhall.engine.errors import PackError, unknown
from starhall.locale import _
from starhall.locale.catalogues import offered
from starhall.locale.languages import SOURCE, stem_of
from starhall.packs.editing import lines
from starhall.packs.editing.places import COPIES, Place, bare
from starhall.packs.extending import origins
from starhall.packs.formats.cells import cell
from starhall.packs.formats.naming import references
from starhall.packs.formats.reading import pack_shape
from starhall.packs.formats.tidying import tidy
from starhall.packs.names import LOCAL_NAMES
from starhall.packs.problems import Problem, from_validation
from starhall.packs.schema import PRINTED, PRINTED_TEXT, STAND_IN, Content, shown_name
from starhall.packs.shapes import BY_LANGUAGE, Shape
from starhall.packs.versions import released

TWINS = Shape("number", low=1, high=20)

Text = str | list[str] | dict[str, str]
"""What one field holds: its text, or the text of each of its cells."""
Typed = dict[str, Text]
Control = Literal["text", "line", "menu", "flag", "grid", "names"]


@dataclass(frozen=True)
class Field:
    """One value of a component, as a form asks for it."""

    name: str
    label: str
    meaning: str
    shape: Shape
    control: Control
    choices: dict[str, str]
    """For a menu, or a grid of menus: each value with what it is called."""
    info: FieldInfo

    @property
    def default(self) -> Any:
        """What it is when it is left out, if it may be."""
        return None if self.info.is_required() else self.info.get_default(call_default_factory=True)

    def text(self, value: Any) -> Text:
        """A value as the form shows it. None is one that was left out."""
        if self.control == "flag":
            return str(cell(bool(self.default if value is None else value)))
        if self.shape.line:
            return lines.editable(self.shape.line, value or "")
        if self.control == "names":
            codes = (stem_of(code) if code == SOURCE else code for code in offered())
            return dict.fromkeys(codes, "") | (value or {})
        if self.control != "grid":
            return "" if value is None else _written(self.shape, value)
        inner = self.shape.parts[-1]
        if self.shape.kind == "list":
            return [_written(inner, item) or "-" for item in value or ()]
        blanks = dict.fromkeys(map(str, self.shape.parts[0].choices), "")
        return blanks | {key: _written(inner, each) or "-" for key, each in (value or {}).items()}


@dataclass(frozen=True)
class Mistake:
    """What is wrong in a field, or with no field in the component as a whole."""

    field: str
    message: str
    cell: int | str | None = None
    span: tuple[int, int] | None = None
    """The characters of an effect that it is about."""
    readings: tuple[str, ...] = ()
    """The lines that an effect with several meanings may stand for."""


@dataclass(frozen=True)
class Read:
    """The values that could be read, without sources. With no mistakes, a whole component."""

    values: Content
    twins: int
    mistakes: list[Mistake]


def fields_of(place: Place, pack: Content) -> list[Field]:
    """In the order of typing: the name, the effects, the other values, and then what is "
    "optional."""
    record, found = place.shape, []
    assert record.model is not None
    for name, shape in record.fields.items():
        if name != "source":
            choices = _choices(place, name, pack)
            control = _control(place, shape, bool(choices))
            about = name, record.shown(record.label(name)), record.shown(record.meaning(name))
            found.append(Field(*about, shape, control, choices, record.model.model_fields[name]))
    if place.counts_twins:
        about = COPIES, _("Copies"), _("How many the box holds.")
        found.append(Field(*about, TWINS, "text", {}, FieldInfo(default=1)))
    found.sort(key=lambda f: (f.name != "name", not f.shape.line, f.name == PRINTED_TEXT))
    if record.has_names:
        about = (
            LOCAL_NAMES,
            _("Name in other languages"),
            _(
                "Each player reads the name in their language. Where it is blank, they get the "
                "usual one."
            ),
        )
        found.append(
            Field(*about, BY_LANGUAGE, "names", {}, record.model.model_fields[LOCAL_NAMES])
        )
    return found


@cache
def _references(game: Definition) -> dict[tuple[str, str], list[str]]:
    shape, found = pack_shape(game), dict[tuple[str, str], set[str]]()
    for house in released(game).values():
        for section, name, targets in references(shape, house):
            found.setdefault((section, name), set()).update(targets)
    return {at: [each for each in shape.sections() if each in found[at]] for at in found}


def _choices(place: Place, name: str, pack: Content) -> dict[str, str]:
    if choices := place.shape.at(name).choices:
        titles = place.shape.at(name).choice_titles()
        shown = {word: place.shape.shown(title) for word, title in titles.items()}
        return {word: shown.get(word, word.capitalize()) for word in map(str, choices)}
    if place.shape.at(name, 0).choices:
        return {}
    targets = _references(place.game).get((place.section, name), ())
    shape = pack_shape(place.game)
    return {
        key: shown_name(shape.at(at, key), each) or key
        for at in targets
        for key, each in pack.get(at, {}).items()
    }


def _control(place: Place, shape: Shape, has_choices: bool) -> Control:
    if shape.kind == "list":
        is_short = shape.at(0).kind == "word" or (place.is_deck and shape.high is not None)
        return "text" if is_short and not has_choices else "grid"
    if shape.kind == "table" and shape.parts[0].choices:
        return "grid"
    if shape.kind == "flag":
        return "flag"
    return "line" if shape.line else "menu" if has_choices else "text"


def _written(shape: Shape, value: Any) -> str:
    if isinstance(value, list) and not any(isinstance(item, list | dict) for item in value):
        return (" + " if shape.at(0).kind == "word" else ", ").join(map(str, value))
    return value if isinstance(value, str) else str(cell(value))


def typed_of(place: Place, pack: Content) -> Typed:
    """The saved component as a form shows it. A new one takes its menus from the last saved."""
    fields, entry = fields_of(place, pack), place.entry(pack)
    if entry is None:
        last = next(reversed(place.entries(pack).values()), {})
        entry = {f.name: last.get(f.name) for f in fields if f.control == "menu"}
    elif place.counts_twins:
        entry = entry | {COPIES: len(place.twins(pack))}
    return {f.name: f.text(entry.get(f.name)) for f in fields}


def like(shown: Text, text: Text) -> Text:
    """Text in the form that its field shows. A program may send a grid as one text."""
    if type(text) is type(shown):
        return text
    cells = (
        [text] if isinstance(text, str) else [*text.values()] if isinstance(text, dict) else text
    )
    if isinstance(shown, dict):
        return dict.fromkeys(shown, "") | dict(zip(shown, cells, strict=False))
    return ", ".join(cells) if isinstance(shown, str) else cells


def read(place: Place, pack: Content, typed: Typed) -> Read:
    """What the fields say. One that is not given stays as it is saved."""
    fields, saved = fields_of(place, pack), typed_of(place, pack)
    old = place.entry(pack) or {}
    values, problems, mistakes = bare(old), list[Problem](), list[Mistake]()
    if strangers := [name for name in typed if name not in saved]:
        raise PackError(unknown("field", strangers[0], saved))
    typed = saved | typed
    for each in fields:
        is_settled = each.name in old or not each.info.is_required()
        if typed[each.name] == saved[each.name] and is_settled and (old or each.control == "flag"):
            continue
        known = len(problems)
        values[each.name] = value = _value(each, typed[each.name], problems)
        if problems[known:] or value is None:
            del values[each.name]
        elif each.shape.line and value:
            try:
                # The mistake's place is in the text as it was typed, before any tidying.
                parse(each.shape.line.vocabulary, str(typed[each.name]), each.shape.line.form)
                values[each.name] = lines.stored(each.shape.line, value, old.get(each.name))
            except LineError as error:
                del values[each.name]
                span = error.position, error.end
                mistakes.append(Mistake(each.name, error.problem, None, span, (*error.readings,)))
    twins = values.pop(COPIES, len(place.twins(pack)) or 1) if place.counts_twins else 1
    if not isinstance(twins, int) or not 1 <= twins <= (TWINS.high or 1):
        problems.append(Problem((COPIES,), _("Expected {what}.", what=TWINS.holds())))
    mistakes += map(_mistake, problems)
    told = {each.field for each in mistakes}
    # A check of the whole would only trip over the values that could not be read.
    mistakes += [
        m for m in mistakes_in(place, values) if m.field not in told and (m.field or not told)
    ]
    return Read(values, twins, mistakes)


def _value(asked: Field, text: Text, problems: list[Problem]) -> Any:
    if isinstance(text, list):
        text = [each for each in text if each.strip()]
    elif isinstance(text, dict):
        text = {key: each for key, each in text.items() if each.strip()}
    elif text.strip() in ("", "-"):
        text = ""
    may_be_empty = asked.control in ("line", "grid") or asked.shape.kind == "list"
    if not text and not (may_be_empty and asked.info.is_required()):
        return None
    value = tidy(asked.shape, text, problems, (asked.name,))
    return (value or None) if asked.control == "names" else value


def mistakes_in(place: Place, values: Content) -> list[Mistake]:
    """What the schema finds wrong with a component's values."""
    assert place.shape.model is not None
    try:
        place.shape.model.model_validate(values | {"source": PRINTED})
    except ValidationError as error:
        return [_mistake(each) for each in from_validation(place.shape, error)]
    return []


def _mistake(problem: Problem) -> Mistake:
    name, at = (*problem.key, None, None)[:2]
    return Mistake(str(name or ""), problem.message, at)


def sourced(shape: Shape, values: Content, old: Content | None, *, confirmed: bool) -> Content:
    """A component whose new values are `printed`, as are its stand-ins once confirmed."""
    before = old or {}
    sources: dict[str, str] = {}
    for name, value in values.items():
        if name in shape.unsourced:
            continue
        had, known = before.get(name, ""), origins(before, name) if name in before else {}
        is_list = isinstance(value, list) and bool(value) and isinstance(had, list)
        items = {}
        for at, item in enumerate(value if is_list else [value]):
            is_kept = name in before and (had[at : at + 1] if is_list else [had]) == [item]
            origin = (known.get(f"{name}.{at}") or known[name] or STAND_IN) if is_kept else PRINTED
            items[f"{name}.{at}"] = PRINTED if confirmed and origin == STAND_IN else origin
        first = items[f"{name}.0"]
        sources |= {name: first} | {at: each for at, each in items.items() if each != first}
    kinds = set(sources.values())
    return values | {"source": sources if len(kinds) > 1 else next(iter(kinds), PRINTED)}

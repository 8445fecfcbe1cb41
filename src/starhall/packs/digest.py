"""Names what a pack means for play, whatever it calls things and however it was written."""

import hashlib
import json
from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from starhall.effects.parsing import parse
from starhall.effects.tree import MODIFIER, Effect
from starhall.effects.vocabulary import Vocabulary
from starhall.packs.schema import ANY_ORDER, PRINTED_TEXT, SHOWN_ONLY, Pack
from starhall.packs.shapes import OTHER, Shape, shape_of

LABELS = ("name", PRINTED_TEXT, "source")


def play_digest(pack: Pack) -> str:
    """Equal for packs that play alike. Users' networks are filed under it, so it must not drift.

    Defaults are left out, so that a schema can gain an optional field.
    """
    return short_hash(_record(pack))


def short_hash(value: object) -> str:
    """Sixteen hexadecimal digits for JSON-ready data, in which the order of keys counts."""
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def _record(model: BaseModel) -> dict[str, Any]:
    found = {}
    for name, shape, any_order, defaults in _played_fields(type(model)):
        value = _played(shape, getattr(model, name), any_order)
        if value not in defaults:
            found[name] = value
    return found


@cache
def _played_fields(model: type[BaseModel]) -> list[tuple[str, Shape, bool, list[Any]]]:
    """Each field that play reads: its name, shape, freedom of order, and default if it has one."""
    header = ("format", "version") if issubclass(model, Pack) else ()
    found = []
    for name, field in sorted(model.model_fields.items()):
        if name in LABELS or name in header or SHOWN_ONLY in field.metadata:
            continue
        shape, any_order = shape_of(model).at(name), ANY_ORDER in field.metadata
        defaults = [] if field.is_required() else [field.get_default(call_default_factory=True)]
        found.append((name, shape, any_order, [_played(shape, d, any_order) for d in defaults]))
    return found


def _played(shape: Shape, value: object, any_order: bool = False) -> Any:
    if isinstance(value, BaseModel):
        return _record(value)
    if isinstance(value, dict):
        # Ids are numbered in their order. Keys from a fixed choice are looked up.
        is_sorted = any_order or bool(shape.parts and shape.parts[0].choices)
        keys = sorted(value) if is_sorted else value
        return [[_played(OTHER, key), _played(shape.at(key), value[key])] for key in keys]
    if isinstance(value, list | tuple):
        return [_played(shape.at(at), item) for at, item in enumerate(value)]
    if isinstance(value, str) and shape.line:
        words = shape.line.vocabulary
        return _tree(words, parse(words, value, shape.line.form))
    if isinstance(value, set | frozenset):
        return sorted((_played(shape, item) for item in value), key=json.dumps)
    return to_jsonable_python(value)


def _tree(words: Vocabulary, effect: Effect) -> list[Any]:
    """Words are spelled out, so that a vocabulary can grow and change its order."""
    if effect.op <= MODIFIER:
        return words.spelled(effect)
    return [effect.op, list(effect.args), [_tree(words, part) for part in effect.parts]]

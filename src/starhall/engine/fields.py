"""Reads and writes the attributes of small flat objects, compiled or not."""

from copy import deepcopy
from typing import Any


def fields_of(thing: object) -> dict[str, Any]:
    """Every attribute by name. Each must be a number, a string, or a list or tuple of such."""
    native = [name for name in getattr(thing, "__mypyc_attrs__", ()) if not name.startswith("__")]
    names = sorted({*native, *getattr(thing, "__dict__", ())})
    return {name: _plain(getattr(thing, name)) for name in names}


def set_fields(thing: object, fields: dict[str, Any]) -> None:
    """Give an object the values that `fields_of` read from another of its class."""
    for name in fields_of(thing):
        setattr(thing, name, deepcopy(fields[name]))


def frozen(value: Any) -> Any:
    """A JSON value with tuples for its lists."""
    return tuple(frozen(item) for item in value) if isinstance(value, list) else value


def _plain(value: Any) -> Any:
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value

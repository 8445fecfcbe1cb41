"""Reads and writes the attributes of small flat objects, compiled or not."""

from copy import deepcopy
from typing import Any


def attributes(thing: Any) -> dict[str, Any]:
    """Every attribute by name. A compiled class tells its own only as it would tell pickle, and
    may then leave out those of an uncompiled subclass."""
    found = {**(thing.__getstate__() or {}), **getattr(thing, "__dict__", {})}
    found.pop("__dict__", None)
    return found


def fields_of(thing: object) -> dict[str, Any]:
    """Every attribute by name. Each must be a number, a string, or a list or tuple of such."""
    return {name: _plain(value) for name, value in sorted(attributes(thing).items())}


def set_fields(thing: object, fields: dict[str, Any]) -> None:
    """Give an object the values that `fields_of` read from another of its class."""
    for name in fields_of(thing):
        setattr(thing, name, deepcopy(fields[name]))


def frozen(value: Any) -> Any:
    """A JSON value with tuples for its lists."""
    return tuple(frozen(item) for item in value) if isinstance(value, list) else value


def _plain(value: Any) -> Any:
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value

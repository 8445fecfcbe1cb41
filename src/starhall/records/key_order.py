"""Keeps the order of a pack's tables in a record.

That order numbers the components, so it shapes play. JSON does not promise to keep it, and tools
such as `jq -S` and JSON databases do not.
"""

from collections.abc import Iterator
from typing import Any

DEEPEST = 16

Orders = dict[str, list[str]]
"""The keys of tables in order, by the table's path, such as `/aliens`."""


def orders_of(pack: dict[str, Any]) -> Orders:
    """The order of each table, except of those whose keys are a schema's fields."""
    return {
        path: list(table)
        for path, table in _tables(pack, "", DEEPEST)
        if len(table) > 1 and path and "source" not in table and not path.endswith("/source")
    }


def in_order(value: Any, orders: Orders, path: str = "", depth: int = DEEPEST) -> Any:
    """A copy of a pack with its tables in these orders. Keys that they omit come last."""
    if depth and isinstance(value, dict):
        keys = dict.fromkeys([*(key for key in orders.get(path, ()) if key in value), *value])
        return {key: in_order(value[key], orders, f"{path}/{key}", depth - 1) for key in keys}
    if depth and isinstance(value, list):
        return [in_order(item, orders, f"{path}/{at}", depth - 1) for at, item in enumerate(value)]
    return value


def _tables(value: Any, path: str, depth: int) -> Iterator[tuple[str, dict[str, Any]]]:
    if isinstance(value, dict):
        yield path, value
    if depth and isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _tables(inner, f"{path}/{key}", depth - 1)

"""Completes the OpenAPI document with each installed game's views and events."""

import logging
from functools import cache
from types import GenericAlias
from typing import Any

from pydantic import PydanticUserError, TypeAdapter

from starhall.engine.definition import Definition, definition, game_names
from starhall.engine.events import DAMAGED, RESUMED, Kind
from starhall.records.moves import TIMED_OUT

Schema = dict[str, Any]

PLACE = "#/components/schemas/"
EVENT_FIELDS: dict[str, Schema] = {
    "seat": {"type": "integer"},
    "origin": {"type": "string", "description": "The place on the board that something left."},
    "target": {"type": "string", "description": "The place on the board that it reached."},
    "audience": {"type": "integer", "description": "The seats that get `secret`, a bit for each."},
    "hidden": {"type": "boolean", "description": "The other seats do not learn of the event."},
}

log = logging.getLogger(__name__)


def ref(name: str) -> Schema:
    """A link to one of the document's schemas."""
    return {"$ref": PLACE + name}


def record_schema() -> Schema:
    """Of a record, only the events differ in shape from game to game."""
    move = {"type": "object", "properties": {"events": {"type": "array", "items": ref("Event")}}}
    return {"type": "object", "properties": {"moves": {"type": "array", "items": move}}}


@cache
def game_schemas() -> dict[str, Schema]:
    """`GAME.view`, `GAME.event` and their parts, and `View` and `Event` for those of any game."""
    schemas: dict[str, Schema] = {}
    for name in game_names():
        schemas |= {f"{name}.view": {"type": "object"}, f"{name}.event": {"type": "object"}}
        try:
            schemas |= _declared(definition(name))
        except PydanticUserError as error:
            log.warning("The types of %s give no schema: %s", name, error)
    for part in ("view", "event"):
        schemas[part.title()] = {"anyOf": [ref(f"{name}.{part}") for name in game_names()]}
    return schemas


def _declared(game: Definition) -> dict[str, Schema]:
    kinds = game.kinds()
    types = [game.view_type() or dict, *(kind.facts for kind in kinds)]
    together: Any = GenericAlias(tuple, tuple(types))
    whole = TypeAdapter(together).json_schema(ref_template=f"{PLACE}{game.name}.{{model}}")
    schemas = {f"{game.name}.{key}": part for key, part in whole.get("$defs", {}).items()}
    view, *links = whole["prefixItems"]
    schemas[f"{game.name}.view"] = schemas.pop(_name(view), view)
    if kinds:
        pairs = zip(kinds, links, strict=True)
        events = [_event(kind, link, schemas.get(_name(link), link)) for kind, link in pairs]
        notice = {"properties": {"kind": {"enum": [RESUMED, DAMAGED, TIMED_OUT]}}}
        schemas[f"{game.name}.event"] = {
            "type": "object",
            "properties": EVENT_FIELDS,
            "required": ["kind"],
            "oneOf": [*events, notice],
        }
    return schemas


def _name(link: Schema) -> str:
    return str(link.get("$ref", "")).removeprefix(PLACE)


def _event(kind: Kind[Any], link: Schema, facts: Schema) -> Schema:
    """A record leaves out whatever is empty, so `facts` is only required if one of them is."""
    fields = {"kind": {"const": kind.name}, "facts": link}
    if kind.secret:
        secret = {key: facts["properties"][key] for key in kind.secret}
        fields["secret"] = {"type": "object", "properties": secret}
    required = ["facts"] if facts.get("required") else []
    return {"title": kind.name, "properties": fields, "required": required}

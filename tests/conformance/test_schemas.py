"""The OpenAPI document describes each game's real views and events."""

import json
import re

import jsonschema_rs
import pytest

import starhall
from starhall.table.web.schemas import ref
from tests.conformance.players import TYPED, finished_match, positions, several
from tests.table.serving import serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("schemas") / "db.sqlite") as running:
        yield running


@pytest.fixture(scope="module")
def document(server):
    return server.get("/api/openapi.json").json()


def validator(document, schema):
    return jsonschema_rs.Draft202012Validator(schema | {"components": document["components"]})


def answer_of(document, route):
    answer = document["paths"][route]["get"]["responses"]["200"]
    return validator(document, answer["content"]["application/json"]["schema"])


@pytest.mark.parametrize("name", TYPED)
def test_real_views_and_events_fit_and_misspelt_ones_do_not(document, name):
    views, events = (validator(document, ref(f"{name}.{part}")) for part in ("view", "event"))
    game = several(name)
    for state in positions(game, 1, 10):
        views.validate(view := state.seen_by(state.current_seat).view)
    for key in view:
        assert not views.is_valid(view | {key: [0.5]}), key
    record = finished_match(game, 1).to_record()
    answer_of(document, "/api/tables/{table}/record").validate(record)
    written = [event for move in record["moves"] for event in move.get("events", [])]
    for event in written:
        events.validate(event)
    told = next(event for event in written if event.get("facts"))
    assert not events.is_valid(told | {"kind": "misspelt"})
    assert not events.is_valid(told | {"facts": dict.fromkeys(told["facts"], (0.5,))})


@pytest.mark.parametrize("name", TYPED)
def test_a_table_links_to_its_view_and_no_part_of_it_is_left_open(server, document, name):
    table = server.create(name, *["person"] * starhall.load(name).num_seats).state()
    answer_of(document, "/api/tables/{table}").validate(table)
    schemas = document["components"]["schemas"]
    assert schemas["Table"]["properties"]["view"] == ref("View")
    assert ref(f"{name}.view") in schemas["View"]["anyOf"]
    # Compiling strips a type of its annotations, which leaves `{}` or `true` in their place.
    anything = r'"(items|additionalProperties)": (\{\}|true)|: \{"title": "[^"]*"\}|\[\{\}'
    own = {key: json.dumps(part) for key, part in schemas.items() if key.startswith(f"{name}.")}
    assert [key for key, text in own.items() if re.search(anything, text)] == []

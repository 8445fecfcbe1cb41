"""Views and events are exactly what their types say, and every power and Tool is whole."""

from typing import get_args

import pytest
from pydantic import TypeAdapter

import starhall
from starhall.engine.events import Kind
from starhall.games.cosmic_run.components import FIELDS_OF_RACE, Race, ToolName
from starhall.games.cosmic_run.rules import any_time, events, names, powers, tools
from starhall.games.cosmic_run.view import View
from tests.conformance.players import finished_match, positions
from tests.games.cosmic_run.scene import Scene

SETUPS = [{"players": 2}, {"mode": "co-op", "players": 4}]


def is_exactly(adapter, data):
    """Validation drops the keys that a type lacks."""
    return adapter.validate_python(data, strict=True) == data


@pytest.mark.parametrize("options", SETUPS)
def test_views_fit_their_type(options):
    adapter = TypeAdapter(View)
    assert "planets" in adapter.json_schema()["required"]
    for state in positions(starhall.load("cosmic-run", **options), 3, 150):
        assert is_exactly(adapter, state.seen_by(0).view)


@pytest.mark.parametrize("options", SETUPS)
def test_events_fit_their_kinds(options):
    kinds = [each for each in vars(events).values() if isinstance(each, Kind)]
    adapters = {kind.name: TypeAdapter(kind.facts) for kind in kinds}
    for event in finished_match(starhall.load("cosmic-run", **options), 5).events(0):
        assert is_exactly(adapters[event.kind], event.facts)


def test_the_schema_and_the_rules_know_the_same_races_and_tools():
    assert get_args(Race) == names.RACES == tuple(powers.OF_RACE) == tuple(FIELDS_OF_RACE)
    assert get_args(ToolName) == names.TOOLS == tuple(tools.CARDS)


def test_every_power_and_tool_has_its_words():
    game = starhall.load("cosmic-run")
    assert all(power.effect and power.text() for power in game.powers)
    assert all(tool.text and tool.idle for tool in game.tools)


def test_an_action_that_no_tool_knows_is_an_error():
    state = Scene("123456").state
    with pytest.raises(ValueError, match="No Tool knows the action 'launch'"):
        any_time.apply(state, state.parse_action("launch"))

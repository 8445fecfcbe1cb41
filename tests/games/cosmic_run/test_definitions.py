"""Every power and Tool is whole."""

from typing import get_args

import pytest

import starhall
from starhall.games.cosmic_run.components import FIELDS_OF_RACE, Race, ToolName
from starhall.games.cosmic_run.rules import any_time, names, powers, tools
from tests.games.cosmic_run.scene import Scene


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

import json
import random

import pytest

import starhall
from starhall import Match


@pytest.mark.parametrize("name", starhall.game_names())
def test_a_record_opens_after_a_tool_has_sorted_its_keys(name):
    match, chooser = Match(starhall.load(name), seed=1), random.Random(1)
    while len(match.moves) < 40 and not match.state.is_over:
        match.play(chooser.choice(match.state.legal_actions()))
    opened = Match.from_record(json.loads(json.dumps(match.to_record(), sort_keys=True)))
    assert opened.to_record() == match.to_record()
    assert opened.game.actions.names == match.game.actions.names

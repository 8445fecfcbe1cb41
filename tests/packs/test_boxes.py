"""The invented boxes among the examples."""

import random
import tomllib
from pathlib import Path

import pytest

import starhall
from starhall.bots.playcheck import play_check
from starhall.engine.definition import definition
from starhall.packs.formats.reading import read_pack

BOXES = sorted((Path(__file__).parents[2] / "examples" / "boxes").glob("*.toml"))


@pytest.mark.long
@pytest.mark.parametrize("path", BOXES, ids=lambda path: path.stem)
def test_a_box_passes_the_play_check_and_plays_to_the_end(path):
    game = definition(tomllib.loads(path.read_text("utf-8"))["game"])
    assert list(play_check(game, read_pack(game, path), 12, game.setups[:2])) == [None] * 12
    state = starhall.load(game.name, pack=path).new_state(1)
    chooser = random.Random(1)
    for _ in range(20_000):
        if not state.is_over:
            state.apply(chooser.choice(state.legal_actions()))
    assert state.is_over

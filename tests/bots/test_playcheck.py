import dataclasses

import pytest

import starhall
from starhall.bots import playcheck
from starhall.engine.definition import definition
from starhall.packs.formats.reading import house_pack, read_pack


def problems(game, pack, games):
    return [str(each) for each in playcheck.play_check(game, pack, games) if each]


def test_a_power_that_never_runs_out_is_named(tmp_path):
    game = definition("cosmos")
    game = dataclasses.replace(game, setups=game.setups[:1], most_decisions=1500)
    path = tmp_path / "mine.toml"
    path.write_text(
        'extends = "house"\nmicroorganisms.tassellis.effect = "when activated: score 1"'
    )
    [told] = problems(game, read_pack(game, path), 5)
    assert told.startswith("microorganisms.tassellis: An endless game")


def test_events_without_end_between_two_decisions_are_a_loop(monkeypatch):
    game = definition("cosmic-run")
    assert problems(game, house_pack(game), 1) == []
    monkeypatch.setattr(playcheck, "MOST_EVENTS", 1)
    [told] = problems(game, house_pack(game), 300)
    assert told.startswith("An endless loop")


@pytest.mark.long
@pytest.mark.parametrize("name", starhall.game_names())
def test_the_built_in_packs_pass(name):
    assert problems(definition(name), house_pack(definition(name)), 50) == []

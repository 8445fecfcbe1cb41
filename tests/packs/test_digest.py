import json

import pytest

import starhall
from starhall.bots.search.first_network import inputs
from starhall.engine.definition import definition
from starhall.packs.digest import play_digest
from starhall.packs.formats.reading import house_pack
from starhall.packs.formats.writing import export
from tests.conformance.players import positions


def digest(game):
    return play_digest(game.setup.components)


def changed(tmp_path, lines):
    (tmp_path / "mine.toml").write_text(f'extends = "house"\n{lines}', encoding="utf-8")
    return digest(starhall.load("cosmos", pack=tmp_path / "mine.toml"))


@pytest.mark.parametrize(
    "lines",
    [
        "# A note.",
        'name = "Mine"\nversion = 7',
        'cards.orbit.name = "Orbitar"',
        'cards.orbit.source = "printed"',
        'cards.orbit.effect = "(MOVE   3)."',
        "cards.orbit = { copies = 1, cost = [], points = 0 }",
        'decks.ring.icon = "atom"\norbits.green.turn = 9',
        "temperature.degrees = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]",
    ],
)
def test_what_play_does_not_read_leaves_the_digest_alone(tmp_path, lines):
    assert changed(tmp_path, lines) == digest(starhall.load("cosmos", pack="house@1"))


def test_each_change_to_play_gives_another_digest(tmp_path):
    changes = [
        "",
        'cards.orbit.effect = "move 2"',
        'cards.orbit.remove = ["extended"]',
        "cards.orbit.points = 1",
        'cards.orbit.cost = ["h"]',
        "cards.heat.remove = true",
        "numbers.rounds = 5",
        "microorganisms.crejine.solo = false",
    ]
    assert len({changed(tmp_path, lines) for lines in changes}) == len(changes)


@pytest.mark.parametrize("name", starhall.game_names())
def test_the_order_of_a_table_counts_wherever_a_networks_inputs_follow_it(name):
    def seen(game):
        return [inputs(state) for state in positions(game, 1, 3)]

    house, found = starhall.load(name), definition(name)
    alike, turned = 0, house_pack(found)
    for section, table in house_pack(found).items():
        if isinstance(table, dict) and section != "orbits":
            pack = turned | {section: dict(reversed(table.items()))}
            if digest(found.build({}, pack)) == digest(house):
                alike, turned = alike + 1, pack
    assert 0 < alike < len(found.hook("components").model_fields) - 4
    assert seen(found.build({}, turned)) == seen(house)


@pytest.mark.parametrize("ending", [".toml", ".xlsx", ""])
def test_an_exported_pack_keeps_its_digest(tmp_path, ending):
    game, path = starhall.load("cosmos", pack="house@1"), tmp_path / f"mine{ending}"
    export(game.setup.definition, game.setup.pack, path)
    assert digest(starhall.load("cosmos", pack=path)) == digest(game)


@pytest.mark.parametrize("name", starhall.game_names())
def test_a_record_with_sorted_keys_keeps_its_digest(name):
    game = starhall.load(name, pack="house@1")
    record = json.loads(json.dumps(starhall.Match(game, 1).to_record(), sort_keys=True))
    assert digest(starhall.Match.from_record(record).game) == digest(game)

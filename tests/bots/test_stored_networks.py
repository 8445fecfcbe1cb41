"""Which network `hard` finds. The digests here are those that Starhall 0.1 gave."""

import json
import shutil
from pathlib import Path

import pytest

import starhall
from starhall.bots import networks, weights
from starhall.bots.first_digests import with_first_labels
from starhall.bots.judging import judge_for, missing_for, missing_network
from starhall.bots.search.judge import BY_HAND
from starhall.engine.definition import definition
from starhall.packs.digest import short_hash
from starhall.packs.versions import released
from tests.bots.networks import forget, ship_none
from tests.conformance.players import positions

TRAINED = Path(__file__).parents[1] / "fixtures" / "release-0.1" / "trained"
RICH = (TRAINED / "rich-start.toml").read_text(encoding="utf-8")
FIRST_HOUSES = {
    "cosmic-run": "0a3b6319c9e078b9",
    "cosmos": "9a4767d2554255fa",
    "crafting-the-cosmos": "899addff8335170b",
    "how-to-save-a-world": "4d1761d059a13e83",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    forget()
    yield Path(shutil.copytree(TRAINED / "networks", tmp_path / "networks"))
    forget()


@pytest.fixture
def _none_shipped(monkeypatch):
    yield from ship_none(monkeypatch)


def load(text, name="cosmic-run", **options):
    Path("mine.toml").write_text(text, encoding="utf-8")
    return starhall.load(name, pack="mine.toml", **options)


def uses_the_trained_one(game):
    [path] = TRAINED.glob("networks/*.json")
    trained, state = weights.read(path)[1]["competitive"].network(), positions(game, 1, 1)[-1]
    return judge_for(game).chances(state) == trained.chances(state) != BY_HAND.chances(state)


def is_untouched(folder):
    return all((folder / p.name).read_bytes() == p.read_bytes() for p in TRAINED.glob("networks/*"))


@pytest.mark.parametrize("name", FIRST_HOUSES)
def test_house_with_its_first_labels_is_what_was_released_and_has_the_shipped_network(name):
    game = definition(name)
    first = with_first_labels(game, released(game)[1], released(game)[1])
    assert short_hash(first) == FIRST_HOUSES[name], (
        "Note the earlier name or source in bots/first_labels.json."
    )
    assert judge_for(game.build({}, first)) is not BY_HAND
    assert FIRST_HOUSES[name] in networks.digests(starhall.load(name, pack="house@1"))


@pytest.mark.parametrize(
    ("lines", "digest"),
    [
        ("", "49fe94cecf87062a"),
        ("cards.control.points = 7", "88441b2968845e2b"),
        ('cards.copy = {effect = "warm 1", source = "printed"}', "12bca3e601658dd3"),
        ('decks.ring.name = "Anel"', "d07c6dd61ef601f5"),
        (f"temperature.degrees = {list(range(11))}\nnumbers.rounds = 5", "2c486e1b2c2744c1"),
    ],
)
def test_a_pack_keeps_its_first_digest_though_labels_were_corrected_under_it(lines, digest):
    assert digest in networks.digests(load(f'extends = "house"\n{lines}', "cosmos"))


def test_hard_plays_on_a_network_that_the_first_release_trained(folder):
    game = load(RICH)
    assert uses_the_trained_one(game)
    seen = [state.seen_by(state.current_seat) for state in positions(game, 2, 30)]
    hard, normal = (starhall.bot(level, 1, 5) for level in ("hard", "normal"))
    assert any(hard.choose(each) != normal.choose(each) for each in seen)
    assert is_untouched(folder)


def test_it_is_found_if_a_card_was_renamed_first():
    assert uses_the_trained_one(load(f'{RICH}[aliens.daha-1]\nname = "Bob"'))


@pytest.mark.usefixtures("_none_shipped")
def test_once_found_it_is_found_under_any_names_until_it_is_deleted(folder):
    judge_for(load(RICH))
    renamed = RICH.replace("Rich start", "Other").replace("Café", "Bar")
    assert uses_the_trained_one(load(renamed))
    assert judge_for(load(RICH.replace("7", "8"))) is BY_HAND
    next(folder.glob("*.json")).unlink()
    assert judge_for(load(renamed.replace("Bar", "Inn"))) is BY_HAND


def test_training_never_writes_over_it(folder):
    from starhall.bots.training.course import Course

    game, [path] = load(RICH), folder.glob("*.json")
    with pytest.raises(starhall.SetupError, match="format 1"):
        next(Course(game, ("competitive",), 1, 1, path).run("competitive"))
    assert not networks.own_network(game).exists()
    assert is_untouched(folder)


@pytest.mark.parametrize(
    ("field", "cause"),
    [("sharpness", "sharpness is out"), ("shift", "shift is out"), ("gates", "used")],
)
def test_damage_to_it_is_named(folder, field, cause):
    [path] = folder.glob("*.json")
    saved = json.loads(path.read_text())
    saved["modes"]["competitive"][field] = -1e9
    path.write_text(json.dumps(saved))
    with pytest.raises(starhall.SetupError, match=cause):
        judge_for(load(RICH))


def test_a_pack_that_only_renames_has_the_shipped_network():
    game = load('extends = "house"\ncards.orbit.name = "Orbitar"', "cosmos")
    state = game.new_state(1)
    assert judge_for(game).chances(state) == judge_for(
        starhall.load("cosmos", pack="house@1")
    ).chances(state)
    assert judge_for(game) is not BY_HAND


@pytest.mark.usefixtures("_none_shipped")
def test_players_are_told_of_a_pack_or_a_mode_without_a_network(folder):
    assert missing_network(load(RICH)) == ""
    assert "trained for the solo mode of this pack" in missing_network(load(RICH, mode="solo"))
    other = load(RICH.replace("7", "8"))
    assert "trained for this pack" in missing_for(other, [None, "easy", "hard:20"])
    assert missing_for(other, [None, "normal"]) == ""
    next(folder.glob("*.json")).write_text("{")
    assert "cannot be used" in missing_network(load(RICH, players=3))

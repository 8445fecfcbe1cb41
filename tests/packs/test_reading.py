import pytest

import starhall
from starhall.engine.definition import definition

GAME = "cosmic-run"
SHORTER = 'extends = "house@1"\n[tracks.2]\nname = "Café"\nvalues = [-3, 0, 1, 2, 5, 30]\n'


def load(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "mine.toml"
    path.write_bytes(text.encode(encoding))
    return starhall.load(GAME, pack=path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_pack_changes_only_what_it_names(tmp_path, encoding, newline):
    tracks = load(tmp_path, SHORTER.replace("\n", newline), encoding).setup.components.tracks
    assert (tracks["2"].name, tracks["2"].values[-1], tracks["2"].tokens) == ("Café", 30, [2, 4])
    assert tracks["1"] == starhall.load(GAME).setup.components.tracks["1"]


def test_a_changed_value_does_not_pass_for_the_rulebooks(tmp_path):
    track = load(tmp_path, SHORTER).setup.components.tracks["2"]
    assert (track.source_of("values", 0), track.source_of("tokens")) == ("custom", "stand-in")


def test_a_saved_game_keeps_its_pack(tmp_path):
    starhall.Match(load(tmp_path, SHORTER), 1).save(tmp_path / "game.json")
    (tmp_path / "mine.toml").unlink()
    assert starhall.Match.load(tmp_path / "game.json").game.tracks[1].goal == 5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[tracks.2]\ntokens = [9]", r"mine.toml cannot be used:\s+tracks.2: tokens lie"),
        ("[aliens.daha-1]\ncost = [7]", r"aliens.daha-1.cost, item 1: .* to 6, found 7"),
        ("[aliens.daha-1]\nface = 1", "a daha takes none"),
        ('[tech]\nsource = "rulebok"', r"Did you mean 'rulebook'.*$"),
        ('[tech]\nsource = "published"', "needs its address"),
        ("[meteors.miss]\ncopies = 2", "needs 12 miss cards"),
        ("colour = 1", "colour: Unknown key"),
        ("format = 2", "needs a newer Starhall"),
        ('game = "chess"', "a pack for 'chess'"),
        ("name = 2026-01-02", "date or a time"),
        ("name = ", "not valid TOML"),
        pytest.param("name = " + "[" * 5000 + "]" * 5000, "nests more than", id="deep"),
        pytest.param("#" * 2**20, "larger than the limit", id="large"),
    ],
)
def test_a_bad_pack_names_its_cause(tmp_path, text, message):
    with pytest.raises(starhall.PackError, match=message):
        load(tmp_path, f'extends = "house"\n{text}')


@pytest.mark.parametrize("name", starhall.game_names())
def test_a_house_pack_says_which_values_are_ours(name):
    counts = starhall.load(name).setup.components.source_counts()
    assert counts.keys() <= {"rulebook", "published", "stand-in"}
    assert min(counts["rulebook"], counts["stand-in"]) > 0
    whole = starhall.load(name, pack=definition(name).house)
    assert whole.setup.components == starhall.load(name).setup.components


def test_no_break_spaces_read_as_spaces(tmp_path):
    assert load(tmp_path, SHORTER.replace(" ", "\u00a0")) is load(tmp_path, SHORTER)


def test_an_empty_pack_is_called_empty(tmp_path):
    with pytest.raises(starhall.PackError, match="is empty"):
        load(tmp_path, "# nothing yet\n")

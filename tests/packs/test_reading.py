import pytest

import starhall
from starhall.engine.definition import definition

GAME = "cosmic-run"
LONGER = f'extends = "house@1"\n[tracks.2]\nname = "Café"\nvalues = {[*range(11), 30]}\n'


def load(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "mine.toml"
    path.write_bytes(text.encode(encoding))
    return starhall.load(GAME, pack=path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_pack_changes_only_what_it_names(tmp_path, encoding, newline):
    tracks = load(tmp_path, LONGER.replace("\n", newline), encoding).setup.components.tracks
    assert (tracks["2"].name, tracks["2"].values[-1]) == ("Café", 30)
    assert (
        tracks["2"].tokens
        == starhall.load(GAME, pack="house@1").setup.components.tracks["2"].tokens
    )
    assert tracks["1"] == starhall.load(GAME, pack="house@1").setup.components.tracks["1"]


def test_a_changed_value_does_not_pass_for_the_rulebooks(tmp_path):
    track = load(tmp_path, LONGER).setup.components.tracks["2"]
    assert (track.source_of("values", 0), track.source_of("tokens")) == ("custom", "stand-in")


def test_a_saved_game_keeps_its_pack(tmp_path):
    starhall.Match(load(tmp_path, LONGER), 1).save(tmp_path / "game.json")
    (tmp_path / "mine.toml").unlink()
    assert starhall.Match.load(tmp_path / "game.json").game.tracks[1].goal == 11


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[tracks.2]\ntokens = [19]", r"cannot be used:\s+mine.toml line 2: tracks.2: each token"),
        ("[aliens.daha-1]\ncost = [7]", r"aliens.daha-1.cost, item 1: .* to 6, found 7"),
        ("[aliens.daha-1]\nface = 1", "daha must leave out face"),
        ('[tech]\nsource = "rulebok"', r"Did you mean 'rulebook'.*$"),
        ('[tech]\nsource = "published"', "needs its address"),
        ("[meteors.miss]\ncopies = 2", "needs 12 miss cards"),
        ("colour = 1", "colour: Unknown key"),
        ("format = 3", "needs a newer Starhall"),
        ('game = "chess"', "a pack for 'chess'"),
        ("name = 2026-01-02", "date or a time"),
        ("name = ", "not valid TOML"),
        pytest.param("name = " + "[" * 5000 + "]" * 5000, "nests more than", id="deep"),
        pytest.param("a" + ".a" * 400_000 + " = 1", "nests more than", id="dotted"),
        pytest.param("name = [" + "1," * 40_000 + "]", "more than 30,000 values", id="many"),
        pytest.param("tech.prices = [" + "1," * 301 + "]", "the limit is 300", id="long"),
        pytest.param("format = 0x" + "f" * 9000, "far too large", id="huge"),
        ("[numbers]\ncrystals = true", "Expected a whole number from 10 to 60, found True"),
        ('[numbers]\ncrystals = "20.000"', "Expected a whole number"),
        ('[aliens.daha-1]\nname = "a\\u001b[2J"', "control character"),
        ("[aliens.dahha-1]\nremove = true", "Did you mean 'daha-1'"),
        ("[aliens.daha-1]\ncost = [1]\n[Aliens.DAHA-1]\ncost = [2]", "given twice"),
        (
            "[aliens.new]\nname = 'New'",
            "(?s)new.race: This is missing. Give tolenite, .*new.cost: This",
        ),
        ("aliens = 3", "aliens: Expected a table, found 3"),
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
    for path in definition(name).house.glob("*.toml"):
        whole = starhall.load(name, pack=path)
        assert whole.setup.components == starhall.load(name, pack=path.stem).setup.components


def test_no_break_spaces_read_as_spaces(tmp_path):
    assert load(tmp_path, LONGER.replace(" ", "\u00a0")) is load(tmp_path, LONGER)


def test_an_empty_pack_is_called_empty(tmp_path):
    with pytest.raises(starhall.PackError, match="is empty"):
        load(tmp_path, "# nothing yet\n")


def test_a_source_covers_only_the_values_beside_it(tmp_path):
    track = load(tmp_path, LONGER + 'source = "printed"').setup.components.tracks["2"]
    assert (track.source_of("values", 0), track.source_of("tokens")) == ("printed", "stand-in")


def test_cards_are_added_and_removed(tmp_path):
    text = """extends = "house"
        [aliens.daha-1]
        remove = true
        [aliens.tolenite-1]
        race = "daha"
        remove = ["face"]
        [aliens.nomad]
        name = "Nomad"
        race = "daha"
        cost = [1, 1]"""
    aliens = load(tmp_path, text).setup.components.aliens
    house = starhall.load(GAME, pack="house@1").setup.components.aliens
    assert list(aliens) == [*(key for key in house if key != "daha-1"), "nomad"]
    assert (aliens["tolenite-1"].race, aliens["tolenite-1"].face) == ("daha", None)
    assert (aliens["nomad"].cost, aliens["nomad"].source) == ([1, 1], "custom")


def test_toml_reads_the_same_however_it_is_typed(tmp_path):
    clean = 'extends = "house"\n[tools.warp-drive]\nname = "Jump"\n[meteors.3-1-4]\n'
    clean += 'kind = "starting"\nplanets = [3, 1, 5]\ncopies = 2\nsource = "stand-in"'
    typed = 'Extends = \u201cHouse\u201d\n[Tools."Warp Drive"]\nNAME = " Jump "\n[meteors.3-1-4]\n'
    typed += 'kind = "Starting"\nplanets = "3-1-5"\ncopies = 2.0\nsource = "Stand in"'
    assert load(tmp_path, typed) is load(tmp_path, clean)


def test_every_problem_is_told_at_once_with_its_line(tmp_path):
    text = """extends = "house"
        [aliens.daha-1]
        race = "dahha"
        cots = [1]
        [tracks.2]
        values = -3-0-1
        [meteors.miss]
        copies = 1
        [numbers]
        starting_meteors = 50"""
    with pytest.raises(starhall.PackError) as raised:
        load(tmp_path, text)
    expected = [
        "line 3: aliens.daha-1.race: Unknown word 'dahha'. Did you mean 'daha'?",
        "line 4: aliens.daha-1.cots: Unknown key 'cots'. Did you mean 'cost'?",
        "line 6: This is not valid TOML",
        "meteors: set-up needs 12 miss cards, and the pack has 1",
        "meteors: set-up needs 50 starting meteors",
    ]
    told = str(raised.value).splitlines()[1:]
    assert [part in line for part, line in zip(expected, told, strict=True)] == [True] * 5


def test_a_pack_that_forgets_to_extend_is_told_so(tmp_path):
    with pytest.raises(starhall.PackError, match='add: extends = "house@'):
        load(tmp_path, "[numbers]\ncrystals = 30")

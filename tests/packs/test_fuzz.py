"""Whatever a pack says, it is refused with a message or it plays."""

import contextlib
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import starhall
from starhall.bots.playcheck import play_check
from starhall.draw.board import board_for
from starhall.effects import wording
from starhall.effects.parsing import parse
from starhall.engine.definition import definition
from starhall.packs.formats.files import Files
from starhall.packs.formats.reading import examine, pack_shape
from tests.packs import fuzzing

GAMES = [definition(name) for name in starhall.game_names()]
LINES = {
    (field.line.vocabulary, field.line.form): pytest.param(field.line, id=f"{game.name}-{section}")
    for game in GAMES
    for section, entry in pack_shape(game).sections().items()
    for field in entry.fields.values()
    if field.line
}
NOISE = [*"();:-,é\0", "0", "100", "9" * 30, "or", "else", "when", "any", ">=", "{n}", "__import__"]
SEEDED = settings(derandomize=True, max_examples=60, deadline=None, database=None)


@pytest.mark.parametrize("field", LINES.values())
def test_any_effect_is_worded_or_refused(field):
    rng, worded = random.Random(1), 0
    for number in range(120):
        tokens = fuzzing.line(rng, field).split()
        if number % 2:
            at = rng.randrange(len(tokens))
            tokens[at : at + rng.randint(0, 1)] = rng.sample(NOISE + tokens, rng.randint(0, 2))
        with contextlib.suppress(starhall.PackError):
            effect = parse(field.vocabulary, " ".join(tokens), field.form)
            text = wording.phrase(field.vocabulary, effect)
            assert not set("{}|#") & set(text + "".join(wording.icons(field.vocabulary, effect)))
            worded += 1
    assert 15 < worded < 120


WORDS = ["aliens", "daha-1", "cost", "source", "remove", "rest", "name", "numbers", "game", "x"]
VALUES = st.recursive(
    st.sampled_from(["true", "1", "1.5", "nan", '"printed"', '"{a: [1]}"', '"daha-1"', "07:30:00"]),
    lambda inner: (
        st.lists(inner, max_size=2).map(lambda items: f"[{', '.join(items)}]")
        | st.tuples(st.sampled_from(WORDS), inner).map(lambda pair: "{{ {} = {} }}".format(*pair))
    ),
    max_leaves=4,
)
KEYS = st.tuples(
    st.sampled_from(["", "aliens.", "aliens.daha-1.", "numbers."]), st.sampled_from(WORDS)
)


def read_or_refused(name, text):
    game = definition("cosmic-run")
    with contextlib.suppress(starhall.PackError):
        reading = examine(game, Files(name, {name: text.encode()}))
        assert "Unreadable" not in str(list(map(str, reading.problems)))
        assert reading.problems or game.build({}, reading.content).new_state(0).legal_actions()


@SEEDED
@given(st.booleans(), st.lists(st.tuples(KEYS, VALUES), min_size=1, max_size=2))
def test_any_toml_is_read_or_refused(extends, pairs):
    lines = ['extends = "house"'] * extends + [f"{''.join(key)} = {value}" for key, value in pairs]
    read_or_refused("mine.toml", "\n".join(lines))


@SEEDED
@given(st.sampled_from(WORDS), st.text("[]{}:,;- 1x\"'=#", max_size=8))
def test_any_cell_is_read_or_refused(column, text):
    read_or_refused("aliens.csv", f"id\t{column}\ndaha-1\t{text}")


@pytest.mark.long
@pytest.mark.parametrize("effects", [True, False])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_random_packs_never_break_the_rules_the_board_or_the_bots(game, effects):
    """A valid pack may make a game endless, which is for the play-check to report."""
    pack = fuzzing.random_pack(random.Random(0), game, 60, effects=effects)
    problems = filter(None, play_check(game, pack, len(game.setups)))
    assert [str(each) for each in problems if "endless" not in each.message] == []
    board = board_for(game.build({}, pack))
    for key, _ in pack_shape(game).entries(pack):
        board.page("exhibit.html", section=key[0], key=key[-1])

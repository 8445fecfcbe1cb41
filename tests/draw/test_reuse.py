"""What is kept between moves changes nothing that a reader sees."""

import pytest
from markupsafe import Markup, escape

import starhall
from starhall.draw import kept
from starhall.draw.board import board_for
from starhall.draw.log import extend_runs, told
from starhall.draw.readers import for_reader
from starhall.draw.reuse import Memory, reused
from starhall.locale import Pictured, Who, language, reading_in
from starhall.locale.markup import escaped, filled
from tests.table.positions import stages

NAMES = for_reader(["<Al>", "Bo"], 0)


@pytest.mark.parametrize("name", starhall.game_names())
def test_regions_and_lines_are_the_same_with_a_memory_as_without(name):
    played, memory, runs = stages(name, pack="house"), Memory(), []
    board = board_for(played[0].game)
    for match in played[len(played) // 2 :][:40]:
        view = match.state.seen_by(0).view
        assert memory.run(board.regions, view, NAMES) == board.regions(view, NAMES)
    for event in played[-1].events(0)[:200]:
        extend_runs(runs, [event])
        assert memory.run(told, board, runs[-1], NAMES) == told(board, runs[-1], NAMES)


def test_a_function_runs_again_only_when_what_it_read_has_changed():
    runs = []

    @reused
    def hand(view, seat):
        runs.append(language())
        return view["players"][seat]["hand"], view.get("event"), "rain" in view

    def view(mine="a", theirs="b", **more):
        return {"players": [{"hand": mine}, {"hand": theirs}], **more}

    memory = Memory()
    for same in (view(), view(theirs="c"), view(round=2)):
        assert memory.run(hand, same, 0) == ("a", None, False)
    assert len(runs) == 1
    assert memory.run(hand, view(mine="z"), 0) == ("z", None, False)
    assert memory.run(hand, view(mine="z", event="comet"), 0) == ("z", "comet", False)
    assert memory.run(hand, view(mine="z", event="comet", rain=0), 0)[2]
    assert memory.run(hand, view(), 1)[0] == "b"
    Memory().run(hand, view(), 1)
    with reading_in("de"):
        memory.run(hand, view(), 1)
    assert (len(runs), runs[-1], len(memory.notes)) == (7, "de", 1)


def test_a_function_that_lists_the_fields_depends_on_them_all():
    memory, fields = Memory(), reused(lambda view: list(view))
    assert [memory.run(fields, each) for each in ({"a": 1}, {"a": 1, "b": 2})] == [
        ["a"],
        ["a", "b"],
    ]


def test_a_result_that_holds_a_player_fails_instead_of_going_stale():
    player = Memory().run(reused(lambda view: view["players"][0]), {"players": [{"hand": "a"}]})
    with pytest.raises(AttributeError):
        player["hand"]


def test_words_are_kept_by_language_and_by_game_and_within_bounds(monkeypatch):
    class Labels:
        @kept.label
        def name(self, key):
            return self, key, language()

    monkeypatch.setattr(kept, "MOST_KEPT", 4)
    one, other, amount = Labels(), Labels(), kept.phrase(lambda n: f"{n} {language()}")
    for code in ("en", "de", "en"):
        with reading_in(code):
            assert [amount(1), amount(True)] == [f"1 {code}", f"True {code}"]
            for labels, key in [(one, "a"), (other, "a"), (one, "b"), (one, "c"), (one, "a")]:
                assert labels.name(key) == (labels, key, code)
    assert len(one.kept_words) <= 4


@pytest.mark.parametrize(
    "value", ["<&>'\"{a}", Markup("<b>"), Pictured("<"), Who("<"), -1, 0.5, None]
)
def test_a_value_is_escaped_as_markupsafe_would(value):
    assert escaped(value) == escape(value)
    for html in ("<i>{a}</i>{{}}", "<i>{a!r}</i>"):
        assert filled(html, {"a": value}) == Markup(html).format(a=value)

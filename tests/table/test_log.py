"""A page's log follows a turn as it grows, is undone and ends."""

import random
from types import SimpleNamespace

import pytest

from starhall.draw.board import board_for
from starhall.draw.log import LONGEST_RUN
from starhall.draw.readers import for_reader
from starhall.table.play.log import PageLog, missed, news, patch, score_news, seen_in
from tests.draw.narrated import Narrated, gain, star, turn
from tests.table import positions
from tests.table.browser import log_of, sit
from tests.table.positions import ANY_GAME, GAMES, against_bots

NAMES = for_reader(["Ada", "<b>"], 0)


@pytest.fixture
def board(tmp_path):
    return Narrated(tmp_path)


def test_a_line_is_replaced_as_it_grows_and_a_rivals_turn_leaves_a_summary(board):
    log = PageLog(board, NAMES, [turn(1), star(1, "a")])
    [line] = log.add([star(1, "b")])
    assert (line["text"], line["replaces"]) == ("<b> places 2 hydrogen stars.", 1)
    assert line["html"].startswith("&lt;b&gt; places")
    assert log.add([turn(0), star(0, "c")])[0]["summary"]["text"] == "<b> placed 2 stars."
    assert "summary" not in log.add([turn(1)])[0]


def test_any_course_of_moves_and_undos_reads_as_after_a_reload(board):
    rng = random.Random(1)
    log, lines, moves, undoable = PageLog(board, NAMES), [], [], 0
    for _ in range(400):
        if undoable and rng.random() < 0.4:
            count, instead = log.undo(len(moves.pop()))
            patch(lines, [{"replaces": count, "text": ""}, *instead])
            undoable -= 1
        else:
            seat = rng.randrange(2)
            kinds = [turn(seat), gain(seat), *[star(seat, "a")] * 4]
            moves.append(rng.choices(kinds, k=rng.randrange(3)))
            patch(lines, log.add(moves[-1]))
            undoable = 0 if rng.random() < 0.2 else undoable + 1
        log.forget(sum(map(len, moves[len(moves) - undoable :])))
        assert lines == PageLog(board, NAMES).add([event for move in moves for event in move])


def test_a_late_move_tells_no_more_events_than_an_early_one(board):
    log = PageLog(board, NAMES, [turn(0), *[gain(0)] * (10 * LONGEST_RUN)])
    told = []
    board.log_lines = lambda events, names: told.extend(events) or []
    log.add([gain(0)])
    assert 0 < len(told) <= LONGEST_RUN


def test_the_news_has_a_line_for_each_whole_turn(board):
    events = [gain(0), turn(1), star(1, "a"), gain(1), star(1, "b"), turn(0)]
    said = [line["text"] for line in news(board, NAMES, events)]
    assert said == ["You gain 1 Knowledge.", "<b> placed 2 stars."]


def test_the_news_sums_up_the_turn_that_the_readers_last_move_opened(board):
    played = ([gain(0), turn(1)], [star(1, "a")], [star(1, "b"), turn(0)])
    moves = [SimpleNamespace(events=events) for events in played]
    assert [line["text"] for line in news(board, NAMES, missed(moves, 1, 0))] == [
        "<b> placed 2 stars."
    ]
    assert missed(moves, 3, 0) == []


def test_the_news_stays_short_however_much_has_happened(board):
    said = [line["text"] for line in news(board, NAMES, [gain(1)] * 20)]
    assert said == ["The log has 14 earlier lines.", *["<b> gains 1 Knowledge."] * 6]


def test_the_news_says_how_the_scores_have_changed():
    match = positions.finished(ANY_GAME)
    start = match.frames(0)[-1].state.scores()
    own, other = (now - was for was, now in zip(start, match.state.scores(), strict=True))
    [line] = score_news(match, match.moves, 1, NAMES)
    assert line["text"] == f"Scores changed by {own:+d} for you and {other:+d} for <b>."


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_reads_the_same_live_and_reloaded(name):
    match = positions.finished(name)
    board, lines = board_for(match.game), []
    log = PageLog(board, NAMES)
    for move in match.moves:
        patch(lines, log.add(seen_in([move], 0)))
        log.forget(0)
    assert lines == PageLog(board, NAMES).add(seen_in(match.moves, 0))
    assert not any("<b>" in line.get("html", "") for line in lines)


@pytest.mark.browser
def test_the_page_replaces_folds_and_takes_back_lines(sqlite_server, new_page, board):
    page = new_page()
    sit(page, against_bots(sqlite_server, positions.stages(ANY_GAME)[0]))

    def call(function, value):
        script = f"async (value) => (await import('/static/table/log.js')).{function}(value)"
        page.evaluate(script, value)

    log = PageLog(board, NAMES)
    call("setLines", log.add([turn(1), star(1, "a")]))
    call("addLines", log.add([star(1, "b"), turn(0)]))
    assert log_of(page) == ["<b>'s turn", "<b> places h2 hydrogen stars.", "Your turn"]
    assert page.inner_text("#log .gist") == "<b> placed 2 stars."
    assert not page.is_visible("#log p.line")
    page.press("#log", "Enter")
    assert page.is_visible("#log p.line")
    count, instead = log.undo(2)
    call("dropLines", count)
    call("addLines", instead)
    assert log_of(page) == ["<b>'s turn", "<b> places ha hydrogen star."]
    assert not page.locator("#log details").count()

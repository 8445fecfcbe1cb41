"""Who hears that time has run out, and that "your turn" says how long is left."""

import pytest

from starhall.table.notices import time_outs, turns
from tests.table.club.games import members, sweep, table
from tests.table.timing import create, pass_turn, seated, stopped


@pytest.fixture
def elapse(outside):
    with stopped(outside.server) as function:

        def and_sweep(seconds):
            function(seconds)
            outside.run(time_outs.sweep(outside.server.shared.hall.store))

        yield and_sweep


def test_the_late_player_and_the_others_are_told_once(outside, elapse):
    host, guest = seated(outside.server, "Gus", clock={"days": 2})
    early, late = outside.subscribed(host.key), outside.subscribed(guest.key)
    pass_turn(host)
    elapse(3600)
    [turn] = outside.pushed(late)
    assert turn["body"].endswith("waiting for you. You have 1 day and 23 hours left.")
    elapse(48 * 3600)
    elapse(60)
    [_turn, own] = outside.pushed(late)
    assert own["title"].startswith("Your time has run out in ")
    [news] = outside.pushed(early)
    assert news["body"].startswith("Gus is out of time.")


def test_nobody_is_told_once_the_late_player_has_moved_or_where_nobody_waits(outside, elapse):
    host, _guest = seated(outside.server, "Gus")
    alone = create(outside.server, "person", "easy")
    browsers = [outside.subscribed(each.key) for each in (host, alone)]
    elapse(311)
    pass_turn(host)
    assert [outside.pushed(each) for each in browsers] == [[], []]


def test_a_rated_game_against_bots_has_a_reminder_and_news_of_its_loss(outside, elapse):
    [ann] = members(outside.server, 1)
    alone = table(ann, "easy", rated=True)
    wait = outside.run(outside.server.shared.hall.store.read(turns.read_wait, alone.table, 0))
    assert turns.due_at(wait, wait.row.updated + 60) is not None
    browser = outside.subscribed(ann.key)
    elapse(8 * 24 * 3600)
    sweep(outside.server)
    assert outside.pushed(browser)[-1]["title"].startswith("You have lost on time in ")

"""Whose time runs, and what earns it, on rows alone."""

from dataclasses import replace

import pytest

from starhall.engine.events import TURN, Event
from starhall.records.moves import Move
from starhall.table.play import clocks
from starhall.table.play.clock_words import duration
from starhall.table.storage.clock_rows import TimeControl
from starhall.table.storage.rows import Seat, TableRow, Write

ANN, BEN, VEGA = Seat("Ann", "person"), Seat("Ben", "person"), Seat("Vega", "bot", "easy")
DAY = 86400


def move(seat, *turns, final=False):
    return Move(seat, [], [], [Event(TURN, each) for each in turns], None, False, final)


class Table:
    """Its clock starts at -10, so that seat 0 is charged from 0 on."""

    def __init__(self, *seats, **control):
        control = TimeControl(**control or {"minutes": 5, "increment": 20})
        clock = clocks.new_clock(control, len(seats), [move(None, 0)])
        row = TableRow("id", "", 1, {}, "", seats, "", False, length=1, acting=0, clock=clock)
        self.row = clocks.timed(Write(row), -10)

    def play(self, now, then, *turns, final=False):
        made = move(self.row.acting, *turns, final=final)
        row = replace(self.row, acting=then, length=self.row.length + 1)
        self.row = clocks.timed(Write(row, [made]), now)

    def undo(self, now, then):
        row = replace(self.row, acting=then, length=self.row.length - 1)
        self.row = clocks.timed(Write(row, undo=True), now)

    def hand(self, now, number, level):
        row = self.row.with_seat(number, self.row.seats[number].with_bot(level))
        self.row = clocks.timed(Write(row), now)

    def left(self, now):
        return [seat["left"] for seat in clocks.reading(self.row, [], now, True)["seats"]]


def test_a_turn_of_many_decisions_earns_one_increment_at_its_end():
    table = Table(ANN, BEN)
    table.play(10, 0)
    table.play(20, 0)
    assert table.left(30) == [270, 300]
    table.play(30, 1, 1)
    assert table.left(33) == [290, 300]
    assert table.left(43) == [290, 290]


def test_a_rival_who_interrupts_pays_for_it_and_earns_nothing():
    table = Table(ANN, BEN)
    table.play(10, 1)
    table.play(63, 0)
    assert table.left(66) == [290, 250]


def test_undo_gives_back_the_increment_and_charges_the_rivals_wait_to_its_maker():
    table = Table(ANN, BEN)
    for now in (10, 110):
        table.play(now, 1, 1)
        table.play(now + 20, 1)
        table.undo(now + 30, 1)
        table.undo(now + 50, 0)
        assert table.left(now + 50) == [250 - now, 300]


def test_undoing_a_stand_ins_move_refunds_no_thinking():
    table = Table(ANN, BEN)
    table.hand(10, 0, "easy")
    table.play(11, 0, 0)
    table.hand(12, 0, None)
    table.undo(112, 0)
    assert table.left(112) == [190, 300]


def test_a_move_that_cannot_be_undone_leaves_nothing_to_remember():
    table = Table(ANN, BEN)
    table.play(1, 1, 1)
    table.play(2, 0, 0, final=True)
    assert table.row.clock.earlier == ()


def test_bots_have_no_clock_and_watching_their_turns_is_free():
    table = Table(ANN, VEGA, VEGA)
    table.play(10, 1, 1)
    table.play(500, 2, 2)
    table.play(501, 0, 0)
    assert table.left(510) == [310, None, None]
    assert table.left(511) == [309, None, None]


def test_a_seat_that_a_bot_plays_neither_spends_nor_earns():
    table = Table(ANN, BEN)
    table.hand(10, 0, "easy")
    table.play(900, 1, 1)
    table.hand(901, 0, None)
    assert table.left(901) == [290, 300]


def test_a_late_player_stays_at_nought_and_is_late_only_while_deciding():
    table = Table(ANN, BEN)
    assert [clocks.late_seat(table.row, now) for now in (299.9, 300, 999)] == [None, 0, 0]
    table.play(999, 1, 1)
    assert (table.left(999), clocks.late_seat(table.row, 999)) == ([20, 300], None)


def test_days_are_whole_again_whenever_the_decision_comes_back():
    table = Table(ANN, BEN, days=2)
    table.play(DAY, 0)
    assert table.left(DAY) == [DAY, 2 * DAY]
    table.play(DAY, 1)
    table.play(2 * DAY, 0)
    assert table.left(2 * DAY) == [2 * DAY, 2 * DAY]


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(3 * DAY - 1, "2 days and 23 hours"), (DAY + 59, "1 day"), (61.9, "1 minute and 1 second")],
)
def test_time_is_told_rounded_down(seconds, words):
    assert duration(seconds) == words

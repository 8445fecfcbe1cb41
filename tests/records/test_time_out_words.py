"""A time-out in the log and the verdict, which every page and command takes from `draw`."""

import starhall
from starhall.draw.board import board_for
from starhall.draw.log import told
from starhall.draw.readers import for_reader
from starhall.draw.result import verdict
from starhall.records.players import Player
from tests.conformance.players import finished_match


def game(**options):
    return starhall.load("cosmic-run", players=2, pack="house@1", **options)


def with_late_ann(match, timed_out):
    match.players = [Player(name="Ann", timed_out=timed_out), Player(name="Ben")]
    return match


def test_the_verdict_names_a_loss_on_time():
    match = with_late_ann(starhall.Match(game(), 1), "lost")
    assert verdict(match) == "Ann ran out of time. Ben wins."
    assert verdict(match, 0) == "You ran out of time. Ben wins."
    team = with_late_ann(starhall.Match(game(mode="co-op"), 1), "lost")
    assert verdict(team) == "Ann ran out of time. The game ended without a win."


def test_the_verdict_names_a_hand_over_on_time_before_the_games_own_words():
    match = finished_match(game(), 1)
    usual = verdict(with_late_ann(match, None))
    late = verdict(with_late_ann(match, "replaced"))
    assert late == f"Ann ran out of time, and a bot stood in. {usual}"


def test_the_log_tells_of_a_hand_over_on_time_before_the_bots_move():
    match = starhall.Match(game(), 1)
    move = match.accept(match.attempt(["assign yellow tech"]).after_time_out())
    first, *rest = told(board_for(match.game), move.events, for_reader(["Ann", "Ben"], 1))
    assert first.text == "Ann ran out of time, and the seat was handed to a bot."
    assert rest

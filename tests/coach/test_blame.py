"""Which moves a review may hold against a person."""

import dataclasses

import pytest

import starhall
from starhall.coach import advised
from starhall.coach.effort import Effort, usual_pace
from starhall.coach.hints import hint, may_advise
from starhall.coach.past import Past, play_on, take_over
from starhall.records.players import Player
from tests.coach.games import BLUNDER, blundered, opening, reviewed
from tests.conformance.players import GAMES

FIVE = "assign 5 planet-5"
NAMES = ["Ada", "Bo"]


def hinting(monkeypatch, match, choices):
    """The hint at moment 0 calls these good. Later ones are the real ones."""
    first = Past(match).moments[0]

    def instead(seen, seconds, is_meant, effort):
        if seen.view == first.seen_by(seen.seat).view:
            return any(map(is_meant, choices))
        return may_advise(seen, seconds, is_meant, effort)

    monkeypatch.setattr(advised, "may_advise", instead)


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_every_click_of_a_hint_is_known_as_advised_in_the_saved_record(name):
    match = starhall.Match(starhall.load(name, players=2, pack="house@1"), 1)
    while len(match.moves) < 9:
        seen = match.state.seen_by(match.state.current_seat)
        for action in hint(seen, NAMES, seconds=0).choices[0].actions:
            match.play(action)
    past = Past(starhall.Match.from_record(match.to_record()))
    verdicts = [
        advised.was_advised(past, stretch, at, 0, Effort(match.game))
        for stretch in past.stretches()
        for at in stretch.moves
        if len(past.before(at).legal) > 1
    ]
    assert set(verdicts) == {True}


@pytest.mark.parametrize(
    ("choices", "blamed"),
    [
        ([[BLUNDER]], 0),
        ([[FIVE], [BLUNDER]], 0),
        ([[FIVE]], 1),
    ],
)
def test_a_step_that_the_hint_advised_is_no_mistake(monkeypatch, choices, blamed):
    match = blundered()
    hinting(monkeypatch, match, choices)
    own = reviewed(match).seats[match.moves[1].seat]
    assert (own.judged, own.mistakes) == (1, blamed)


def test_the_advice_is_what_a_hint_calls_good(by_hand):
    state = opening("55246", 1).state
    seen = state.seen_by(state.current_seat)
    first, *others = hint(seen, NAMES, seconds=0.1).choices
    for choice in (first, *others):
        alike = [each for each in (first, *others) if each.actions == choice.actions]
        is_good = any(each is first or each.as_good for each in alike)
        assert may_advise(seen, 0.1, choice.actions.__eq__, Effort(state.game)) == is_good


@pytest.mark.long
def test_a_hint_is_worked_out_only_until_a_step_is_out_of_the_running(by_hand):
    state = opening("55555", 1).state
    seen, asked, seconds = state.seen_by(state.current_seat), [], 20_000 / usual_pace(state.game)
    absent, poor = Effort(state.game), Effort(state.game)
    assert not may_advise(seen, seconds, asked.append, absent)
    assert not may_advise(seen, seconds, asked[-1].__eq__, poor)
    assert absent.used < poor.used < 15_000
    assert may_advise(seen, seconds, asked[-1].__eq__, Effort(state.game, 0))


def test_a_blunder_after_an_advised_step_is_still_found(monkeypatch, by_hand):
    match = opening("55555", 1)
    for action in (*["assign 5 tech"] * 3, BLUNDER, "finish"):
        match.play(action)
    (first,) = reviewed(match).mistakes
    advice = Past(match).moments[first.moment]
    monkeypatch.setattr(
        advised,
        "may_advise",
        lambda seen, *_: seen.view == advice.seen_by(seen.seat).view,
    )
    (later,) = reviewed(match).mistakes
    assert later.moment > first.moment


def test_a_bots_move_in_a_persons_seat_is_not_their_decision():
    match = opening("55555", 1)
    match.play(FIVE)
    match.accept(match.attempt([BLUNDER]).by("easy"))
    match.accept(match.attempt(["finish"]).by("easy"))
    seat = match.moves[1].seat
    review = reviewed(match)
    own, other = review.seats[seat], review.seats[1 - seat]
    assert (own.decisions, own.mistakes, own.lost, own.bot_moves) == (1, 0, 0, 2)
    assert (review.mistakes, other.bot_moves) == ([], 0)


def test_a_persons_blunder_before_a_bot_took_over_stays_theirs():
    match = blundered()
    match.moves[2] = dataclasses.replace(match.moves[2], bot="easy")
    own = reviewed(match).seats[match.moves[1].seat]
    assert (own.mistakes, own.bot_moves) == (1, 1)


def test_nothing_is_charged_where_a_bots_moves_were_not_marked():
    match = blundered()
    seat = match.moves[1].seat
    match.players[seat] = Player(name="Ada", unmarked_bot_moves=True)
    review = reviewed(match)
    own = review.seats[seat]
    assert (review.mistakes, own.decisions, own.lost, own.bot_moves) == ([], 0, 0, None)
    kept = [play_on(match, moment).players[seat].unmarked_bot_moves for moment in (0, 1)]
    assert kept == [False, True]


def test_a_person_who_takes_a_bots_seat_leaves_it_its_moves():
    match = blundered()
    seat = match.moves[1].seat
    match.players[seat] = Player(name="Bot", bot="easy")
    branch = play_on(match, 2)
    take_over(branch, seat)
    assert ([move.bot for move in branch.moves], branch.players[seat].bot) == (
        [None, "easy", "easy"],
        None,
    )
    assert (match.moves[1].bot, match.players[seat].bot) == (None, "easy")


def test_a_resignation_ends_the_chart_and_the_secrets_but_not_playing_on():
    match = starhall.Match(starhall.load("how-to-save-a-world", players=2, pack="house@1"), seed=1)
    secret = Past(match).sentences(0, NAMES)
    match.players[0] = Player(name="Player 1", resigned=True)
    review = reviewed(match, seconds=0)
    assert (review.chances, review.rough) == ([[0, 1]], False)
    assert review.seats[0].luck != 0
    assert Past(match).sentences(0, NAMES) != secret
    branch = play_on(match, 0)
    assert (branch.result(), match.result().winners) == (None, [1])
    branch.play(branch.state.legal[0])


def test_a_rolls_luck_is_told_without_the_end_of_the_turn_before():
    match = starhall.Match(starhall.load("cosmic-run", players=2), seed=1)
    first = match.state.current_seat
    while match.state.current_seat == first:
        legal = match.state.seen_by(first).legal_names()
        match.play(next((name for name in legal if name.endswith(" tech")), legal[0]))
    lines = " ".join(Past(match).sentences(len(match.moves) - 1, NAMES))
    assert "rolls" in lines
    assert "crystal" not in lines

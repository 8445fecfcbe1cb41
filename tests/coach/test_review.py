import dataclasses
import itertools
import math
import pickle
import time
from statistics import fmean, stdev

import pytest

import starhall
from starhall.coach import mistakes
from starhall.coach.effort import Budget, Effort
from starhall.coach.luck import luck
from starhall.coach.past import Past, play_on
from starhall.coach.review import Reviewer
from starhall.draw.board import board_for
from starhall.draw.readers import reader_of
from starhall.engine.audience import EVERYONE
from starhall.engine.definition import definition
from starhall.records import match as match_module
from starhall.records.players import Player
from tests.coach.games import BLUNDER, blundered, opening, reviewed
from tests.conformance.players import GAMES, finished_match, play_match
from tests.games.cosmic_run.scene import roll


@pytest.fixture(scope="module")
def review():
    return reviewed(blundered())


def test_a_blunder_is_found_with_the_better_choice(review):
    (mistake,) = review.mistakes
    seat = blundered().moves[1].seat
    assert (mistake.moment, mistake.seat, mistake.played.actions) == (0, seat, [BLUNDER])
    assert mistake.turn.startswith("Turn 1")
    assert mistake.better.actions != [BLUNDER]
    assert mistake.loss == pytest.approx(mistake.better.chance - mistake.played.chance)
    own, other = review.seats[seat], review.seats[1 - seat]
    assert (own.decisions, own.judged, own.mistakes, own.lost) == (1, 1, 1, mistake.loss)
    assert (other.decisions, other.lost) == (0, 0)


@pytest.mark.parametrize("name", ["cosmos", "crafting-the-cosmos", "how-to-save-a-world"])
def test_a_moment_is_headed_by_its_round_once(name):
    matches = play_match(starhall.load(name, players=2), 1)
    past = Past(next(match for match in matches if match.state.round == 2))
    heading = past.heading(len(past.moments) - 1, past.names)
    assert (heading.startswith("Round 2"), heading.count("Round")) == (True, 1)


def test_a_choice_that_is_missed_all_turn_counts_once(by_hand):
    match = opening("55555", 1)
    for action in ("assign 5 tech", BLUNDER, "finish"):
        match.play(action)
    past, parse = Past(match), match.state.parse_action
    five, blunder = ((parse("assign 5 planet-5"),),), ((parse(BLUNDER),),)
    suspects = [mistakes.Suspect(at, blunder, five, loss=0.5) for at in (1, 2)]
    first, again = (mistakes.confirm(past, each, 32, 1, Effort(match.game)) for each in suspects)
    other = dataclasses.replace(first, missed=(), loss=0.01)
    costlier = max(first, again, key=lambda each: each.loss)
    assert mistakes.once_each([first, other, again]) == [costlier, other]


def test_a_review_is_worded_for_each_reader(monkeypatch):
    match = blundered()
    reviewer, seat = (
        Reviewer(match, seconds=math.inf, worlds=1, hint_seconds=0),
        match.moves[1].seat,
    )
    reviewer.work(math.inf)
    board = board_for(match.game)
    monkeypatch.setattr(board, "describe", lambda seen, action, names: f"For {reader_of(names)}")
    for reader in (seat, 1 - seat, None):
        assert reviewer.told(reader).mistakes[0].played.text == f"For {reader}."


def test_luck_is_kept_apart_from_skill(review):
    assert 0 != review.seats[0].luck == pytest.approx(-review.seats[1].luck)
    assert len(review.chances) == 3
    assert all(sum(chances) == pytest.approx(1) for chances in review.chances)


def test_a_review_repeats_however_it_is_cut_up_and_carried(review):
    reviewer, steps = Reviewer(blundered(), seconds=math.inf, worlds=1, hint_seconds=0), []
    while not reviewer.is_done:
        reviewer = pickle.loads(pickle.dumps(reviewer))
        reviewer.work(0)
        steps.append(reviewer.progress)
    assert reviewer.told(None) == review
    assert (steps, len(set(steps)) > 3, steps[-1]) == (sorted(steps), True, 1)


def test_a_review_out_of_time_says_what_it_left_unjudged():
    late = reviewed(blundered(), seconds=0)
    assert (late.mistakes, len(late.chances)) == ([], 3)
    assert [sum(s.decisions for s in late.seats), sum(s.judged for s in late.seats)] == [1, 0]


def test_the_chart_is_ready_before_any_decision_is_judged(review):
    reviewer = Reviewer(blundered())
    reviewer.work(0)
    assert (reviewer.chances, reviewer.is_done) == (review.chances, False)
    assert [seat.judged for seat in reviewer.told(None).seats] == [0, 0]


def test_people_are_judged_before_bots(monkeypatch):
    match = next(m for m in play_match(opening("55555", 1).game, 1) if len(m.moves) == 12)
    match.players[0] = Player(name="Bot", bot="easy")
    reviewer = Reviewer(match, seconds=math.inf, worlds=1, hint_seconds=0)
    monkeypatch.setattr(Budget, "effort", lambda _, game, *shares: Effort(game, 0))
    while not reviewer.chances or not (seats := reviewer.told(None).seats)[0].judged:
        assert not reviewer.is_done
        reviewer.work(0)
    assert seats[1].judged == seats[1].decisions > 0


def test_time_is_handed_out_at_the_pace_that_was_kept(monkeypatch):
    game = blundered().game
    budget = Budget(game, 100)
    monkeypatch.setattr(time, "thread_time", itertools.count(step=10).__next__)
    with budget.charging():
        budget.effort(game, 1.0, 1.0).use(1_000_000)
    assert (budget.left(0.5), budget.left(0.05)) == (40, 0)
    assert budget.effort(game, 0.5, 0.25).allowed == pytest.approx(1_000_000, rel=0.01)


@pytest.mark.long
def test_a_gamble_is_judged_alike_whether_or_not_it_came_off(by_hand):
    reviews = []
    for whites in ("55", "23"):
        match = opening("55546", 2)
        match.play(*["assign 5 planet-5"] * 3, "assign yellow tech", "reroll", chance=roll(whites))
        reviews.append(reviewed(match))
    won, lost = reviews
    seat = match.moves[1].seat
    assert won.mistakes == lost.mistakes
    assert won.seats[seat].luck > lost.seats[seat].luck + 0.02


def test_a_difference_within_the_noise_is_no_mistake(by_hand):
    past = Past(blundered())
    parse = past.moments[0].parse_action
    five, one = (parse("assign 5 planet-5"),), (parse("assign yellow planet-1"),)
    alike = mistakes.Suspect(1, (*[five] * 5, one), (one, *[five] * 5), loss=0.5)
    assert mistakes.confirm(past, alike, 4, 1, Effort(past.match.game)) is None
    real = mistakes.Suspect(1, ((parse(BLUNDER),),), alike.better, loss=0.5)
    assert mistakes.confirm(past, real, 4, 1, Effort(past.match.game)).loss > 0.05
    assert mistakes.confirm(past, real, 3, 1, Effort(past.match.game)) is None


@pytest.mark.long
def test_luck_is_zero_on_average():
    before = opening("52346", 2).state
    for name in ("assign 5 planet-3", "assign 2 tech", "assign 3 tech", "assign 4 tech"):
        before.apply(before.parse_action(name))
    found = []
    for seed in range(40):
        after = before.clone()
        after.chance.seed(seed)
        after.apply(after.parse_action("reroll"))
        found.append(luck(before, ["reroll"], after, 4, seed, Effort(before.game))[0])
    assert 0 < abs(fmean(found)) < 3 * stdev(found) / math.sqrt(len(found))


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_a_decision_is_judged_only_on_what_its_player_could_know(name):
    match = next(
        m
        for m in play_match(starhall.load(name, players=2, pack="house@1"), 1)
        if len(m.moves) == 70
    )
    past, dealt_again = Past(match), Past(match)
    for stretch in reversed(past.stretches()):
        dealt_again.moments = [state.resampled(stretch.seat, 9) for state in past.moments]
        suspect = mistakes.screen(past, stretch, 1, 1, Effort(past.match.game))
        assert mistakes.screen(dealt_again, stretch, 1, 1, Effort(past.match.game)) == suspect
        if suspect:
            mistake = mistakes.confirm(past, suspect, 4, 2, Effort(past.match.game))
            assert mistakes.confirm(dealt_again, suspect, 4, 2, Effort(past.match.game)) == mistake
            return
    pytest.fail("Random play raised no suspicion.")


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_every_mode_can_be_reviewed(name):
    for options in {setup.get("mode"): setup for setup in starhall.setups(name)}.values():
        match = finished_match(starhall.load(name, **options), 1)
        review = reviewed(match, seconds=1.5)
        assert len(review.chances) == len(match.moves)
        assert [seat for seat, end in enumerate(review.chances[-1]) if end] == match.state.winners()
        assert all(0 <= seat.judged <= seat.decisions > 0 for seat in review.seats)
        for mistake in review.mistakes:
            assert mistake.loss >= mistakes.LEAST_LOSS
            play_on(match, mistake.moment).play(*mistake.better.actions)


@pytest.mark.parametrize("name", GAMES)
def test_stretches_end_wherever_a_seat_learns_something(name):
    match = next(
        m
        for m in play_match(starhall.load(name, players=3, pack="house@1"), 1)
        if len(m.moves) == 60
    )
    stretches = Past(match).stretches()
    assert any(len(stretch.moves) > 1 for stretch in stretches)
    for stretch in stretches:
        moves = [match.moves[at] for at in stretch.moves]
        assert {move.seat for move in moves} == {stretch.seat}
        assert not any(move.final for move in moves[:-1])


def test_playing_on_shares_the_past_and_leaves_the_record_alone():
    match = finished_match(starhall.load("cosmic-run", pack="house@1"), 1)
    record = match.to_record()
    branch = play_on(match, 30)
    assert branch.state.snapshot() == Past(match).moments[30].snapshot()
    branch.play(branch.state.legal_actions()[-1])
    assert (
        starhall.Match.from_record(branch.to_record()).to_record()["moves"][:31]
        == (record["moves"][:31])
    )
    assert match.to_record() == record
    for moment, cause in (
        (-1, "no moment -1"),
        (9999, "run from 0"),
        (len(match.moves) - 1, "over"),
    ):
        with pytest.raises(starhall.RecordError, match=cause):
            play_on(match, moment)


def test_moves_that_a_corrected_rule_breaks_are_passed_over(monkeypatch):
    record = finished_match(starhall.load("cosmic-run", pack="house@1"), 1).to_record()
    record["moves"][3]["actions"] = ["launch"]
    newer = dataclasses.replace(definition("cosmic-run"), rules_version=99)
    monkeypatch.setattr(match_module, "definition", lambda name: newer)
    past = Past(starhall.Match.from_record(record))
    judged = {at for stretch in past.stretches() for at in stretch.moves}
    assert (past.moments[3], 3 in judged, max(judged) > 50) == (None, False, True)
    assert past.moments[-1].is_over


def test_an_unfinished_game_does_not_tell_how_lucky_a_secret_deal_was():
    matches = [
        starhall.Match(starhall.load(name, players=2, pack="house@1"), seed=1) for name in GAMES
    ]
    dealt = [m for m in matches if any(o.audience != EVERYONE for o in m.moves[0].outcomes)]
    assert dealt
    for review in map(reviewed, dealt):
        assert ([seat.luck for seat in review.seats], review.swings) == ([0, 0], [])

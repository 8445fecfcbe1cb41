import itertools
import pickle
import time
from collections import Counter

import pytest

import starhall
from starhall.coach import ranking
from starhall.coach.clicks import ClickFinder
from starhall.coach.effort import Effort
from starhall.coach.hints import hint
from starhall.coach.lines import Finder, Walk
from starhall.coach.telling import Plan, Teller, as_order
from starhall.draw.board import Line, board_for
from starhall.draw.readers import for_reader
from tests.bots.networks import ship_none
from tests.coach.games import BLUNDER, opening
from tests.conformance.players import GAMES, SETUPS, positions

NAMES = ["Ada", "Bo", "Cy", "Di"]
QUICK = {"width": 3, "worlds": 1}


def advise(state, **effort):
    seen = state.seen_by(state.current_seat)
    return hint(seen, NAMES[: state.game.num_seats], **QUICK | effort)


def clicked(state, clicks):
    """The control that these clicks end on."""
    board, seen, selection = board_for(state.game), state.seen_by(state.current_seat), ()
    for click in clicks:
        prompt = board.prompt(seen, NAMES[: state.game.num_seats], selection)
        if click.on == "spot":
            control = prompt.spots[click.name]
        else:
            control = next(b.control for b in getattr(prompt, click.on) if b.label == click.name)
        selection = control.select
    return control


def check_hint(state):
    choices = advise(state).choices
    assert 1 <= len(choices) <= 3
    assert [c.chance for c in choices] == sorted((c.chance for c in choices), reverse=True)
    assert not choices[0].as_good
    assert len({choice.text for choice in choices}) == len(choices)
    for choice in choices:
        assert 0 <= choice.chance <= 1
        assert choice.text
        assert choice.clicks
        control = clicked(state, choice.clicks)
        assert choice.actions[0] in control.actions or f"do:{choice.actions[0]}" in control.select
        played = state.clone()
        for action in choice.actions:
            played.apply(played.parse_action(action))
    return choices


def open_position(name):
    if name == "cosmic-run":
        return opening("12446", 5).state
    state = starhall.load(name, players=2, pack="house@1").new_state(2)
    easy = starhall.bot("easy", seed=1)
    while state.turns < 4 or len(state.legal) < 3:
        state.apply(easy.choose(state.seen_by(state.current_seat)))
    return state


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_can_be_clicked_and_knows_no_secret(name):
    state = open_position(name)
    choices = check_hint(state)
    assert len(choices) > 1
    assert advise(state.resampled(state.current_seat, 5)).choices == choices


@pytest.mark.long
@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_hints_in_every_setup(name, options):
    for state in positions(starhall.load(name, **options), 3, 6):
        check_hint(state)


def test_the_clicks_are_for_the_first_step_and_not_a_later_one_like_it():
    state = starhall.load("crafting-the-cosmos", players=2, pack="house@1").new_state(2)
    easy = starhall.bot("easy", seed=1)
    while "place life" not in state.seen_by(state.current_seat).legal_names():
        state.apply(easy.choose(state.seen_by(state.current_seat)))
    seen = state.seen_by(state.current_seat)
    picks = seen.preview(["place life"]).after.legal_names()[:2]
    for first, later in (picks, picks[::-1]):
        clicks = ClickFinder(seen, NAMES[:2]).clicks(["place life", first, "place life", later], 2)
        assert clicked(state, clicks).actions == ("place life", first)


def test_a_hint_keeps_good_dice_and_ranks_no_two_orders_of_one_line(by_hand):
    state = opening("55555", 1).state
    found = advise(state, width=6, worlds=2)
    assert all(BLUNDER not in choice.actions for choice in found.choices)
    assert found.choices[0].actions[0].startswith("assign")
    lines = [frozenset(Counter([c.text, *c.then]).items()) for c in found.choices]
    assert len(set(lines)) == 3
    assert ("Planet 5: five 5s", 1.0) in [(odds.what, odds.chance) for odds in found.odds]


def test_a_step_of_several_actions_is_told_from_its_events(monkeypatch):
    state = opening("55555", 1).state
    seen, actions = state.seen_by(state.current_seat), [state.parse_action("assign 5 tech")] * 3
    board = board_for(state.game)
    monkeypatch.setattr(board, "log_lines", lambda events, names: [Line(f"{len(events)} events")])
    choice = Teller(state, NAMES[:2]).choice(Plan(actions, 0.5, {"ships": 2.54, "rest": 0.1}))
    assert choice.text == f"{len(seen.preview(actions).events)} events"
    assert (choice.actions, choice.points) == (["assign 5 tech"] * 3, "Ships +2.5")


def test_every_step_of_a_hint_is_worded_as_an_order():
    state = opening("55555", 1).state
    actions = [state.parse_action(f"assign 5 {place}") for place in ("tech", "tech", "planet-5")]
    names = for_reader(NAMES[:2], state.current_seat)
    choice = Teller(state, names).choice(Plan(actions, 0.5, {}))
    assert (choice.text, choice.then) == ("Put two 5s on the tech card.", ["Put a 5 on Planet 5."])
    for line in ("You will go first next round.", "Your ship moves.", "Ada passes."):
        assert as_order(line) == line


def test_a_hint_without_time_still_answers_and_claims_no_difference():
    found = advise(opening("12346", 5).state, width=24, worlds=128, seconds=0)
    best, *others = found.choices
    assert (found.worlds, best.as_good, {other.as_good for other in others}) == (1, False, {True})


def test_a_line_that_clearly_trails_when_the_race_ends_is_not_as_good(monkeypatch):
    found = ranking.Ranking(opening("12346", 5).state, 0, 3, 0)
    first, second, third = found.best(1)
    results = {first: [0.5] * 8, second: [0.35, 0.6] * 4, third: [0.29, 0.45] * 4}
    monkeypatch.setattr(found.trial, "results", results.__getitem__)
    assert found.trial.gap(first, third).mean < found.trial.gap(first, third).noise
    assert [found.is_as_good(line) for line in results] == [True, True, False]


def test_a_hint_is_the_same_in_a_worker_and_on_a_stalled_machine(monkeypatch):
    state = open_position("cosmos")
    seen = state.seen_by(state.current_seat)
    found = hint(seen, NAMES[:2], seconds=0.2)
    assert found.worlds < 128
    with monkeypatch.context() as patch:
        patch.setattr(time, "monotonic", itertools.count(step=1000).__next__)
        assert hint(pickle.loads(pickle.dumps(seen)), NAMES[:2], seconds=0.2) == found


def test_a_hint_says_when_no_network_fits(monkeypatch):
    state = starhall.load("cosmic-run", players=2, pack="house@1").new_state(1)
    assert not advise(state, seconds=0).rough
    for _ in ship_none(monkeypatch):
        assert advise(state, seconds=0).rough


def test_in_a_long_round_a_line_that_is_not_raced_comes_last(monkeypatch):
    monkeypatch.setattr(ranking, "LEAST_SHORT_GAP", 1e-12)
    choices = check_hint(open_position("how-to-save-a-world"))
    assert (len(choices), choices[-1].as_good, choices[-1].points) == (3, False, "")


def test_only_the_seat_to_act_gets_a_hint():
    state = opening("12346", 5).state
    with pytest.raises(starhall.IllegalAction, match="no decision"):
        hint(state.seen_by(1 - state.current_seat), NAMES[:2])


@pytest.mark.parametrize("name", GAMES)
def test_the_coach_does_not_see_the_next_roll(name):
    state, lines = open_position(name), set()
    for seed in range(3):
        state.chance.seed(seed)
        lines.add(Finder(Effort(state.game), 1).finish(Walk(state)))
    assert len(lines) == 1


@pytest.mark.parametrize("name", GAMES)
def test_secret_choices_are_told_apart(name):
    state = starhall.load(name, players=2, pack="house@1").new_state(1)
    for _ in range(10):
        if state.decision().is_secret():
            walks = [Walk(state) for _ in state.legal]
            for walk, action in zip(walks, state.legal, strict=True):
                walk.take((action,))
            assert len({walk.line().end for walk in walks}) == len(walks)
        state.apply(state.legal[0])

import re
from collections import deque

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.engine.chance import Tape, Then
from starhall.engine.perspective import build_view
from starhall.records.moves import attempt
from tests.conformance.checks import watchers
from tests.conformance.events import check_events, events_of
from tests.conformance.players import GAMES, SETUPS, finished_match, positions, several, verb

NAMES = ["<i>Ada", 'Bo"', "Cy&", "Di"]
MOST_SELECTIONS = 400
MOST_GESTURES_TRIED = 40


def page(board, view):
    names = NAMES[: board.game.num_seats]
    return "".join(board.draw(region) for region in board.regions(view, names))


def gestures(board, seen, spots):
    """The gestures found by clicking through selections, until every legal action starts one."""
    names, legal = NAMES[: board.game.num_seats], set(seen.legal_names())
    queue, met, found = deque([()]), {()}, {}
    for _ in range(MOST_SELECTIONS):
        prompt = board.prompt(seen, names, queue.popleft())
        assert prompt.text
        assert {*prompt.spots, *prompt.selected} <= spots
        for control in prompt.controls():
            assert control.hint
            if control.actions:
                found[control.actions] = None
            elif control.select not in met:
                met.add(control.select)
                queue.append(control.select)
        if not queue or legal <= {gesture[0] for gesture in found}:
            break
    return list(found)


def check_page(state):
    board, seat = board_for(state.game), state.current_seat
    names, seen = NAMES[: state.game.num_seats], state.seen_by(seat)
    html = page(board, seen.view)
    assert NAMES[0] not in html
    spots = re.findall(r'data-spot="([^"]*)"', html)
    assert len(spots) == len(set(spots))
    offered = gestures(board, seen, set(spots))
    assert {gesture[0] for gesture in offered} == set(seen.legal_names())
    for gesture in [each for each in offered if len(each) > 1][:MOST_GESTURES_TRIED]:
        attempt(state, gesture, Tape([], Then.SEEDED))
    assert board.prompt(seen, names, ("no-such-thing", "9")).controls()
    assert all(board.describe(seen, action, names) for action in seen.legal_names()[:20])
    assert board.text(seen.view, names).isascii()


@pytest.mark.parametrize("name", GAMES)
def test_the_page_offers_every_legal_action_and_no_other(name):
    """One position for each kind of decision and each verb that the games meet."""
    met = set()
    for seed, options in enumerate(starhall.setups(name)):
        game = starhall.load(name, **options)
        for state in positions(game, seed, 150, "obsessed" if seed % 2 else "random"):
            step = type(state.decision())
            kinds = {(game.options["mode"], step, verb(state, a)) for a in state.legal_actions()}
            if not kinds <= met:
                met |= kinds
                check_page(state)


@pytest.mark.long
@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_the_page_offers_every_legal_action_in_many_positions(name, options):
    for seed in range(3):
        for state in positions(starhall.load(name, **options), 100 + seed, 30):
            check_page(state)


@pytest.mark.parametrize("name", GAMES)
def test_a_page_shows_no_secret_and_no_control_to_the_other_seats(name):
    game = several(name)
    board = board_for(game)
    for state in positions(game, 4, 3):
        for seat in watchers(game):
            sample = state.seen_by(seat).sample(2)
            assert page(board, build_view(sample, seat)) == page(board, build_view(state, seat))
            if seat != state.current_seat:
                assert (
                    board.prompt(state.seen_by(seat), NAMES[: game.num_seats], ()).controls() == []
                )


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_every_event_and_the_end_can_be_shown(name, options):
    game = starhall.load(name, **options)
    board, names = board_for(game), NAMES[: game.num_seats]
    match = finished_match(game, 2)
    check_events(game, events_of(match))
    last = len(match.moves) - 1
    for at in (0, last // 2, last):
        frames = match.frames(at)
        assert [event for frame in frames for event in frame.events] == match.moves[at].events
        assert all(page(board, frame.state.seen_by(0).view) for frame in frames[:6])
    view = match.state.seen_by(None).view
    assert board.verdict(view, names)
    assert page(board, view)

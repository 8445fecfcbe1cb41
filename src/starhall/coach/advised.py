"""Works out again what the hints said, so that a review blames no move that followed one."""

from collections import Counter
from functools import partial

from starhall.coach.effort import Effort
from starhall.coach.hints import may_advise
from starhall.coach.past import Past, Stretch
from starhall.coach.telling import whole_steps
from starhall.engine.state import State


def was_advised(past: Past, stretch: Stretch, move: int, seconds: float, effort: Effort) -> bool:
    """Whether a move is, or is part of, a hint's first choice or one that it calls as good.

    A choice may take several clicks, so the hint may be that of an earlier move in the stretch.
    """
    for start in range(move, stretch.moves[0] - 1, -1):
        before = past.before(start)
        assert before is not None
        moves = past.match.moves[start : move + 1]
        played = [action for each in moves for action in each.actions]
        led_up = len(played) - len(moves[-1].actions)
        if len(before.legal) == 1 or (led_up and not _is_one_choice(before, played[: led_up + 1])):
            continue
        is_meant = partial(_agree, played, led_up)
        if may_advise(before.seen_by(stretch.seat), seconds, is_meant, effort):
            return True
    return False


def _is_one_choice(before: State, actions: list[str]) -> bool:
    """A hint's choice is one step, though perhaps several times over."""
    first, *later = whole_steps(before, [before.parse_action(name) for name in actions])
    return all(Counter(step) <= Counter(first) for step in later)


def _agree(played: list[str], led_up: int, advised: list[str]) -> bool:
    """The order within a step, as of a payment's parts, is up to the player."""
    begun = played[: len(advised)]
    return len(advised) > led_up and begun[0] == advised[0] and Counter(begun) <= Counter(advised)

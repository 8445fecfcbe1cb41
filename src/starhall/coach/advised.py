"""Works out again what the hints said, so that a review blames no move that followed one."""

from collections import Counter

from starhall.coach.hints import advice
from starhall.coach.past import Past, Stretch
from starhall.coach.telling import whole_steps
from starhall.engine.state import State


def was_advised(past: Past, stretch: Stretch, move: int, seconds: float) -> bool:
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
        advised = advice(before.seen_by(stretch.seat), seconds)
        if any(len(actions) > led_up and _agree(played, actions) for actions in advised):
            return True
    return False


def _is_one_choice(before: State, actions: list[str]) -> bool:
    """A hint's choice is one step, though perhaps several times over."""
    first, *later = whole_steps(before, [before.parse_action(name) for name in actions])
    return all(Counter(step) <= Counter(first) for step in later)


def _agree(played: list[str], advised: list[str]) -> bool:
    """The order within a step, as of a payment's parts, is up to the player."""
    begun = played[: len(advised)]
    return begun[0] == advised[0] and Counter(begun) <= Counter(advised)

"""Players that push a game into its corners. Each is made from a random generator."""

from collections import defaultdict, deque
from collections.abc import Callable
from itertools import count
from random import Random

from starhall.engine.state import State

Player = Callable[[State], int]

SPANS = (2, 3, 4, 6, 10)
"""How many of its own decisions a player remembers, and so the length of a loop that it finds."""
MOST_TRIED = 8
MOST_PARTS = 8


def verb(state: State, action: int) -> str:
    """The first word of an action's name."""
    return state.action_name(action).partition(" ")[0]


def _obsessed(rng: Random) -> Player:
    """Ranks the verbs once, and always takes the highest that is legal."""
    rank: dict[str, float] = {}

    def choose(state: State) -> int:
        legal = state.legal_actions()
        ranks = [rank.setdefault(verb(state, action), rng.random()) for action in legal]
        return rng.choice([a for a, r in zip(legal, ranks, strict=True) if r == max(ranks)])

    return choose


def _grinder(rng: Random) -> Player:
    """Plays at random until it scores, and then keeps to the actions that led there."""
    span = rng.choice(SPANS)
    lately: dict[int, deque[int]] = defaultdict(lambda: deque(maxlen=span))
    habits: dict[int, list[int]] = defaultdict(list)
    points: dict[int, int] = {}

    def choose(state: State) -> int:
        seat, legal = state.current_seat, state.legal_actions()
        score = state.scores()[seat]
        if score > points.get(seat, score):
            habits[seat] = list(lately[seat])
        points[seat] = score
        habit = habits[seat]
        action = next((each for each in habit if each in legal), None)
        if action is None:
            action = rng.choice(legal)
        else:
            habit.append(habit.pop(habit.index(action)))
        lately[seat].append(action)
        return action

    return choose


def _repeater(rng: Random) -> Player:
    """Does again whatever it has just done, if it can, and otherwise tries something new."""
    span = rng.choice(SPANS)
    lately: dict[int, deque[int]] = defaultdict(lambda: deque(maxlen=span))

    def choose(state: State) -> int:
        legal, mine = state.legal_actions(), lately[state.current_seat]
        action = next((each for each in mine if each in legal), None)
        mine.append(rng.choice(legal) if action is None else action)
        return mine[-1]

    return choose


def _greedy(rng: Random) -> Player:
    """Takes what looks best at once, as a bot does, and never thinks twice about one choice."""
    habits: dict[tuple[int, ...], int] = {}

    def worth(state: State, action: int) -> float:
        ahead, seat = state.clone(), state.current_seat
        ahead.pause_after = ahead.turns
        ahead.advance(action)
        for _ in range(MOST_PARTS):
            decision = ahead.decision()
            if decision is None or not decision.is_partial():
                break
            ahead.advance(ahead.legal[0])
        return ahead.evaluate()[seat]

    def choose(state: State) -> int:
        legal = state.legal_actions()
        key = tuple(legal)
        if key not in habits:
            tried = rng.sample(legal, min(len(legal), MOST_TRIED))
            habits[key] = max(tried, key=lambda a: worth(state, a))
        return habits[key]

    return choose


def devoted(player: Player, ids: set[str], rng: Random) -> Player:
    """The player, except that it never misses an action that names one of these components.

    It takes turns between such actions, so that one can pay for the next.
    """
    last: dict[tuple[int, int], int] = {}
    clock = count()

    def choose(state: State) -> int:
        named = [a for a in state.legal_actions() if ids.intersection(state.action_name(a).split())]
        if not named:
            return player(state)
        rng.shuffle(named)
        action = min(named, key=lambda each: last.get((state.current_seat, each), -1))
        last[state.current_seat, action] = next(clock)
        return action

    return choose


STYLES: dict[str, Callable[[Random], Player]] = {
    "random": lambda rng: lambda state: rng.choice(state.legal_actions()),
    "first": lambda rng: lambda state: state.legal_actions()[0],
    "last": lambda rng: lambda state: state.legal_actions()[-1],
    "obsessed": _obsessed,
    "grinder": _grinder,
    "repeater": _repeater,
    "greedy": _greedy,
}

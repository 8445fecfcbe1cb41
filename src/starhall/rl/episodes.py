"""An episode of one seat against opponents, and many of them stepped together.

This is compiled, and so uses no library. The environments add the spaces, seeds and arrays.
"""

import operator
import random
from collections.abc import Callable
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from starhall.effects.by_hand import bots_answer
from starhall.engine.errors import IllegalAction
from starhall.engine.game import Game
from starhall.engine.observation import Sheet, Writer
from starhall.engine.state import State

NOT_STARTED: Final[str] = "Call reset() first."
FORFEIT: Final = -1.0
NO_LIMIT: Final[int] = -1


def results(state: State) -> list[float]:
    """Each seat's result, and 0 until the end. A team gets 1 or -1. Among rivals a sole winner
    gets 1 and the others share -1; joint winners pool what their places would get."""
    seats, winners = state.game.num_seats, state.winners()
    return [_result(state, winners, seat) if state.is_over else 0.0 for seat in range(seats)]


def _result(state: State, winners: list[int], seat: int) -> float:
    seats = state.game.num_seats
    if state.game.is_team or seats == 1:
        return 1.0 if winners else -1.0
    return ((seats / len(winners) if seat in winners else 0.0) - 1) / (seats - 1)


@final
@mypyc_attr(serializable=True)
class RandomPlay:
    """Chooses as the bot `random` does with the same seed, without the cost of a perspective."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def choose(self, state: State) -> int:
        """One of two or more legal actions."""
        legal = state.legal
        answer = bots_answer(state.game.actions, legal)
        if answer is not None:
            return answer
        # These are the draws of `Random.choice`, which would run as Python.
        count = len(legal)
        while (position := self.random.getrandbits(count.bit_length())) >= count:
            pass
        return legal[position]


Opponent = RandomPlay | Callable[[State], Any]
"""It gets the full state, so whoever makes one hides the secrets from the code that chooses."""


@final
@mypyc_attr(serializable=True)
class Episode:
    """One game as the learner meets it: a step is its action, and all play up to its next."""

    def __init__(
        self, state: State, seat: int, opponents: list[Opponent], by_score: bool, raises: bool
    ) -> None:
        self.state = state
        self.seat = seat
        self.opponents = opponents
        """Clockwise from the learner."""
        self.by_score = by_score
        self.raises = raises
        self.score: int = state.scores()[seat]
        self.decisions_left: int = state.game.setup.definition.most_decisions
        self.steps = 0
        self.won = False
        self.forfeited = False
        self.terminated = False
        self.truncated = False
        self._let_opponents_play()

    def has_ended(self) -> bool:
        """Whether the last step has been taken."""
        return self.terminated or self.truncated

    def checked(self, action: Any) -> int:
        """The action's id, if `step` can take it. It changes nothing."""
        state = self.state
        if self.has_ended():
            raise IllegalAction(f"The episode is over. {NOT_STARTED}")
        if not (isinstance(action, int) and 0 <= action < len(state.game.actions.names)):
            state.action_name(action)  # What is no action at all raises here.
        number: int = action if isinstance(action, int) else operator.index(action)
        if self.raises and number not in state.legal:
            state.apply(number)
        return number

    def step(self, action: int) -> float:
        """Take a checked action, and give its reward. One that the mask forbids loses the game."""
        state = self.state
        self.steps += 1
        if action not in state.legal:
            self.forfeited = self.terminated = True
            return FORFEIT
        self.truncated = True  # If an opponent raises, the learner must not go on in its seat.
        state.advance(action)
        self.decisions_left -= 1
        self._let_opponents_play()
        self.terminated = state.is_over
        self.truncated = not state.is_over and self.decisions_left <= 0
        reward = 0.0
        if state.is_over:
            winners = state.winners()
            self.won, reward = self.seat in winners, _result(state, winners, self.seat)
        if self.by_score:
            before, self.score = self.score, state.scores()[self.seat]
            return float(self.score - before)
        return reward

    def outcome(self) -> dict[str, Any]:
        """How the episode went. It is empty until the end."""
        if not self.has_ended():
            return {}
        outcome = {"score": self.state.scores()[self.seat], "won": self.won}
        return outcome | {"illegal": True} if self.forfeited else outcome

    def mark(self, masks: bytearray, start: int) -> None:
        """Put a 1 for each legal action into the mask that begins at `start`."""
        if not self.has_ended():
            for action in self.state.legal:
                masks[start + action] = 1

    def _let_opponents_play(self) -> None:
        state = self.state
        while self.decisions_left > 0 and not state.is_over and state.current_seat != self.seat:
            opponent = self.opponents[(state.current_seat - self.seat) % state.game.num_seats - 1]
            if len(state.legal) == 1:
                state.advance(state.legal[0])
            elif isinstance(opponent, RandomPlay):
                state.advance(opponent.choose(state))
            else:
                state.apply(opponent(state))
            self.decisions_left -= 1


def dealt(
    game: Game,
    drawn: list[int],
    makers: list[Callable[[int], Opponent]],
    seat: int | None,
    by_score: bool,
    raises: bool,
) -> Episode:
    """A new episode from numbers of 64 bits: for chance, for the seat if it is not given, and for
    each opponent. The top 62 bits count, as in NumPy's `integers(2**62)`."""
    opponents = [make(drawn[2 + at] >> 2) for at, make in enumerate(makers)]
    place = (drawn[1] >> 2) % game.num_seats if seat is None else seat
    return Episode(game.new_state(drawn[0] >> 2), place, opponents, by_score, raises)


@final
class BatchStep:
    """What many episodes of one game give in one step, in buffers with a row for each."""

    def __init__(self, begun: list[Episode | None], writer: Writer, sheet: Sheet) -> None:
        episodes = [episode for episode in begun if episode is not None]
        if len(episodes) < len(begun):
            raise IllegalAction(NOT_STARTED)
        count, state = len(episodes), episodes[0].state
        self._episodes = episodes
        self._writer = writer
        self._width: int = len(state.game.actions.names)
        self._sheet = sheet
        self.masks = bytearray(count * self._width)
        self.rewards = [0.0] * count
        self.terminated = bytearray(count)
        self.truncated = bytearray(count)

    def observe(self) -> None:
        """Fill the observations and masks without a step."""
        for row, episode in enumerate(self._episodes):
            self._write(row, episode)

    def take(
        self,
        actions: list[Any],
        limit: i64,
        deal: Callable[[int], Episode] | None,
        end: Callable[[int], Episode],
    ) -> None:
        """Step each episode, unless any action is refused.

        An episode is also cut short after `limit` steps. `end` is told the row of one that ends,
        and gives the episode to show there. `deal` replaces one that had ended before.
        """
        episodes = self._episodes
        numbers = [0] * len(episodes)
        for row, episode in enumerate(episodes):
            if episode.steps != limit and not episode.has_ended():
                numbers[row] = episode.checked(actions[row])
            elif deal is None:
                raise IllegalAction(f"The episode of environment {row} is over. {NOT_STARTED}")
        for row, episode in enumerate(episodes):
            if deal is not None and (episode.steps == limit or episode.has_ended()):
                self._write(row, deal(row))
                continue
            reward = episode.step(numbers[row])
            if reward != 0.0:
                self.rewards[row] = reward
            if episode.steps == limit or episode.has_ended():
                self.terminated[row] = 1 if episode.terminated else 0
                self.truncated[row] = 1 if episode.truncated or episode.steps == limit else 0
                episode = end(row)
            self._write(row, episode)

    def _write(self, row: int, episode: Episode) -> None:
        self._writer.add(self._sheet, episode.state, episode.seat)
        episode.mark(self.masks, row * self._width)

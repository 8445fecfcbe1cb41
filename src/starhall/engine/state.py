"""The base of every game's state, and the loop that runs its pending steps."""

import operator
from typing import TYPE_CHECKING, Any, Final, SupportsIndex, cast, final

from mypy_extensions import mypyc_attr

from starhall.engine.chance import Chance
from starhall.engine.errors import IllegalAction, SetupError, quote
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.layout import Layout
from starhall.engine.length import too_heavy
from starhall.engine.listener import Listener
from starhall.engine.perspective import Perspective
from starhall.engine.piles import Card, Pile, redeal
from starhall.engine.steps import Decision, Step, save_step

if TYPE_CHECKING:
    from starhall.engine.game import Game

NO_SEAT: Final = -1
NEVER: Final = -1
MOST_STEPS: Final = 1_000_000
"""Between two decisions, where nothing sets a lower limit."""
MOST_REDEALS: Final = 2000
COMPILED: Final = not __file__.endswith(".py")


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A position in a game: plain data, which clones at any moment."""

    def __init__(self, game: "Game") -> None:
        self.game = game
        self.chance = Chance()
        self.pending: list[Step[Any]] = []
        self.legal: list[int] = _NO_ACTIONS
        self.current_seat = NO_SEAT
        self.is_over = False
        self.ending = ""
        self.turns = 0
        self.reveals = 0
        self.pause_after = NEVER
        self.listener: Listener | None = None
        self.steps = 0
        self.last_step = NEVER
        """The count of `steps` past which play raises `Overrun`. A clone starts without one."""

    # What a game's state defines.

    def begin_turn(self) -> None:
        """Nothing is pending: push the steps of the next turn, or of set-up if `turns` is 0."""
        raise NotImplementedError

    def copy(self) -> "State":
        """A state with independent copies of the game's own fields."""
        raise NotImplementedError

    def scores(self) -> list[int]:
        """One score a seat: public points only, until the game is over."""
        raise NotImplementedError

    def breakdown(self, seat: int) -> dict[str, int]:
        """Where the seat's score came from, by category. The parts add up to it."""
        raise NotImplementedError

    def tiebreak(self, seat: int) -> int:
        """Of seats with equal scores at the end, the one with the higher number here is ahead."""
        return 0

    def leaders(self) -> list[int]:
        """The seats that won the finished game."""
        return self.foremost(list(range(self.game.num_seats)))

    @final
    def foremost(self, seats: list[int]) -> list[int]:
        """Those of the seats who have the best score, and then the best tiebreak."""
        scores = self.scores()
        ranks = [(scores[seat], self.tiebreak(seat)) for seat in seats]
        return [seat for at, seat in enumerate(seats) if ranks[at] == max(ranks)]

    def evaluate(self) -> list[float]:
        """Each seat's prospects from 0 to 1. Override it, or give the game an `Evaluator`."""
        return self.game.evaluator.evaluate(self)

    def features(self) -> list[list[float]]:
        """The value network's inputs, as `Evaluator.features` describes them."""
        return self.game.evaluator.features(self)

    def is_lull(self) -> bool:
        """Whether this pause between turns ends a round, in a game with `long_rounds`."""
        return True

    def mark(self, digest: Fingerprint) -> None:
        """Add all that can still matter and that the current seat knows, for the search."""
        raise NotImplementedError

    def save(self) -> dict[str, Any]:
        """All that lasts between turns, as named JSON-ready fields. Records keep this for good."""
        return _layout(self.game).save(self)

    def restore(self, saved: dict[str, Any]) -> None:
        """Take on, in a blank state, what `save` wrote."""
        _layout(self.game).restore(self, saved)

    def save_turn(self) -> dict[str, Any]:
        """What lasts only within a turn. No record holds it, so it is free to change."""
        return self.game.turn_layout.save(self)

    def restore_turn(self, saved: dict[str, Any]) -> None:
        """Take on what `save_turn` wrote."""
        self.game.turn_layout.restore(self, saved)

    def piles(self) -> list[Pile]:
        """The piles that secret cards come from or go to."""
        return []

    def hands(self) -> list[list[Card]]:
        """Every list that can hold a secret card."""
        return []

    def faults(self) -> list[str]:
        """Each broken invariant, such as a lost component or a passed cap."""
        return []

    # What rules call.

    @final
    def push(self, step: Step[Any]) -> None:
        """Make a step the next thing to happen."""
        self.pending.append(step)

    @final
    def plan(self, steps: list[Step[Any]]) -> None:
        """Make these steps the next things to happen, in this order."""
        for position in range(len(steps) - 1, -1, -1):
            self.pending.append(steps[position])

    @final
    def reveal(self, cards: list[Card], audience: int) -> None:
        """Let the audience see these cards. It ends undo, as every use of chance does."""
        for position, card in enumerate(cards):
            cards[position] = Card(card.face, card.known | audience, card.pool)
        self.reveals += 1

    @final
    def beat(self) -> None:
        """Mark a moment that the table shows before the rest of a long step."""
        if self.listener is not None:
            self.listener.beat(self)

    @final
    def finish(self, ending: str) -> None:
        """End the game in the named way. Whatever is pending lapses."""
        self.is_over = True
        self.ending = ending

    # What players, bots and adapters call.

    @final
    def legal_actions(self) -> list[int]:
        """The current seat's actions, sorted. Empty only when the game is over."""
        return self.legal.copy()

    @final
    def action_name(self, action: SupportsIndex) -> str:
        """The stable, readable name of an action."""
        return self.game.actions.name(_action_id(action))

    @final
    def parse_action(self, name: str) -> int:
        """The action with this name, legal or not."""
        return self.game.actions.parse(name)

    @final
    def apply(self, action: SupportsIndex) -> None:
        """Take an action and play on to the next decision, or raise `IllegalAction`."""
        number = _action_id(action)
        if not _holds(self.legal, number):
            name = self.game.actions.name(number)
            why = "the game is over" if self.is_over else f"seat {self.current_seat} cannot do that"
            raise IllegalAction(f"{name!r} is not legal now: {why}.")
        self.advance(number)

    @final
    def winners(self) -> list[int]:
        """The winning seats. Empty until the game is over, and after a solo or co-op loss."""
        return self.leaders() if self.is_over else []

    @final
    def clone(self) -> "State":
        """An independent state that continues exactly as this one would."""
        twin = self.copy()
        twin.chance.follow(self.chance)
        twin.pending.extend(self.pending)
        twin.legal = self.legal
        twin.current_seat = self.current_seat
        twin.is_over = self.is_over
        twin.ending = self.ending
        twin.turns = self.turns
        twin.pause_after = self.pause_after
        return twin

    @final
    def seen_by(self, seat: SupportsIndex | None) -> Perspective:
        """What one seat, or a spectator (`None`), may know."""
        number = None if seat is None else operator.index(seat)
        if number is not None and not 0 <= number < self.game.num_seats:
            last = self.game.num_seats - 1
            raise SetupError(f"There is no seat {number}. Seats run from 0 to {last}.")
        return Perspective(self.resampled(number, 0), number)

    @final
    def to_dict(self) -> dict[str, Any]:
        """The whole state, secrets included, for `game.state_from_dict` of the same version."""
        return {
            "game": self.game.name,
            "options": dict(self.game.options),
            "snapshot": self.snapshot(),
            "turn": self.save_turn(),
            "pending": [save_step(step) for step in self.pending],
            "generator": self.chance.words(),
        }

    def __copy__(self) -> "State":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "State":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return (getattr(self.game, "state_from_dict"), (self.to_dict(),))  # noqa: B009

    def __repr__(self) -> str:
        moment = "over" if self.is_over else f"seat {self.current_seat} to act"
        return f"<{self.game.name}: {moment}, scores {self.scores()}>"

    def _repr_html_(self) -> str:
        """In a notebook, the board as the seat to act sees it."""
        return self.seen_by(None if self.current_seat < 0 else self.current_seat)._repr_html_()

    # What the engine and the search call.

    @final
    def decision(self) -> Decision[Any] | None:
        """The decision being asked. None at the end, during a beat and while paused."""
        top = self.pending[-1] if self.legal else None
        return top if isinstance(top, Decision) else None

    @final
    def advance(self, action: int) -> None:
        """Take an action that is known to be legal."""
        decision = cast("Decision[Any]", self.pending.pop())
        self.legal = _NO_ACTIONS
        decision.apply(self, action)
        self.run()

    @final
    def run(self) -> None:
        """Work through the stack until a seat must decide, the game ends or a pause is due."""
        pending = self.pending
        last = self.steps + MOST_STEPS if self.last_step == NEVER else self.last_step
        while not self.is_over:
            self.steps += 1
            if self.steps > last:
                raise too_heavy()
            if not pending:
                if self.turns == self.pause_after:
                    return
                if self.listener is not None:
                    self.listener.boundary(self)
                self.begin_turn()
                self.turns += 1
                continue
            step = pending[-1]
            if not isinstance(step, Decision):
                pending.pop()
                step.run(self)
                continue
            decision: Decision[Any] = step  # Compiled, each use of `step` would check its class.
            actions = decision.actions(self)
            if len(actions) > 1 or (actions and decision.waits(self)):
                self._ask(decision, actions)
                return
            pending.pop()
            if actions:
                decision.apply(self, actions[0])
        pending.clear()
        self.current_seat = NO_SEAT
        if self.listener is not None:
            self.listener.boundary(self)

    @final
    def ask_again(self) -> None:
        """List the top decision's actions anew, after the state was changed from outside."""
        top = self.pending[-1] if self.pending else None
        self.legal = _NO_ACTIONS
        if isinstance(top, Decision):
            self._ask(top, top.actions(self))
        if not self.legal:
            self.run()

    @final
    def _ask(self, decision: Decision[Any], actions: list[int]) -> None:
        actions.sort()
        self.legal = actions
        self.current_seat = decision.seat

    @final
    def resampled(self, seat: int | None, seed: int) -> "State":
        """A reseeded clone in which all that the seat has not seen is dealt again."""
        world = self.clone()
        world.chance.seed(seed)
        if not world.is_over:
            redeal(world.chance, seat, world.piles(), world.hands())
            if world.legal and world.current_seat != seat:
                world._keep_asking(seat)
        return world

    @final
    def _keep_asking(self, seat: int | None) -> None:
        """All can see that a rival is asked, so pass over deals in which the question lapses."""
        asked = cast("Decision[Any]", self.pending[-1])
        for _ in range(MOST_REDEALS):
            actions = asked.actions(self)
            if actions:
                self._ask(asked, actions)
                return
            redeal(self.chance, seat, self.piles(), self.hands())
        self.ask_again()

    @final
    def surprises(self) -> int:
        """A count that rises with every roll, draw and reveal."""
        return self.chance.draws + self.reveals

    @final
    def key(self) -> int:
        """A digest that is equal for positions that the current seat cannot tell apart."""
        digest = Fingerprint()
        digest.add(self.turns)
        digest.add(self.current_seat)
        digest.add(len(self.pending))
        digest.add_all(self.legal)
        for step in self.pending:
            step.mark(digest)
        self.mark(digest)
        return digest.value()

    @final
    def snapshot(self) -> dict[str, Any]:
        """The position between two turns, as a record stores it."""
        return {"turns": self.turns, "ending": self.ending, "position": self.save()}


_NO_ACTIONS: Final[list[int]] = []


def _layout(game: "Game") -> Layout:
    if game.state_layout is None:
        raise NotImplementedError("Define save and restore, or give the game a state_layout.")
    return game.state_layout


def _holds(numbers: list[int], number: int) -> bool:
    """Bisection. Compiled, it is several times faster than `in`, which compares as objects."""
    low, high = 0, len(numbers)
    while low < high:
        middle = (low + high) >> 1
        found = numbers[middle]
        if found == number:
            return True
        if found < number:
            low = middle + 1
        else:
            high = middle
    return False


def _action_id(action: object) -> int:
    if isinstance(action, int):
        return action
    if isinstance(action, SupportsIndex):
        return operator.index(action)
    raise IllegalAction(f"An action is an integer id, not {quote(action)}. See parse_action.")

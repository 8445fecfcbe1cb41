"""What one seat may know: all that a bot, a page or an observation is made from."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Generic, SupportsIndex, cast

from starhall.engine.chance import DrawNeeded, Tape, Then, seed_or_entropy
from starhall.engine.errors import IllegalAction, Overrun, quote
from starhall.engine.events import Event, events_seen_by
from starhall.engine.journal import Journal
from starhall.engine.views import CommonView, V, View

if TYPE_CHECKING:
    from starhall.engine.state import State


FREE_WORK = 500
"""The steps and events that any chain of previews may take."""
SPARE_WORK = 10_000
"""What the previews from one position may take beyond that, all together."""


@dataclass
class _Spare:
    work: int = SPARE_WORK


class Perspective(Generic[V]):
    """A seat's view, its legal actions, and full states that fit all that it has seen.

    It holds a state whose secrets were already dealt again, so the truth is not in it to leak.
    """

    def __init__(self, world: "State", seat: int | None) -> None:
        self._world = world
        self.seat = seat
        self.game = world.game
        self._free = FREE_WORK
        self._spare = _Spare()

    @cached_property
    def view(self) -> V:
        """The view, built once. Do not change it."""
        return self.to_dict()

    def to_dict(self) -> V:
        """The view as JSON-ready data."""
        return cast("V", build_view(self._world, self.seat))

    def legal_actions(self) -> list[int]:
        """The seat's actions, sorted. Empty unless it is the one to act."""
        return self._world.legal_actions() if self._world.current_seat == self.seat else []

    def legal_names(self) -> list[str]:
        """The names of the legal actions."""
        return [self.game.actions.names[action] for action in self.legal_actions()]

    def sample(self, seed: SupportsIndex | None = None) -> "State":
        """A full state that looks the same to this seat, with its own chance."""
        return self._world.resampled(self.seat, seed_or_entropy(seed))

    def preview(self, actions: Sequence[str | SupportsIndex]) -> "Preview[V]":
        """What these actions would do, up to the first roll or draw or the end of the turn.

        It also stops short where a pack's effects take too much work to follow.
        """
        world = self._world.clone()
        world.last_step = self._free + self._spare.work
        journal = world.listener = Journal(world, most_events=world.last_step)
        world.chance.tape = Tape([], Then.STOP)
        world.pause_after = world.turns
        try:
            for action in actions:
                world.apply(action_id(world, action))
        except (DrawNeeded, Overrun):
            return Preview(events_seen_by(journal.events_before_surprise(), self.seat), None)
        finally:
            world.listener = None  # The two hold each other, and would wait for the collector.
            free = self._free - world.steps - len(journal.events)
            self._spare.work = max(0, self._spare.work + min(0, free))
        if world.surprises() or world.is_over:
            return Preview(events_seen_by(journal.events_before_surprise(), self.seat), None)
        world.pause_after = self._world.pause_after
        after: Perspective[V] = Perspective(world.clone(), self.seat)
        after._free, after._spare = max(0, free), self._spare
        return Preview(events_seen_by(journal.events, self.seat), after)

    def _repr_html_(self) -> str:
        """In a notebook, the board as this seat sees it."""
        board = self.game.setup.definition.hook("board")(self.game)
        return str(board.embed(self))


@dataclass(frozen=True)
class Preview(Generic[V]):
    """The events that are certain, and the position after them if it shows nothing new."""

    events: list[Event]
    after: Perspective[V] | None


def action_id(state: "State", action: str | SupportsIndex) -> int:
    """An action given by name or by id."""
    if isinstance(action, str):
        return state.parse_action(action)
    try:
        return operator.index(action)
    except TypeError:
        raise IllegalAction(f"An action is a name or an integer id, not {quote(action)}.") from None


def build_view(state: "State", seat: int | None) -> View:
    """The fields that every game's view has, and the game's own beside them."""
    seats = range(state.game.num_seats)
    common: CommonView = {
        "seat": seat,
        "acting": state.current_seat if state.legal else None,
        "over": state.is_over,
        "ending": state.ending,
        "winners": state.winners(),
        "scores": state.scores(),
        "breakdown": [state.breakdown(each) for each in seats],
    }
    own: View = state.game.setup.definition.hook("view")(state, seat)
    return {**common, **own}

"""A game's result: what the rules say, and what resignations and time-outs make of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from starhall.engine.state import State
from starhall.engine.views import View
from starhall.records.players import Player, TimeOut


class Participant(Protocol):
    """What a result notes about a record's player or a table's seat."""

    @property
    def resigned(self) -> bool:
        """Whether the seat was given up."""

    @property
    def timed_out(self) -> TimeOut | None:
        """What came of its time running out."""


@dataclass(frozen=True)
class Result:
    """How a game ended. Seats count from 0."""

    scores: list[int]
    winners: list[int]
    resigned: list[int]
    lost_on_time: list[int] = field(default_factory=list)
    """The seat whose time ran out, if the others ended the game for that."""
    replaced_on_time: list[int] = field(default_factory=list)
    """The seats that were handed to a bot because their time ran out."""

    @classmethod
    def among(
        cls, players: Sequence[Participant], scores: list[int], winners: list[int]
    ) -> "Result":
        """These scores and winners, with what became of each player."""
        return cls(
            scores,
            winners,
            [seat for seat, player in enumerate(players) if player.resigned],
            [seat for seat, player in enumerate(players) if player.timed_out == "lost"],
            [seat for seat, player in enumerate(players) if player.timed_out == "replaced"],
        )

    def with_ties_shared(self) -> "Result":
        """As 0.1 stored it where the leader had resigned: it broke no tie among the others."""
        best = {self.scores[seat] for seat in self.winners}
        level = [seat for seat, score in enumerate(self.scores) if score in best]
        return replace(self, winners=[seat for seat in level if seat not in self.resigned])

    def shown_in(self, view: View) -> View:
        """A view of the last position, with this result in place of the rules' own."""
        return view | {"scores": self.scores, "winners": self.winners}


def result_of(state: State, players: Sequence[Player]) -> Result | None:
    """The result, or None while play goes on.

    A rival who resigned cannot win, and the last rival left wins at once. A team wins or loses
    together. Bots do not play on once every person has resigned. A loss on time ends the game
    as it stands, and the best of the other rivals wins.
    """
    resigned = [seat for seat, player in enumerate(players) if player.resigned]
    late = [seat for seat, player in enumerate(players) if player.timed_out == "lost"]
    playing = [seat for seat in range(len(players)) if seat not in resigned + late]
    is_team = state.game.is_team
    if state.is_over:
        scores, winners = state.scores(), state.winners()
        if winners and not is_team:
            winners = [seat for seat in winners if seat in playing] or state.foremost(playing)
        return Result.among(players, scores, winners)
    if late:
        return Result.among(players, state.scores(), [] if is_team else state.foremost(playing))
    if resigned and len(playing) == 1 and not is_team:
        return Result.among(players, state.scores(), playing)
    if resigned and all(players[seat].bot for seat in playing):
        return Result.among(players, state.scores(), [])
    return None

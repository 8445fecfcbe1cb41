"""A game's result: what the rules say, and what resignations make of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from starhall.engine.state import State
from starhall.engine.views import View
from starhall.records.players import Player


@dataclass(frozen=True)
class Result:
    """How a game ended. Seats count from 0."""

    scores: list[int]
    winners: list[int]
    resigned: list[int]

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
    together. Bots do not play on once every person has resigned.
    """
    resigned = [seat for seat, player in enumerate(players) if player.resigned]
    playing = [seat for seat in range(len(players)) if seat not in resigned]
    is_team = state.game.is_team
    if state.is_over:
        scores, winners = state.scores(), state.winners()
        if winners and not is_team:
            winners = [seat for seat in winners if seat in playing] or state.foremost(playing)
        return Result(scores, winners, resigned)
    if resigned and len(playing) == 1 and not is_team:
        return Result(state.scores(), playing, resigned)
    if resigned and all(players[seat].bot for seat in playing):
        return Result(state.scores(), [], resigned)
    return None

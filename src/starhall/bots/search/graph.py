"""The search graph. A node is all positions that its acting seat cannot tell apart."""

from typing import Final, final

from starhall.bots.search.judge import Judge
from starhall.engine.state import State

PROGRESS: Final = 1e-9
"""Among equal actions, one that closes a decision wins, so that a bot does not dither."""
LONGEST_CHOICE: Final = 60
"""So many partial decisions in a row are judged as they stand: a pack may allow an endless run."""


@final
class Node:
    """A decision, or a leaf where the game or the search's horizon ends."""

    def __init__(self, state: State, judge: Judge) -> None:
        decision = state.decision()
        self.seat = state.current_seat
        self.is_partial = decision is not None and decision.is_partial()
        self.value = judge.chances(state)
        """By seat: the evaluation at first, and then the value of the best edge."""
        self.edges: list[Edge] = []
        self.visits = 0
        self.scale = 0.0
        """How far a typical action falls short of the best: the unit of exploration here."""
        self.is_solved = decision is None
        """More search cannot change the value."""

    def best(self) -> "Edge":
        """The edge of the highest value to the acting seat, among those judged if there are any."""
        best = self.edges[0]
        for edge in self.edges:
            if edge.is_judged() == best.is_judged():
                if edge.worth(self.seat) > best.worth(self.seat):
                    best = edge
            elif edge.is_judged():
                best = edge
        return best

    def update(self) -> None:
        """Take on what the edges now say."""
        self.value = self.best().values()
        for edge in self.edges:
            if not edge.is_solved():
                return
        self.is_solved = True


@final
class Edge:
    """An action, and the nodes that it has led to, once for each time."""

    def __init__(self, action: int, first: Node, varies: bool, closes: bool) -> None:
        self.action = action
        self.first = first
        self.varies = varies
        """Chance, or what another seat holds, can make it lead elsewhere."""
        self.bonus = PROGRESS if closes else 0.0
        self.outcomes = [first]
        self.mean = first.value
        self.visits = 0

    def values(self) -> list[float]:
        """By seat. An edge with one outcome reads it afresh, since other paths improve it too."""
        return self.mean if self.varies else self.first.value

    def worth(self, seat: int) -> float:
        """The value to one seat."""
        return self.values()[seat] + self.bonus

    def is_judged(self) -> bool:
        """False while the action is half chosen: its price is paid and its gain not yet seen."""
        return not self.first.is_partial or len(self.first.edges) > 0

    def is_solved(self) -> bool:
        """Whether more visits would teach nothing."""
        return not self.varies and self.first.is_solved

    def update(self) -> None:
        """Average the outcomes."""
        if self.varies:
            mean: list[float] = []
            for seat in range(len(self.mean)):
                total = 0.0
                for node in self.outcomes:
                    total += node.value[seat]
                mean.append(total / len(self.outcomes))
            self.mean = mean

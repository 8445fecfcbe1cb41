"""The parts of one price that draw on the hand. A card pays towards one part only."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast, final

from starhall.effects import words
from starhall.effects.costs import Owed
from starhall.effects.words import Args
from starhall.games.save_a_world.rules import names

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


@final
class Debt:
    """So many tags of a group or, `in_cards`, so many cards of a kind."""

    def __init__(self, group: int, amount: int, in_cards: bool) -> None:
        self.group = group
        self.amount = amount
        self.in_cards = in_cards


class Cost(words.Cost["WorldState"]):
    """A cost of this game."""

    def worth(self, args: Args) -> float:
        """Roughly what it takes, in resources, so that bots can judge any pack."""
        raise NotImplementedError

    def debt(self, args: Args) -> Debt | None:
        """What it takes from the hand and the active tokens, for which it has no claim."""
        return None


def pending(state: WorldState) -> list[Debt]:
    """The debts of the price being paid that are still to come."""
    owed = [step for step in state.pending if isinstance(step, Owed)]
    found = [cast(Cost, state.script.nodes[each.node].word).debt(list(each.args)) for each in owed]
    return [debt for debt in found if debt is not None]


@final
class Means:
    """A copy of a player's active tokens and usable cards."""

    def __init__(self, state: WorldState, seat: int) -> None:
        player = state.players[seat]
        self.designs = state.rules.designs
        self.tokens = player.active.copy()
        self.faces = [card.face for card in player.hand if card.face not in state.fresh]

    def covers(self, debts: list[Debt]) -> bool:
        """Whether some way of sharing out the cards leaves no more than the tokens can pay."""
        ways = [[max(debt.amount, 0) for debt in debts]]
        seen = {str(ways[0])}
        for face in self.faces:
            for way in ways.copy():
                for at, debt in enumerate(debts):
                    left = way.copy()
                    left[at] = max(way[at] - self._pays(face, debt), 0)
                    if str(left) not in seen:
                        seen.add(str(left))
                        ways.append(left)
        return any(self._tokens_cover(debts, way) for way in reversed(ways))

    def _pays(self, face: int, debt: Debt) -> int:
        design = self.designs[face]
        if debt.in_cards:
            return int(names.covers(debt.group, design.kind))
        return design.tags[debt.group]

    def _tokens_cover(self, debts: list[Debt], left: list[int]) -> bool:
        owed = [0] * len(names.TAG_GROUPS)
        for at, debt in enumerate(debts):
            if debt.in_cards and left[at]:
                return False
            owed[debt.group] += left[at]
        spare = [count - owed[tag] for tag, count in enumerate(self.tokens)]
        worlds = spare[names.PLANET_TAG] + spare[names.MOON_TAG] - owed[names.WORLD_TAG]
        rest = worlds + spare[names.SCIENCE_TAG] - owed[names.ANY_TAG]
        return min([*spare, worlds, rest]) >= 0

"""The costs of powers."""

from typing import TYPE_CHECKING

from starhall.effects.script import Node
from starhall.games.crafting_the_cosmos.rules import cards, events, words
from starhall.games.crafting_the_cosmos.rules.kinds import COLOURS, SLIDERS

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def can_pay(state: "CraftState", seat: int, costs: list[Node]) -> bool:
    """Whether the seat can meet all of the costs together."""
    player = state.players[seat]
    in_all = 0
    for cost in costs:
        if cost.word.code == words.PAY_CARDS:
            in_all += cost.args[0]
            continue
        if cost.word.code == words.PAY_ENERGY:
            in_all += cost.args[1]
            held = player.cards_of(cost.args[0])
        elif cost.word.code == words.PAY_SLIDER:
            held = player.sliders[cost.args[0]]
        else:
            held = state.tray.stars[cost.args[0]]
        for alike in costs:
            if alike.word.code == cost.word.code and alike.args[0] == cost.args[0]:
                held -= alike.args[1]
        if held < 0:
            return False
    return in_all <= len(player.hand)


def pay(state: "CraftState", seat: int, costs: list[Node]) -> None:
    """Take what is named at once, then ask which cards make up the rest."""
    any_cards = 0
    for cost in costs:
        if cost.word.code == words.PAY_CARDS:
            any_cards += cost.args[0]
        elif cost.word.code == words.PAY_ENERGY:
            cards.spend(state, seat, cost.args[0], cost.args[1], "power")
        elif cost.word.code == words.PAY_SLIDER:
            state.players[seat].sliders[cost.args[0]] -= cost.args[1]
            events.paid(state, seat, SLIDERS[cost.args[0]], cost.args[1])
        else:
            state.tray.stars[cost.args[0]] -= cost.args[1]
            events.paid(state, seat, COLOURS[cost.args[0]], cost.args[1])
    if any_cards:
        state.push(cards.PayCards(seat, any_cards))

"""Why the player who is asked cannot use a thing. Each answer is None where they can."""

from starhall.games.save_a_world.rules import lab, landers, market, names, projects, tags, turns
from starhall.games.save_a_world.rules.names import Refusal
from starhall.games.save_a_world.rules.setup import KeepSpecies
from starhall.games.save_a_world.rules.state import WorldState


def _opens(state: WorldState) -> bool:
    """Whether the decision is one at which to place a lander or play an Action card."""
    asked = state.decision()
    return isinstance(asked, turns.TakeTurn) or (
        isinstance(asked, turns.EndTurn) and asked.follow_up
    )


def _busy(state: WorldState) -> Refusal:
    return Refusal.SETTING_UP if isinstance(state.decision(), KeepSpecies) else Refusal.BUSY


def location(state: WorldState, number: int) -> Refusal | None:
    """For placing a lander in an open location, or recalling one from it."""
    asked, seat, place = state.decision(), state.current_seat, state.rules.locations[number]
    if isinstance(asked, landers.Recall):
        return None if number in state.players[seat].placed else Refusal.NOT_THERE
    if isinstance(asked, turns.FinalTurn):
        if not turns.suits_final_turn(place):
            return Refusal.NOT_FINAL
    elif not _opens(state):
        return _busy(state)
    return landers.refusal(state, seat, place)


def shuttle(state: WorldState, world: int) -> Refusal | None:
    """For moving a ready lander to this world."""
    asked, seat = state.decision(), state.current_seat
    if not isinstance(asked, turns.TakeTurn | landers.Ferry):
        return _busy(state)
    if state.rules.do.shuttle.of(world) not in landers.shuttle_actions(state, seat):
        return Refusal.NO_LANDER
    return (
        None
        if isinstance(asked, landers.Ferry) or turns.has_fuel(state, seat)
        else Refusal.TOO_DEAR
    )


def own_card(state: WorldState, face: int) -> Refusal | None:
    """For any use of a card in the hand or the discards."""
    asked, do = state.decision(), state.rules.do
    for family in (do.keep, do.play, do.boost, do.discard, do.trash):
        if family.of(face) in state.legal:
            return None
    if face in state.players[state.current_seat].discards:
        return Refusal.DISCARDED
    if face in state.fresh:
        return Refusal.FRESH
    if isinstance(asked, KeepSpecies):
        return Refusal.STARTER
    if isinstance(asked, tags.PowerAction | tags.PayTags):
        return Refusal.NO_TAG
    is_playable = state.rules.designs[face].kind == names.ACTION and _opens(state)
    return Refusal.TOO_DEAR if is_playable else Refusal.NOT_NOW


def row(state: WorldState, kind: int) -> Refusal | None:
    """For taking a card of this kind from the display."""
    asked = state.decision()
    if not isinstance(asked, market.Buy | market.BuyFree):
        return Refusal.NOT_NOW
    cost = market.price(state, asked.seat, asked.source) if isinstance(asked, market.Buy) else 0
    return market.refusal(state, asked.seat, kind, asked.what, cost, asked.source)


def upgrade(state: WorldState, number: int) -> Refusal | None:
    """For getting an upgrade."""
    asked, seat = state.decision(), state.current_seat
    if isinstance(asked, lab.Research):
        most = lab.funds(state, seat, asked.source) + lab.rebate(state, seat, number, asked.source)
        return lab.refusal(state, seat, number, asked.level(), most)
    if isinstance(asked, lab.FreeUpgrade):
        return lab.refusal(state, seat, number, asked.what, lab.ANY_PRICE)
    return lab.refusal(state, seat, number, names.ANY, lab.ANY_PRICE) or Refusal.NOT_NOW


def steps(state: WorldState, project: int, count: int) -> Refusal | None:
    """For advancing so many steps on a track."""
    asked = state.decision()
    if not isinstance(asked, projects.Work):
        return Refusal.NOT_NOW
    if count <= projects.reach(state, asked.seat, project, asked.what, asked.amount, asked.source):
        return None
    if not names.covers(asked.what, project):
        return Refusal.OTHER_KIND
    return Refusal.TOO_FAR if count > asked.amount else Refusal.TOO_DEAR

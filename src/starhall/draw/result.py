"""A result in words, for every page and command."""

from collections.abc import Sequence

from starhall.draw.board import board_for
from starhall.draw.readers import Names, for_reader, together, who
from starhall.locale import _, sentences
from starhall.records.match import Match


def verdict(match: Match, reader: int | None = None) -> str:
    """How a match ended and who won. It is empty while play goes on."""
    result, state = match.result(), match.state
    if result is None:
        return ""
    names = for_reader([player.name for player in match.players], reader)
    if state.is_over and (result.winners, result.scores) == (state.winners(), state.scores()):
        return board_for(match.game).verdict(state.seen_by(None).view, names)
    points = result.scores[result.winners[0]] if state.is_over and result.winners else None
    return sentences(_ending(names, result.resigned), winning(names, result.winners, points))


def _ending(names: Names, resigned: list[int]) -> str:
    if len(resigned) > 1:
        return _("{names} resigned.", names=together(names, resigned))
    if resigned:
        return who(names, resigned[0]).says("[You|{name}] resigned.")
    return _("The game is over.")


def winning(names: Names, winners: Sequence[int], points: int | None = None) -> str:
    """Who won, and with how many points if they are given."""
    if not winners:
        return ""
    one, all_of_them = who(names, winners[0]), together(names, winners)
    if len(winners) == 1 and points is None:
        return one.says("[You win|{name} wins].")
    if len(winners) == 1:
        return one.says("[You win|{name} wins] with {n} {n:point|points}.", n=points)
    if points is None:
        return _("{names} share the win.", names=all_of_them)
    return _("{names} share the win with {n} {n:point|points}.", names=all_of_them, n=points)

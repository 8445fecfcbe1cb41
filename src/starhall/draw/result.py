"""A result in words, for every page and command."""

from collections.abc import Sequence

from starhall.draw.board import board_for
from starhall.draw.readers import Names, for_reader, together, who
from starhall.locale import _, sentences
from starhall.records.match import Match
from starhall.records.players import shown_name
from starhall.records.result import Result


def verdict(match: Match, reader: int | None = None) -> str:
    """How a match ended and who won. It is empty while play goes on."""
    result, state = match.result(), match.state
    if result is None:
        return ""
    names = for_reader([shown_name(player.name) for player in match.players], reader)
    if state.is_over and (result.winners, result.scores) == (state.winners(), state.scores()):
        told = board_for(match.game).verdict(state.seen_by(None).view, names)
        return sentences(*_time_outs(names, result), told)
    return outcome(names, result, with_points=state.is_over)


def outcome(names: Names, result: Result, *, with_points: bool | None = None) -> str:
    """A result without the game's own words. By default, points are given if all played it out."""
    if with_points is None:
        with_points = not (result.resigned or result.lost_on_time)
    points = result.scores[result.winners[0]] if with_points and result.winners else None
    won = winning(names, result.winners, points)
    return sentences(*_time_outs(names, result), _ending(names, result), won)


def _time_outs(names: Names, result: Result) -> list[str]:
    return [
        who(names, seat).says("[You|{name}] ran out of time, and a bot stood in.")
        for seat in result.replaced_on_time
    ] + [who(names, seat).says("[You|{name}] ran out of time.") for seat in result.lost_on_time]


def _ending(names: Names, result: Result) -> str:
    if len(result.resigned) > 1:
        return _("{names} resigned.", names=together(names, result.resigned))
    if result.resigned:
        return who(names, result.resigned[0]).says("[You|{name}] resigned.")
    return "" if result.winners else _("The game ended without a win.")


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

"""A result in words, for every page and command."""

from starhall.draw.board import board_for
from starhall.draw.words import listed, plural
from starhall.records.match import Match


def verdict(match: Match) -> str:
    """How a match ended and who won. It is empty while play goes on."""
    result, state = match.result(), match.state
    if result is None:
        return ""
    names = [player.name for player in match.players]
    if state.is_over and (result.winners, result.scores) == (state.winners(), state.scores()):
        return board_for(match.game).verdict(state.seen_by(None).view, names)
    gone = listed(names[seat] for seat in result.resigned)
    opening = f"{gone} resigned." if gone else "The game is over."
    if not result.winners:
        return opening
    who = listed(names[seat] for seat in result.winners)
    wins = "wins" if len(result.winners) == 1 else "share the win"
    if not state.is_over:
        return f"{opening} {who} {wins}."
    return f"{opening} {who} {wins} with {plural(result.scores[result.winners[0]], 'point')}."

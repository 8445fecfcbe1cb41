"""A whole turn, or a whole game, in a line."""

from collections.abc import Iterator

from starhall.draw.narration import Telling
from starhall.draw.readers import Names, reader_of, who
from starhall.games.cosmic_run.board.labels import Labels, crystal_count
from starhall.games.cosmic_run.rules import events as e
from starhall.games.cosmic_run.rules.names import HITS_TO_DESTROY
from starhall.games.cosmic_run.view import View
from starhall.locale import N_, _, listed, sentences, signed

MOST_GAINS = 3
ENDINGS = {
    "last-discovered": N_("The last planet was discovered."),
    "last-destroyed": N_("A meteor destroyed the last planet."),
    "all-discovered": N_("All six planets were discovered."),
    "planet-destroyed": N_("A meteor destroyed Planet {number}."),
    "out-of-time": N_("The meteor deck ran out."),
    "bankrupt": N_("Planet 6 cost more VP than the team had."),
}


def sum_up(turn: Telling[Labels]) -> str:
    """What the turn brought, and what its meteor did. The final scoring is left in full."""
    if turn.event.seat is None:
        return ""
    return sentences(_deeds(turn), _meteor(turn))


def _paid(turn: Telling[Labels], facts: e.Scoring) -> str:
    """A planet, with what it paid to the seat whose turn it was and to the reader."""
    changes, seat, reader = facts["changes"], turn.event.seat or 0, reader_of(turn.names)
    number, vp = facts["planet"], signed(changes[0 if turn.labels.is_team else seat])
    if turn.labels.is_team or reader in (None, seat):
        return _("Planet {number} ({vp} VP)", number=number, vp=vp)
    yours = signed(changes[reader or 0])
    return _("Planet {number} ({vp} VP, and {yours} for you)", number=number, vp=vp, yours=yours)


def _meteor(turn: Telling[Labels]) -> str:
    prices = [field["price"] for field in e.SHIELDED.among(turn.rest)]
    lines = [_("A forcefield cost {vp} VP.", vp=price) for price in prices]
    for strike in e.METEOR.among(turn.rest):
        if strike["hits"] == HITS_TO_DESTROY:
            lines.append(_("A meteor destroyed Planet {number}.", number=strike["planet"]))
        elif strike["hits"]:
            lines.append(_("A meteor hit Planet {number}.", number=strike["planet"]))
    mover, reader = turn.event.seat or 0, reader_of(turn.names)
    own = mover if reader is None else reader
    for facts in e.DESTROYED.among(turn.rest):
        changes = facts["changes"]
        if mover != own and changes[mover] and not turn.labels.is_team:
            lines.append(_change(turn, mover, changes[mover]))
        lines.append(_change(turn, own, changes[own]))
    return sentences(*lines)


def _change(turn: Telling[Labels], seat: int, vp: int) -> str:
    message = N_("[You|{name}] lost {vp} VP.") if vp < 0 else N_("[You|{name}] scored {vp} VP.")
    return turn.who(seat).says(message, vp=abs(vp))


def _deeds(turn: Telling[Labels]) -> str:
    if not e.ROLLED.among(turn.rest):
        return ""
    if found := listed(_paid(turn, facts) for facts in e.DISCOVERED.among(turn.rest)):
        if points := listed(_points(turn)):
            message = N_("[You|{name}] discovered {planets} and gained {gains}.")
            return turn.says(message, planets=found, gains=points)
        return turn.says("[You|{name}] discovered {planets}.", planets=found)
    gains = listed([*_points(turn), *_things(turn)][:MOST_GAINS])
    spaces = sum(move["to"] - move["from"] for move in e.MOVED.among(turn.rest))
    if spaces and gains:
        message = N_("[You|{name}] flew {n} {n:space|spaces} and gained {gains}.")
        return turn.says(message, n=spaces, gains=gains)
    if spaces:
        return turn.says("[You|{name}] flew {n} {n:space|spaces}.", n=spaces)
    if gains:
        return turn.says("[You|{name}] gained {gains}.", gains=gains)
    return turn.says("[You|{name}] gained nothing.")


def _points(turn: Telling[Labels]) -> Iterator[str]:
    """The VP that the turn scored apart from planets."""
    if vp := sum(retirement["points"] for retirement in e.RETIRED.among(turn.rest)):
        yield _("{vp} VP from aliens", vp=vp)
    if turn.labels.is_team and (tokens := e.TOKEN.among(turn.rest)):
        yield _("{vp} VP from tokens", vp=sum(token["value"] for token in tokens))


def _things(turn: Telling[Labels]) -> Iterator[str]:
    if not turn.labels.is_team and (tokens := e.TOKEN.among(turn.rest)):
        yield _("{n:a token|# tokens}", n=len(tokens))
    if aliens := e.RECRUITED.among(turn.rest):
        yield _("{n:an alien|# aliens}", n=len(aliens))
    if crystals := sum(payout["count"] for payout in e.CRYSTALS_GAINED.among(turn.rest)):
        yield crystal_count(crystals)


def verdict(labels: Labels, view: View, names: Names) -> str:
    """How the game ended and who won."""
    fates, scores = [planet["fate"] for planet in view["planets"]], view["scores"]
    lost = fates.index("destroyed") + 1 if "destroyed" in fates else 0
    ending = _(ENDINGS[view["ending"]], number=lost)
    if not view["winners"]:
        message = N_("[You lose|{name} loses], with {found} of the 6 planets discovered.")
        if labels.is_coop:
            message = N_("The team loses, with {found} of the 6 planets discovered.")
        return sentences(ending, who(names, 0).says(message, found=fates.count("discovered")))
    seat = view["winners"][0]
    if labels.is_coop:
        return sentences(ending, _("The team wins with {vp} VP.", vp=scores[seat]))
    win = who(names, seat).says("[You win|{name} wins] with {vp} VP.", vp=scores[seat])
    tied = [who(names, at) for at, vp in enumerate(scores) if vp == scores[seat] and at != seat]
    rivals = listed(map(str, tied))
    tie = _("The better place on Planet 6 breaks the tie with {rivals}.", rivals=rivals)
    return sentences(ending, win, tie if tied else "")

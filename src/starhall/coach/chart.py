"""The chances of winning through a game, as an onlooker would have put them."""

from statistics import fmean

from starhall.bots.judging import judge_for
from starhall.bots.search.judge import Judge
from starhall.coach.past import Past
from starhall.engine.state import State

WORLDS = 12


def as_it_looks(judge: Judge, state: State) -> list[float]:
    """Each seat's chance, averaged over guesses at the secrets."""
    seen = state.seen_by(None)
    worlds: list[list[float]] = []
    for seed in range(WORLDS):
        worlds.append(judge.chances(seen.sample(seed)))
        if seed == 2 and worlds[0] == worlds[1] == worlds[2]:
            break
    return [fmean(chances) for chances in zip(*worlds, strict=True)]


def chart(past: Past) -> list[list[float]]:
    """By moment and seat."""
    game = past.match.game
    judge, seats = judge_for(game), range(game.num_seats)
    rows: list[list[float]] = []
    result = past.match.result()
    for state in past.moments[:-1] if result else past.moments:
        decision = state.decision() if state else None
        if state is None or (rows and decision is not None and decision.is_partial()):
            # Half a choice shows its price and not yet its gain.
            rows.append(rows[-1] if rows else [1 / max(len(seats), 2) for _ in seats])
        else:
            rows.append(as_it_looks(judge, state))
    if result:
        share = 1.0 if game.is_team else 1 / max(len(result.winners), 1)
        rows.append([share if seat in result.winners else 0.0 for seat in seats])
    return rows

"""Seeded positions that any installed game can provide."""

import random
from functools import cache
from itertools import pairwise

import starhall
from starhall.draw.board import board_for
from starhall.records.players import Player
from starhall.table.play.sync import fork

GAMES = starhall.game_names()
ANY_GAME = GAMES[0]
RIVALS = ["Bo", "Cleo", "Dmitri", "Esperanza"]


@cache
def stages(name, seed=1, pack="house@1"):
    """A game for two at random, as it stood after each move. Do not change them.

    Tests count on a seed's moves, so by default its pack is one that never changes.
    """
    game = starhall.load(name, players=2, pack=pack)
    match, chooser = starhall.Match(game, seed), random.Random(seed)
    found = [fork(match)]
    while not match.state.is_over:
        match.play(chooser.choice(match.state.legal_actions()))
        found.append(fork(match))
    return found


def course(name, seed=1, level="random", **options):
    """A game between bots, as it stood after each move."""
    match, bot = starhall.Match(starhall.load(name, **options), seed), starhall.bot(level, seed)
    found = [fork(match)]
    while not match.state.is_over:
        match.play(bot.choose(match.state.seen_by(match.state.current_seat)))
        found.append(fork(match))
    return found


def midway(name):
    """A game for four at random, halfway through."""
    found = course(name, players=4)
    return found[len(found) // 2]


def finished(name=ANY_GAME):
    return stages(name)[-1]


def before(condition, names=GAMES):
    """The first match whose next move leads to one that fits, and that move's actions."""
    for name in names:
        for seed in range(1, 6):
            found = stages(name, seed)
            for match, following in pairwise(found):
                if condition(match, following):
                    return match, following.moves[-1].actions
    raise AssertionError("No game has such a position.")


def before_undoable():
    """A position whose next move shows in the log, and leaves the same seat able to undo it."""

    def fits(match, following):
        seat, board = match.state.current_seat, board_for(match.game)
        told = any(board.tell(event.disclosed(), "AB") for event in following.moves[-1].events)
        return told and following.can_undo() and following.state.current_seat == seat

    return before(fits)


def before_secret_handover():
    """A position whose next move passes the decision to a seat with a secret."""

    def fits(match, following):
        state = following.state
        passes = not state.is_over and state.current_seat != match.state.current_seat
        certain = not following.moves[-1].outcomes or has_secret(match, state.current_seat)
        return passes and certain and has_secret(following, state.current_seat)

    return before(fits)


def has_secret(match, seat):
    return board_for(match.game).has_secret(match.state.seen_by(seat).view)


def against_bots(server, match):
    """A table at this position, with the seat to act as its one person."""
    match = fork(match)
    own = 0 if match.state.is_over else match.state.current_seat
    match.players = [
        Player(name="Ada") if seat == own else Player(name=name, bot="random")
        for seat, name in enumerate(RIVALS[: match.game.num_seats])
    ]
    return server.upload(match.to_record())

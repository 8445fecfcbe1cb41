"""What keeps a game from being rated, and how that is said."""

from collections.abc import Sequence

from starhall.engine.game import Game
from starhall.locale import N_, _, sentences
from starhall.packs.by_hand import notice_for
from starhall.packs.versions import HOUSE, name_of, released
from starhall.table.play.ratings import YARDSTICKS
from starhall.table.storage.rows import Seat, TableRow, Terms

OBSTACLES = {
    "lesson": N_("It is a lesson."),
    "copy": N_("It began from a record or from a position."),
    "team": N_("Solo and co-op games have no rivals."),
    "hints": N_("It has hints."),
    "by-hand": N_("Some of its cards are played by hand."),
    "pack": N_("Its pack is not a built-in one."),
    "guest": N_("One of its players has no profile."),
    "shared": N_("Several seats are played at one screen."),
    "unseated": N_("Its host has no seat."),
    "bot": N_("One of its bots has no rating."),
}


def pack_name(game: Game) -> str:
    """What a pack is called: a built-in one as `house@1`, and any other by its name."""
    pack = game.setup.pack
    return name_of(pack) if pack["name"] == HOUSE else str(pack["name"])


def terms_of(
    game: Game, seats: Sequence[Seat], hints: bool, origin: str = "", is_shared: bool = True
) -> Terms:
    """A new table's terms. An `origin` is `lesson` or `copy`.

    If its people's seats are not `is_shared`, each has a player of its own, as in a rematch.
    """
    people = [seat for seat in seats if seat.kind == "person"]
    is_changed = game.setup.pack not in released(game.setup.definition).values()
    is_crowded = is_shared and len(people) > 1
    found = {
        origin: True,
        "team": game.is_team or len(seats) < 2,
        "hints": hints,
        "by-hand": bool(notice_for(game, brief=True)),
        "pack": is_changed,
        "guest": not is_crowded and not all(seat.profile for seat in people),
        "shared": is_crowded,
        "unseated": not people,
        "bot": any(seat.kind == "bot" and seat.bot not in YARDSTICKS for seat in seats),
    }
    obstacles = tuple(name for name in OBSTACLES if found.get(name))
    return Terms(pack_name(game), obstacles, any(seat.kept_for for seat in seats))


def reasons(obstacles: Sequence[str]) -> str:
    """A sentence for each."""
    return sentences(*(_(words) for name, words in OBSTACLES.items() if name in obstacles))


def describe(row: TableRow) -> str:
    """Whether a table is rated, and if not, why."""
    if row.rated:
        return _(
            "This game is rated, so it has no hints. Resigning or losing on time counts as a loss."
        )
    return sentences(_("This game is unrated."), reasons(row.obstacles))

"""Who is reading: the players' names, with the reader's seat if words are for one of them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from starhall.locale import N_, Who, _, listed, pgettext

LEVELS = {
    "random": N_("random bot"),
    "easy": N_("easy bot"),
    "normal": N_("normal bot"),
    "hard": N_("hard bot"),
}

Names = Sequence[str]
"""The players' names by seat. They are users' text: plain strings, escaped where they are shown."""

_known_as = lru_cache(maxsize=1024, typed=True)(Who)


class _ForReader(list[str]):
    reader: int | None


def for_reader(names: Names, seat: int | None) -> Names:
    """The same names, for words that call this seat "you". With None, they call nobody so."""
    marked = _ForReader(names)
    marked.reader = seat
    return marked


def reader_of(names: Names) -> int | None:
    """The seat that is called "you", if one is."""
    return names.reader if isinstance(names, _ForReader) else None


def who(names: Names, seat: int) -> Who:
    """A player, for a sentence about them."""
    return _known_as(names[seat], seat == reader_of(names))


def together(names: Names, seats: Iterable[int]) -> str:
    """Several players at the start of a sentence: `Ada and Bo`, or `You and Bo`."""
    players = [who(names, seat) for seat in seats]
    you = [pgettext("first in a list of players", "You") for each in players if each.is_reader]
    return listed([*you, *(each.name for each in players if not each.is_reader)])


def bot_title(bot: str) -> str:
    """What stands beside a bot's name: `easy bot`. A budget, as in `easy:200`, is left out."""
    level = bot.partition(":")[0]
    return _(LEVELS[level]) if level in LEVELS else _("{level} bot", level=level)


def with_level(name: str, bot: str | None) -> str:
    """`Vega (easy bot)`, or a person's name alone."""
    return _("{name} ({bot})", name=name, bot=bot_title(bot)) if bot else name

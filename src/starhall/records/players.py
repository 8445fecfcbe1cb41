"""Who sits in a seat, and the one check of a player's name, wherever it comes from."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, count
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from starhall.engine.errors import SetupError, quote
from starhall.locale import _, language
from starhall.system.text import DIRECTION_MARKS

MOST_NAME = 40
BOT_NAMES = ("Vega", "Rigel", "Altair", "Deneb", "Mira", "Castor")
LEARNER, FORMER_MEMBER, GUEST = "Learner", "Former member", " (guest)"
"""Starhall gives these names, and `Player 1`. They are stored so, and `shown_name` words them."""
_GIVEN = re.compile(rf"(Player|{LEARNER}|{FORMER_MEMBER}|.+{re.escape(GUEST)})(?: ([0-9]+))?")
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
"""Unicode counts these as letters or symbols, and they print nothing."""


def plain_line(text: str) -> str:
    """Text without what would break a line, or turn round the words that follow it.

    It is empty if nothing in it can be seen.
    """
    kept = "".join(
        letter
        for letter in " ".join(text.split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in DIRECTION_MARKS
    )
    return unicodedata.normalize("NFC", " ".join(kept.split())) if _looks(kept) else ""


def checked_name(text: str) -> str:
    """A player's name as it is kept and shown."""
    name = plain_line(text)
    if not name:
        raise SetupError(_("A name cannot be blank."))
    if len(name) > MOST_NAME:
        raise SetupError(
            _(
                "A name has at most {most} characters, unlike {name}.",
                most=MOST_NAME,
                name=quote(name),
            )
        )
    return name


def is_taken(name: str, others: Iterable[str]) -> bool:
    """Whether a reader could not tell this name from one of the others."""
    return any(_looks(name) == _looks(other) for other in others)


def distinct_name(name: str, others: list[str], seat: int) -> str:
    """The name or, if it is taken, the name with a number: the seat's own where that is free."""
    numbered = (f"{name[: MOST_NAME - 3].rstrip()} {number}" for number in count(seat + 1))
    return next(each for each in chain([name], numbered) if not is_taken(each, others))


def usual_name(seat: int, others: list[str], *, is_bot: bool) -> str:
    """The name of a player who was given none. Bots are called after stars."""
    stars = (name for name in BOT_NAMES if not is_taken(name, others))
    name = next(stars, BOT_NAMES[0]) if is_bot else f"Player {seat + 1}"
    return distinct_name(name, others, seat)


def shown_name(name: str) -> str:
    """A stored name for the reader. Only one that Starhall gave differs by language."""
    return _shown_name(language(), name)


@lru_cache(maxsize=4096)
def _shown_name(_language: str, name: str) -> str:
    given = _GIVEN.fullmatch(name)
    if given is None:
        return name
    stem, number = given.groups()
    if stem == "Player":
        return str(_("Player {number}", number=number)) if number else name
    if stem.endswith(GUEST):
        stem = _("{name} (guest)", name=stem.removesuffix(GUEST))
    else:
        stem = _("Learner") if stem == LEARNER else _("Former member")
    return f"{stem} {number}" if number else str(stem)


def mended_names(stored: Iterable[str]) -> list[str]:
    """Stored names, made to pass the check. A saved game is never refused for its names."""
    names: list[str] = []
    for seat, text in enumerate(stored):
        name = plain_line(plain_line(text)[:MOST_NAME]) or f"Player {seat + 1}"
        names.append(distinct_name(name, names, seat))
    return names


def _looks(text: str) -> str:
    seen = "".join(
        letter
        for letter in unicodedata.normalize("NFKC", text).casefold()
        if unicodedata.category(letter) != "Cf"
        and letter not in BLANK_LETTERS
        and not "\ufe00" <= letter <= "\ufe0f"
    )
    return " ".join(seen.split())


TimeOut = Literal["replaced", "lost"]
"""What the others did when a player's time ran out: hand the seat to a bot, or end the game."""


class Player(BaseModel):
    """Who sat in a seat: a name, and the bot's level if it was one."""

    model_config = ConfigDict(extra="forbid", strict=True)

    name: Annotated[str, AfterValidator(checked_name)]
    bot: Annotated[str, Field(max_length=200)] | None = None
    resigned: bool = False
    timed_out: TimeOut | None = None
    unmarked_bot_moves: bool = False
    """A bot stood in for this person, at moves that the first database schema did not mark."""

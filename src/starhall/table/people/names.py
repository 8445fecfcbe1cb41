"""Members' names, and the seats that bear them. No guest gets a seat under a member's name."""

import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from string import digits

from sqlalchemy import Connection

from starhall.engine.errors import SetupError, quote
from starhall.locale import Who, _, listed, reading_in
from starhall.locale.catalogues import offered
from starhall.records.players import (
    BLANK_LETTERS,
    BOT_NAMES,
    FORMER_MEMBER,
    GUEST,
    LEARNER,
    distinct_name,
    is_taken,
    shown_name,
)
from starhall.table.limits import PROFILE_NAME
from starhall.table.storage import profiles
from starhall.table.storage.profiles import Profile
from starhall.table.storage.rows import Seat

SIGNS = " -_.'\u2019\u200c"
"""The last is a joint that Persian and Indic spelling need."""
MOST_MARKS = 3
UNSEEN = ("VARIATION SELECTOR", "GRAPHEME JOINER", "VOWEL INHERENT")
# Cyrillic and Greek letters, small or capital, that pass for these Latin ones.
LOOKALIKES = str.maketrans(
    "\u0430\u0432\u0435\u0451\u04bb\u0456\u0458\u043a\u043c\u043d\u043e\u0440\u0441\u0455\u0442"
    "\u0443\u0445\u0501\u051b\u051d\u03b1\u03b2\u03b5\u03b6\u03b7\u03b9\u03ba\u03bc\u03bd\u03bf"
    "\u03c1\u03c4\u03c5\u03c7",
    "abe\u00ebhijkmhopcstyxdqwabezhikmnoptyx",
)
RESERVED = (*BOT_NAMES, "You", "Host", "The host", "Guest", LEARNER, FORMER_MEMBER, "Starhall")
"""The table uses these itself, as it does `Player 1`."""


def folded(name: str) -> str:
    """What two names share if they differ only in case, spacing, signs or lookalike letters."""
    small = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(filter(_is_spelt, small)).translate(LOOKALIKES)


def _is_spelt(letter: str) -> bool:
    kind = unicodedata.category(letter)[0]
    if kind == "M":
        return not any(words in unicodedata.name(letter, "") for words in UNSEEN)
    return kind in "LN" and letter not in BLANK_LETTERS


def profile_name(text: str) -> str:
    """A member's name as it is kept and shown."""
    name = " ".join(unicodedata.normalize("NFKC", text).split())
    kinds = "".join(unicodedata.category(letter)[0] for letter in name)
    if not 0 < len(name) <= PROFILE_NAME:
        raise SetupError(_("A profile's name has 1 to {most} characters.", most=PROFILE_NAME))
    if odd := [letter for letter in name if not _is_spelt(letter) and letter not in SIGNS]:
        raise SetupError(
            _(
                "A profile's name cannot have {sign}. It may have letters, digits, spaces, "
                "hyphens, underscores, full stops and apostrophes.",
                sign=listed([_shown(letter) for letter in dict.fromkeys(odd)]),
            )
        )
    if not _is_spelt(name[0]) or kinds[0] == "M":
        raise SetupError(_("A profile's name begins with a letter or a digit."))
    if "M" * (MOST_MARKS + 1) in kinds:
        raise SetupError(_("A letter in a name has at most {most} accents.", most=MOST_MARKS))
    if _is_reserved(folded(name)):
        raise SetupError(
            _("The table uses the name {name} itself. Pick another.", name=quote(name))
        )
    return name


def _is_reserved(short: str) -> bool:
    """Whether a folded name passes for one of the table's own, in any language."""
    for code in offered():
        with reading_in(code):
            own = (*map(shown_name, RESERVED), _("The host"), str(Who("", is_reader=True)))
            numbered = folded(shown_name("Player 1")).strip(digits)
        if short in map(folded, own) or short.rstrip(digits) == numbered:
            return True
    return False


def reads_alike(name: str, others: Collection[str]) -> bool:
    """Whether a reader in any language could not tell a name from one of the others."""
    for code in offered():
        with reading_in(code):
            if is_taken(shown_name(name), map(shown_name, others)):
                return True
    return False


def _shown(letter: str) -> str:
    is_seen = unicodedata.category(letter)[0] in "PS" and letter not in BLANK_LETTERS
    return quote(letter) if is_seen else f"U+{ord(letter):04X}"


def own_seat(seats: Sequence[Seat], held: Collection[int], member: Profile) -> int | None:
    """Which of the seats at a member's screen is theirs: the one in their name, or the only one."""
    people = [at for at in held if at < len(seats) and seats[at].kind == "person"]
    named = [at for at in people if folded(seats[at].name) == folded(member.name)]
    return min(named) if named else people[0] if len(people) == 1 else None


def with_member(seats: Sequence[Seat], number: int, member: Profile) -> tuple[Seat, ...]:
    """The seats once one is a member's. Any other that had their name gives way."""
    named = list(seats)
    named[number] = replace(seats[number], name=member.name, profile=member.id)
    for at, seat in enumerate(named):
        if at != number and folded(seat.name) == folded(member.name):
            name = seat.name if seat.kind == "bot" else guest_name(member)
            named[at] = renamed(named, at, name)
    return tuple(named)


def guest_name(member: Profile) -> str:
    """What a guest is called who asks for a member's name. No member's name has brackets."""
    return member.name + GUEST


def renamed(seats: Sequence[Seat], number: int, name: str) -> Seat:
    """A seat under a name, which is numbered if another seat has it."""
    others = [seat.name for at, seat in enumerate(seats) if at != number]
    return replace(seats[number], name=distinct_name(name, others, number))


def members_called(db: Connection, names: Collection[str]) -> dict[str, Profile]:
    """The member, if any, for whom each of the names would pass."""
    found = profiles.called(db, [folded(name) for name in names])
    return {name: found[folded(name)] for name in names if folded(name) in found}


def for_new_table(
    seats: Sequence[Seat], maker: Profile | None, members: Mapping[str, Profile], is_copy: bool
) -> list[Seat]:
    """A new table's seats. In a copy of a game, only a seat in the maker's name is theirs."""
    named = list(seats)
    own = own_seat(seats, range(len(seats)), maker) if maker else None
    if maker and own is not None and (not is_copy or folded(seats[own].name) == folded(maker.name)):
        named = list(with_member(seats, own, maker))
    for at, seat in enumerate(named):
        if seat.kind != "bot" and not (seat.profile or seat.kept_for) and seat.name in members:
            named[at] = renamed(named, at, guest_name(members[seat.name]))
    return named

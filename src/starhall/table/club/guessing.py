"""Limits on guessing passwords.

A try is counted before it is checked, so that tries sent together gain nothing. One address runs
out of tries at a name long before the name does. A device that has signed in before is counted by
itself, so strangers at any number of addresses cannot keep a member out of it.
"""

import ipaddress

from starhall.locale import _
from starhall.table import limits
from starhall.table.errors import TooMany
from starhall.table.storage import guesses
from starhall.table.storage.guesses import Counts
from starhall.table.storage.store import Store

MINUTE = 60


def by_stranger(folded_name: str, address: str) -> Counts:
    """What a try from an unknown device counts against, whether or not the name is a member's."""
    place = network(address)
    return {
        f"name {folded_name}": limits.GUESSES_AT_A_NAME,
        f"address {place}": limits.GUESSES_FROM_AN_ADDRESS,
        f"pair {folded_name} {place}": limits.GUESSES_BY_ONE,
    }


def by_device(profile_id: str, device: str) -> Counts:
    """The same for a known device, or for a session that is asked for its password."""
    return {f"device {profile_id} {device}": limits.GUESSES_BY_ONE}


def by_newcomer(address: str) -> Counts:
    """What a new profile without an invitation counts against."""
    return {f"joining {network(address)}": limits.NEW_PROFILES}


async def spend(store: Store, counts: Counts) -> None:
    """Count a try, or refuse it."""
    if wait := await store.write(guesses.spend, counts):
        what = _(next(iter(counts.values())).what)
        minutes = int(wait // MINUTE) + 1
        message = _("Too many {what}. Try again in {n} {n:minute|minutes}.", what=what, n=minutes)
        raise TooMany(message, wait)


def network(address: str) -> str:
    """What a caller is counted as. One household has a whole /64 of IPv6 addresses."""
    try:
        found = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(found.ipv4_mapped or ipaddress.IPv6Network((int(found), 64), strict=False))

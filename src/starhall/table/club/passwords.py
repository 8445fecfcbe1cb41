"""Passwords: what makes a fit one, and hashing them beside the event loop."""

import asyncio
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from starhall.engine.errors import SetupError
from starhall.locale import _
from starhall.table import limits
from starhall.table.errors import TooMany
from starhall.table.people.names import folded

T = TypeVar("T")

HASHER = PasswordHasher(time_cost=3, memory_cost=64 * 2**10, parallelism=1)
"""The second choice of RFC 9106, but in one lane, so that a hash takes one core from the tables."""
FEWEST_DIFFERENT = 5


def check_fit(password: str, name: str) -> None:
    """Refuse a new password that would be among the first guesses."""
    if len(password) < limits.SHORTEST_PASSWORD:
        fewest = limits.SHORTEST_PASSWORD
        raise SetupError(_("A password needs at least {n} characters.", n=fewest))
    stem = folded(password).rstrip("0123456789")
    is_run = password in "01234567890123456789" or password.lower() in "qwertyuiop abcdefghijklmnop"
    is_obvious = stem in (folded(name), "password", "starhall") or folded(password) == folded(name)
    if is_run or is_obvious or len(set(password)) < FEWEST_DIFFERENT:
        raise SetupError(_("That password is too easy to guess. Try a few unrelated words."))


class Passwords:
    """Each hash takes much memory and a core, so few run at once and few may wait."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(limits.HASHES_AT_ONCE, "password")
        self._asked = 0

    async def hash(self, password: str) -> str:
        """What is stored in place of a password."""
        return await self._run(HASHER.hash, _typed(password))

    async def matches(self, password: str, stored: str | None) -> bool:
        """Whether it is the password. It takes as long where there is none to match."""
        return await self._run(_matches, _typed(password), stored)

    def close(self) -> None:
        """End the threads."""
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        if self._asked >= limits.HASHES_AT_ONCE + limits.HASHES_WAITING:
            raise TooMany(_("Many people are signing in. Try again in a few seconds."), 3)
        self._asked += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(work, *arguments))
        finally:
            self._asked -= 1


def _typed(password: str) -> bytes:
    """Keyboards differ in how they send an accented letter."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


def _matches(password: bytes, stored: str | None) -> bool:
    if stored is None:
        HASHER.hash(password)
        return False
    try:
        return HASHER.verify(stored, password)
    except (VerificationError, InvalidHashError):
        return False

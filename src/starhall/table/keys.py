"""Keys: the secrets of guests, sessions and links. The server keeps only their digests."""

import hashlib
import hmac
import secrets

SESSION = "session."
"""Before a session's key. No other key has a full stop, so a guest's needs no looking up."""


def new_key() -> str:
    """256 bits from the system, so a plain hash is enough to store it by."""
    return secrets.token_urlsafe(32)


def new_code() -> str:
    """96 bits for a table's id, its invite or a position."""
    return secrets.token_hex(12)


def digest(key: str) -> str:
    """What is stored in place of a key."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def same(given: str, expected: str) -> bool:
    """Compare secrets in constant time. Nothing matches an empty one."""
    return bool(expected) and hmac.compare_digest(digest(given), digest(expected))

"""Why the table refuses a request. Each message is fit to show, and nothing was changed."""

import math
from typing import ClassVar

from starhall.engine.errors import StarhallError
from starhall.locale import _, sentences

UNKNOWN_WAIT = 60
"""The seconds to wait where room is made by other people, and not by the clock."""


class Refusal(StarhallError):
    """A refusal with its HTTP status, and a word that programs can test."""

    status: ClassVar[int] = 400
    code: ClassVar[str] = "invalid"
    retry_after: int | None = None
    """The seconds after which the same request is worth making again."""


class Forbidden(Refusal):
    """The visitor lacks the key for this."""

    status = 403
    code = "forbidden"


class NotFound(Refusal):
    """No such table, seat or step."""

    status = 404
    code = "not-found"


class Conflict(Refusal):
    """The request does not fit the table as it stands."""

    status = 409
    code = "conflict"


class Stale(Conflict):
    """The submission answers a position that has passed."""

    code = "stale"


class Damaged(Conflict):
    """What is stored about a table cannot be used. It is left as it is."""

    code = "damaged"

    def __init__(self, *causes: str) -> None:
        advice = _(
            "Nothing has been overwritten. The host can restore it from a backup, or delete it."
        )
        super().__init__(sentences(_("This table is damaged in the database."), *causes, advice))


class TooLarge(Refusal):
    """A body past its limit."""

    status = 413
    code = "too-large"


class TooMany(Refusal):
    """A limit on rate, tables, connections or bot work."""

    status = 429
    code = "too-many"

    def __init__(self, message: str, seconds: float = UNKNOWN_WAIT) -> None:
        super().__init__(message)
        self.retry_after = max(1, math.ceil(seconds))


class Unavailable(Refusal):
    """The database cannot be used."""

    status = 503
    code = "unavailable"
    retry_after = 1

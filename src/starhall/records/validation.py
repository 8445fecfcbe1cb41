"""Why Pydantic refused a value, for the reader."""

from collections.abc import Mapping
from typing import Any

from starhall.locale import N_, _, language
from starhall.locale.languages import SOURCE

CAUSES = {
    "missing": N_("This is missing"),
    "extra_forbidden": N_("There is no such field"),
    "json_invalid": N_("This is not valid JSON"),
    "string_too_short": N_("This needs at least {min_length} {min_length:character|characters}"),
    "string_too_long": N_("This may have at most {max_length} {max_length:character|characters}"),
    "greater_than_equal": N_("This must be at least {ge}"),
    "less_than_equal": N_("This must be at most {le}"),
}


def cause_of(error: Mapping[str, Any]) -> str:
    """One of a `ValidationError`'s errors, without a full stop. Pydantic speaks only English."""
    if language() == SOURCE or error["type"] == "value_error":
        return str(error["msg"]).removeprefix("Value error, ")
    cause = CAUSES.get(error["type"], N_("This is not a value that can stand there"))
    return _(cause, **error.get("ctx", {}))

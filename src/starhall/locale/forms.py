"""The whole sentences that a message in the source stands for.

`[You win|{name} wins]` has a form for the reader and one for anybody else, and `{n:card|cards}` a
singular and a plural, in which `#` is the number. Catalogues hold only the whole sentences.
"""

import re
from functools import lru_cache
from typing import NamedTuple

_FIELD = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_FORM = rf"((?:[^{{}}|\[\]]|{_FIELD})*)"
_PERSON = re.compile(rf"\[{_FORM}\|{_FORM}\]")
_NUMBER = re.compile(rf"\{{(\w+):{_FORM}\|{_FORM}\}}")


class Forms(NamedTuple):
    """A message as gettext knows it. `counted` names the value that picks the form, if any."""

    singular: str
    plural: str
    counted: str


@lru_cache(maxsize=8192)
def for_person(message: str, is_reader: bool) -> str:
    """The message about the reader, or about somebody else."""
    return _PERSON.sub(r"\1" if is_reader else r"\2", message)


@lru_cache(maxsize=8192)
def by_number(message: str) -> Forms:
    """The singular and the plural, for the first value that has them. Gettext knows only one."""
    first = _NUMBER.search(message)
    if first is None:
        return Forms(message, message, "")
    count = first[1]

    def form(at: int) -> str:
        def pick(found: re.Match[str]) -> str:
            return found[at].replace("#", f"{{{count}}}") if found[1] == count else found[0]

        return _NUMBER.sub(pick, message)

    return Forms(form(2), form(3), count)

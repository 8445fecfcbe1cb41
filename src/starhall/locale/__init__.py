"""Messages for one reader, in that reader's language. This folder is also the catalogues' home."""

from starhall.locale.formats import (
    ago,
    capital,
    either,
    listed,
    number,
    ordinal,
    percent,
    sentences,
    signed,
)
from starhall.locale.languages import language, reading_in
from starhall.locale.messages import N_, Pictured, Who, _, ngettext, pgettext

__all__ = [
    "N_",
    "Pictured",
    "Who",
    "_",
    "ago",
    "capital",
    "either",
    "language",
    "listed",
    "ngettext",
    "number",
    "ordinal",
    "percent",
    "pgettext",
    "reading_in",
    "sentences",
    "signed",
]

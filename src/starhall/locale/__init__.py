"""Messages for one reader, in that reader's language. This folder is also the catalogues' home."""

from starhall.locale.formats import (
    ago,
    either,
    listed,
    number,
    ordinal,
    percent,
    sentences,
    signed,
)
from starhall.locale.languages import language, reading_in
from starhall.locale.messages import N_, Who, _, pgettext, prose
from starhall.locale.phrases import Pictured, capital, derived

__all__ = [
    "N_",
    "Pictured",
    "Who",
    "_",
    "ago",
    "capital",
    "derived",
    "either",
    "language",
    "listed",
    "number",
    "ordinal",
    "percent",
    "pgettext",
    "prose",
    "reading_in",
    "sentences",
    "signed",
]

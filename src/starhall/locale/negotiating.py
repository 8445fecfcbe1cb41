"""Picks one of the offered languages for what a browser or a terminal asks."""

import re
from functools import lru_cache

from starhall.locale.catalogues import offered
from starhall.locale.languages import SOURCE, stem_of

_WISH = re.compile(r"([a-z]+(?:-\w+)*)\s*(?:;\s*q=([01](?:\.\d*)?))?")


@lru_cache(maxsize=256)
def negotiated(accepted: str) -> str:
    """The language for an `Accept-Language` header. Any Portuguese gets the one that there is."""
    wishes = [(tag, float(weight or 1)) for tag, weight in _WISH.findall(accepted.lower())]
    for tag, weight in sorted(wishes, key=lambda wish: -wish[1]):
        related = [each for each in offered() if stem_of(each) == stem_of(tag)]
        if weight and related:
            return min(related, key=lambda each: each.lower() != tag.replace("-", "_"))
    return SOURCE

"""Made-up catalogues for tests."""

import contextlib
import itertools

from babel.messages.catalog import Catalog

from starhall.locale import reading_in
from starhall.locale.catalogues import catalogue

_regions = itertools.product("ABCDEFGHIJKLMNOPQRSTUVWXYZ", repeat=4)


@contextlib.contextmanager
def reading(translations, language="de"):
    """Read in a language that has only these. A key is a message, a pair of forms, or a `Key`."""
    messages = Catalog(language)
    for key, translated in translations.items():
        english = getattr(key, "singular", key)
        messages.add(english, translated, context=getattr(key, "context", None))
    # Caches are keyed by the code, and Babel ignores a modifier.
    code = f"{language}@{''.join(next(_regions))}"
    catalogue(code).add(messages)
    with reading_in(code):
        yield

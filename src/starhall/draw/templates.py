"""Auto-escaped Jinja templates: a board's own, and the shared macros as `draw/NAME`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from starhall import locale
from starhall.draw.prose import Prose
from starhall.draw.quick import QuickEnvironment
from starhall.draw.readers import bot_title, with_level

SHARED = Path(__file__).parent
WORDING = ("_", "pgettext", "capital", "listed", "either", "number", "ordinal", "percent", "signed")


def environment(folders: Path | tuple[Path, ...]) -> Environment:
    """The templates in one or more folders, which may import the shared macros."""
    return _environment(folders, locale.language())


@cache
def _environment(folders: Path | tuple[Path, ...], language: str) -> Environment:
    """Each language has its own, since what a macro has drawn is kept."""
    shared = PrefixLoader({"draw": FileSystemLoader(SHARED / "macros")})
    made = QuickEnvironment(
        loader=ChoiceLoader([FileSystemLoader(folders), shared]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=["jinja2.ext.i18n", Prose],
    )
    made.policies["ext.i18n.trimmed"] = True
    made.globals.update({name: getattr(locale, name) for name in WORDING})
    made.globals.update(gettext=locale._, prose=locale.prose, says=_says)
    made.globals.update(bot_title=bot_title, with_level=with_level, language=language)
    return made


def _says(message: str, who: locale.Who, /, **values: object) -> str:
    return who.says(message, **values)


def render(folders: Path | tuple[Path, ...], template: str, values: Mapping[str, Any]) -> str:
    """One template as HTML."""
    return environment(folders).get_template(template).render(values)

"""Auto-escaped Jinja templates: a board's own, and the shared macros as `draw/NAME`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from starhall.draw.quick import QuickEnvironment

SHARED = Path(__file__).parent


@cache
def environment(folders: Path | tuple[Path, ...]) -> Environment:
    """The templates in one or more folders, which may import the shared macros."""
    shared = PrefixLoader({"draw": FileSystemLoader(SHARED / "macros")})
    return QuickEnvironment(
        loader=ChoiceLoader([FileSystemLoader(folders), shared]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def render(folders: Path | tuple[Path, ...], template: str, values: Mapping[str, Any]) -> str:
    """One template as HTML."""
    return environment(folders).get_template(template).render(values)

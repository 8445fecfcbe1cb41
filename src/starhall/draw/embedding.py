"""A board as one piece of HTML that needs no server, for notebooks."""

import re
from base64 import b64encode
from functools import cache
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from starhall.engine.perspective import Perspective

if TYPE_CHECKING:
    from starhall.draw.board import Board

STATIC = Path(__file__).parent / "static"
SHEETS = [STATIC / "theme.css", STATIC / "layout.css"]
TYPEFACE = STATIC / "fonts" / "figtree-latin-wght-normal.woff2"
FRAME = """
html > body { min-height: 0; padding: 8px; }
body > .board-frame.is-laid-out { height: 600px; font-size: 12px; }
.caption { margin: 8px 4px 0; color: var(--ink-soft); }
"""
WIDTH, HEIGHT = 960, 700
"""The frame is wide enough for the desktop layout, and a narrower notebook scrolls."""
LAID_OUT_WIDTH = 1024


def seat_names(count: int) -> list[str]:
    """What to call the players where they have no names: their seats, as Python counts them."""
    return [f"Seat {seat}" for seat in range(count)]


def embed(board: "Board[Any]", seen: Perspective[Any]) -> str:
    """The board in a frame of its own, so that its styles and the notebook's stay apart."""
    game, view = board.game, seen.view
    names = seat_names(game.num_seats)
    caption = board.verdict(view, names) if view["over"] else board.prompt(seen, names, ()).text
    regions = "".join(
        f'<div class="region" id="region-{escape(region.name)}">{board.draw(region)}</div>'
        for region in board.regions(view, names)
    )
    frame, width = ("is-laid-out", LAID_OUT_WIDTH) if board.layout() else ("", WIDTH)
    page = (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><style>{_styles(*board.styles())}'
        f'</style><div class="board-frame {frame}">'
        f'<div id="board" class="board board-{escape(game.name)} is-wide">'
        f'{regions}</div></div><p class="caption">{escape(caption)}</p></html>'
    )
    # Only what could end the attribute or the tag is escaped, which keeps a notebook small.
    quoted = page.replace("&", "&amp;").replace('"', "&quot;")
    return (
        f'<div style="overflow-x: auto"><iframe sandbox width="{width}" height="{HEIGHT}" '
        f'title="{escape(game.setup.definition.title)}" style="border: 0; max-width: none" '
        f'srcdoc="{quoted}"></iframe></div>'
    )


@cache
def _styles(*paths: Path) -> str:
    sheets = [path.read_text(encoding="utf-8") for path in (*SHEETS, *paths)]
    source = f"url(data:font/woff2;base64,{b64encode(TYPEFACE.read_bytes()).decode()})"
    face = f"@font-face {{ font-family: Figtree; font-weight: 300 900; src: {source}; }}"
    return re.sub(r"\s+", " ", "".join([FRAME, face, *sheets]))

"""The terminal's board as pixels. The table's board would need a browser to lay it out."""

import re
from functools import cache, lru_cache
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from starhall.draw.embedding import TYPEFACE
from starhall.draw.terminal import WIDTH
from starhall.engine.definition import GAMES_KEPT
from starhall.engine.game import Game
from starhall.engine.state import State
from starhall.rl.rendering import as_text

CELL_WIDTH, CELL_HEIGHT, FONT_SIZE, WEIGHT, MARGIN = 8, 16, 14, 500, 16
ROWS = 54
SPACE = 5
"""The typeface's own is so narrow that numbers run together."""
OPENING, GROWTH = 30, 1.3
"""The text after so many decisions, with room to grow, decides how many columns a game gets."""
PAPER, HEADING, INK = "#0e1230", "#ffd98a", "#eef0ff"
PHRASE = re.compile(r"\S+(?: \S+)*")
WORD = re.compile(r"[^\W\d]{3}")


def picture(state: State, seat: int | None) -> NDArray[np.uint8]:
    """The board as a seat or a spectator sees it. All pictures of a game have one size."""
    lines, columns = as_text(state, seat).splitlines(), _columns(state.game)
    rows = max(ROWS, ceil(len(lines) / columns))
    pages = _pages(lines, rows, columns)
    image = Image.new("RGB", _size(columns, rows), PAPER)
    for column, page in enumerate(pages):
        left = MARGIN + column * (WIDTH * CELL_WIDTH + MARGIN)
        for row, line in enumerate(page):
            colour = INK if line.startswith(" ") else HEADING
            image.paste(colour, (left, MARGIN + row * CELL_HEIGHT), _line(line))
    return np.array(image.resize(_size(columns, ROWS)))


@lru_cache(maxsize=GAMES_KEPT)
def _columns(game: Game) -> int:
    state = game.new_state(0)
    for _ in range(OPENING):
        if not state.is_over:
            state.apply(state.legal[0])
    return max(1, ceil(len(as_text(state, 0).splitlines()) * GROWTH / ROWS))


def _size(columns: int, rows: int) -> tuple[int, int]:
    return MARGIN + columns * (WIDTH * CELL_WIDTH + MARGIN), 2 * MARGIN + rows * CELL_HEIGHT


def _pages(lines: list[str], rows: int, columns: int) -> list[list[str]]:
    """The lines of each column. Where the rest still fits, one ends at a blank line."""
    if len(lines) <= rows:
        return [lines]
    least = max(0, len(lines) - rows * (columns - 1))
    end = max((at + 1 for at in range(least, rows) if not lines[at]), default=rows)
    return [lines[:end], *_pages(lines[end:], rows, columns - 1)]


@lru_cache(maxsize=1024)
def _line(line: str) -> Image.Image:
    """The typeface is proportional. So words run on, while the signs of a diagram keep their
    cells."""
    ink = Image.new("L", (WIDTH * CELL_WIDTH, CELL_HEIGHT + 2))
    pen = ImageDraw.Draw(ink)
    for phrase in PHRASE.finditer(line):
        if WORD.search(phrase[0]):
            left = phrase.start() * CELL_WIDTH
            for word in phrase[0].split():
                pen.text((left, 0), word, "white", _font())
                left += round(_font().getlength(word)) + SPACE
        else:
            for at, sign in enumerate(phrase[0], phrase.start()):
                pen.text(((at + 0.5) * CELL_WIDTH, 0), sign, "white", _font(), anchor="ma")
    return ink


@cache
def _font() -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(TYPEFACE, FONT_SIZE)
    font.set_variation_by_axes([WEIGHT])
    return font

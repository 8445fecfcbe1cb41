"""Which heading of a game's rules page governs each decision and each part of its board."""

import tomllib
from functools import cache

from pydantic import BaseModel, ConfigDict

from starhall.draw.board import Board
from starhall.draw.draft import follow
from starhall.draw.prompt import Selection
from starhall.engine.perspective import Perspective


class Links(BaseModel):
    """The optional `rule-links.toml` in a board's folder. Each key is a heading's id."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    turn: str = ""
    """For a seat that is waiting."""
    end: str = ""
    """For a game that is over."""
    decision: tuple[str, ...] = ()
    """The keys under which a view names the open decision."""
    prompts: dict[str, tuple[str, ...]] = {}
    """The decisions that a heading governs."""
    board: dict[str, str] = {}
    """A CSS selector for what a heading governs. The match nearest to the piece counts."""

    def for_prompt(self, seen: Perspective, selection: Selection) -> str:
        """The heading for the prompt that a seat sees."""
        if seen.view["over"]:
            return self.end
        if not self.decision or not seen.legal_actions():
            return self.turn
        name = self.decision_in(follow(seen, selection, lambda _: True)[0])
        return next((rule for rule, names in self.prompts.items() if name in names), self.turn)

    def decision_in(self, seen: Perspective) -> object:
        """The name of the open decision."""
        found: object = seen.view
        for key in self.decision:
            found = found.get(key) if isinstance(found, dict) else None
        return found


def links_of(board: Board) -> Links:
    """A board's links. Without the file, every link leads to the whole rules page."""
    return _read(type(board))


def has_aid(board: Board) -> bool:
    """Whether a board has a player aid."""
    return board.find("templates/aid.html") is not None


@cache
def _read(board: type[Board]) -> Links:
    path = board.find("rule-links.toml")
    if path is None:
        return Links()
    return Links.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))

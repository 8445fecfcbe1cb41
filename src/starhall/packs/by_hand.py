"""Which of a pack's cards are played by hand, for the table, the lab and `pack check`."""

from collections.abc import Mapping
from typing import Any
from weakref import WeakKeyDictionary

from starhall.effects import tree
from starhall.effects.outline import has
from starhall.effects.parsing import parse
from starhall.engine.definition import Definition, Setup
from starhall.engine.game import Game
from starhall.locale import _, listed
from starhall.packs.lines import lines_in
from starhall.packs.schema import shown_name
from starhall.packs.shapes import Shape, shape_of

MOST_NAMED = 2
Cards = dict[tuple[str, ...], tuple[Shape, Mapping[str, Any]]]
_CARDS: WeakKeyDictionary[Setup, Cards] = WeakKeyDictionary()


def by_hand_cards(game: Definition, pack: Mapping[str, Any]) -> dict[tuple[str, ...], str]:
    """The name of each such component of a checked pack, by its section and id."""
    return _named(_cards(game, pack))


def _cards(game: Definition, pack: Mapping[str, Any]) -> Cards:
    shape = shape_of(game.hook("components"))
    cards = {key: (shape.at(*key), entry) for key, entry in shape.entries(pack)}
    return {key: card for key, card in cards.items() if _is_by_hand(*card)}


def _named(cards: Cards) -> dict[tuple[str, ...], str]:
    return {key: shown_name(*card) or key[-1] for key, card in cards.items()}


def by_hand_notice(game: Definition, pack: Mapping[str, Any], *, brief: bool = False) -> str:
    """One sentence on what bots do with those cards, or nothing if the pack has none.

    A `brief` one fits on a line or two, so it counts the cards where they are many.
    """
    return _notice(list(by_hand_cards(game, pack).values()), brief)


def notice_for(game: Game, *, brief: bool = False) -> str:
    """The same for a game's own pack, which is looked through only once."""
    setup = game.setup
    if setup not in _CARDS:
        _CARDS[setup] = _cards(setup.definition, setup.pack)
    return _notice(list(_named(_CARDS[setup]).values()), brief)


def _notice(names: list[str], brief: bool) -> str:
    names = list(dict.fromkeys(names))
    if not names:
        return ""
    if brief:
        many = _("{n} {n:card|cards}", n=len(names))
        return _(
            "{cards} {n:is|are} played by hand, and bots leave that text out.",
            cards=many if len(names) > MOST_NAMED else listed(names),
            n=len(names),
        )
    return _(
        "{cards} {n:is|are} played by hand: bots adjust nothing for {n:it|them} and never object, "
        "so their play and any figures from it leave that text out.",
        cards=listed(names),
        n=len(names),
    )


def _is_by_hand(shape: Shape, value: object) -> bool:
    effects = (parse(line.vocabulary, text, line.form) for line, text in lines_in(shape, value))
    # A line that is one count has no room for `by hand`, so a game may offer a word for it.
    return any(has(each, tree.BY_HAND) or getattr(each.word, "by_hand", False) for each in effects)

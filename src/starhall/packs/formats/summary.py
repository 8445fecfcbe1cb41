"""What a valid pack amounts to: how it differs from the built-in one, and how much is stand-in."""

from starhall.engine.definition import Definition
from starhall.packs.by_hand import by_hand_notice
from starhall.packs.extending import origins
from starhall.packs.formats.reading import pack_shape
from starhall.packs.problems import dotted
from starhall.packs.schema import CUSTOM, PRINTED, PRINTED_TEXT, SOURCES, STAND_IN, Content
from starhall.packs.versions import base_of, name_of

MOST_NAMED = 6


def summary(game: Definition, pack: Content, base: Content | None = None) -> list[str]:
    """A few sentences, which compare it with the version of the built-in pack that it rests on."""
    shape, base = pack_shape(game), base or base_of(game, pack)
    own, house = dict(shape.entries(pack)), dict(shape.entries(base))
    changed = [key for key in own if key in house and own[key] != house[key]]
    groups = {
        "Changed": [dotted(key) for key in changed],
        "Added": [dotted(key) for key in own if key not in house],
        "Removed": [dotted(key) for key in house if key not in own],
    }
    lines = [f"{verb}: {some(keys)}." for verb, keys in groups.items() if keys]
    counts = game.hook("components").checked(pack).source_counts()
    left, total = counts[STAND_IN], counts.total()
    others = [f"{counts[kind]} {kind}" for kind in SOURCES if counts[kind] and kind != STAND_IN]
    rest = f" The rest: {', '.join(others)}." if others else ""
    lines = lines or [f"It differs in nothing from the built-in pack {name_of(base)}."]
    lines.append(f"Still stand-in: {left} of {total} values ({left / max(total, 1):.0%}).{rest}")
    unclaimed = [
        dotted((*key, name))
        for key in changed
        for name, value in own[key].items()
        if name not in ("source", PRINTED_TEXT) and value != house[key].get(name)
        if origins(own[key], name) == origins(house[key], name)
        if not {PRINTED, CUSTOM} & {*origins(own[key], name).values()}
    ]
    if unclaimed:
        advice = f"If you copied or designed them, make their source {PRINTED} or {CUSTOM}."
        lines.append(f"Changed, with the built-in source kept: {some(unclaimed)}. {advice}")
    notice = by_hand_notice(game, pack)
    return [*lines, notice] if notice else lines


def some(names: list[str]) -> str:
    """The first few, and a count of the rest."""
    more = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" and {more} more" if more > 0 else "")

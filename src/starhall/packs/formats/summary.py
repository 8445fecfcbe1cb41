"""What a valid pack amounts to: how it differs from the built-in one, and how much is stand-in."""

from markupsafe import Markup

from starhall.engine.definition import Definition
from starhall.locale import N_, Pictured, _, percent, sentences
from starhall.packs.by_hand import by_hand_notice
from starhall.packs.extending import origins
from starhall.packs.formats.reading import pack_shape
from starhall.packs.problems import dotted
from starhall.packs.schema import (
    CUSTOM,
    PRINTED,
    STAND_IN,
    Content,
)
from starhall.packs.versions import base_of, name_of

MOST_NAMED = 6
COUNTED = {
    "rulebook": N_("{n} rulebook", "values by source"),
    "published": N_("{n} published", "values by source"),
    PRINTED: N_("{n} printed", "values by source"),
    CUSTOM: N_("{n} custom", "values by source"),
}


def summary(game: Definition, pack: Content, base: Content | None = None) -> list[str]:
    """A few sentences, which compare it with the version of the built-in pack that it rests on."""
    shape, base = pack_shape(game), base or base_of(game, pack)
    own, house = dict(shape.entries(pack)), dict(shape.entries(base))
    changed = [key for key in own if key in house and own[key] != house[key]]
    groups = {
        N_("Changed: {ids}."): [dotted(key) for key in changed],
        N_("Added: {ids}."): [dotted(key) for key in own if key not in house],
        N_("Removed: {ids}."): [dotted(key) for key in house if key not in own],
    }
    lines = [_(line, ids=some(keys)) for line, keys in groups.items() if keys]
    counts = game.hook("components").checked(pack).source_counts()
    left, total = counts[STAND_IN], counts.total()
    others = [_(COUNTED[kind], n=counts[kind]) for kind in COUNTED if counts[kind]]
    rest = _("The rest: {counts}.", counts=", ".join(others)) if others else ""
    lines = lines or [_("It differs in nothing from the built-in pack {name}.", name=name_of(base))]
    share = percent(left / max(total, 1))
    lines.append(
        sentences(
            _("Still stand-in: {n} of {total} values ({share}).", n=left, total=total, share=share),
            rest,
        )
    )
    unclaimed = [
        dotted((*key, name))
        for key in changed
        for name, value in own[key].items()
        if name not in shape.at(*key).unsourced and value != house[key].get(name)
        if origins(own[key], name) == origins(house[key], name)
        if not {PRINTED, CUSTOM} & {*origins(own[key], name).values()}
    ]
    if unclaimed:
        lines.append(
            _(
                "Changed, with the built-in source kept: {ids}. If you copied or designed them, "
                "make their source printed or custom.",
                ids=some(unclaimed),
            )
        )
    notice = by_hand_notice(game, pack)
    return [*lines, notice] if notice else lines


def some(names: list[str]) -> str:
    """The first few, and a count of the rest."""
    more = len(names) - MOST_NAMED
    first = ", ".join(names[:MOST_NAMED])
    ids = Pictured(first, Markup('<span translate="no">{}</span>').format(first))
    return _("{ids} and {n} more", ids=ids, n=more) if more > 0 else ids

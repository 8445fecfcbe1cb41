"""Moves a pack from the version of the built-in pack that it rests on to another."""

from starhall.engine.definition import Definition
from starhall.packs.editing.fields import mistakes_in
from starhall.packs.editing.places import Place, bare
from starhall.packs.editing.work import group_field, is_made_up, sources
from starhall.packs.extending import difference, overlay
from starhall.packs.formats.reading import pack_shape
from starhall.packs.formats.summary import some
from starhall.packs.problems import dotted
from starhall.packs.schema import STAND_IN, Content, format_of
from starhall.packs.versions import name_of


def moved(game: Definition, pack: Content, base: Content, target: Content) -> Content:
    """The target with all that the pack's author changed, confirmed, added or removed.

    The result's components may not fit together, as when a card names one that the target lacks.
    """
    shape, result = pack_shape(game), dict(pack)
    for name in shape.sections():
        section = Place(game, name)
        if name in pack or name in target:
            was, own, new = (section.entries(each) for each in (base, pack, target))
            result = section.with_entries(result, _moved_section(section, was, own, new))
    if (needed := format_of(shape, result)) > 1 or "format" in result:
        result["format"] = needed
    return result


def move_summary(game: Definition, pack: Content, base: Content, target: Content) -> list[str]:
    """Sentences on what a move does to the author's components, and to those beneath them."""
    was, own, new, after = (
        {dotted(key): bare(entry) for key, entry in pack_shape(game).entries(each)}
        for each in (base, pack, target, moved(game, pack, base, target))
    )
    name = name_of(target)
    both = [key for key in after if key in own]
    edited = [key for key in both if key in was and own[key] != was[key]]
    kept = [key for key in both if after[key] == own[key] != new.get(key)]
    groups = {
        f"Not in {name}, but kept whole and so still in play": [
            key for key in kept if key in was and key not in new
        ],
        f"Kept as you had them, though {name} has other values": [
            key for key in kept if key in new and new[key] != was.get(key)
        ],
        f"Your changes now lie over other values of {name}": [
            key for key in edited if after[key] != own[key]
        ],
        f"Changed by {name}": [k for k in both if k not in edited and after[k] != own[k]],
        f"New with {name}": [key for key in after if key not in own],
        f"Gone, since {name} lacks them": [key for key in own if key not in after],
    }
    return [f"{what}: {some(keys)}." for what, keys in groups.items() if keys]


def _moved_section(section: Place, was: Content, own: Content, new: Content) -> Content:
    shape, by = section.shape, group_field(section)
    replaced = _replaced_decks(section, was, own)
    entries = {}
    for key, entry in new.items():
        if key in own and own[key] == was.get(key):
            entries[key] = entry
        elif key in own and was.get(key) and STAND_IN in sources(shape, own[key]):
            merged = overlay(shape, entry, difference(shape, was[key], own[key]))[0]
            if shape.local_names(own[key]) not in ({}, shape.local_names(was[key])):
                # The author's names in other languages stay with the name that they translate.
                merged["name"] = own[key]["name"]
            entries[key] = own[key] if mistakes_in(section, bare(merged)) else merged
        elif key in own:
            entries[key] = own[key]
        elif key not in was and not (entry.get(by) in replaced and is_made_up(shape, entry)):
            entries[key] = entry
    return entries | {k: own[k] for k in own if k not in new and own[k] != was.get(k)}


def _replaced_decks(section: Place, was: Content, own: Content) -> set[object]:
    """The groups from which every card of our invention has gone. They get no new ones."""
    by = group_field(section)

    def with_ours(entries: Content) -> set[object]:
        return {each.get(by) for each in entries.values() if is_made_up(section.shape, each)}

    return with_ours(was) - with_ours(own) if section.is_deck else set()

"""Moves a pack from the version of the built-in pack that it rests on to another."""

from starhall.engine.definition import Definition
from starhall.packs.editing.fields import mistakes_in
from starhall.packs.editing.places import Place, bare
from starhall.packs.editing.work import group_field, is_made_up, sources
from starhall.packs.extending import difference, overlay
from starhall.packs.formats.reading import pack_shape
from starhall.packs.schema import STAND_IN, Content, format_of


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


def _moved_section(section: Place, was: Content, own: Content, new: Content) -> Content:
    shape, by = section.shape, group_field(section)
    replaced = _replaced_decks(section, was, own)
    entries = {}
    for key, entry in new.items():
        if key in own and own[key] == was.get(key):
            entries[key] = entry
        elif key in own and was.get(key) and STAND_IN in sources(shape, own[key]):
            merged = overlay(shape, entry, difference(shape, was[key], own[key]))[0]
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

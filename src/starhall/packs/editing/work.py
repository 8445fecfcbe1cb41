"""A pack that is being edited, with its drafts. Each step gives a new one."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Self

from starhall.engine.definition import Definition
from starhall.engine.errors import PackError
from starhall.locale import _
from starhall.locale.catalogues import offered
from starhall.packs.digest import short_hash
from starhall.packs.editing.fields import Mistake, Typed, fields_of, like, read, sourced, typed_of
from starhall.packs.editing.places import NEW, Place, bare
from starhall.packs.formats.naming import LONGEST_STEM, new_id
from starhall.packs.formats.reading import pack_shape
from starhall.packs.names import MOST_LANGUAGES
from starhall.packs.problems import Problem
from starhall.packs.schema import STAND_IN, Content, Entry, format_of, shown_name
from starhall.packs.shapes import Shape
from starhall.packs.versions import released

Change = dict[str, Any]
"""What made a revision: its `kind`, and facts such as a card's `name`."""


@dataclass(frozen=True)
class Work:
    """Every component of the `pack` is valid alone. What is not is a draft, and is never played."""

    game: Definition
    pack: Content
    drafts: dict[str, Typed] = field(default_factory=dict)
    """By the name of their place."""
    change: Change = field(default_factory=dict)

    def stamp(self, place: Place) -> str:
        """It differs once the component or its draft does, whatever happens to the others."""
        twins = len(place.twins(self.pack))
        return short_hash([place.entry(self.pack), twins, self.drafts.get(str(place))])

    def typed(self, place: Place) -> Typed:
        """What a form shows: the draft, or else what is saved."""
        saved, draft = typed_of(place, self.pack), self.drafts.get(str(place), {})
        return {name: draft.get(name, text) for name, text in saved.items()}

    def faults(self) -> list[Problem]:
        """Why no game can begin with the pack."""
        problems: list[Problem] = self.game.hook("components").examined(self.pack)[1]
        return problems

    def source_counts(self) -> Counter[str]:
        """How many values come from each kind of source."""
        shape = pack_shape(self.game)
        entries = shape.entries(self.pack)
        return Counter(kind for key, entry in entries for kind in sources(shape.at(*key), entry))

    def drafted(self, place: Place, typed: Typed | None) -> Self:
        """Keep what was typed, right or wrong. None drops the draft."""
        drafts = {name: each for name, each in self.drafts.items() if name != str(place)}
        saved = typed_of(place, self.pack)
        typed = {name: like(text, (typed or {}).get(name, text)) for name, text in saved.items()}
        # The form also has a blank for each of the site's languages.
        if len(place.shape.local_names(typed)) > MOST_LANGUAGES + len(offered()):
            raise PackError(
                _("A component has names in at most {most} languages.", most=MOST_LANGUAGES)
            )
        return replace(self, drafts=drafts if typed == saved else drafts | {str(place): typed})

    def saved(
        self, place: Place, typed: Typed, *, confirmed: bool
    ) -> tuple[Self, Place, list[Mistake]]:
        """Put a component in, and say where it now lies. With mistakes, it is kept as a draft."""
        found = read(place, self.pack, typed)
        if found.mistakes:
            return self.drafted(place, typed), place, found.mistakes
        old, twins = place.entry(self.pack), place.twins(self.pack)
        entry = sourced(place.shape, found.values, old, confirmed=confirmed)
        if old and _is_same(place.shape, old, entry):
            entry = old
        keys = sorted(twins, key=lambda key: key != place.id)[: found.twins]
        entries = {k: e for k, e in place.entries(self.pack).items() if k in keys or k not in twins}
        stem = new_id(entry.get("name") or place.section) if place.id[:1] == NEW else place.id
        while len(keys) < found.twins:
            keys.append(self._free_id(stem, keys))
        entries |= dict.fromkeys(keys, entry)
        if len(entries) > (most := place.holder.high or len(entries)):
            message = _("This section holds at most {most} components. Remove one.", most=most)
            return self.drafted(place, typed), place, [Mistake("", message)]
        there = place.at(keys[0])
        change = {"kind": "changed" if old else "added", "name": usual_title(there, entry)}
        return self.drafted(place, None)._with(place, entries, change), there, []

    def _free_id(self, stem: str, taken: list[str]) -> str:
        # A game may look its cards up by id alone, so one is unique among all the sections.
        used = {*taken, *(key[-1] for key, _entry in pack_shape(self.game).entries(self.pack))}
        numbered = (f"{stem[:LONGEST_STEM].strip('-')}-{number}" for number in count(2))
        return stem if stem not in used else next(each for each in numbered if each not in used)

    def removed(self, place: Place) -> Self:
        """Take a card out with its copies and its draft."""
        _expect_deck(place)
        gone, entry = place.twins(self.pack), place.entry(self.pack) or {}
        entries = {key: each for key, each in place.entries(self.pack).items() if key not in gone}
        change = {"kind": "removed", "name": usual_title(place, entry)}
        return self.drafted(place, None)._with(place, entries, change)

    def cleared(self, place: Place, group: str | None, *, everything: bool) -> Self:
        """Take out the cards of a section or of one group: all, or those that we made up."""
        _expect_deck(place)
        by, held = group_field(place), place.entries(self.pack)
        entries = {
            key: each
            for key, each in held.items()
            if (group is not None and str(each.get(by, "")) != group)
            or not (everything or is_made_up(place.shape, each))
        }
        if held and len(entries) == len(held) and not everything:
            raise PackError(_("We made up none of these cards. Untick the box to take them out."))
        change = {"kind": "cleared", "section": place.section, "count": len(held) - len(entries)}
        return self._with(place, entries, change)

    def replaced(self, pack: Content, change: Change) -> Self:
        """Go on with another whole pack. The name and the drafts stay."""
        return replace(self, pack=pack | {"name": self.pack["name"]}, change=change)

    def _with(self, place: Place, entries: dict[str, Content], change: Change) -> Self:
        pack = place.with_entries(self.pack, entries)
        if (needed := format_of(pack_shape(self.game), pack)) > 1 or "format" in pack:
            pack["format"] = needed
        return replace(self, pack=pack, change=change)


def _expect_deck(place: Place) -> None:
    if not place.is_deck:
        raise PackError(_("The game needs every component of this section."))


def _is_same(shape: Shape, old: Content, new: Content) -> bool:
    return bare(old) == bare(new) and sources(shape, old) == sources(shape, new)


def _model(shape: Shape, entry: Content) -> Entry:
    assert shape.model is not None
    assert issubclass(shape.model, Entry)
    return shape.model.model_construct(**entry)


def sources(shape: Shape, entry: Content) -> list[str]:
    """The kind of source of each of a component's values."""
    return _model(shape, entry).sources()


def is_made_up(shape: Shape, entry: Content) -> bool:
    """Whether a card is our invention, and neither the rulebook's nor one from the box."""
    model = _model(shape, entry)
    if "name" not in entry:
        return set(model.sources()) == {STAND_IN}
    # A rulebook may show what a card does without its name, or give a value to a whole deck.
    telling = [name for name in bare(entry) if name == "name" or shape.at(name).line]
    is_ours = all(model.source_of(name) == STAND_IN for name in telling)
    return is_ours and not {"printed", "custom"} & set(model.sources())


def usual_title(place: Place, entry: Content) -> str:
    """What a component is called whoever reads it, which is fit to be stored."""
    if place.is_single:
        return str(entry.get("name") or pack_shape(place.game).label(place.section))
    return str(entry.get("name") or place.id.capitalize())


def title_of(place: Place, entry: Content) -> str:
    """What a component, or a draft of one, is called in the reader's list."""
    if entry.get("name"):
        return shown_name(place.shape, entry) if "source" in entry else str(entry["name"])
    if place.is_single:
        return section_title(place)
    return _("New card") if place.id[:1] == NEW else usual_title(place, entry)


def section_title(place: Place) -> str:
    """What the reader calls a place's section."""
    shape = pack_shape(place.game)
    return shape.shown(shape.label(place.section))


def group_field(place: Place) -> str:
    """The field that sorts a section's cards into decks, if a built-in pack has it so."""
    found = (_group_field(place, house) for house in released(place.game).values())
    return next(filter(None, found), "")


def _group_field(place: Place, house: Content) -> str:
    menus = [each.name for each in fields_of(place, house) if each.control == "menu"]
    if not place.is_deck or not menus:
        return ""
    name = "deck" if "deck" in menus else menus[0]
    groups = {each.get(name) for each in place.entries(house).values()}
    return name if 1 < len(groups) <= len(place.entries(house)) * 2 / 3 else ""

"""A pack's components in the order in which they are entered, and how much of each is ours."""

from dataclasses import dataclass

from starhall.packs.editing.fields import Typed, fields_of, typed_of
from starhall.packs.editing.places import COPIES, Place, bare
from starhall.packs.editing.work import (
    Work,
    group_field,
    section_title,
    sources,
    title_of,
    usual_title,
)
from starhall.packs.formats.reading import pack_shape
from starhall.packs.schema import PRINTED_TEXT, STAND_IN, Content
from starhall.packs.versions import base_of


@dataclass(frozen=True)
class Item:
    """A component with its copies, or a card that is only a draft."""

    place: Place
    title: str
    copies: int
    stand_ins: int
    total: int
    has_draft: bool


@dataclass(frozen=True)
class Part:
    """A section, with its items by the value that groups them."""

    place: Place
    title: str
    groups: dict[str, list[Item]]
    group_titles: dict[str, str]

    @property
    def has_plain_groups(self) -> bool:
        """Whether its groups are numbers or symbols, which are the same in every language."""
        shape = self.place.shape.at(group_field(self.place))
        return bool(shape.choices) and not shape.choice_titles()

    @property
    def items(self) -> list[Item]:
        """All of them, group by group."""
        return [item for group in self.groups.values() for item in group]


@dataclass(frozen=True)
class Difference:
    """A component in two packs. None where one lacks it, and otherwise the fields that differ."""

    title: str
    before: Typed | None
    after: Typed | None
    labels: dict[str, str]


def outline(work: Work) -> list[Part]:
    """The sections of cards first, the largest at the top, and then the boards and tables."""
    places = [Place(work.game, name) for name in pack_shape(work.game).sections()]
    house = base_of(work.game, work.pack)
    return [_part(work, place, house) for place in sorted(places, key=_rank)]


def _rank(section: Place) -> tuple[bool, bool, int]:
    """By the schema's room and not by the count, so that it holds while cards come and go."""
    is_card = {"name", PRINTED_TEXT} <= set(section.shape.fields)
    return not is_card, section.is_single, -(section.holder.high or 0)


def _part(work: Work, section: Place, house: Content) -> Part:
    by, entries = group_field(section), section.entries(work.pack)
    choices = next((f.choices for f in fields_of(section, work.pack) if f.name == by), {})
    names = [name.partition(".") for name in work.drafts]
    drafts = {key: work.drafts[at + dot + key] for at, dot, key in names if at == section.section}
    groups: dict[str, list[Item]] = {}
    seen = []
    for key, entry in (entries | {k: d for k, d in drafts.items() if k not in entries}).items():
        place, is_saved = section.at(key), key in entries
        if section.counts_twins and bare(entry) in seen and key not in drafts:
            continue
        seen.append(bare(entry))
        twins = place.twins(work.pack)
        kinds = [kind for each in twins for kind in sources(place.shape, entries[each])]
        copies = entries[key].get(COPIES, len(twins)) if is_saved else 1
        counts = kinds.count(STAND_IN), len(kinds)
        item = Item(place, title_of(place, entry), copies, *counts, key in drafts)
        groups.setdefault(str(entry.get(by, "")), []).append(item)
    # A deck keeps its place in the list when its cards are replaced.
    usual = [str(each.get(by, "")) for each in section.entries(house).values()]
    groups = {name: groups[name] for name in [*usual, *groups] if name in groups}
    return Part(section, section_title(section), groups, choices)


def neighbours(parts: list[Part], place: Place) -> tuple[Place, Place]:
    """The component before a place and the one after it, round the whole pack."""
    order = [item.place for part in parts for item in part.items]
    if place not in order:
        through = [part.place.section for part in parts].index(place.section) + 1
        end = sum(len(part.items) for part in parts[:through])
        return order[end - 1], order[end % len(order)]
    at = order.index(place)
    return order[at - 1], order[(at + 1) % len(order)]


def first_open(parts: list[Part]) -> Place:
    """Where to go on: at a draft, or else at the first component that holds a stand-in."""
    items = [item for part in parts for item in part.items]
    return min(items, key=lambda item: (not item.has_draft, not item.stand_ins)).place


def differences(work: Work, earlier: Content) -> list[Difference]:
    """The components whose values or sources differ between an earlier pack and this one."""
    shape, found = pack_shape(work.game), []
    then, now = dict(shape.entries(earlier)), dict(shape.entries(work.pack))
    for key, entry in (then | now).items():
        if then.get(key) != now.get(key):
            place = Place(work.game, *key)
            before = typed_of(place, earlier) if key in then else None
            after = typed_of(place, work.pack) if key in now else None
            if before and after:
                names = [name for name in after if before[name] != after[name]]
                before, after = ({name: each[name] for name in names} for each in (before, after))
            labels = {each.name: each.label for each in fields_of(place, work.pack)}
            found.append(Difference(title_of(place, entry), before, after, labels))
    return found


def titles(work: Work) -> dict[str, str]:
    """The reader's titles of the components and sections, by those that a `Change` stores."""
    shape = pack_shape(work.game)
    entries = [(Place(work.game, *key), entry) for key, entry in shape.entries(work.pack)]
    sections = {name: section_title(Place(work.game, name)) for name in shape.sections()}
    return sections | {usual_title(*each): title_of(*each) for each in entries}

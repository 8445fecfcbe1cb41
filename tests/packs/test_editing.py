"""Editing a pack by its schema, with no server."""

import pytest

import starhall
from starhall.engine.definition import definition
from starhall.engine.errors import PackError
from starhall.packs.editing.fields import read, typed_of
from starhall.packs.editing.lines import is_same
from starhall.packs.editing.outline import differences, neighbours, outline
from starhall.packs.editing.places import Place, bare
from starhall.packs.editing.work import Work
from starhall.packs.formats.files import Files
from starhall.packs.formats.reading import examine, house_pack, pack_shape
from starhall.packs.formats.writing import exported
from starhall.packs.versions import released

WORLD = "how-to-save-a-world"


def begun(name, at):
    game = definition(name)
    return Work(game, released(game)[1] | {"name": "Mine"}), Place.named(game, at)


def saved(work, place, confirmed=False, **typed):
    after, there, mistakes = work.saved(place, typed, confirmed=confirmed)
    assert mistakes == []
    return after, there.entry(after.pack)


@pytest.mark.long
@pytest.mark.parametrize("name", starhall.game_names())
def test_every_component_typed_into_a_blank_form_is_itself_again(name):
    game = definition(name)
    house = house_pack(game)
    for key, entry in pack_shape(game).entries(house):
        place = Place(game, *key)
        found = read(place.at("_new"), house, typed_of(place, house))
        model = place.shape.model
        assert found.mistakes == [], key
        sourced = [each | {"source": "printed"} for each in (found.values, bare(entry))]
        for (field, one), (_, other) in zip(*(model(**each) for each in sourced), strict=True):
            line = place.shape.at(field).line
            assert one == other or (line and is_same(line, one, other)), (key, field)


def test_a_changed_value_is_printed_and_confirming_leaves_the_rulebooks_alone():
    work, place = begun(WORLD, "locations.steam-vents")
    assert saved(work, place)[0].pack == work.pack
    rest = {"site": "stand-in", "border": "stand-in", "effect": "rulebook"}
    assert saved(work, place, name=" Geyser ")[1]["source"] == {"name": "printed"} | rest
    after, entry = saved(work, place, confirmed=True)
    assert entry["source"] == dict.fromkeys(bare(entry), "printed") | {"effect": "rulebook"}
    assert work.source_counts()["stand-in"] - after.source_counts()["stand-in"] == 3


def test_a_sentence_is_stored_in_the_notation_and_shown_as_a_sentence():
    work, place = begun(WORLD, "locations.steam-vents")
    assert saved(work, place, effect="gain two energy")[0].pack == work.pack
    after, entry = saved(work, place, effect="Gain three Minerals")
    assert (entry["effect"], after.typed(place)["effect"]) == ("gain mineral 3", "Gain 3 Mineral.")


def test_one_changed_cell_of_a_track_is_one_printed_value():
    work, place = begun("cosmic-run", "tracks.1")
    cells = typed_of(place, work.pack)["values"]
    after, entry = saved(work, place, values=[*cells[:-1], "12 VP", ""])
    assert (entry["values"][-1], after.source_counts()["printed"]) == (12, 1)
    ((before, now),) = [(each.before, each.after) for each in differences(after, work.pack)]
    assert (before["values"][-1], now["values"][-1], list(now)) == ("10", "12", ["values"])


@pytest.mark.parametrize(
    ("at", "typed", "where"),
    [
        ("cards.attract", {"effect": "xyzzy 1"}, ("effect", None)),
        ("cards.attract", {"name": ""}, ("name", None)),
        ("cards.attract", {"deck": "gathering"}, ("", None)),
        ("gravity", {"reach": ["1", "x", "2", "2", "3", "3"]}, ("reach", 1)),
        ("events.tidal-surge", {"copies": "0"}, ("copies", None)),
    ],
)
def test_a_mistake_is_placed_and_kept_as_a_draft(at, typed, where):
    work, place = begun("cosmos", at)
    after, _there, mistakes = work.saved(place, typed, confirmed=True)
    assert [(each.field, each.cell) for each in mistakes] == [where]
    assert (after.pack, after.typed(place)) == (work.pack, work.typed(place) | typed)
    assert after.stamp(place) != work.stamp(place) == after.drafted(place, None).stamp(place)


def test_copies_of_a_card_whose_schema_counts_none_change_together():
    first, place = begun("cosmos", "events._new")
    work, place, _ = first.saved(place, {"name": "Attract"}, confirmed=False)
    assert place.id == "attract-2"  # A card of another section has the plain id.
    three, _entry = saved(work, place, copies="3")
    two, entry = saved(three, place, copies="2", asteroids="2")
    assert len(three.pack["events"]) - len(first.pack["events"]) == 3
    assert list(two.pack["events"].values()) == [*first.pack["events"].values(), entry, entry]
    (item,) = [i for part in outline(two) for i in part.items if i.place.id.startswith("attract-")]
    assert (item.copies, two.faults()) == (2, [])
    assert neighbours(outline(two), place)[1].section != "events"
    assert two.removed(place).pack["events"] == first.pack["events"]


def test_replacing_a_deck_spares_other_decks_and_the_cards_that_are_not_made_up():
    work, place = begun("crafting-the-cosmos", "powers")
    before = work.pack["powers"]
    left = work.cleared(place, "light", everything=False).pack["powers"]
    assert {before[key]["deck"] for key in before.keys() - left.keys()} == {"light"}
    assert "relativity-delta" in left
    assert "relativity-delta" not in work.cleared(place, "light", everything=True).pack["powers"]
    empty = work.cleared(Place(work.game, "goals"), None, everything=True)
    assert [fault.key for fault in empty.faults()] == [("goals",)]
    with pytest.raises(PackError, match="needs every component"):
        work.cleared(Place(work.game, "controls"), None, everything=True)


def test_replacing_spares_a_card_of_the_rulebook_or_of_the_owner_that_has_our_name():
    work, place = begun(WORLD, "rewards.spare-parts")
    work, _entry = saved(work, place, pips="2")
    left = work.cleared(place, None, everything=False)
    assert list(left.pack["rewards"]) == ["beam-data", "spare-parts", "field-theory"]
    with pytest.raises(PackError, match="We made up none"):
        left.cleared(place, None, everything=False)


def test_a_deck_keeps_its_place_when_its_cards_are_replaced():
    work, place = begun(WORLD, "upgrades")
    work = work.cleared(place, "simple", everything=True)
    work, _entry = saved(work, place.fresh(), name="Kit", level="simple", cost="1", effect="vp")
    (part,) = [each for each in outline(work) if each.place == place]
    assert list(part.groups) == ["simple", "tech-1", "tech-2"]


def test_an_empty_section_lies_between_the_sections_next_to_it():
    work, place = begun(WORLD, "boosts")
    parts = outline(work.cleared(place, None, everything=True))
    assert [each.section for each in neighbours(parts, place.fresh())] == ["actions", "species"]


@pytest.mark.parametrize("ending", [".toml", pytest.param(".xlsx", marks=pytest.mark.long)])
def test_an_edited_pack_is_exported_and_read_back(ending):
    work, place = begun("cosmic-run", "aliens.tolenite-1")
    work, _entry = saved(work, place, name="=Zed", cost="3 4", printed_text="Turn a die.")
    work, _entry = saved(work, Place(work.game, "tech"), rerolls=["3", "5"])
    reading = examine(work.game, Files("mine", exported(work.game, work.pack, "whole", ending)))
    assert (reading.problems, differences(work, reading.content)) == ([], [])


def test_a_draft_holds_each_field_in_the_form_that_the_page_shows():
    work, place = begun("cosmos", "numbers")
    after, _there, mistakes = work.saved(
        place, {"filters": "8, x", "rounds": ["7", "8"]}, confirmed=False
    )
    assert {each.field for each in mistakes} == {"filters", "rounds"}
    assert [after.typed(place)[name] for name in ("filters", "rounds")] == [["8, x"], "7, 8"]

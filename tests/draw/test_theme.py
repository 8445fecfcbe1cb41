import re
from xml.etree import ElementTree

import pytest

from starhall.draw.templates import SHARED, environment

THEME = (SHARED / "static" / "theme.css").read_text(encoding="utf-8")
COLOURS = dict(re.findall(r"^  --([\w-]+): #(\w{6});", THEME, re.MULTILINE))
TEXTS = ["ink", "ink-soft", "gold", "accent", "good", "warn", "bad"]
SEATS = [f"seat-{seat}" for seat in range(4)]


def luminance(name):
    channels = [byte / 255 for byte in bytes.fromhex(COLOURS[name])]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def macros(name):
    return environment(SHARED).get_template(f"draw/{name}.html").module


@pytest.mark.parametrize("ground", ["space", "panel", "panel-high", "well", "ink-dark"])
def test_every_text_colour_has_enough_contrast(ground):
    for text in TEXTS + SEATS:
        assert (luminance(text) + 0.05) / (luminance(ground) + 0.05) >= 4.5, text


@pytest.mark.parametrize("kind", ["white", "yellow", "red", "ghost", "slot"])
def test_a_die_shows_as_many_pips_as_its_face(kind):
    assert [macros("dice").die(face, kind).count("die-pip") for face in range(7)] == [*range(7)]


def test_each_seat_has_its_own_shape():
    marks = [ElementTree.fromstring(macros("seats").seat_mark(seat)) for seat in range(4)]
    assert len({mark[0].get("d") for mark in marks}) == 4


def test_a_name_stays_text():
    assert "&lt;b&gt;" in macros("seats").seat_name(0, "<b>")


def test_every_icon_is_well_formed():
    icons = macros("icons")
    for name in icons.ICONS:
        assert len(ElementTree.fromstring(icons.icon(name))) > 0, name


def test_a_card_carries_only_the_attributes_it_is_given():
    card = macros("cards").card("Scout", spot="card-1", caller=lambda: "body")
    assert set(ElementTree.fromstring(card).attrib) == {"class", "data-spot"}


def test_a_track_puts_each_seat_in_its_cell():
    track = ElementTree.fromstring(macros("tracks").track("heat", "abc", 1, [2, 0, 2]))
    assert [len(cell.findall(".//*[@data-piece]")) for cell in track] == [1, 0, 2]
    assert ["is-reached" in cell.get("class") for cell in track] == [True, True, False]

from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.frontend import CommandLineInterface
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from markupsafe import Markup

from starhall.draw.templates import render
from starhall.locale import (
    Pictured,
    Who,
    _,
    either,
    listed,
    ngettext,
    number,
    ordinal,
    percent,
    reading_in,
)

ROOT = Path(__file__).parents[2]
PLACES = "[You place|{name} places] {n:a star|# stars}."


def test_a_message_has_a_form_for_each_person_and_number():
    said = [Who("Vega", you).says(PLACES, n=n) for you in (True, False) for n in (1, 3)]
    assert said == [
        "You place a star.",
        "You place 3 stars.",
        "Vega places a star.",
        "Vega places 3 stars.",
    ]
    assert Who("Bo").says("[You {n:a|b}|{name} {n:c|d}] [x]", n=2) == "Bo d [x]"
    assert _("{a:# cat|# cats} and {b:# dog|# dogs}", a=2, b=1) == "2 cats and 1 dog"
    assert ngettext("{n} point", "{n} points", -1) == "-1 point"


def test_a_name_is_never_read_as_a_message():
    name = "{n:a|b} [c|d] {n}"
    assert Who(name).says(PLACES, n=1) == f"{name} places a star."
    assert listed([name, "{0}", "{1}"]) == f"{name}, {{0}} and {{1}}"


def test_lists_and_numbers():
    assert [listed("ABC"[:n]) for n in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert either("ABC") == "A, B or C"
    assert [ordinal(n) for n in (1, 2, 3, 11, 22)] == ["1st", "2nd", "3rd", "11th", "22nd"]
    assert (number(12000), number(2.46, 1), percent(0.25)) == ("12,000", "2.5", "25%")


def test_icons_reach_the_markup_and_names_stay_text():
    ore = Pictured("2 Ore", "2 <svg></svg>")
    said = Who("<b>").says("[You get|{name} gets] {things}.", things=listed([ore, "<i>"]))
    assert said == "<b> gets 2 Ore and <i>."
    assert said.html == "&lt;b&gt; gets 2 <svg></svg> and &lt;i&gt;."


def test_templates_escape_all_but_markup(tmp_path):
    (tmp_path / "page.html").write_text(
        """{{ _('"{name}"', name=name) }} {{ _("{name} & {icon}", name=name, icon=icon) }} """
        "{% trans %}<b>{{ name }}</b>{% endtrans %} "
        "{% trans n=2 %}{{ n }} {x}{% pluralize %}{{ n }} {xs}{% endtrans %}"
    )
    page = render(tmp_path, "page.html", {"name": "<i>", "icon": Markup("<br>")})
    assert page == "&#34;&lt;i&gt;&#34; &lt;i&gt; &amp; <br> <b>&lt;i&gt;</b> 2 {xs}"


def test_a_catalogue_is_all_that_another_language_needs(tmp_path, monkeypatch):
    catalogue = Catalog("pl")
    forms = ("{name}: jedna", "{name}: {n} kilka", "{name}: {n} wiele")
    catalogue.add(("{name} places a star.", "{name} places {n} stars."), forms)
    catalogue.add("Pass", "Pas")
    (tmp_path / "pl/LC_MESSAGES").mkdir(parents=True)
    with (tmp_path / "pl/LC_MESSAGES/starhall.mo").open("wb") as file:
        write_mo(file, catalogue)
    monkeypatch.setattr("starhall.locale.languages.CATALOGUES", tmp_path)
    (tmp_path / "macros.html").write_text('{% macro word() %}{{ _("Pass") }}{% endmacro %}')
    (tmp_path / "page.html").write_text('{% import "macros.html" as m %}{{ m.word() }}')
    assert render(tmp_path, "page.html", {}) == "Pass"
    with reading_in("pl"):
        said = [Who("Bo").says(PLACES, n=n) for n in (1, 3, 5)]
        assert said == ["Bo: jedna", "Bo: 3 kilka", "Bo: 5 wiele"]
        assert listed("AB") == "A i B"
        assert render(tmp_path, "page.html", {}) == "Pas"


@pytest.mark.parametrize(("method", "source"), [("python", "{}"), ("jinja", "{{{{ {} }}}}")])
def test_extraction_writes_out_whole_sentences(method, source):
    calls = [f'says("{PLACES}", n=3)', '_("Undo")', 'pgettext("verb", "Pass")', "_(constant)"]
    file = BytesIO("\n".join(source.format(call) for call in calls).encode())
    found = extract(f"starhall.locale.extraction:{method}", file)
    assert [(message, context) for _line, message, _comments, context in found] == [
        (("You place a star.", "You place {n} stars."), None),
        (("{name} places a star.", "{name} places {n} stars."), None),
        ("Undo", None),
        ("Pass", "verb"),
    ]


def test_the_text_of_a_words_class_needs_no_mark():
    file = BytesIO(b'class Draw(Verb):\n  pattern = "draw {n}"\n  text = "draw {n:one|#}"\n')
    found = extract("starhall.locale.extraction:python", file)
    assert [each[1] for each in found] == [("draw one", "draw {n}")]


def test_a_message_inside_another_call_is_found():
    file = BytesIO(b"""_("a {b}", b=_("b")); f"{t.says('c')}" """)
    found = extract("starhall.locale.extraction:python", file)
    assert sorted(each[1] for each in found) == ["a {b}", "b", "c"]


@pytest.mark.long
def test_babel_extracts_the_messages_of_every_part(tmp_path):
    out = tmp_path / "starhall.pot"
    command = ["pybabel", "-q", "extract", "-F", ROOT / "babel.toml", "-o", out, ROOT / "src"]
    CommandLineInterface().run([str(word) for word in command])
    with out.open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    files = " ".join(name for message in messages for name, _line in message.locations)
    parts = ("effects/wording.py", "coach/", "cli/", "table/people/chat.py", "table/templates/")
    assert [part for part in parts if part not in files] == []
    for game in (ROOT / "src/starhall/games").glob("*/board"):
        assert f"{game.parent.name}/board/" in files
        assert f"{game.parent.name}/rules/" in files

from markupsafe import Markup

from starhall.draw.templates import render
from starhall.locale import Pictured, Who, _, either, listed, number, ordinal, percent
from tests.locale.languages import reading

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
    assert _("{n} {n:point|points}", n=-1) == "-1 point"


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
        "{% trans %}<b>{{ name }}</b>{% endtrans %}"
    )
    page = render(tmp_path, "page.html", {"name": "<i>", "icon": Markup("<br>")})
    assert page == "&#34;&lt;i&gt;&#34; &lt;i&gt; &amp; <br> <b>&lt;i&gt;</b>"


def test_a_catalogue_is_all_that_another_language_needs(tmp_path):
    forms = ("{name}: jedna", "{name}: {n} kilka", "{name}: {n} wiele")
    polish = {("{name} places a star.", "{name} places {n} stars."): forms, "Pass": "Pas"}
    (tmp_path / "macros.html").write_text('{% macro word() %}{{ _("Pass") }}{% endmacro %}')
    (tmp_path / "page.html").write_text('{% import "macros.html" as m %}{{ m.word() }}')
    assert render(tmp_path, "page.html", {}) == "Pass"
    with reading(polish, "pl"):
        said = [Who("Bo").says(PLACES, n=n) for n in (1, 3, 5)]
        assert said == ["Bo: jedna", "Bo: 3 kilka", "Bo: 5 wiele"]
        assert listed("AB") == "A i B"
        assert render(tmp_path, "page.html", {}) == "Pas"

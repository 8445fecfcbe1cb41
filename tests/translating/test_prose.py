from starhall.draw.prose import with_messages
from starhall.draw.templates import render
from starhall.translating.sources import uses_in_template
from tests.locale.languages import reading

PAGE = """{# prose #}
<h2 id="{{ key }}">The goal</h2>
<p>After {{ numbers.rounds }} {rounds:round|rounds}, <b>{{ who.name }}</b>
  wins &amp; "rests" {1}.</p>
<ul>{% for each in "ab" %}<li>{{ each }}</li>{% endfor %}</ul>"""
VALUES = {"key": "goal", "numbers": {"rounds": 1}, "who": {"name": "<Bo>"}}


def messages_in(source):
    return [use.message for use in uses_in_template(source)]


def test_each_block_of_running_text_is_one_message():
    assert messages_in(PAGE) == [
        "The goal",
        'After {rounds} {rounds:round|rounds}, <b>{who}</b> wins &amp; "rests" {{1}}.',
    ]
    assert messages_in(PAGE.partition("\n")[2]) == []
    assert with_messages(PAGE).count("\n") == PAGE.count("\n")


def test_running_text_is_translated_and_its_values_stay_text(tmp_path):
    (tmp_path / "page.html").write_text(PAGE)
    assert render(tmp_path, "page.html", VALUES) == (
        '<h2 id="goal">The goal</h2>\n'
        '<p>After 1 round, <b>&lt;Bo&gt;</b> wins &amp; "rests" {1}.</p>\n'
        "<ul><li>a</li><li>b</li></ul>"
    )
    with reading({"The goal": "Das Ziel"}):
        assert '<h2 id="goal">Das Ziel</h2>' in render(tmp_path, "page.html", VALUES)


def test_english_is_never_read_for_marks(tmp_path):
    (tmp_path / "page.html").write_text("{# prose #}\nPay {{ n }}[G] or [x|y=z].")
    assert render(tmp_path, "page.html", {"n": 3}) == "Pay 3[G] or [x|y=z]."

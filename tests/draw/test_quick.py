import pytest
from jinja2 import DictLoader, Environment, StrictUndefined
from markupsafe import Markup

import starhall
from starhall.draw import quick, templates
from starhall.draw.board import board_for
from starhall.locale import _
from tests.table.positions import stages

TEMPLATES = {
    "macros": "{% macro show(a, b=0) %}{{ a }}/{{ b }}{% endmacro %}"
    "{% macro peek() %}{{ value }}{% endmacro %}"
    "{% macro wrap() %}({{ caller() }}){% endmacro %}",
    "page": "{% from 'macros' import show, wrap %}{% from 'macros' import peek with context %}"
    "{{ value }} {{ show(value) }} {{ show([value]) }} {{ show(0, b=value) }} {{ peek() }}"
    "{% call wrap() %}{{ value }}{% endcall %} {{ {'items': 1, 'a': value}.a }}"
    "{{ 'x' if value }}{{ 1 if value is none else 2 if value == 1 }}{{ value ~ '<' ~ show(1) }}"
    "{% macro own() %}{{ value }}{% endmacro %}{{ own() }}{{ show(*[value], **{'b': 2}) }}"
    "{{ _('A <b> & {{c}}') }}{{ show(_('<i>')) }}{{ _('{n} <', n=value) }}{{ (1).real }}"
    "{% for key, _ in {'items': 1}.items() %}{{ show(key) }}{% endfor %}",
}


@pytest.mark.parametrize("room", [0, quick.MOST_LETTERS_KEPT])
def test_values_that_are_equal_and_draw_differently_are_kept_apart(monkeypatch, room):
    monkeypatch.setattr(quick, "MOST_LETTERS_KEPT", room)
    options = {"loader": DictLoader(TEMPLATES), "autoescape": True, "undefined": StrictUndefined}
    plain = Environment(**options).get_template("page")
    fast = quick.QuickEnvironment(**options).get_template("page")
    values = [Markup("<b>"), "<b>", *"&<>'\"a", 1, True, 1.0, None, "1", (1,), [1], {"a": "<"}]
    for value in values + values[::-1]:
        assert fast.render(value=value, _=_) == plain.render(value=value, _=_)


def test_an_imported_macro_runs_once_for_the_same_arguments():
    """It fails if a new Jinja imports in another way, and so loses what is kept."""
    texts = {
        "macros": "{% macro show(a) %}{{ note(a) }}{% endmacro %}"
        "{% macro beside(a) %}{{ show(1) }}{% endmacro %}",
        "page": "{% from 'macros' import show %}{% import 'macros' as all %}"
        "{{ show(1) }}{{ show(1) }}{{ all.show(1) }}{{ all.show(2) }}{{ all.beside(3) }}",
    }
    noted, environment = [], quick.QuickEnvironment(loader=DictLoader(texts), autoescape=True)
    environment.globals["note"] = noted.append
    for _time in range(2):
        environment.get_template("page").render()
    assert noted == [1, 2]


def test_a_very_long_drawing_is_not_kept():
    texts = {"macros": "{% macro show(n) %}{{ note(n) }}{{ 'x' * n }}{% endmacro %}"}
    noted, environment = [], quick.QuickEnvironment(loader=DictLoader(texts), autoescape=True)
    environment.globals["note"] = noted.append
    for length in (1, quick.LONGEST_KEPT) * 2:
        environment.get_template("macros").module.show(length)
    assert noted == [1, quick.LONGEST_KEPT, quick.LONGEST_KEPT]


@pytest.mark.parametrize("name", starhall.game_names())
def test_a_board_is_drawn_as_plain_jinja_draws_it(name, monkeypatch):
    board = board_for(stages(name, pack="house")[0].game)
    with monkeypatch.context() as patch:
        patch.setattr(templates, "QuickEnvironment", Environment)
        # Environments are cached by their folders, so the plain one names them twice.
        plain = templates.environment(tuple(each / "templates" for each in board.folders()) * 2)
    for match in stages(name, pack="house")[::15]:
        for region in board.regions(match.state.seen_by(0).view, ["<Al>", "Bo"]):
            expected = plain.get_template(region.template).render(board=board, **region.slice)
            assert board.draw(region) == expected

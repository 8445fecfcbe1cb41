import pytest
from jinja2 import DictLoader, Environment, StrictUndefined
from markupsafe import Markup

import starhall
from starhall.draw import quick
from starhall.draw.board import board_for
from starhall.draw.templates import environment
from tests.table.positions import stages

TEMPLATES = {
    "macros": "{% macro show(a, b=0) %}{{ a }}/{{ b }}{% endmacro %}"
    "{% macro peek() %}{{ value }}{% endmacro %}"
    "{% macro wrap() %}({{ caller() }}){% endmacro %}",
    "page": "{% from 'macros' import show, wrap %}{% from 'macros' import peek with context %}"
    "{{ value }} {{ show(value) }} {{ show([value]) }} {{ show(0, b=value) }} {{ peek() }}"
    "{% call wrap() %}{{ value }}{% endcall %} {{ {'items': 1, 'a': value}.a }}"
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
        assert fast.render(value=value) == plain.render(value=value)


@pytest.mark.parametrize("name", starhall.game_names())
def test_a_board_is_drawn_as_plain_jinja_draws_it(name):
    board = board_for(stages(name)[0].game)
    plain = Environment(
        loader=environment(tuple(each / "templates" for each in board.folders())).loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    for match in stages(name)[::15]:
        for region in board.regions(match.state.seen_by(0).view, ["<Al>", "Bo"]):
            expected = plain.get_template(region.template).render(board=board, **region.slice)
            assert board.draw(region) == expected

"""The page's log joins and folds lines that are alike."""

import pytest

from starhall.draw.board import board_for
from starhall.table.play.scene import story
from tests.table import positions
from tests.table.browser import lines_of, log_of, sit
from tests.table.positions import ANY_GAME, GAMES, against_a_bot

LINES = [
    {"text": "Turn 1", "seat": 0, "heading": True},
    *({"text": f"Ada pays {what}.", "stem": "Ada pays "} for what in ("H", "<b>", "H", "O")),
    *[{"text": "A card is turned up."}] * 2,
    *({"text": f"{what} falls.", "routine": "Things fall"} for what in "XYZ"),
]


@pytest.mark.parametrize("name", GAMES)
def test_a_stem_is_how_its_line_begins(name):
    match, names = positions.finished(name), ["Ada and Al, Jr.", "Bo"]
    lines, _ = story(board_for(match.game), names, match.moves, None, for_page=True)
    stems = [(line["stem"], line["text"]) for line in lines if "stem" in line]
    assert stems or not board_for(match.game).listed_events
    for stem, text in stems:
        assert text.startswith(stem)
        assert stem.rsplit(" ", 2)[0] in names


@pytest.mark.browser
@pytest.mark.long
def test_lines_are_joined_folded_and_taken_back_one_by_one(sqlite_server, new_page):
    page = new_page()
    sit(page, against_a_bot(sqlite_server, positions.stages(ANY_GAME)[0]))

    def call(function, value):
        script = f"async (value) => (await import('/static/table/log.js')).{function}(value)"
        page.evaluate(script, value)

    call("setLines", LINES[:2])
    call("addLines", LINES[2:])
    shown = "Turn 1 Ada pays H \u00d72, <b> and O. A card is turned up \u00d72. Things fall (3)"
    assert page.inner_text("#log").split() == shown.split()
    page.press("#log", "Enter")
    assert page.is_visible("#log >> text=Y falls.")
    call("dropLines", 7)
    assert lines_of(page) == [line["text"] for line in LINES[:3]]
    assert log_of(page) == ["Turn 1", "Ada pays H and <b>."]

import pytest

from starhall.effects.icons import icons
from starhall.effects.parsing import parse
from starhall.games.save_a_world.rules.vocabulary import WORDS


@pytest.mark.parametrize(
    ("line", "row"),
    [
        ("per 4 total rival landers any: vp 1", "1 vp per 4 rival lander-any"),
        ("per places 2 up-to 2: vp 3", "3 vp per 2nd place-on step-any max 2\u00d7"),
        ("each rival: gain knowledge", "each rival : 1 knowledge"),
    ],
)
def test_a_row_of_icons_says_whose_things_count_and_how_often(line, row):
    assert " ".join(icons(WORDS, parse(WORDS, line))) == row

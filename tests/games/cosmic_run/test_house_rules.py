"""What Starhall adds to the rulebook is off unless chosen, and fits any pack."""

from pathlib import Path

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.games.cosmic_run import GAME
from starhall.games.cosmic_run.components import SEAT_VP, TRAINEE_MISSES, TRAINEE_VP
from starhall.packs.formats.reading import house_pack


def team(level, players=2, pack=None):
    return starhall.load("cosmic-run", mode="co-op", players=players, level=level, pack=pack)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_even_seats_changes_only_the_starting_vp(players):
    plain, even = (
        starhall.load("cosmic-run", players=players, **options).new_state(1)
        for options in ({}, {"even_seats": True})
    )
    assert plain.scores() == [10] * players
    assert even.scores() == [10 + vp for vp in SEAT_VP[players]]
    for key in ("planets", "players", "row", "dice"):
        assert even.seen_by(0).view[key] == plain.seen_by(0).view[key]


@pytest.mark.parametrize("options", [{"even_seats": True}, {"level": "trainee"}])
def test_solo_has_neither(options):
    with pytest.raises(starhall.SetupError, match=r"competitive|trainee"):
        starhall.load("cosmic-run", mode="solo", **options)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_trainee_has_more_time_and_vp_than_a_cadet_in_an_older_pack_too(players):
    trainee, cadet = (team(each, players, "house@1").new_state(1) for each in ("trainee", "cadet"))
    assert trainee.meteors_left() > cadet.meteors_left()
    assert trainee.scores()[0] > cadet.scores()[0] == 10


def test_a_trainee_takes_no_more_misses_than_the_box_holds():
    pack = house_pack(GAME)
    cadet = pack["levels"]["cadet"] | {"coop_misses": [12, 12, 12], "coop_vp": 60}
    game = GAME.build(
        {"mode": "co-op", "level": "trainee"}, pack | {"levels": pack["levels"] | {"cadet": cadet}}
    )
    assert game.new_state(1).meteors_left() == 18 + 12
    assert board_for(game).labels.levels["trainee"].coop_misses == (12, 12, 12)


def test_the_rules_page_calls_both_ours_and_says_when_the_table_has_even_seats():
    pages = [
        board_for(starhall.load("cosmic-run", even_seats=is_on)).page("rules.html")
        for is_on in (False, True)
    ]
    assert ["This table plays with it" in page for page in pages] == [False, True]
    assert "Even seats (our house rule)" in pages[0]
    assert "Trainee (our own)" in pages[0]


def test_the_games_page_in_the_docs_has_the_amounts():
    page = (Path(__file__).parents[3] / "docs" / "cosmic-run.md").read_text(encoding="utf-8")
    for players, amounts in SEAT_VP.items():
        assert f"| {players} | {', '.join(map(str, amounts))} |" in page
    assert f"{TRAINEE_VP} VP and {TRAINEE_MISSES} miss cards" in page

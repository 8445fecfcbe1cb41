from collections import Counter

import pytest

import starhall
from starhall.games.cosmic_run import GAME
from starhall.packs.versions import first_version
from tests.conformance.test_pages import check_page

COOP = {"mode": "co-op"}


def opening(**options):
    return starhall.load("cosmic-run", **{"pack": "house@1"} | options).new_state(1)


def test_later_seats_start_with_more_crystals_and_a_head_start():
    state = opening(players=4)
    assert state.scores() == [10] * 4
    assert [player.crystals for player in state.players] == [1, 2, 3, 4]
    assert [planet.spaces for planet in state.planets] == [
        [0, 1, 0, 0],
        [0, 0, 1, 0],
        [0, 0, 0, 1],
        [0] * 4,
        [0] * 4,
        [1, 2, 3, 4],
    ]


def test_the_house_pack_has_the_counts_of_the_box():
    state = opening(pack="house")
    pack = state.game.setup.components
    assert set(Counter(alien.race for alien in pack.aliens.values()).values()) == {5}
    assert len(pack.aliens) == 30
    kinds = Counter(card.kind for card in pack.meteors.values() for _ in range(card.copies))
    assert kinds == {"starting": 6, "regular": 12, "miss": 12}
    assert (sum(len(planet.tokens) for planet in state.planets), state.spare_tokens) == (10, 8)


def test_each_planet_leads_three_meteors_so_a_competitive_game_ends():
    cards = opening().game.setup.components.meteors.values()
    assert Counter(c.planets[0] for c in cards if c.planets) == dict.fromkeys(range(1, 7), 3)


@pytest.mark.parametrize(
    ("options", "misses"),
    [({"players": n}, misses) for n, misses in [(2, 3), (3, 6), (4, 12)]]
    + [
        ({"mode": "solo", "level": level}, misses)
        for level, misses in [("cadet", 3), ("first-officer", 2), ("captain", 1)]
    ]
    + [
        (COOP | {"players": n, "level": level}, 2 * (n - 1) - fewer)
        for n in (2, 3, 4)
        for level, fewer in [("cadet", 0), ("first-officer", 1), ("captain", 2), ("admiral", 2)]
    ],
)
def test_the_deck_is_eighteen_meteors_and_the_misses(options, misses):
    assert (
        starhall.load("cosmic-run", pack="house@1", **options).blank_state().meteors.size()
        == 18 + misses
    )


def test_four_starting_meteors_come_first_and_the_other_two_mix_with_the_rest():
    game = starhall.load("cosmic-run", pack="house@1")
    fifths = set()
    for seed in range(60):
        state = game.blank_state()
        state.chance.seed(seed)
        *four, fifth = (state.meteors.draw(state.chance) for _ in range(5))
        assert set(four) < set(game.starting_meteors)
        fifths.add(fifth in game.starting_meteors)
    assert fifths == {True, False}


def test_solo_starts_as_the_first_seat_with_adjustable_vp():
    state = opening(mode="solo", starting_vp=25)
    assert (state.scores(), state.players[0].crystals, state.planets[5].spaces) == ([25], 1, [1])


@pytest.mark.parametrize(("players", "ships"), [(2, 6), (3, 4), (4, 3)])
def test_coop_has_two_colours_a_track_no_crystals_and_no_head_starts(players, ships):
    state = opening(**COOP, players=players)
    owners = Counter(owner for planet in state.planets for owner in planet.owners)
    assert owners == dict.fromkeys(range(players), ships)
    assert [planet.spaces for planet in state.planets] == [[0, 0]] * 5 + [[1, 1]]
    assert state.spare_crystals() == 20
    assert state.faults() == []


def test_an_admiral_starts_with_five_vp():
    assert opening(**COOP, level="admiral").scores() == [5, 5]


def test_each_seat_takes_a_different_tool_and_the_first_confirms_the_layout():
    match = starhall.Match(starhall.load("cosmic-run", pack="house@1", **COOP, players=3), 1)
    match.play("tool storage")
    with pytest.raises(starhall.IllegalAction):
        match.play("tool storage")
    match.play("tool telescope")
    match.play("tool warp-drive")
    assert match.state.current_seat == 0
    with pytest.raises(starhall.IllegalAction):
        match.play("swap 1a 3a")
    match.play("swap 1b 2a", "launch")
    assert [planet.owners for planet in match.state.planets[:2]] == [[0, 2], [1, 0]]


def test_swaps_reach_every_layout_for_three():
    state = opening(**COOP, players=3)
    for _ in range(3):
        state.apply(state.legal_actions()[0])
    layouts, front = set(), [state]
    while front:
        state = front.pop(0)
        layout = tuple(frozenset(planet.owners) for planet in state.planets)
        if layout not in layouts:
            layouts.add(layout)
            for swap in state.legal_actions()[:-1]:
                front.append(state.clone())
                front[-1].apply(swap)
    assert len(layouts) == 90


def with_aliens(**changes):
    pack = first_version(GAME)
    aliens = {key: pack["aliens"]["daha-1"] | values for key, values in changes.items()}
    return GAME.build({}, pack | {"aliens": aliens})


def test_each_copy_of_an_alien_is_a_card_that_the_board_can_draw():
    state = starhall.Match(with_aliens(twin={"copies": 3}), seed=1).state
    assert sorted(state.seen_by(0).view["row"]) == ["twin", "twin-copy-2", "twin-copy-3"]
    check_page(state)


@pytest.mark.parametrize(
    ("aliens", "message"),
    [
        ({"twin": {"copies": 2}, "twin-copy-2": {}}, "its copies need the ids"),
        ({key: {"copies": 20} for key in "abcdef"}, "at most 100 cards"),
    ],
)
def test_copies_of_aliens_need_room(aliens, message):
    with pytest.raises(starhall.PackError, match=message):
        with_aliens(**aliens)

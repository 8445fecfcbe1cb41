import random
import re

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.engine.events import Event, events_seen_by
from starhall.games.crafting_the_cosmos.board import needs
from starhall.games.crafting_the_cosmos.board.labels import PICTURES

NAMES = ["Ada", "Bo", "Cy"]
GAME = starhall.load("crafting-the-cosmos", players=3, pack="house@1")
BOARD = board_for(GAME)


@pytest.fixture(scope="module")
def match():
    """A game by players who build round their first nebula, so that it gets advanced life."""
    played, rng = starhall.Match(GAME, 2), random.Random(2)
    keen = {f"pick {space}" for space in BOARD.labels.geometry.around["hexagon-5"]}
    while not played.state.is_over:
        legal = [played.state.action_name(action) for action in played.state.legal_actions()]
        best = [name for name in legal if name in keen or name.startswith(("complete", "advance"))]
        others = [name for name in legal if name not in ("end", "move")]
        played.play(rng.choice(best or others or legal))
    return played


def page(view):
    return "".join(BOARD.draw(region) for region in BOARD.regions(view, NAMES))


def test_the_log_names_a_blind_card_only_to_its_owner():
    drawn = Event("draw", 1, {"from": "deck"}, secret={"energy": "time"}, audience=0b10)
    told = [BOARD.tell(events_seen_by([drawn], seat)[0], NAMES) for seat in (1, 0)]
    assert told == ["Bo draws a Time card from the deck.", "Bo draws a card from the deck."]


def test_every_picture_that_a_page_uses_is_drawn(match):
    pages = [page(match.state.seen_by(0).view), BOARD.page("rules.html"), BOARD.page("cover.svg")]
    for html in pages:
        assert set(re.findall(r'(?:href="|url\()#(cc-[\w-]+)', html)) <= set(
            re.findall(r' id="(cc-[\w-]+)"', html)
        )
    assert all(f'id="cc-{name}"' in pages[0] for name in PICTURES)


def test_events_start_and_end_at_places_on_the_board(match):
    html = page(match.state.seen_by(0).view)
    places = set(re.findall(r'data-(?:place|spot)="([^"]+)"', html))
    named = {
        place for e in match.events(0) if e.seat in (0, None) for place in (e.origin, e.target)
    }
    assert named - {""} <= places


@pytest.mark.parametrize(
    ("stars", "wanted"),
    [
        ([], (3, "1 hydrogen, 1 oxygen and 1 helium")),
        (["hydrogen", "hydrogen"], (2, "1 oxygen and 1 helium")),
        (["hydrogen", "supernova"], (1, "oxygen or helium")),
        (["supernova"], (2, "any 2 of 1 hydrogen, 1 oxygen and 1 helium")),
    ],
)
def test_a_nebula_says_what_it_still_needs(stars, wanted):
    placed = dict(zip(("corner-13", "corner-19"), stars, strict=False)) | {"corner-1": "oxygen"}
    nebula = needs.among(BOARD.labels, {"stars": placed}, {}, "hexagon-5", "fern")
    assert (nebula["missing"], needs.lacking(nebula)) == wanted


def test_the_goal_shows_its_leader_and_outlines_its_region():
    view = GAME.new_state(1).seen_by(0).to_dict()
    view["goal"] = {"id": "northern-lights", "counts": [1, 4, 0], "awards": [3, 6, 0]}
    html = page(view)
    assert re.findall(r'class="is-leading" role="img" aria-label="(\w+) has (\d)', html) == [
        ("Bo", "4")
    ]
    assert html.count('class="cc-region"') == 3 * (len(NAMES) + 2)  # Each rival has a close-up.


@pytest.mark.parametrize(
    ("scores", "winners", "ending"),
    [
        ([50, 61, 9], [1], "Bo wins with 61 points."),
        ([61, 61, 9], [1], "Bo wins with 61 points. The tie goes to the larger hand, of 4 cards."),
        ([61, 61, 9], [0, 1], "Ada and Bo share the win with 61 points. Each holds 4 cards."),
    ],
)
def test_the_verdict_names_the_tie_break(scores, winners, ending):
    view = GAME.new_state(1).seen_by(0).view
    view = view | {"scores": scores, "winners": winners, "ending": "no-crystals"}
    assert BOARD.verdict(view, NAMES) == f"The time crystals have run out. {ending}"


def test_a_hand_is_a_secret_until_the_end(match):
    state = GAME.new_state(1)
    assert BOARD.has_secret(state.seen_by(0).view)
    assert not BOARD.has_secret(state.seen_by(None).view)
    assert not BOARD.has_secret(match.state.seen_by(0).view)


def test_the_terminal_maps_every_space_in_plain_text(match):
    view = match.state.seen_by(0).to_dict()
    view["players"][0]["powers"][0] = "relativity-delta"
    text = BOARD.text(view, NAMES)
    assert "Relativity Delta" in text
    assert text.isascii()
    assert max(map(len, text.splitlines())) <= 100
    assert re.findall(r"\((\d+)(?: \S+)?\)", text) == [str(n) for n in range(1, 38)]

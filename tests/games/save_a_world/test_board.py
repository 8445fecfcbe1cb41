import re
from html import unescape

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.games.save_a_world.board import labels, regions
from tests.games.save_a_world.scene import Scene, arriving, cubes

NAME = "how-to-save-a-world"
NAMES = ["Ada", "Bo"]
BOARD = board_for(starhall.load(NAME, players=2, pack="house@1"))


@pytest.fixture(params=["house@1", "house@2"])
def board(request):
    return board_for(starhall.load(NAME, players=2, pack=request.param))


def drawn(scene, seat=0):
    board = board_for(scene.game)
    return {each.name: board.draw(each) for each in board.regions(scene.view(seat), NAMES)}


def test_every_icon_has_a_picture(board):
    faces = board.labels
    defined = set(re.findall(r' id="sw-([\w-]+)"', board.page("sky.html")))
    used = re.findall(r'href="#sw-([\w-]+)"', board.page("rules.html"))
    assert {*labels.PICTURES, *used, *(f"art-{scene}" for scene in labels.SCENES)} <= defined
    for group in (faces.cards, faces.locations, faces.upgrades, faces.rewards, faces.simu):
        for face in group.values():
            assert f"art-{face.picture}" in defined
            written = [icon.text for row in face.icons for icon in row]
            assert "…" not in written, face.key
            assert len(face.text) <= labels.ENDLESS, face.key
            assert not [text for text in written if re.search(r"[a-z]-[a-z]", text)], face.key


def test_the_rules_page_explains_every_location_and_upgrade(board):
    page = unescape(board.page("rules.html"))
    for face in (*board.labels.locations.values(), *board.labels.upgrades.values()):
        assert f"<strong>{face.name}</strong>" in page
        assert f"<br>{face.text}" in page
    assert "designed for Starhall" in page


@pytest.mark.parametrize("level", [None, "trainee"])
def test_the_terminal_shows_the_position_within_its_width(level):
    scene = Scene(level=level, hand=["ticker-tape"], techs=["flex-fuel"], landers={"archives": 0})
    text = board_for(scene.game).text(scene.view(), NAMES[: scene.game.num_seats])
    assert "Taken on Alarria: Archives (Ada)." in text
    assert "Techs: Flex Fuel." in text
    assert max(map(len, text.splitlines())) <= 100


def test_a_hand_is_drawn_for_its_owner_only():
    scene = Scene(hand=["quiblet"])
    assert "Quiblet" in drawn(scene)["hand"]
    assert BOARD.has_secret(scene.view(0))
    for seat in (1, None):
        shown = "".join(drawn(scene, seat).values()) + BOARD.text(scene.view(seat), NAMES)
        assert "quiblet" not in shown.lower()
    assert not BOARD.has_secret(scene.view(None))
    assert not BOARD.has_secret(Scene(hand=["quiblet"], level="trainee").view(0))


def test_the_exact_chance_stands_beside_each_meter():
    scene = Scene(bag="L" * 10, meters={"laser": 2})
    assert re.findall(r"now (\d+)%", drawn(scene)["projects"]) == ["100", "0", "0"]


def test_a_chance_rounds_to_neither_end():
    shown = [labels.percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)]
    assert shown == ["0%", "1%", "50%", "99%", "100%"]


def test_the_arrival_is_drawn_cube_by_cube():
    scene = arriving(bag="E" + "L" * 10, meters={"laser": 2}).end_round(chance=cubes("E"))
    board = board_for(scene.game)
    pages = (
        board.draw(region)
        for frame in scene.journal.frames
        if any(event.kind == "arrival-cube" for event in frame.events)
        for region in board.regions(frame.state.seen_by(0).view, NAMES)
        if region.name == "projects"
    )
    assert [page.count("#sw-cube-laser") for page in pages] == list(range(3, 13))


def test_solo_shows_the_lead_for_each_pivotal_project():
    scene = Scene(level="trainee", steps={"laser": [7, 0], "evac": [0, 7]}, vp=[3, 1])
    assert regions.margins(scene.view()) == {"laser": 12, "shield": 2, "evac": -8}


def test_a_face_fits_its_place_and_shows_what_is_carried_out_by_hand():
    pack = {
        "rewards.beam-data.effect": "gain energy 2 or gain mineral 2 or gain organic 2",
        "actions.site-survey.effect": "by hand",
        "actions.site-survey.printed_text": "Swap two landers.",
    }
    faces = labels.Labels(Scene(pack=pack).game)
    (row,) = faces.rewards["beam-data"].icons
    assert [icon.text for icon in row] == ["2", "or", "…"]
    assert faces.cards["site-survey"].on_card == "Swap two landers."


def test_a_store_shows_what_it_holds_now():
    scene = Scene(pack={"locations.archives.effect": "collect knowledge 2"}, bag="")
    assert scene.view()["locations"]["archives"]["stored"] == {"knowledge": 0}
    scene.end_round().end_round().end_round()
    assert re.findall(r'is-store">(\w+)<', drawn(scene)["planet"]) == ["6"]
    assert "Archives holds 6 Knowledge now." in board_for(scene.game).text(scene.view(), NAMES)


@pytest.mark.parametrize(
    ("line", "picture"),
    [
        ("work shield; gain energy", "shield"),
        ("pay spend mineral: remove laser", "bag"),
        ("work fullest 2", "council"),
        ("gain basic", "crane"),
    ],
)
def test_a_card_shows_a_scene_of_what_it_does(line, picture):
    assert labels.Labels(Scene(card=line).game).cards["council-vote"].picture == picture

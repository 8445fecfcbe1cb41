import random
import re
from collections import Counter
from math import dist
from typing import get_args
from xml.etree import ElementTree

import pytest
from pydantic import TypeAdapter

import starhall
from starhall.draw.board import board_for
from starhall.engine.events import Kind
from starhall.games.cosmos.board import captions, disk, questions, regions
from starhall.games.cosmos.rules import events
from starhall.games.cosmos.view import View
from starhall.games.cosmos.view.asking import Asking
from tests.games.cosmos.positions import Position, game_with

NAMES = ["Ada", "Bo", "Cy", "Di"]
SOLO = {"mode": "solo", "players": 1}


def played_out(seed, **options):
    match = starhall.Match(starhall.load("cosmos", pack="house@1", **options), seed)
    chooser = random.Random(seed)
    while not match.state.is_over:
        match.play(chooser.choice(match.state.legal_actions()))
    return match


def test_every_step_has_its_words():
    steps = {step for each in get_args(Asking) for step in get_args(each.__annotations__["step"])}
    assert set(questions.STEPS) == steps


def test_views_and_events_are_what_their_types_say():
    game = starhall.load("cosmos", players=3, deck="atom", microorganisms="advanced", promos=True)
    match, chooser, views = starhall.Match(game, 3), random.Random(3), TypeAdapter(View)
    kinds = {k.name: TypeAdapter(k.facts) for k in vars(events).values() if isinstance(k, Kind)}
    assert "Paying" in views.json_schema()["$defs"]
    while not match.state.is_over:
        view = match.state.seen_by(match.state.current_seat).view
        assert views.validate_python(view, strict=True) == view
        for event in match.play(chooser.choice(match.state.legal_actions())).events:
            facts = event.disclosed().facts
            assert kinds[event.kind].validate_python(facts, strict=True) == facts


@pytest.mark.parametrize(
    ("mine", "reason"),
    [
        ({"played": "bombard"}, "You have Bombard already."),
        ({"boxed": "bombard", "matter": "h h h h h h"}, "You have used Bombard already."),
        ({"matter": "h"}, "It costs 3 elements, and you have 1."),
    ],
)
def test_a_deck_says_why_its_card_cannot_be_bought(mine, reason):
    position = Position(tops={"thriving": "bombard"}, **mine).play("play new-cycle")
    why_not = board_for(position.game).prompt(position.state.seen_by(0), NAMES[:2], ()).why_not
    assert why_not["deck-thriving"].endswith(reason)
    assert why_not["deck-gathering"] == "This deck is empty."


@pytest.mark.parametrize("deck", [pytest.param("ring", marks=pytest.mark.long), "atom"])
def test_a_decision_opens_the_area_that_holds_its_choices(deck):
    game = starhall.load("cosmos", players=3, deck=deck, microorganisms="advanced", pack="house@1")
    board, state, chooser, met = board_for(game), game.new_state(2), random.Random(2), set()
    layout = board.layout()
    while not state.is_over:
        seen = state.seen_by(state.current_seat)
        kind = seen.view["asking"]["step"], frozenset(n.split()[0] for n in seen.legal_names())
        if kind not in met and (prompt := board.prompt(seen, NAMES[:3], ())).spots:
            met.add(kind)
            opened = [area.regions for area in layout.areas if area.name == prompt.area]
            shown = set(layout.pinned).union(*opened)
            page = "".join(
                board.draw(region)
                for region in board.regions(seen.view, NAMES[:3])
                if region.name in shown
            )
            assert set(prompt.spots) <= set(re.findall(r'data-spot="([^"]+)"', page)), kind
        state.apply(chooser.choice(state.legal_actions()))
    assert {"play", "finish", "absorb", "move", "improve", "pay"} <= {step for step, _ in met}


@pytest.mark.parametrize("seed", range(4))
def test_the_arrows_foretell_the_stellar_phase(seed):
    game = starhall.load("cosmos", players=2, pack="house@1")
    chooser, labels = random.Random(seed), board_for(game).labels
    cells = [cell for cell in labels.falls if cell not in ("blue-1", "green-9")]
    tokens = {cell: chooser.choice("hcon") for cell in chooser.sample(cells, 36)}
    position = Position(cells=tokens, last=True)
    fates = Counter(disk.fates(labels, position.view()).values())
    position.idle()
    fallen = {event.target for event in position.events("fell")} & {"blue-1", "green-9"}
    caught = [event for event in position.events("absorbed") if event.origin in fallen]
    assert fates["burns"] == len(position.events("burned"))
    assert fates["caught"] == len(caught)
    assert fates["collides"] == 2 * len(position.events("merged")) > 0


def test_another_pack_draws_another_disk():
    outer = {"spaces": 32, "falls": [n // 2 + 1 for n in range(32)]}
    outer["touches"] = [[fall] for fall in outer["falls"]]
    game = game_with({"orbits.yellow": outer}, players=2)
    board = board_for(game)
    page = "".join(map(board.draw, board.regions(game.new_state(1).seen_by(0).view, NAMES[:2])))
    assert len(re.findall(r'data-spot="yellow-\d+"', page)) == 32
    centres = [cell.centre for cell in board.labels.geometry.cells.values()]
    nearest = min(dist(a, b) for at, a in enumerate(centres) for b in centres[:at])
    assert nearest >= 48 * board.labels.geometry.scale


def test_solo_counts_what_is_still_needed_and_the_actions_left():
    position = Position(options=SOLO, round=6, layers=(5, 3, 1), gravity=5, temperature=7)
    labels = board_for(position.game).labels
    goals = regions.goals(labels, position.view())
    assert (goals["wanted"]["atmosphere"], goals["wanted"]["gravity"]) == ({"o": 1, "c": 2}, {})
    assert (goals["too_warm"], goals["actions"]) == (2, 6)
    assert regions.goals(labels, position.play("play new-cycle").view())["actions"] == 5
    assert regions.goals(labels, position.play("end").view())["actions"] == 5


def test_a_solo_loss_says_what_was_missing():
    position = Position(options=SOLO, round=7, last=True, layers=(5, 4, 3), gravity=5).idle()
    verdict = board_for(position.game).verdict(position.view(), NAMES[:1])
    assert verdict.endswith("It still needed full Rotation.")


@pytest.mark.parametrize(
    ("matter", "end"),
    [("h", "Ada wins with 15 points. More Matter broke the tie."), ("", "win with 15 points.")],
)
def test_the_verdict_names_the_tie_break(matter, end):
    position = Position(round=7, last=True, matter=matter).idle()
    assert board_for(position.game).verdict(position.view(), NAMES[:2]).endswith(end)


def test_only_the_draft_is_secret():
    game = starhall.load("cosmos", players=2, microorganisms="advanced", pack="house@1")
    state, board, secret = game.new_state(1), board_for(game), {}
    for _ in range(6):
        view = state.seen_by(state.current_seat).view
        secret[view["asking"]["step"]] = board.has_secret(view)
        state.apply(state.legal_actions()[0])
    assert [step for step, is_secret in secret.items() if is_secret] == ["keep-microorganism"]


def test_the_rules_page_shows_every_card_and_every_picture_exists():
    board = board_for(starhall.load("cosmos"))
    page, pack = board.page("rules.html"), board.labels.pack
    titles = set(re.findall(r'class="card-title">([^<]+)<', page))
    parts = (pack.cards, pack.events, pack.microorganisms, pack.planets)
    assert titles == {each.name for part in parts for each in part.values()}
    for markup in (page, board.page("cover.svg")):
        used = set(re.findall(r'href="#(cm-[\w-]+)"', markup))
        assert used <= set(re.findall(r' id="([\w-]+)"', markup))
    assert ElementTree.fromstring(board.page("cover.svg")).get("viewBox") == "0 0 640 360"


def test_a_starting_card_shows_its_end_points():
    def plaques(points):
        board = board_for(game_with({"cards.attract": {"end_points": points}}))
        return board.page("rules.html").count('aria-label="37 at the end"')

    assert (plaques(0), plaques(37) > 0) == (0, True)


def test_the_terminal_keeps_within_its_width():
    match = played_out(1, players=4, microorganisms="advanced")
    text = board_for(match.state.game).text(match.state.seen_by(0).view, NAMES)
    assert max(map(len, text.splitlines())) <= 100
    assert all(f"P{seat + 1} {name}" in text for seat, name in enumerate(NAMES))


@pytest.mark.parametrize(
    ("effect", "gist"),
    [
        ("absorb 1; improve atmosphere", ["Absorb 1", "Atmosphere"]),
        ("warm 1 or cool 1; take 2", ["Warm or cool", "Take 2"]),
        ("gain fe 2; recall-all", ["Take 2 Fe from Space", "Take cards back"]),
        ("per layers: score 1", ["Score 1 per complete layer"]),
        ("if temperate: draw 2", ["Draw 2..."]),
    ],
)
def test_a_narrow_card_shows_the_gist_of_its_effect(effect, gist):
    assert captions.gist(effect) == gist

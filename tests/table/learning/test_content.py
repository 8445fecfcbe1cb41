"""Every installed game's lesson and rule links, against its rules, its pack and its board."""

import re

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.engine.definition import definition
from starhall.table.play.guide import Guide
from starhall.table.play.lesson import LEARNER, lesson_for
from starhall.table.web.rule_links import has_aid, links_of
from tests.conformance.players import GAMES

TAUGHT = [name for name in GAMES if definition(name).lesson]
NAMES = ["Ann", "Bo", "Cy", "Di"]
MOST_CLICKS_A_MOVE = 5
MOST_LETTERS = 260
"""What the panel holds on a phone, with most of the board still in sight."""


def headings(board):
    return set(re.findall(r'<h[23] id="([^"]+)"', board.page("rules.html")))


def named_on(board, view):
    regions = board.regions(view, NAMES[: board.game.num_seats])
    html = "".join(board.draw(region) for region in regions)
    return {*re.findall(r'data-(?:spot|place)="([^"]+)"', html), *(each.name for each in regions)}


def follow_the_pointer(guide, board, seen):
    selection, names = (), NAMES[: board.game.num_seats]
    for _ in range(MOST_CLICKS_A_MOVE):
        prompt, panel = guide.show(board.prompt(seen, names, selection), selection)
        assert panel["pointer"], f"nothing to click for {guide.beat.action!r}"
        among, which = panel["pointer"]
        assert list(prompt.spots) == ([which] if among == "spots" else [])
        control = prompt.spots[which] if among == "spots" else getattr(prompt, among)[which].control
        assert not control.warning
        if control.actions:
            return control.actions
        selection = control.select
    pytest.fail(f"the pointer never plays {guide.beat.action!r}")


@pytest.mark.parametrize("name", TAUGHT)
def test_the_pointer_leads_through_every_step_of_a_lesson_to_a_game_in_play(name):
    lesson = lesson_for(name)
    match, board = starhall.Match(lesson.game, chance=lesson.chance), board_for(lesson.game)
    at, shown, rules = 0, [], headings(board)
    while at is not None:
        guide, seen = Guide(lesson, at), match.state.seen_by(LEARNER)
        beat, page = guide.beat, guide.beat.page
        assert seen.view == beat.seen.view
        if page.number not in shown:
            shown.append(page.number)
            assert page.rule in rules
            assert set(page.look) <= named_on(board, seen.view)
            assert len(re.sub("<.*?>", "", page.html)) <= MOST_LETTERS
        if beat.action is None:
            at = guide.onward()
            continue
        actions = follow_the_pointer(guide, board, seen) if beat.seat == LEARNER else [beat.action]
        at, chance = guide.follow(actions)
        assert len(match.play(*actions, chance=chance).outcomes) == len(chance)
    assert shown == list(range(1, lesson.pages + 1))
    assert match.state.seen_by(LEARNER).legal_actions()


@pytest.mark.parametrize("name", GAMES)
def test_every_link_leads_to_a_heading_of_the_rules(name):
    board = board_for(starhall.load(name))
    links = links_of(board)
    assert {links.turn, links.end, *links.prompts, *links.board} - {""} <= headings(board)


@pytest.mark.parametrize("name", GAMES)
def test_the_aid_is_drawn_in_every_mode(name):
    for mode in definition(name).modes:
        board = board_for(starhall.load(name, mode=mode.name, players=mode.players[0]))
        assert not has_aid(board) or "<section>" in board.page("aid.html")


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_every_decision_of_every_setup_has_a_rule(name):
    links = links_of(board_for(starhall.load(name)))
    linked, met = {each for names in links.prompts.values() for each in names}, set()
    for seed, options in enumerate(definition(name).setups):
        match = starhall.Match(starhall.load(name, **options), seed=seed)
        bot = starhall.bot("random", seed=seed)
        while links.decision and not match.state.is_over:
            seen = match.state.seen_by(match.state.current_seat)
            met.add(links.decision_in(seen))
            match.play(bot.choose(seen))
    assert met <= linked

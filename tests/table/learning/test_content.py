"""Every installed game's lesson and rule links, against its rules, its pack and its board."""

import contextlib
import random
import re

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.engine.definition import definition
from starhall.table.errors import Conflict
from starhall.table.play.guide import Guide
from starhall.table.play.lesson import lesson_for
from starhall.table.play.routes import LEARNER, key_of
from starhall.table.web.rule_links import has_aid, links_of
from tests.conformance.players import GAMES
from tests.table.learning.clicks import LESSONS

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
        assert panel["pointer"], f"nothing to click for {guide.route.actions[0]!r}"
        among, which = panel["pointer"]
        assert which not in panel["shut"].get(among, [])
        control = prompt.spots[which] if among == "spots" else getattr(prompt, among)[which].control
        assert not control.warning
        if control.actions:
            return control.actions
        selection = control.select
    pytest.fail(f"the pointer never plays {guide.route.actions[0]!r}")


def learn(lesson, choose):
    """Go through a lesson with the gestures that `choose` gives. Returns the match."""
    match, at = starhall.Match(lesson.game, chance=lesson.chance), 0
    while at is not None:
        guide = Guide(lesson, at, match.state)
        if not guide.page.step.play:
            assert key_of(match.state) in guide.page.routes
            at = guide.onward(match)
            continue
        actions = choose(guide) if match.state.current_seat == LEARNER else guide.route.actions[:1]
        at, chance = guide.follow(actions)
        assert len(match.play(*actions, chance=chance).outcomes) == len(chance)
    return match


@pytest.mark.parametrize(("name", "which"), LESSONS)
def test_the_pointer_leads_through_every_step_of_a_lesson(name, which):
    lesson = lesson_for(name, which)
    board = board_for(lesson.game)
    rules = headings(board)
    for page in lesson.pages:
        assert page.step.rule in rules
        assert set(page.step.look) <= named_on(board, page.start.seen_by(LEARNER).view)
        assert len(re.sub("<.*?>", "", page.html)) <= MOST_LETTERS
    pointed = set()

    def choose(guide):
        pointed.add(guide.page)
        return follow_the_pointer(guide, board, guide.state.seen_by(LEARNER))

    learn(lesson, choose)
    assert pointed == {page for page in lesson.pages if page.step.play}


@pytest.mark.parametrize(("name", "which"), LESSONS)
def test_other_routes_through_a_lesson_end_with_the_same_scores(name, which):
    lesson, chooser = lesson_for(name, which), random.Random(1)

    def choose(guide):
        legal = guide.state.seen_by(LEARNER).legal_names()
        actions = sorted(set(guide.route.actions) & set(legal))
        chooser.shuffle(actions)
        for action in actions:
            with contextlib.suppress(Conflict):
                guide.follow([action])
                return [action]
        pytest.fail(f"step {guide.at + 1} has a dead end")

    assert learn(lesson, choose).state.scores() == lesson.pages[-1].start.scores()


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

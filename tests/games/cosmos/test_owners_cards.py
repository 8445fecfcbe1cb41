"""Cards of the kinds that an owner's box may hold."""

import pytest

from starhall.draw.board import board_for
from starhall.engine.errors import PackError
from starhall.games.cosmos.ai.worth import Weights
from starhall.games.cosmos.board import captions
from tests.conformance.events import NAMES, check_events
from tests.conformance.test_pages import check_page
from tests.effects.random_cards import check_random_cards
from tests.games.cosmos.positions import Position, game_with

BLANK = {"effect": "", "extended": "", "cost": [], "points": 0, "end_points": 0}


def holding(line, hand="", **position):
    """The line is on Heat, which is in the hand."""
    changes = {"cards.heat": BLANK | {"effect": line}}
    return Position(hand=f"heat {hand}", changes=changes, **position)


def played(line, *answers, **position):
    """Play it. Each question on the way can be drawn, and each event told."""
    at = holding(line, **position).play("play heat")
    for answer in answers:
        check_page(at.state)
        at.play(answer)
    check_events(at.game, at.journal.events)
    return at


def enhanced(line, **position):
    changes = {"cards.rings": BLANK | {"effect": line}}
    return Position(enhancements="rings", changes=changes, **position)


def next_round(line, **position):
    """The line is on the event that the second round turns up."""
    changes = {"events.gravity-lens": {"effect": line}}
    return Position(last=True, changes=changes, **position).idle()


def test_each_rival_chooses_their_discard():
    rivals = [{"matter": "h o"}, {"matter": "fe"}]
    at = played("each rival: lose 1", "discard o", matter="c", rivals=rivals)
    assert [at.matter(seat) for seat in range(3)] == ["c", "h", ""]


def test_stealing_names_the_rival_and_then_the_element():
    rivals = [{"matter": "h"}, {"matter": "fe o"}]
    at = played("steal", "pick-rival seat-2", "element fe", rivals=rivals)
    assert [at.matter(seat) for seat in range(3)] == ["fe", "h", "o"]


@pytest.mark.parametrize(("answer", "matter", "score"), [("element h", "h", 5), ("decline", "", 3)])
def test_the_rival_answers_a_demand(answer, matter, score):
    at = played("demand h 2", answer, rivals=[{"matter": "h", "score": 5}])
    assert (at.matter(), at.me("score", 1)) == (matter, score)


@pytest.mark.parametrize(("step", "left"), [(3, 1), (4, 2)])
def test_gravity_is_tested_in_g(step, left):
    line = "if gravity >= 3: absorb 2 else absorb 1"
    assert played(line, gravity=step, cells={"blue-2": "h"}).view()["asking"]["left"] == left


def test_absorbing_one_kind_offers_only_that_kind():
    cells = {"blue-2": "fe", "blue-12": "h", "red-1": "fe", "blue-6": "fe"}
    assert played("absorb fe 2", cells=cells).legal() == ["cell blue-2", "cell red-1", "done"]
    assert played("absorb fe 2", "cell red-1", "cell blue-2", cells=cells).matter() == "fe fe"


@pytest.mark.parametrize(
    ("line", "position", "field", "value"),
    [
        ("per matter h: score 1", {"matter": "h h o"}, "score", 2),
        ("per kinds: score 1", {"matter": "h h o asteroid"}, "score", 2),
        ("if warmer: cool 2", {"temperature": 6}, "temperature", 4),
        ("if warmer: cool 2", {"temperature": 5}, "temperature", 5),
        ("if in-orbit red: score 2", {"at": "red-1"}, "score", 2),
        ("if in-orbit red: score 2", {}, "score", 0),
        ("pay spend asteroid: score 3", {"matter": "asteroid"}, "score", 3),
        ("pay spend asteroid: score 3", {"matter": "h"}, "score", 0),
        ("pay spend asteroid and spend h: score 3", {"matter": "asteroid"}, "score", 0),
        ("pay forfeit 2 and spend h: warm", {"score": 2}, "score", 2),
        ("pay forfeit 2 and forfeit 1: warm", {"score": 2}, "temperature", 5),
        ("pay lower rotation: advance gravity", {"rotation": 2}, "rotation", 1),
        ("pay trash: score 2", {}, "score", 0),
        ("pay trash: score 2", {"hand": "orbit"}, "boxed", ["orbit"]),
        ("move-exactly 2; per absorbed: score 1", {"cells": {"blue-2": "h"}}, "score", 1),
        ("move-back 1", {}, "cell", "blue-12"),
        ("temper 3", {"temperature": 7}, "temperature", 5),
        ("trade-places", {}, "cell", "green-9"),
        ("steal-points 3", {"rivals": [{"score": 2}]}, "score", 2),
        ("deposit c 2; per deposits: score 1", {}, "score", 2),
        ("erode; per deposits: score 1", {"layers": (2, 0, 3)}, "score", 4),
        ("pull 2; per lying adjacent: score 1", {"cells": {"blue-3": "h"}}, "score", 1),
    ],
)
def test_a_line_does_what_it_says(line, position, field, value):
    assert played(line, **position).me(field) == value


def test_an_extra_action_follows_everyones_last():
    at = played("extra-action", last=True).play("end")
    assert (at.view()["round"], at.view()["active"]) == (1, 0)
    assert at.idle().view()["round"] == 2


def test_cards_add_at_most_three_actions_to_a_round():
    assert played("repeat 9: extra-action").me("notes")["extra-actions"] == 3


def test_a_lost_action_is_skipped():
    assert played("each rival: lose-action").play("end").view()["active"] == 0


def test_end_scoring_counts_for_cards_that_are_kept_or_in_play():
    line = "at the end: per layers: score 3"
    assert enhanced(line, layers=(5, 0, 3)).me("projection")["cards"] == 6
    assert holding(line, layers=(5, 0, 0)).me("projection")["cards"] == 3
    at = enhanced(line, layers=(5, 0, 3), round=7, last=True).idle()
    assert at.state.breakdown(0)["cards"] == 6


def test_a_reaction_to_a_move_looks_from_where_it_ends():
    at = enhanced("when move: absorb 1", hand="orbit", cells={"blue-4": "h"})
    assert at.play("play orbit", "move 2", "cell blue-4").matter() == "h"


def test_a_reaction_to_a_rival_knows_the_element():
    at = enhanced(
        "when a rival absorb: gain-that", rivals=[{"hand": "orbit"}], cells={"green-10": "n"}
    )
    assert at.idle("play orbit", "move 1").matter() == "n"


@pytest.mark.parametrize("timing", ["", "when phase maintenance: "])
def test_an_event_about_the_leader_happens_once(timing):
    at = next_round(f"{timing}the leader: forfeit 3", score=4, rivals=[{"score": 8}, {"score": 6}])
    assert at.view()["scores"] == [4, 5, 6]


def test_an_events_clause_reaches_everyone_before_the_next():
    line = "gain h; per total rival matter h: score 1"
    assert next_round(line).view()["scores"] == [1, 1]


def test_weightless_tokens_are_not_discarded():
    at = enhanced("always limit -3; always weightless asteroid", matter="h h h o o asteroid").idle()
    assert (at.view()["asking"]["left"], at.legal()) == (1, ["discard h", "discard o"])


def test_an_objection_undoes_play_by_hand():
    made = ["by-hand fe seat-0 +1", "by-hand points seat-0 +5", "by-hand done"]
    undone, kept = (played("by hand", *made, f"by-hand {each}") for each in ("object", "accept"))
    assert (undone.matter(), undone.me("score"), undone.view()["space"]["fe"]) == ("", 0, 20)
    assert (kept.matter(), kept.me("score"), kept.view()["space"]["fe"]) == ("fe", 5, 19)
    assert "by-hand points seat-0 +5" not in played("by hand", score=4).legal()


def test_the_terminal_shows_the_printed_text():
    at = Position(hand="heat", changes={"cards.heat": {"printed_text": "Glow a little."}})
    assert "Glow a little." in board_for(at.game).text(at.view(), NAMES[:2])


def test_a_bot_values_a_rivals_loss():
    def worth(line):
        game = holding(line).game
        return Weights(False, game.cards).cards[game.card_names.index("heat")].plain

    assert worth("each rival: lose 1") > 0 > worth("each rival: draw 1")


@pytest.mark.parametrize(
    ("entry", "line", "message"),
    [
        ("cards.heat", "when move: draw 1", "Only an Enhancement"),
        ("cards.heat", "gain-that", "follows a 'when'"),
        ("cards.rings", "if lying >= 2: always reach 1", "cannot depend on it"),
        ("cards.rings", "when start: draw 1", "at the start"),
    ],
)
def test_a_line_that_makes_no_sense_in_its_place_is_refused(entry, line, message):
    with pytest.raises(PackError, match=message):
        game_with({entry: {"effect": line}})


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.long) for n in range(2, 8))]
)
def test_random_cards_conform(seed):
    check_random_cards("cosmos", seed, pages=6 if seed == 1 else 25)


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("Take an element from a rival's Matter.", "steal"),
        ("Absorb up to two Fe within reach.", "absorb fe 2"),
        ("Pay an Asteroid to score 3.", "pay spend asteroid: score 3"),
        ("Enhancement: after you move, absorb an element within reach.", "when move: absorb 1"),
        ("Event: the player with the most points loses 3.", "the leader: forfeit 3"),
    ],
)
def test_a_card_reads_as_it_is_printed(typed, line):
    assert captions.text(typed) == captions.text(line)


def test_a_lasting_clause_may_depend_on_what_lies_within_reach():
    line = "if lying >= 1: at the end: score 3"
    near, far = (enhanced(line, cells={cell: "h"}) for cell in ("blue-2", "blue-7"))
    assert near.me("projection")["cards"] - far.me("projection")["cards"] == 3


def test_a_saved_position_names_only_the_notes_that_hold_something():
    at = played("bank 2")
    saved, restored = at.state.save(), at.game.new_state(seed=1)
    assert [seat.get("notes") for seat in saved["players"]] == [{"banked": 2}, None]
    restored.restore(saved)
    assert [seat.notes for seat in restored.players] == [seat.notes for seat in at.state.players]

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.draw.log import extend_runs, summary, told
from starhall.draw.readers import for_reader
from starhall.engine.events import TURN, events_seen_by
from starhall.games.cosmic_run.board.log import LOG
from starhall.games.cosmic_run.rules import events
from tests.conformance.players import finished_match
from tests.games.cosmic_run.scene import Scene, roll

NAMES = ["Ada", "Bo", "Cy", "Di"]


def reading(scene, seat):
    board = board_for(scene.state.game)
    names = for_reader(NAMES[: board.game.num_seats], seat)
    return board, events_seen_by(scene.journal.events, seat), names


def log(scene, seat=0):
    """The lines up to the next turn."""
    lines = told(*reading(scene, seat))
    end = next((at for at, line in enumerate(lines) if line.heading and at), None)
    return [line.text for line in lines[:end]]


def first_turn(scene, seat):
    board, seen, names = reading(scene, seat)
    runs = []
    extend_runs(runs, seen)
    return summary(board, runs[0], names)


def test_a_turn_is_told_to_its_player_and_a_token_is_kept_from_the_rest():
    scene = Scene("111425").play(*["assign 1 planet-1"] * 3, "assign 4 alien-1")
    scene.play("reroll", chance=roll("2", 5))
    scene.play("assign 2 tech", "assign yellow planet-6")
    scene.play("finish", chance=["token 3", "alien daha-1"])
    assert log(scene) == [
        "You put three 1s on Planet 1 and a 4 on Tik the Chronix.",
        "You roll a 2 and a yellow 5, and put a yellow 5 on Planet 6 and a 2 on the tech card.",
        "Your ships move 3 spaces towards Planet 1 and 5 spaces towards Planet 6.",
        "You pick up a token worth 3 VP at the end.",
        "You recruit Tik the Chronix.",
        "Ember the Daha joins the row.",
        "You gain 1 crystal.",
    ]
    assert log(scene, 1)[3] == "Ada picks up a token."
    assert {"space-1-3", "space-6-6"} <= set(told(*reading(scene, 1))[2].places)


@pytest.mark.parametrize(
    ("actions", "chance", "line"),
    [
        (
            ["spend small-reroll", "pick 1", "pick 2"],
            roll("66"),
            "You reroll 2 dice for 1 crystal, and get two 6s.",
        ),
        (["spend one-pip", "pick 3", "face 4"], [], "You turn a 3 into a 4 for 3 crystals."),
        (["spend red-die"], ["red 2"], "You add a die for 5 crystals, and roll a red 2."),
        (["spend large-reroll"], [], "You spend 2 crystals to reroll up to 5 dice."),
        (
            ["use gronturn-4", "pick 1", "pick 2"],
            [],
            "You use Torque the Gronturn to turn a 1 and a 2 into a 2 and a 3.",
        ),
        (
            ["use monashian-2", "assign 2 planet-2"],
            [],
            "You use Senna the Monashian to put a virtual 2 on Planet 2.",
        ),
    ],
)
def test_a_power_is_one_line_with_its_cost_and_what_came_of_it(actions, chance, line):
    scene = Scene("123456", crystals={0: 5}, aliens={0: ["gronturn-4", "monashian-2"]})
    assert log(scene.play(*actions, chance=chance)) == [line]


def test_a_destroyed_planet_explains_each_score():
    scene = Scene(hits={2: 2}, ships={2: [3, 0]}, vp=[10, 5], meteors=["2-4-3"])
    assert log(scene)[1] == (
        "The meteor destroys Planet 2 (+4 VP for you and -5 VP for Bo). No score falls below 0."
    )
    assert first_turn(scene.finish(), 1) == (
        "Ada gained 5 crystals. A meteor destroyed Planet 2. Ada scored 4 VP. You lost 5 VP."
    )


def test_a_team_is_told_why_a_planet_pays_what_it_does():
    ships = {1: [6, 0], 6: [13, 10]}
    scene = Scene("123456", mode="co-op", players=2, ships=ships)
    assert log(scene.finish("assign 1 planet-1", "assign 2 planet-6"))[2:4] == [
        "You discover Planet 1 (+4 VP, the average of its two ships).",
        "You discover Planet 6 (+6 VP, with the second ship 4 spaces behind).",
    ]


def test_a_summary_gives_the_reader_their_own_share_of_a_discovery():
    scene = Scene(ships={6: [13, 9]}, meteors=["3-1-4", "miss"]).finish()
    assert first_turn(scene, 1) == "Ada gained 5 crystals. A meteor hit Planet 3."
    scene = Scene(ships={6: [13, 9]}).play("assign yellow planet-6", "finish")
    assert first_turn(scene, 1) == "Ada discovered Planet 6 (+10 VP, and 0 for you)."
    assert first_turn(scene, 0) == "You discovered Planet 6 (+10 VP)."


def test_the_log_names_a_meteor_card_only_if_spent_cards_are_open():
    assert "The meteor hits Planet 3." in log(Scene(meteors=["3-1-4"]))
    assert "The meteor (3-1-4) hits Planet 3." in log(Scene(meteors=["3-1-4"], open_discards=True))


def test_every_kind_of_event_but_the_end_has_a_line():
    kinds = {kind.name for kind in vars(events).values() if isinstance(kind, events.Kind)}
    assert kinds - set(LOG.handlers) == {"ended"}


@pytest.mark.parametrize("options", starhall.setups("cosmic-run")[2::3])
def test_an_event_can_be_told_alone_and_a_turn_in_one_short_line(options):
    game = starhall.load("cosmic-run", **options)
    board, names, runs = board_for(game), for_reader(NAMES[: game.num_seats], 0), []
    seen = finished_match(game, 5).events(0)
    assert all(board.tell(event, names) for event in seen[:-1])
    extend_runs(runs, seen)
    turns = [run for run in runs if run[0].kind == TURN and run[0].seat is not None]
    assert all(0 < len(summary(board, run, names)) < 130 for run in turns)


def test_the_verdict_names_the_tie_break():
    scene = Scene(scored=[1, 2, 3, 4, 6], hits={5: 2}, ships={6: [3, 9]}, meteors=["5-2-6"])
    assert board_for(scene.state.game).verdict(scene.view(), for_reader(NAMES[:2], 0)) == (
        "A meteor destroyed the last planet. "
        "Bo wins with 9 VP. The better place on Planet 6 breaks the tie with you."
    )

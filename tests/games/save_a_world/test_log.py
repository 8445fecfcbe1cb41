import re

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.draw.log import extend_runs, summary, told
from starhall.draw.readers import for_reader
from starhall.engine.events import events_seen_by
from tests.conformance.players import finished_match
from tests.games.save_a_world.scene import Scene, arriving, cubes

NAMES = ["Ada", "Bo"]


def runs_of(events, reader):
    runs = []
    extend_runs(runs, events_seen_by(events, reader))
    return runs


def lines(scene, turn=0, reader=0):
    run = runs_of(scene.journal.events, reader)[turn]
    return told(board_for(scene.game), run, for_reader(NAMES, reader))[1:]


def said(scene, turn=0, reader=0):
    return [line.text for line in lines(scene, turn, reader)]


def gist(scene, turn=0):
    run = runs_of(scene.journal.events, 1)[turn]
    return summary(board_for(scene.game), run, for_reader(NAMES, 1))


def test_one_line_tells_a_landing_with_its_gain_and_its_purchase():
    scene = Scene(knowledge=3).play("place lecture-hall", "upgrade modular-scaffolds")
    assert said(scene) == [
        "You land at Lecture Hall (+1 Knowledge) and research Modular Scaffolds for 4 Knowledge."
    ]
    assert said(scene, reader=1) == [
        "Ada lands at Lecture Hall (+1 Knowledge) and researches Modular Scaffolds for 4 Knowledge."
    ]
    assert gist(scene) == "Ada landed at Lecture Hall (Modular Scaffolds)."
    (line,) = lines(scene)
    assert {"location-lecture-hall", "lab-0"} <= set(line.places)
    assert "#sw-knowledge" in line.text.html


@pytest.mark.parametrize(
    ("position", "actions", "text"),
    [
        (
            {"tokens": {"planet": 3}},
            ["place high-canopy", *["flip planet"] * 3],
            "You land at High Canopy and spend 3 tags for 6 Organic.",
        ),
        (
            {},
            ["place relief-camp", "gain energy", "gain mineral", "gain energy"],
            "You land at Relief Camp (+2 Energy and +1 Mineral).",
        ),
        (
            {"mineral": 9},
            ["place open-quarry"],
            "You land at Open Quarry (+1 Mineral). There is no room for another 3 Mineral.",
        ),
        (
            {"energy": 1, "hand": ["fire-sale", "quiblet"]},
            ["play fire-sale", "accept", "trash quiblet"],
            "You play Fire Sale for 1 Energy and trash Quiblet for 3 VP and 2 Ingenuity.",
        ),
        (
            {"tokens": {"science": 2}},
            ["place teardown-shop", "accept", "upgrade science-prize"],
            "You land at Teardown Shop and take Science Prize for 2 tags.",
        ),
        (
            {"ingenuity": 1, "hand": ["quiblet", "grue-moss"]},
            ["place night-market", "gain mineral", "buy eureka"],
            "You land at Night Market (+1 Mineral) and buy Eureka for 1 Mineral and 1 Ingenuity.",
        ),
        (
            {"techs": ["modular-scaffolds"]},
            ["place muster-point", "work evac 1"],
            "You land at Muster Point (+1 Organic) and advance 1 step on the Evac for free "
            "(reward: 1 Planet token).",
        ),
        ({"energy": 1}, ["shuttle to moon"], "You shuttle a lander to Fortuna for 1 Energy."),
    ],
)
def test_a_cost_comes_with_what_it_bought(position, actions, text):
    assert said(Scene(**position).play(*actions)) == [text]


def test_a_step_that_is_not_paid_for_yet_is_not_called_free():
    scene = Scene(ingenuity=1).play("place lens-works", "work laser 1")
    assert said(scene) == ["You land at Lens Works (+1 Energy) and advance 1 step on the Laser."]


def test_each_gain_names_its_own_cause():
    scene = Scene(energy=2, steps={"laser": [3, 0]}, techs=["laser-prestige"])
    scene.play("place lens-works", "work laser 1")
    assert said(scene)[1:] == [
        "You score 3 VP for being first to step 4 of the Laser.",
        "Laser Prestige gives you 1 VP.",
    ]
    assert gist(scene) == "Ada landed at Lens Works (Laser step 4 and +4 VP)."


def test_simus_turn_says_what_it_closed():
    scene = Scene(level="trainee").play("place archives", "end turn", chance=["simu tap-the-rift"])
    assert said(scene, 1) == [
        "SiMu plays Tap the Rift and closes Ember Rift.",
        "SiMu advances 1 step on the Laser.",
        "Tap the Rift gives SiMu 1 VP.",
    ]
    assert gist(scene, 1) == "SiMu closed Ember Rift (Laser step 1 and +1 VP)."


def test_the_arrival_counts_its_cubes():
    scene = arriving(bag="EEE" + "L" * 8, meters={"laser": 4}).end_round(chance=cubes("EL"))
    assert said(scene, -1)[:3] == [
        "The Laser fires. It needs 8 Laser or Asteroid cubes.",
        "Out of the bag: 8 Laser cubes and 2 Evac cubes.",
        "The Laser is pivotal.",
    ]


def test_the_verdict_names_the_tie_break():
    scene = arriving(bag="E", steps={"evac": [1, 0]}, vp=[0, 5]).end_round()
    verdict = board_for(scene.game).verdict(scene.view(), for_reader(NAMES, 0))
    assert verdict.endswith("You win with 5 VP. The higher place on the Evac breaks the tie.")


@pytest.mark.parametrize("options", [{"players": 2}, {"mode": "solo"}])
def test_the_log_explains_every_point_in_whole_sentences(options):
    match = finished_match(starhall.load("how-to-save-a-world", **options), 5, "never-passes")
    board, points = board_for(match.game), 0
    for run in runs_of([event for move in match.moves for event in move.events], 0):
        for line in told(board, run, for_reader(NAMES, 0))[1:]:
            assert re.fullmatch(r"[A-Z0-9][^{}\[\]|]+\.", line.text)
            if line.seat == 0:
                gained = line.text.partition("new reward")[0]
                points += sum(map(int, re.findall(r"(\d+) VP", gained)))
    assert points == match.state.scores()[0] > 0

"""Every power of the house pack: what seat 0 has to spend after using it or setting it off."""

import pytest

from tests.games.crafting_the_cosmos.scene import SIDES_OF_5, Scene, load

LIGHT, TIME, CHEMISTRY = ({"hand": {name: 1}} for name in ("light", "time", "chemistry"))
HYDROGEN = TIME | {"tray": {"hydrogen": 1}}


def gravitons(number):
    return TIME | {"sliders": {"graviton": number}}


ACTIVATED = {
    "solar-wind": (LIGHT, [], {"hydrogen": 2}),
    "speed-of-light": (
        {"hand": {"time": 2}},
        ["pick carbon", "pick oxygen"],
        {"carbon": 1, "oxygen": 1},
    ),
    "ionizing-radiation": (HYDROGEN, [], {"supernova": 1, "point": 3}),
    "fusion": (HYDROGEN, [], {"oxygen": 1, "carbon": 1, "point": 2}),
    "standard-candle": (LIGHT | {"supernova": [1, 2, 3, 4, 5]}, [], {"point": 5}),
    "time-dilation": (TIME, [], {"crystal": 2}),
    "half-life": ({"hand": {"light": 2}}, [], {"dna": 1, "crystal": 1, "point": 2}),
    "deep-time": (TIME, [], {"oxygen": 1, "dna": 1}),
    "tidal-pull": (LIGHT, [], {"graviton": 3, "point": 2}),
    "accretion": (gravitons(1), [], {"helium": 2, "point": 1}),
    "core-collapse": (gravitons(2), [], {"supernova": 2, "point": 3}),
    "frame-dragging": (gravitons(2), [], {"crystal": 2}),
    "lensing": (gravitons(2), [], {"point": 5}),
    "dust-lanes": ({"sliders": {"graviton": 1}}, ["draw level-2"], {"nebula": 1, "point": 1}),
    "comet-capture": (gravitons(1), [], {"life": 3, "point": 1}),
    "primordial-soup": (CHEMISTRY, [], {"life": 2, "point": 1}),
    "triple-alpha": (LIGHT, [], {"carbon": 1, "graviton": 3, "point": 1}),
    "molecular-cloud": ({"hand": {"time": 2}}, ["draw level-2"], {"nebula": 1, "carbon": 1}),
    "catalysis": (LIGHT | {"sliders": {"dna": 1}}, [], {"life": 2, "point": 3}),
}

HAPPENINGS = {
    "complete": (
        {"nebulae": {5: "wisp"}, "hydrogen": [9, 14, 19]},
        ["complete hexagon-5", "pick corner-9"],
    ),
    "advance": (
        {"nebulae": {5: "wisp"}, "completed": [5], "life": SIDES_OF_5},
        ["advance hexagon-5"],
    ),
    "discharge": ({"charged": 1}, ["discharge", "pick helium", "pick corner-1"]),
    "supernova": ({"sliders": {"supernova": 1}, "helium": [1]}, ["supernova"]),
    "stabilise": ({"sliders": {"dna": 1}, "life": [1]}, ["stabilise"]),
}

TRIGGERED = {
    "afterglow": ("complete", [], {"point": 3 + 2}),
    "stellar-nursery": ("complete", [], {"point": 3, "hydrogen": 1}),
    "arrow-of-time": ("complete", [], {"point": 3, "crystal": 1}),
    "panspermia": ("complete", [], {"point": 3 + 1, "life": 1}),
    "resonance": ("discharge", [], {"point": 3 + 2}),
    "long-summer": ("discharge", [], {"point": 3, "life": 2}),
    "echo": ("discharge", ["draw time", "draw deck"], {"point": 3, "card": 2}),
    "fossil-record": ("stabilise", [], {"crystal": 2}),
    "shock-wave": ("supernova", [], {"point": 4, "graviton": 1}),
    "heavy-elements": ("supernova", [], {"carbon": 1, "point": 3}),
    "biosphere": ("advance", [], {"point": 4}),
    "photosynthesis": ("advance", [], {"oxygen": 1, "dna": 2}),
}

# The rival's marble is in Gravity. Each sum is the marbles, the power's token and the power.
COLLECTING = {
    "special-relativity": ("chemistry", ["draw deck"] * 2 + ["pick carbon"] * 2, "carbon", 2),
    "epoch": ("light", [], "crystal", 1 + 1 + 2),
    "slingshot": ("light", [], "graviton", 1 + 1 + 3),
    "symbiosis": ("gravity", ["draw level-1"], "life", 1 + 1 + 3),
}


def test_every_power_is_tested_here():
    assert {*ACTIVATED, *TRIGGERED, *COLLECTING, "relativity-delta"} == set(load().power_names)


@pytest.mark.parametrize("power", ACTIVATED)
def test_activation(power):
    given, choices, goods = ACTIVATED[power]
    assert Scene(powers=[power], **given).play(f"use {power}", *choices).goods() == goods


@pytest.mark.parametrize("power", ACTIVATED)
def test_an_activation_needs_every_part_of_its_cost(power):
    given = ACTIVATED[power][0]
    for part in {"hand", "sliders", "tray"} & set(given):
        short = {what: amount - 1 for what, amount in given[part].items()}
        assert Scene(powers=[power], **given | {part: short}).legal("use") == []


def test_relativity_delta():
    scene = Scene(powers=["relativity-delta"], hydrogen=[1, 2], supernova=[3], **TIME)
    assert scene.play("use relativity-delta").picks() == [1, 2]
    assert scene.play("pick corner-2").legal() == ["pick oxygen", "pick helium", "pick carbon"]
    assert scene.play("pick carbon").stars() == {1: "hydrogen", 2: "carbon", 3: "supernova"}


@pytest.mark.parametrize(
    ("effect", "given"),
    [
        ("pay card light: gain hydrogen", {}),
        ("pay card: recolour", {}),
        ("pay card: gain crystal 2", {"crystal": None}),
        ("pay card: gain supernova 2", {"sliders": {"supernova": 6}}),
    ],
)
def test_a_power_is_not_offered_for_the_wrong_card_or_for_nothing(effect, given):
    pack = {"powers": {"echo": {"effect": effect}}}
    assert Scene(pack=pack, powers=["echo"], **TIME | given).legal("use") == []


@pytest.mark.parametrize("power", TRIGGERED)
def test_trigger(power):
    happening, choices, goods = TRIGGERED[power]
    given, actions = HAPPENINGS[happening]
    assert Scene(powers=[power], **given).play(*actions, *choices).goods() == goods


@pytest.mark.parametrize("happening", HAPPENINGS)
def test_only_the_own_powers_that_name_a_happening_answer_it(happening):
    given, actions = HAPPENINGS[happening]
    theirs = [power for power, (cause, _, _) in TRIGGERED.items() if cause == happening]
    others = [power for power in TRIGGERED if power not in theirs][::3]
    scene = Scene(powers=others, rivals=[{"powers": theirs}], **given).play(*actions)
    assert scene.events("power") == []


@pytest.mark.parametrize("power", COLLECTING)
def test_collecting(power):
    start, choices, what, amount = COLLECTING[power]
    scene = Scene(shift=True, marbles=(start, "gravity"), powers=[power])
    assert scene.play("shift own", "collect", *choices).goods()[what] == amount


def test_a_power_of_one_control_is_silent_at_the_others():
    scene = Scene(shift=True, marbles=("time", "gravity"), powers=["epoch"]).collect("shift own")
    assert scene.goods()["crystal"] == 1


def test_powers_combine_into_an_engine():
    scene = Scene(
        powers=["half-life", "fossil-record", "echo"], crystal=3, life=[21], hand={"light": 2}
    ).play("use half-life", "stabilise", "discharge", "pick helium", "pick corner-1")
    assert scene.play("draw time", "draw light").legal("use") == ["use half-life"]


def test_a_pack_may_offer_choices_and_mix_lasting_with_activated_parts():
    effect = "when discharge: may score 1; pay card time and card: gain life or gain carbon"
    scene = Scene(
        pack={"powers": {"echo": {"effect": effect}}},
        powers=["echo"],
        hand={"time": 1, "light": 1},
        charged=1,
    )
    assert scene.play("use echo").asking() == "option"
    assert scene.play("option 2", *HAPPENINGS["discharge"][1]).asking() == "offer"
    assert scene.play("accept").goods() == {"carbon": 1, "point": 4}

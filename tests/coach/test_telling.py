"""Choices that are shown together read differently, and an outcome is that of the whole line."""

import starhall
from starhall.coach.telling import Plan, Teller, after_opening
from starhall.draw.readers import for_reader
from starhall.locale import reading_in
from tests.games.cosmic_run.scene import Scene as Dice
from tests.games.crafting_the_cosmos.scene import Scene as Galaxy


def ids(state, line):
    return [state.parse_action(name) for name in line.split(", ")]


def told(state, *lines):
    state.listener = None
    teller = Teller(state, for_reader(["Ada", "Bo"], state.current_seat))
    return teller.choices([Plan(ids(state, line), 0.5, {}) for line in lines])


def test_choices_that_would_read_alike_say_how_they_differ():
    state = Galaxy(tray={"carbon": 1, "helium": 1}, nebulae={5: "bell"}).state
    top, bottom, other = told(
        state,
        "place carbon, pick corner-9",
        "place carbon, pick corner-23",
        "place helium, pick corner-9",
    )
    assert top.text == "Place a carbon star. Choose the top corner of Bell."
    assert bottom.text == "Place a carbon star. Choose the bottom corner of Bell."
    assert other.text == "Place a helium star."


def test_choices_that_begin_alike_say_where_they_part():
    first, second = told(
        Dice("333125").state, "assign 3 tech, assign 2 tech", "assign 3 tech, assign 1 planet-1"
    )
    assert first.text == "Put a 3 on the tech card. Later: Put a 2 on the tech card."
    assert second.text == "Put a 3 on the tech card. Later: Put a 1 on Planet 1."


def test_a_step_in_another_order_is_the_same_opening():
    state = Galaxy(shift=True, black={"gravity": 1}).state
    state.listener = None
    lines = ("shift own, shift gravity", "shift gravity, shift own", "shift own")
    one, same, other = (after_opening(state, ids(state, f"{line}, collect")) for line in lines)
    assert one == same != other


def test_a_reroll_names_its_dice():
    (choice,) = told(Dice("333125", crystals={0: 1}).state, "spend small-reroll, pick 1, pick 2")
    assert choice.text.endswith("dice. Pick a 1. Pick a 2.")


def test_an_outcome_tells_how_the_line_ends_and_repeats_no_step():
    (choice,) = told(Dice("333125").state, "assign 1 planet-1, assign yellow planet-6, finish")
    assert (choice.text, len(choice.leads_to)) == ("Put a 1 on Planet 1.", 1)
    assert "1 space towards Planet 1" in choice.leads_to[0]


def test_an_outcome_has_the_whole_harvest_though_a_draw_interrupts_it():
    state = starhall.load("crafting-the-cosmos", players=2, pack="house@1").new_state(3)
    (choice,) = told(state, "shift own, collect, draw level-3")
    (outcome,) = choice.leads_to
    assert outcome.startswith("In all, you may collect 1 carbon, a nebula, ")
    assert "proto life" in outcome


def test_another_language_advises_in_one_voice_and_repeats_no_step():
    with reading_in("de"):
        (reroll,) = told(
            Dice("333125", crystals={0: 1}).state, "spend small-reroll, pick 1, pick 2"
        )
        (flight,) = told(Dice("333125").state, "assign 1 planet-1")
        (twice,) = told(Dice("333125").state, "assign 3 tech, assign 3 tech")
    assert "Du " not in reroll.text + twice.text
    assert reroll.text.endswith("Eine 1 wählen. Eine 2 wählen.")
    assert not any("legst" in line for line in flight.leads_to)

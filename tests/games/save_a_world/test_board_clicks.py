import pytest

from starhall.draw.board import board_for
from tests.games.save_a_world.clicks import clicks
from tests.games.save_a_world.scene import Scene

NAMES = ["Ada", "Bo", "Cy", "Di"]


class Page:
    """Clicks as the table's script does: a control plays its actions or sets the selection."""

    def __init__(self, **position):
        self.scene = Scene(**position)
        self.selection = ()

    def prompt_of(self, seat):
        game = self.scene.game
        seen = self.scene.state.seen_by(seat)
        return board_for(game).prompt(seen, NAMES[: game.num_seats], self.selection)

    @property
    def prompt(self):
        return self.prompt_of(0)

    def control(self, name):
        prompt = self.prompt
        labelled = {each.label: each.control for each in prompt.buttons + prompt.choices}
        return (prompt.spots | labelled)[name]

    def click(self, *names):
        for name in names:
            control = self.control(name)
            self.scene.play(*control.actions)
            self.selection = control.select
        return self


def test_one_click_places_works_and_pays_before_ingenuity():
    page = Page(ingenuity=2)
    control = page.control("location-lens-works")
    assert control.actions == ("place lens-works", "work laser 1", "pay with 0 ingenuity")
    assert control.marks == ("step-laser-1",)
    assert control.hint.startswith("Advance to step 1 of the Laser, in 3rd place.")
    assert control.hint.endswith("Pay 1 Energy. Gain 1 Energy and 1 Science token.")


def test_manual_play_lets_ingenuity_pay_instead():
    page = Page(ingenuity=2).click("Manual play", "location-lens-works")
    page.click("Manual play", "step-laser-1", "1 Ingenuity")
    assert page.scene.stock() == {"energy": 1, "ingenuity": 1}


def test_manual_play_is_offered_only_when_something_is_filled_in():
    assert [b.label for b in Page(ready=(0, 0)).prompt.buttons] == ["Pass"]


def test_a_step_spends_tokens_and_then_species_before_boosts():
    page = Page(energy=9, tokens={"moon": 1}, hand=["second-wind", "quiblet"])
    page.click("location-firing-deck")
    assert page.control("step-laser-2").actions == (
        *("flip moon", "discard quiblet", "done", "work laser 2"),
    )
    page.click("step-laser-3")
    assert (page.scene.steps(), page.scene.stock()) == ({"laser": 3}, {"energy": 6})


def test_a_card_with_two_tags_spares_the_token():
    page = Page(energy=9, tokens={"moon": 1}, hand=["slag-reclaimer"])
    page.click("location-firing-deck", "step-laser-2")
    assert (page.scene.steps(), page.scene.tokens()["moon"]) == ({"laser": 2}, 1)


def test_steps_that_cannot_be_paid_are_not_offered():
    page = Page(energy=2, tokens={"moon": 4}).click("location-firing-deck")
    steps = [spot for spot in page.prompt.spots if spot.startswith("step-")]
    assert steps == ["step-laser-1", "step-laser-2"]


def test_a_number_of_tags_is_one_click_and_warns_of_waste():
    page = Page(organic=5, tokens={"planet": 3}).click("location-high-canopy")
    assert page.control("2 tags").warning == ""
    assert page.control("3 tags").warning == "There is no room for another 1 Organic."
    assert page.click("2 tags").scene.stock() == {"organic": 9}


def test_tags_can_be_picked_one_by_one():
    page = Page(tokens={"planet": 2}, hand=["quiblet"])
    page.click("location-high-canopy", "card-quiblet", "Use 1 tag")
    assert (page.scene.stock(), page.scene.tokens()) == ({"organic": 2}, {"planet": 2})


def test_science_tokens_pay_first_but_a_card_is_never_given_up_unasked():
    position = {"knowledge": 5, "tokens": {"science": 1}}
    page = Page(**position).click("location-clean-room", "upgrade-laser-prestige")
    assert page.scene.stock() == {"knowledge": 1}
    page = Page(hand=["quiblet"], **position)
    page.click("location-clean-room", "upgrade-laser-prestige")
    assert (page.scene.asked(), page.scene.mat()["hand"]) == ("pay", ["quiblet"])


def test_every_wild_pick_can_be_one_click():
    page = Page(card="gain basic 3").click("card-council-vote")
    assert page.control("+3").actions == ("gain organic",) * 3


def test_empty_placements_and_early_passes_are_warned_of():
    page = Page(tokens={"moon": 2})
    assert "nothing" in page.control("location-high-canopy").warning
    assert "nothing" in page.control("location-firing-deck").warning
    assert Page(energy=1, tokens={"moon": 2}).control("location-firing-deck").warning == ""
    assert "4 landers" in page.control("Pass").warning
    assert Page(ready=(0, 0)).control("Pass").warning == ""


def test_what_cannot_be_used_says_why():
    page = Page(ready=(2, 0), landers={"steam-vents": 1}, hand=["five-year-plan"])
    why = page.prompt.why_not
    assert why["location-steam-vents"] == "Taken by Bo for this round."
    assert "closes all of it" in why["location-magma-tap"]
    assert why["location-lens-works"] == "You have no lander ready on Fortuna."
    assert why["card-five-year-plan"] == "You need 1 Energy and have 0."
    assert why["shuttle-moon"] == "You need 1 Energy and have 0."


def test_a_boost_glows_only_when_it_can_be_played():
    page = Page(hand=["testfire-dynamo", "rapid-extraction-team"]).click("location-lens-works")
    assert list(page.prompt.spots) == ["card-testfire-dynamo"]
    assert list(page.click("card-testfire-dynamo").prompt.spots) == ["card-rapid-extraction-team"]


def test_rivals_cannot_tell_that_a_boost_is_on_offer():
    asked, not_asked = (
        Page(hand=[boost], knowledge=5).click("location-lecture-hall")
        for boost in ("graduate-students", "seed-bank")
    )
    assert (asked.scene.asked(), not_asked.scene.asked()) == ("boost", "research")
    board = board_for(asked.scene.game)
    for seat in (1, None):
        assert asked.prompt_of(seat) == not_asked.prompt_of(seat)
        views = (page.scene.view(seat) for page in (asked, not_asked))
        first, second = (board.regions(view, NAMES[:2]) for view in views)
        assert first == second


@pytest.mark.parametrize(
    ("position", "path", "text", "area"),
    [
        ({}, [], "Place a lander.", "worlds"),
        ({"ready": (0, 0), "card": "vp"}, [], "Play an Action card, or pass.", "hand"),
        (
            {"card": "buy", "mineral": 1},
            ["card-council-vote"],
            "Council Vote: Buy a card for 1 Mineral.",
            "market",
        ),
        ({}, ["location-lecture-hall"], "Lecture Hall: Research an upgrade.", "lab"),
        ({}, ["location-plate-mill"], "Shield reward: Take a free Simple upgrade.", "lab"),
        (
            {"energy": 2, "tokens": {"moon": 2}},
            ["location-firing-deck"],
            "Firing Deck: For each Moon tag you spend, work on the Laser. Pick a step.",
            "projects",
        ),
        (
            {"tokens": {"planet": 2}},
            ["location-guild-exchange"],
            "Guild Exchange: For each Planet tag you spend, buy a card.",
            "market",
        ),
        (
            {"hand": ["second-wind"]},
            ["location-lens-works"],
            "Play a Boost, or end your turn.",
            "hand",
        ),
    ],
)
def test_a_decision_says_what_it_is_and_opens_its_area(position, path, text, area):
    prompt = Page(**position).click(*path).prompt
    assert (prompt.text, prompt.area) == (text, area)


def test_pass_and_end_turn_are_guarded_against_a_stray_tap():
    page = Page()
    assert [each.label for each in page.prompt.buttons if each.final] == ["Pass"]
    page.click("location-archives")
    assert [each.label for each in page.prompt.buttons if each.final] == ["End turn"]


@pytest.mark.parametrize(
    ("turn", "count"),
    [
        (["place lens-works", "work laser 1", "pay with 0 ingenuity"], 2),
        (["place relief-camp", *["gain energy"] * 3], 3),
        (["place relief-camp", "gain energy", "gain mineral", "gain mineral"], 4),
        (["place firing-deck", *["flip moon"] * 3, "work laser 3", "pay with 0 ingenuity"], 3),
        (["place lens-works", "work laser 1", "pay with 1 ingenuity"], 6),
    ],
)
def test_the_clicks_that_a_turn_takes(turn, count):
    scene = Scene(energy=3, ingenuity=1, tokens={"moon": 3})
    assert clicks(scene.state, [*turn, "end turn"]) == count

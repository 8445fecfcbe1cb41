import pytest

from starhall.draw.board import board_for
from tests.games.cosmos.clicks import clicks_a_turn
from tests.games.cosmos.positions import Position

NAMES = ["Ada", "Bo", "Cy", "Di"]
BUYING = {"tops": {"shaping": "heat"}, "changes": {"decks.shaping": {"price": ["any", "any"]}}}


class Page(Position):
    """Clicks as the table's script does: a control plays its actions or sets the selection."""

    selection = ()

    @property
    def prompt(self):
        seen = self.state.seen_by(self.state.current_seat)
        return board_for(self.game).prompt(seen, NAMES[: self.game.num_seats], self.selection)

    def control(self, name):
        prompt = self.prompt
        labelled = {each.label: each.control for each in prompt.buttons + prompt.choices}
        return (prompt.spots | labelled)[name]

    def click(self, *names):
        for name in names:
            control = self.control(name)
            self.play(*control.actions)
            self.selection = control.select
        return self

    def primary(self):
        return next(button for button in self.prompt.buttons if button.primary)

    def costs(self, track, steps):
        costs = getattr(self.game.setup.components, track).costs
        return " ".join(need for step in costs[:steps] for need in step)


def test_a_card_marks_its_targets_and_a_far_token_says_why_not():
    page = Page(hand="attract", cells={"blue-2": "fe", "blue-6": "o"})
    assert page.control("hand-attract").marks == ("blue-2",)
    assert "too far" in page.click("hand-attract").prompt.why_not["blue-6"]
    assert page.click("blue-2").matter() == "fe"


def test_a_card_with_nothing_to_act_on_warns():
    assert Page(hand="attract").control("hand-attract").warning == "Attract would do nothing now."


def test_points_lost_to_a_filter_are_warned_of_even_before_a_draw():
    assert Page(hand="heat", score=7).control("hand-heat").warning.startswith("1 point would be")
    assert Page(hand="heat", score=6).control("hand-heat").warning == ""


def test_a_move_shows_its_path_and_what_it_absorbs():
    page = Page(hand="orbit", cells={"blue-2": "fe", "blue-3": "o"}).click("hand-orbit")
    control = page.control("blue-4")
    assert control.marks == ("blue-2", "blue-3", "blue-4")
    assert control.hint == "Move 3 spaces to Blue 4. You absorb 1 Fe and 1 O."


def test_one_click_pays_for_several_steps():
    page = Page(hand="develop", matter=Page().costs("gravity", 3))
    page.click("hand-develop", "gravity-3")
    assert (page.me("gravity"), page.matter(), page.step()) == (3, "", "finish")


def test_one_click_pays_exactly_while_an_asteroid_is_held():
    page = Page(hand="develop", matter=Page().costs("gravity", 3) + " asteroid")
    page.click("hand-develop")
    assert page.control("gravity-1").hint.endswith("You pay 1 H.")
    assert (page.click("gravity-3").me("gravity"), page.matter()) == (3, "asteroid")


@pytest.mark.parametrize("way", ["Use an Asteroid", "matter-asteroid"])
@pytest.mark.parametrize(("token", "left"), [("matter-asteroid", "h"), ("Pay 1 H", "asteroid")])
def test_an_asteroid_can_be_picked_to_pay_for_a_step(way, token, left):
    page = Page(hand="develop", matter="h asteroid").click("hand-develop", way, "gravity-1")
    assert (page.matter(), page.primary().label) == ("asteroid h", "Pay 1 H")
    assert (page.click(token).me("gravity"), page.matter()) == (1, left)


def test_a_picked_asteroid_can_be_put_back():
    page = Page(hand="develop", matter="n n asteroid")
    page.click("hand-develop", "Use an Asteroid", "Pay exactly", "layer-nitrogen")
    assert (page.me("layers")["nitrogen"], page.matter()) == (2, "asteroid")


def test_an_asteroid_can_be_picked_in_an_extended_improvement():
    page = Page(hand="develop", gravity=4, matter="n asteroid")
    page.click(
        "hand-develop", "Improve nothing", "Use an Asteroid", "layer-nitrogen", "matter-asteroid"
    )
    assert (page.me("layers")["nitrogen"], page.matter()) == (1, "n")


def test_a_cards_cost_suggests_the_exact_payment():
    page = Page(hand="greenhouse", matter="c asteroid").click("hand-greenhouse")
    assert page.control("matter-asteroid").actions == ("play greenhouse", "pay asteroid")
    assert page.click("Pay 1 C").matter() == "asteroid"


def test_a_layer_takes_all_of_its_element_but_no_asteroid():
    page = Page(hand="develop", matter="n n n asteroid").click("hand-develop", "layer-nitrogen")
    assert (page.me("layers")["nitrogen"], page.matter()) == (3, "asteroid")
    assert "Atmosphere only" in page.prompt.why_not["gravity-1"]


def test_a_token_of_matter_goes_to_its_layer_alone():
    page = Page(hand="develop", matter="n n n").click("hand-develop", "matter-n")
    assert page.me("layers")["nitrogen"] == 1


def test_the_suggested_payment_is_what_the_board_needs_least():
    page = Page(matter="h fe n n asteroid", layers=(5, 0, 0), rotation=3, **BUYING)
    page.click("hand-new-cycle", "deck-shaping")
    assert page.matter() == "asteroid fe h n n"
    assert page.primary().control.marks == ("matter-n",)
    assert page.click("Pay 2 N").matter() == "asteroid fe h"
    assert "heat" in page.me("hand")


def test_a_payment_can_be_picked_changed_and_called_off():
    page = Page(matter="h h fe n", **BUYING).click("hand-new-cycle", "deck-shaping", "matter-fe")
    assert page.prompt.selected == ("matter-fe", "deck-shaping")
    assert page.control("matter-fe").badge == "-1"
    assert page.click("matter-fe").prompt.selected == ("deck-shaping",)
    assert page.click("matter-n", "Cancel").matter() == "fe h h n"
    assert page.click("deck-shaping", "matter-h", "matter-h").matter() == "fe n"


@pytest.mark.parametrize(
    ("mine", "reason"),
    [
        ({"matter": "h"}, "It costs 2 elements"),
        ({"matter": "h h", "hand": "heat"}, "You have Heat"),
    ],
)
def test_a_card_that_cannot_be_bought_says_why(mine, reason):
    page = Page(**mine, **BUYING).click("hand-new-cycle")
    assert page.prompt.why_not["deck-shaping"].startswith(reason)


def test_an_extended_effect_is_accepted_by_clicking_its_target():
    page = Page(hand="attract", gravity=4, cells={"blue-2": "fe", "blue-3": "o"})
    page.click("hand-attract", "blue-2")
    assert page.control("blue-3").actions == ("accept", "cell blue-3")
    assert page.control("No, thanks").actions == ("decline",)


def test_one_click_sets_the_temperature_and_stops():
    page = Page(hand="stabilize", temperature=7, options={"deck": "spiral"})
    page.click("hand-stabilize", "temperature-5")
    assert (page.me("temperature"), page.step()) == (5, "finish")


def test_each_asteroid_gets_its_own_click():
    page = Page(hand="orbit", cells={"blue-2": "asteroid", "blue-3": "asteroid"})
    page.click("hand-orbit", "blue-3")
    assert set(page.prompt.spots) == {"temperature-4", "temperature-6"}
    assert page.prompt.text == "An Asteroid hit you. Warm or cool?"
    assert page.click("Warm", "Warm").me("temperature") == 7


def test_a_trade_takes_a_token_from_a_rivals_matter():
    page = Page(microorganism="vabros", matter="h c", rivals=[{"matter": "fe o"}])
    page.click("Use Vabros", "rival-1-fe", "matter-c")
    assert (page.matter(), page.matter(1)) == ("fe h", "c o")


def test_ending_the_turn_is_guarded_against_a_stray_tap():
    assert [each.label for each in Page().click("hand-new-cycle").prompt.buttons if each.final] == [
        "End turn"
    ]


@pytest.mark.long
def test_a_turn_takes_few_clicks():
    assert clicks_a_turn(0, players=4) < 4.5


def test_the_end_of_a_turn_announces_the_discards():
    page = Page(matter="h h h h o o o o n").click("hand-new-cycle")
    assert "discard 2" in page.prompt.text
    assert page.click("End turn", "matter-n", "matter-h").matter() == "h h h o o o o"

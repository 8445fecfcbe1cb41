from typing import Annotated

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starhall.effects import tree
from starhall.effects.parsing import Line, parse
from starhall.effects.running import EffectState
from starhall.effects.script import Script
from starhall.effects.vocabulary import Vocabulary
from starhall.effects.wording import describe, icons, phrase
from starhall.effects.words import Condition, Cost, Count, Modifier, Trigger, Verb
from starhall.engine.definition import Definition, Setup
from starhall.engine.errors import PackError
from starhall.engine.game import Game
from starhall.engine.options import Mode
from starhall.engine.steps import Decision, restore_step, save_step
from starhall.packs.schema import Model, Pack


class Gain(Verb):
    pattern, text, icons = "gain {resource} {n=1}", "{n} {resource}", "{n} {resource}"
    lead = "gain {things}"

    def perform(self, state, seat, args, times, source):
        state.held[args[0]] += args[1]


class Score(Verb):
    pattern, text, icons = "score {n}", "score {n:# point|# points}", "{n} point"
    scales = True

    def perform(self, state, seat, args, times, source):
        state.scored.append(args[0] * times)


class Scrap(Verb):
    pattern = text = "scrap all {resource}"

    def perform(self, state, seat, args, times, source):
        state.held[args[0]] = 0

    def can_perform(self, state, seat, args, source):
        return state.held[args[0]] > 0


class Spend(Cost):
    pattern, text, icons = "spend {resource} {n=1}", "{n} {resource}", "{n} {resource}"

    def can_pay(self, state, seat, args, source):
        return state.held[args[0]] >= args[1]

    def pay(self, state, seat, args, source):
        state.held[args[0]] -= args[1]


class Held(Count):
    pattern, text, icons = "held {resource}", "{resource} {count:crate|crates}", "{resource}"

    def count(self, state, seat, args, source):
        return state.held[args[0]]


class First(Condition):
    pattern, text = "first", "you are first"

    def holds(self, state, seat, args, source):
        return seat == 0


GAINED = Trigger("gained {resource=any}", "you gain {resource}", "{resource}")
REACH = Modifier("reach {n}", "your reach is {n} more")
WORDS = Vocabulary(
    [Gain(), Score(), Scrap(), Spend(), Held(), First(), GAINED, REACH],
    kinds={"resource": {"ore": "Ore", "ice": "Ice"}},
)


class Rest(Decision):
    def actions(self, state):
        return [state.game.actions.parse("rest")]

    def waits(self, state):
        return True


class Toy(EffectState):
    def begin_turn(self):
        self.push(Rest(0))

    def again(self, source=0):
        self.resolve(0, self.line, source)
        self.run()

    def play(self, *names):
        for name in names:
            self.apply(self.parse_action(name))

    def offered(self):
        return [self.action_name(action) for action in self.legal]


def toy(line, ore=0, ice=0):
    modes = (Mode("solo", "Solo", "", (1,)),)
    found = Definition("toy", "", "", "", "", 1, modes, (), (), (), 1, 1, None, "", "", "", "")
    game = Game(Setup(found, {"mode": "solo", "players": 1}, {}))
    game.actions.single("rest")
    state = Toy(game, Script(game.actions))
    state.held, state.scored = [ore, ice], []
    state.line = state.script.add("line", parse(WORDS, line))
    state.again()
    return state


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("gain ore; score 1", "Gain 1 Ore. Score 1 point."),
        ("gain ore; gain ice 2", "Gain 1 Ore and 2 Ice."),
        ("gain ore or gain ice 2", "Gain 1 Ore or 2 Ice."),
        ("gain ore or score 2", "Gain 1 Ore or score 2 points."),
        (
            "gain ore and score 2 or gain ice",
            "Choose one: gain 1 Ore and score 2 points; or gain 1 Ice.",
        ),
        (
            "may pay spend ore 2 and spend ice: score 3",
            "You may pay 2 Ore and 1 Ice to score 3 points.",
        ),
        ("repeat 2: gain ore", "Gain 1 Ore twice."),
        ("repeat 3: score 2", "Score 6 points."),
        ("repeat 3: gain ore or score 1", "Do this 3 times: gain 1 Ore or score 1 point."),
        (
            "pay spend ice: per held ore: score 1",
            "Pay 1 Ice just once to score 1 point for each Ore crate.",
        ),
        ("per held ore: pay spend ice: score 1", "For each Ore crate, pay 1 Ice to score 1 point."),
        ("pay spend ice: if first: score 1", "Pay 1 Ice and, in return, if you are first, score 1"),
        ("repeat up-to 3: gain ore", "Up to 3 times, you may gain 1 Ore."),
        ("may if first: score 1", "You may do this: if you are first, score 1 point."),
        (
            "per 2 held ore up-to 3: score 1",
            "Score 1 point for every 2 Ore crates (at most 3 times).",
        ),
        ("if held ice >= 2: score 1", "If you have at least 2 Ice crates, score 1 point."),
        ("if held ice <= 0: score 1", "If you have no Ice crates, score 1 point."),
        ("if not first: score 1", "Unless you are first, score 1 point."),
        (
            "if not first: score 1 else gain ice",
            "If you are first, gain 1 Ice; otherwise, score 1 point.",
        ),
        (
            "if first: if held ore >= 1: score 1",
            "If you are first and you have at least 1 Ore crate, sc",
        ),
        (
            "when gained: once per turn: score 1",
            "Once per turn, when you gain any resource, score 1 point.",
        ),
        ("if first: always reach 1", "If you are first, your reach is 1 more."),
    ],
)
def test_text_is_made_from_the_tree(line, text):
    assert describe(WORDS, parse(WORDS, line)).startswith(text)


def test_a_gain_made_several_times_is_one_larger_gain():
    assert phrase(WORDS, parse(WORDS, "score 2"), times=3) == "score 6 points"
    assert icons(WORDS, parse(WORDS, "repeat 3: score 2")) == ["6", "point"]


def test_icons_are_made_from_the_tree():
    effect = parse(WORDS, "pay spend ore 2: score 1 or gain ice")
    assert icons(WORDS, effect) == ["2", "ore", "→", "1", "point", "/", "1", "ice"]


def test_a_line_reads_the_same_however_it_is_typed():
    clean = parse(WORDS, "repeat up-to 2: if held ore >= 1: gain ice 1")
    assert parse(WORDS, " Repeat up to 2 :\n if  held ORE ≥ 1: (Gain\u00a0Ice);") == clean


@pytest.mark.parametrize(
    ("line", "form", "message"),
    [
        ("gian ore", "any", "Unknown verb 'gian'. Did you mean 'gain'"),
        ("gain oer", "any", r"Did you mean 'ore'.*Write: gain RESOURCE \[N\]"),
        ("gain", "any", "The resource is missing. Choose from: ore, ice"),
        ("gain ore 100", "any", "a number from 1 to 99, found '100'"),
        ("score 1 2", "any", "Expected nothing more"),
        ("scrap ore", "any", "Expected 'all'"),
        ("repeat 2 gain ore", "any", "Expected ':' after 'repeat 2', found 'gain'"),
        ("repeat 0: gain ore", "any", "from 1 to 99"),
        ("wehn gained: score 1", "any", "Did you mean 'when'"),
        ("(gain ore", "any", r"'\)'.*found the end"),
        ("gain ore or may score 1", "any", "in brackets"),
        ("once per trun: score 1", "any", "Did you mean 'turn'"),
        ("may when gained: score 1", "any", "stand first"),
        ("always reach 1", "instant", "happens once"),
        ("always reach 1; score 1", "lasting", "This effect lasts"),
        ("hold ore", "count", "Did you mean 'held'"),
        ("score 1;" * 51, "any", "at most 400 characters"),
        ("(" * 190 + "score 1" + ")" * 190, "any", "more than 8 levels"),
        ("repeat 30: repeat 30: gain ore", "any", "more than 500 steps"),
        (" or ".join(["score 1"] * 7), "any", "at most 6 options"),
    ],
)
def test_a_bad_line_says_what_was_expected(line, form, message):
    with pytest.raises(PackError, match=message):
        parse(WORDS, line, form)


def test_a_pack_names_the_file_and_the_entry():
    class Card(Model):
        effect: Annotated[str, Line(WORDS)]

    class Cards(Pack):
        cards: dict[str, Card]

    content = {"game": "toy", "name": "Mine", "cards": {"drill": {"effect": "gain oer"}}}
    with pytest.raises(PackError, match=r"(?s)my\.toml.*cards\.drill\.effect: In 'gain oer'"):
        Cards.checked(content, "my.toml")


TOKENS = "gain ore;score 1;held ice;first;2;-1;(;);:;or;and;may;per;if;else;not;>=;repeat;when;é"


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(st.sampled_from([*TOKENS.split(";"), ";"]), min_size=1, max_size=7))
def test_any_line_is_worded_or_refused(tokens):
    try:
        effect = parse(WORDS, " ".join(tokens))
    except PackError:
        return
    assert describe(WORDS, effect).endswith(".")
    assert icons(WORDS, effect)


def test_a_sequence_waits_for_its_choice():
    state = toy("gain ore or gain ice; per held ice: score 2")
    assert (state.offered(), state.scored) == (["option 1", "option 2"], [])
    state.play("option 2")
    assert (state.held, state.scored) == ([0, 1], [2])


def test_a_choice_leaves_out_what_cannot_be_done():
    state = toy("scrap all ore or (pay spend ice: score 1) or gain ice 2")
    assert (state.offered(), state.held) == (["rest"], [0, 2])


def test_an_offer_repeats_while_it_can_be_paid():
    state = toy("repeat up-to 5: pay spend ore: score 1", ore=2)
    state.play("accept", "accept")
    assert (state.offered(), state.scored) == (["rest"], [1, 1])


def test_declining_ends_an_offer():
    state = toy("repeat up-to 5: gain ore")
    state.play("accept", "decline")
    assert (state.offered(), state.held) == (["rest"], [1, 0])


def test_an_unpaid_body_does_not_happen():
    state = toy("pay spend ore and spend ice: score 1", ore=1)
    assert (state.held, state.scored) == ([1, 0], [])


def test_a_scaling_verb_happens_once_for_the_whole_count():
    state = toy("per 2 held ore up-to 3: score 2; repeat 3: gain ice", ore=9)
    assert (state.scored, state.held) == ([6], [9, 3])


@pytest.mark.parametrize(("ore", "points"), [(1, 5), (2, 1)])
def test_if_takes_one_branch_and_total_agrees(ore, points):
    state = toy("if not held ore <= 1: score 1 else repeat 5: score 1", ore=ore)
    assert state.scored == [points] == [state.total(0, state.line, Score, 0)]


def test_a_limit_counts_by_source_and_period_and_is_saved():
    state = toy("2 times per round: score 1")
    state.again()
    state.renew(tree.TURN)
    state.restore_uses(state.save_uses())
    state.again()
    assert len(state.scored) == 2
    state.again(source=1)
    state.renew(tree.ROUND)
    state.again()
    assert len(state.scored) == 4


def test_lasting_clauses_wait_for_their_moment():
    state = toy("when gained ice: score 1; when gained: score 2; if first: always reach 3")
    assert state.scored == []
    for resource in (0, 1):
        state.fire(0, state.line, GAINED, [resource], 0)
        state.run()
    assert state.scored == [2, 1, 2]
    assert [each.args for each in state.modifiers(0, state.line, 0)] == [[3]]
    assert state.modifiers(1, state.line, 0) == []


def test_a_half_resolved_effect_is_plain_data():
    state = toy("may gain ore; score 1")
    state.pending[:] = [restore_step(save_step(step)) for step in state.pending]
    state.play("accept")
    assert (state.held, state.scored) == ([1, 0], [1])


def test_a_verb_that_does_nothing_is_refused_by_name():
    class Idle(Verb):
        pattern = text = "idle"

    with pytest.raises(ValueError, match="The verb 'idle' does not define perform"):
        Vocabulary([Idle()])

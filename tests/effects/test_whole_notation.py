"""Other seats, tests, amounts, costs, end scoring and play by hand."""

import random

import pytest

import starhall
from starhall import kit
from starhall.draw.draft import PromptDraft
from starhall.draw.narration import NarratedBoard, Narrator
from starhall.draw.readers import for_reader
from starhall.effects import by_hand
from starhall.engine.journal import Journal
from starhall.packs.by_hand import by_hand_cards, by_hand_notice
from tests.conformance.checks import check_game
from tests.effects import mine
from tests.effects.mine import WORDS, game_with
from tests.packs import fuzzing

NAMES = ["Ada", "Bo", "Cy"]
PLAY = kit.CardPlay(WORDS)


def started(line, held=((0, 0),) * 3, score=None):
    state = game_with(line, len(held)).blank_state()
    state.held, state.score = [list(each) for each in held], list(score or state.score)
    state.listener = Journal(state)
    state.run()
    return state


def play(state, *names):
    for name in names:
        state.apply(state.parse_action(name))


def offered(state):
    return state.current_seat, [state.action_name(action) for action in state.legal]


TEXTS = {
    "each rival: forfeit 1": "Each rival loses 1 of their points.",
    "each player: gain ore and gain ice 2": "Each player gains 1 Ore and 2 Ice.",
    "a rival: gain ore or score 1": "A rival of your choice gains 1 Ore or scores 1 point.",
    "the leader: forfeit 3": "Each player with the most points loses 3 of their points.",
    "the rival with the fewest held ore: dump": (
        "Each rival with the fewest Ore crates does this: dump your Ore."
    ),
    "each rival: may pay spend ore: score 1": "Each rival may pay 1 Ore to score 1 point.",
    "steal ore": "Take 1 Ore from a rival.",
    "steal ice from each rival": "Take 1 Ice from each rival.",
    "if first and (held ore = 2 or players > 2): dump": (
        "If you are first and (you have exactly 2 Ore crates or the game has at least 3 players), "
        "dump your Ore."
    ),
    "if you have the most held ice: score 5": "If you have the most Ice crates, score 5 points.",
    "score equal to total rival held ore": "Score 1 point for each Ore crate among your rivals.",
    "gain ice up to 2": "Up to 2 times, you may gain 1 Ice.",
    "pay spend ore or spend ice 2: score 1": "Pay 1 Ore or 2 Ice to score 1 point.",
    "pay spend ore equal to rivals: score 1": "Pay 1 Ore for each rival to score 1 point.",
    "at the end: per held ore: score 2": (
        "At the end of the game, score 2 points for each Ore crate."
    ),
    "when a rival rest: gain ore": "When a rival rests, gain 1 Ore.",
    "when rest: by hand": "When you rest, carry out the printed text by hand.",
}


@pytest.mark.parametrize(("line", "text"), TEXTS.items())
def test_it_reads_as_a_card_would(line, text):
    assert kit.wording.describe(WORDS, kit.parse(WORDS, line)) == text


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("per total rival plans: score 1", "'plans' is secret"),
        ("if you have the most plans: score 1", "'plans' is secret"),
        ("each player with the most plans: dump", "'plans' is secret"),
        ("at the end: may score 1", "without a decision"),
        ("at the end: gain ore", "without a decision"),
        ("if points > 3: at the end: score 1", "still adding up"),
        ("may at the end: score 1", "stand first"),
        ("when a rival dawn: score 1", "cannot be about a rival"),
        ("dump or each rival: dump", "in brackets"),
        ("dump from a rival", "takes nothing from a rival"),
        ("gain ore 2 equal to held ice", "has an amount already"),
        ("pay spend ore or spend ice: once per game: dump", "Put the limit before"),
        ("each rival: " * 5 + "dump", "more than 500 steps"),
        ("pay spend ore or spend ice or spend ore 2: " * 7 + "dump", "more than 500 steps"),
    ],
)
def test_what_cannot_be_played_is_refused(line, message):
    with pytest.raises(starhall.PackError, match=message):
        kit.parse(WORDS, line)


@pytest.mark.parametrize(
    "line",
    ["each rival: dump", "by hand", "at the end: by hand", "pay spend ore equal to held ore: dump"],
)
def test_a_vocabulary_refuses_the_forms_that_its_game_has_not_taken_up(line):
    words = kit.Vocabulary([mine.Dump(), mine.Spend(), mine.Held()], WORDS.kinds)
    with pytest.raises(starhall.PackError, match="hese cards"):
        kit.parse(words, line)


def test_actions_are_declared_only_for_the_lines_that_need_them():
    plain = game_with("each rival: dump").actions.names
    assert plain[-1] == "decline"
    rivals = [f"pick-rival seat-{seat}" for seat in range(3)]
    assert game_with("steal ore; a rival: dump").actions.names == plain + rivals


def test_each_rival_makes_its_own_decision_in_order():
    state = started("each rival: gain ore or gain ice")
    assert offered(state) == (1, ["option 1", "option 2"])
    play(state, "option 2", "option 1")
    assert state.held == [[0, 0], [0, 1], [1, 0]]


def test_the_leaders_are_fixed_before_any_of_them_is_touched():
    assert started("the leader: forfeit 3", score=[5, 4, 5]).score == [2, 4, 2]


def test_only_a_rival_who_has_the_thing_can_be_robbed():
    assert started("steal ore", [(0, 0), (0, 0), (2, 0)]).held == [[1, 0], [0, 0], [1, 0]]
    state = started("steal ore", [(0, 0), (1, 0), (2, 0)])
    assert offered(state) == (0, ["pick-rival seat-1", "pick-rival seat-2"])
    play(state, "pick-rival seat-1")
    assert state.held == [[1, 0], [0, 0], [2, 0]]


def test_a_lone_player_has_no_rivals():
    state = started("may a rival: score 1; each player: score 2; score equal to rivals", [(0, 0)])
    assert (state.score, offered(state)) == ([2], (0, ["rest"]))


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("held ore > 1", "held ore > 2"),
        ("held ore < 3", "held ore < 2"),
        ("held ore = 2", "held ore != 2"),
        ("1 < held ore", "3 <= held ore"),
        ("held ice < held ore", "held ice >= held ore"),
        ("first or held ice = 0 and held ore = 0", "(first or held ice = 0) and held ore = 0"),
        ("you have the most held ore", "you have the most held ice"),
        ("you have the fewest held ice", "not you have the fewest held ice"),
        ("total rival held ice = 7", "total player held ice = 7"),
        ("highest rival held ice = 4", "lowest rival held ice = 4"),
    ],
)
def test_a_test_is_true_or_false(true, false):
    state = started(f"if {true}: score 1; if {false}: score 2", [(2, 1), (2, 3), (0, 4)])
    assert state.score[0] == 1


@pytest.mark.parametrize(
    ("price", "held", "after"),
    [
        ("spend ore and spend ore 2", (2, 5), None),
        ("spend ore: pay spend ice", (1, 0), None),
        ("spend either 2 and spend ore", (1, 1), None),
        ("spend either and spend ore", (1, 1), [0, 0]),
        ("spend ore: pay spend ice or spend ore 2", (2, 0), None),
        ("spend ice or spend ore 2", (2, 0), [0, 0]),
        ("spend ore equal to held ice", (3, 2), [1, 2]),
        ("spend ore equal to held ice", (1, 2), None),
    ],
)
def test_a_cost_is_paid_in_full_or_not_at_all(price, held, after):
    state = started(f"pay {price}: score 4", [held])
    assert (state.held[0], state.score) == ((after, [4]) if after else (list(held), [0]))


def test_an_earlier_claim_moves_aside_for_a_later_one():
    state = started("", [(1, 1)])
    claims = [kit.Claim(1, [0, 1]), kit.Claim(1, [0])]
    assert kit.costs.covers(state, 0, claims, 0)
    assert not kit.costs.covers(state, 0, [*claims, kit.Claim(1, [1])], 0)


def test_what_is_owed_can_be_put_before_a_reaction():
    state = started("pay spend either and spend either: dump", [(2, 2)])
    state.push(mine.Rest(0))
    kit.costs.settle_first(state)
    assert isinstance(state.pending[-1], kit.costs.Owed)


def test_end_scoring_waits_for_the_end():
    state = started(
        "score 1; if first: at the end: forfeit 1 and (per held ore: score 2)", [(3, 0)]
    )
    assert (state.scores(), state.end_points(0, state.game.card, 0)) == ([1], 5)
    play(state, "rest", "rest", "rest")
    assert state.scores() == [8]


def test_the_end_can_be_played_by_hand():
    state = started("at the end: by hand")
    state.end_by_hand(1, state.game.card, 0)
    state.ask_again()
    assert (state.current_seat, offered(state)[1][0]) == (1, "by-hand done")


def test_a_trigger_knows_whose_deed_it_answers():
    state = started("when rest: score 1; when a rival rest: score 2; when any player rest: score 4")
    play(state, "rest")
    assert state.score == [5, 6, 6]


def test_by_hand_keeps_to_bounds_and_away_from_secrets():
    names = offered(started("by hand", [(3, 0), (0, 1)]))[1]
    assert [name.removeprefix("by-hand ") for name in names if "points" not in name] == [
        "done",
        "ore seat-0 -1",
        "ore seat-1 +1",
        "ice seat-0 +1",
    ]
    values = started("by hand", [(3, 0), (0, 1)]).seen_by(0).view["question"]["values"]
    assert values == [{"points": 0, "ore": 3, "ice": 0}, {"points": 0, "ore": 0}]


def test_by_hand_has_only_so_many_steps():
    state = started("by hand")
    play(state, *["by-hand points seat-0 +1"] * by_hand.MOST_ADJUSTMENTS)
    assert offered(state) == (0, ["by-hand done"])


def test_an_objection_undoes_the_card_and_a_second_ends_it():
    state = started("by hand")
    play(state, "by-hand points seat-0 +5", "by-hand done", "by-hand accept", "by-hand object")
    assert (state.score, state.current_seat) == ([0, 0, 0], 0)
    play(state, "by-hand ore seat-1 +1", "by-hand done", "by-hand object")
    assert (state.held[1], offered(state)) == ([0, 0], (0, ["rest"]))


def test_the_log_tells_all_that_was_done_by_hand(tmp_path):
    class Log:
        narrator, labels, folder = Narrator(), None, tmp_path

    PLAY.narrate(Log.narrator)
    state = started("by hand")
    play(state, "by-hand ore seat-1 +1", "by-hand done", "by-hand accept", "by-hand accept")
    lines = NarratedBoard.log_lines(Log, state.listener.events, for_reader(NAMES, 1))
    assert state.held[1] == [1, 0]
    assert [line.text for line in lines] == [
        "Ada plays the card by hand.",
        "Ada adjusts by hand: your Ore +1.",
        "You accept the changes.",
        "Cy accepts the changes.",
        "The changes that Ada made by hand stand.",
    ]


def test_the_prompts_offer_every_action_and_no_other():
    state = started("a rival: by hand")
    for action in ("pick-rival seat-2", "by-hand ore seat-0 +1", "by-hand done", "by-hand object"):
        seen, found, waiting = state.seen_by(state.current_seat), set(), [()]
        for selection in waiting:
            draft = PromptDraft(seen, NAMES, (), selection)
            PLAY.ask(draft, seen.view["question"])
            controls = draft.done().controls()
            assert all(control.hint for control in controls)
            found |= {name for control in controls for name in control.actions}
            waiting += [each.select for each in controls if each.select not in waiting]
        assert found == set(seen.legal_names())
        play(state, action)


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_bots_adjust_nothing_and_never_object(level):
    state, bot = started("by hand"), starhall.bot(level, seed=1)
    assert state.action_name(bot.choose(state.seen_by(0))) == "by-hand done"
    assert state.decision().shortlist(state, state.legal) == [state.script.hand_done]
    play(state, "by-hand points seat-0 +5", "by-hand done")
    assert state.action_name(bot.choose(state.seen_by(1))) == "by-hand accept"


def test_a_pack_lists_its_cards_that_are_played_by_hand():
    pack = mine.pack_with("when rest: by hand")
    assert by_hand_cards(mine.MINE, pack) == {("cards", "drill"): "Drill"}
    assert by_hand_notice(mine.MINE, pack).startswith("Drill is played by hand: bots adjust")
    assert by_hand_notice(mine.MINE, mine.pack_with("dump")) == ""


def test_random_cards_keep_the_invariants_and_cover_the_grammar():
    rng, met = random.Random(1), set()
    for seed in range(150):
        line = fuzzing.line(rng, kit.Line(WORDS))
        try:
            game = game_with(f"gain ore 2; gain ice; {line}", 1 + seed % 3)
        except starhall.PackError:
            continue
        effect = game.card.effect
        text = kit.wording.describe(WORDS, effect) + " ".join(kit.wording.icons(WORDS, effect))
        assert not set("{}[]|#") & set(text)
        check_game(game, seed, "random", depth=0.05)
        met |= {node.op for node in game.script.nodes}
    assert met == set(range(kit.tree.POINTS + 1)) - {kit.tree.MODIFIER}

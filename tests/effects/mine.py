"""A small game for up to three that uses the whole notation. Each turn plays its one card."""

from typing import Annotated

from starhall import kit
from starhall.effects.observing import write_effect

ORE, ICE, EITHER = 0, 1, 2


class Gain(kit.Verb):
    pattern, lead, text = "gain {resource} {n=1}", "[gain|gains] {things}", "{n} {resource}"
    scales = True

    def perform(self, state, seat, args, times, source):
        state.held[seat][args[0]] += args[1] * times


class Score(kit.Verb):
    pattern, text = "score {n}", "[score|scores] {n:# point|# points}"
    scales, tally = True, 1

    def perform(self, state, seat, args, times, source):
        state.score[seat] += self.tally * args[0] * times


class Forfeit(Score):
    pattern, text = "forfeit {n}", "[lose|loses] {n} of [your|their] points"
    tally = -1


class Dump(kit.Verb):
    pattern, text = "dump", "dump your Ore"

    def perform(self, state, seat, args, times, source):
        state.held[seat][ORE] = 0


class Steal(kit.Verb):
    pattern, text = "steal {resource}", "take 1 {resource} from {rival}"
    aimed = True

    def can_aim(self, state, seat, rival, args, source):
        return state.held[rival][args[0]] > 0

    def perform_at(self, state, seat, rival, args, source):
        state.held[rival][args[0]] -= 1
        state.held[seat][args[0]] += 1


class Spend(kit.Cost):
    pattern, text = "spend {need} {n=1}", "{n} {need}"

    def claim(self, state, seat, args, source):
        return kit.Claim(args[1], [ORE, ICE] if args[0] == EITHER else [args[0]])

    def pay(self, state, seat, args, source):
        if args[0] == EITHER:
            state.push(Give(seat, args[1]))
        else:
            state.held[seat][args[0]] -= args[1]


class Give(kit.Decision):
    def __init__(self, seat, left):
        self.seat, self.left = seat, left

    def actions(self, state):
        rest = kit.Claim(self.left - 1, [ORE, ICE])
        spare = [
            each for each in (ORE, ICE) if kit.costs.can_spare(state, self.seat, each, rest, 0)
        ]
        return [state.game.give.of(each) for each in spare]

    def apply(self, state, action):
        state.held[self.seat][state.game.give.first(action)] -= 1
        if self.left > 1:
            state.push(Give(self.seat, self.left - 1))


class Held(kit.Count):
    pattern, text = "held {resource}", "{resource} {count:crate|crates}"

    def count(self, state, seat, args, source):
        return state.held[seat][args[0]]


class Plans(kit.Count):
    pattern, text, secret = "plans", "{count:plan|plans}", True

    def count(self, state, seat, args, source):
        return 1


class First(kit.Condition):
    pattern, text = "first", "you are first"

    def holds(self, state, seat, args, source):
        return seat == 0


class Crates(kit.Quantity):
    def get(self, state, seat):
        return state.held[seat][self.name == "ice"]

    def adjust(self, state, seat, change):
        state.held[seat][self.name == "ice"] += change


class Points(kit.Quantity):
    def get(self, state, seat):
        return state.score[seat]

    def adjust(self, state, seat, change):
        state.score[seat] += change


RESTED = kit.Trigger("rest", "[you rest|{who} rests]")
DAWN = kit.Trigger("dawn", "the sun rises")
RESOURCES = {"ore": "Ore", "ice": "Ice"}
WORDS = kit.Vocabulary(
    [Gain(), Score(), Forfeit(), Dump(), Steal(), Spend(), Held(), Plans(), First(), RESTED, DAWN],
    {"resource": RESOURCES, "need": RESOURCES | {"either": "of either"}},
    rivals=True,
    counted_costs=True,
    quantities=[
        Points("points", "points", large=True),
        Crates("ore", "Ore", high=3),
        Crates("ice", "Ice", secret=True),
    ],
)


class Card(kit.Entry):
    effect: Annotated[str, kit.Line(WORDS)]


class Cards(kit.Pack):
    cards: dict[kit.Id, Card]


class Rest(kit.Decision):
    def actions(self, state):
        return [state.game.rest]

    def waits(self, state):
        return True

    def apply(self, state, action):
        for seat in reversed(range(state.game.num_seats)):
            state.fire(seat, state.game.card, RESTED, [], 0, by_rival=seat != self.seat)


class Mine(kit.PlainEffectState):
    def __init__(self, game):
        super().__init__(game, game.script)
        self.held = [[0, 0] for _ in range(game.num_seats)]
        self.score = [0] * game.num_seats

    def begin_turn(self):
        seat = self.turns % self.game.num_seats
        if self.turns == 3:
            self.finish("dug-out")
        else:
            self.plan([kit.Resolve(seat, self.game.card.number, 0, 1), Rest(seat)])

    def in_stock(self, seat, stock, source):
        return self.held[seat][stock]

    def scores(self):
        return [sum(self.breakdown(seat).values()) for seat in range(self.game.num_seats)]

    def breakdown(self, seat):
        end = self.end_points(seat, self.game.card, 0) if self.is_over else 0
        return {"play": self.score[seat], "end": end}

    def leaders(self):
        return [0]

    def evaluate(self):
        return [0.5 + score / (2 + 2 * abs(score)) for score in self.score]

    def faults(self):
        return ["a debt" for held in self.held if min(held) < 0]


class Mining(kit.Game):
    def __init__(self, setup):
        super().__init__(setup)
        self.rest, self.give = (
            self.actions.single("rest"),
            self.actions.family("give", [*RESOURCES]),
        )
        self.script = kit.Script(self.actions, self.num_seats, WORDS.quantities, joins_costs=True)
        self.card = self.script.add(
            "card", kit.parse(WORDS, setup.pack["cards"]["drill"]["effect"])
        )

    def blank_state(self):
        return Mine(self)


def view(state, seat):
    return {"question": kit.card_question(WORDS, state, seat)}


def observe(state, sheet):
    write_effect(sheet, ["drill"], -1)


MINE = kit.Definition(
    *("mine", "Mine", "", "", "", 1, (kit.Mode("race", "Race", "", (1, 2, 3)),), (), ()),
    *(("dug-out",), 5000, 1, None, f"{__name__}:Cards", f"{__name__}:Mining", f"{__name__}:view"),
    board="",
    observation=f"{__name__}:observe",
)


def pack_with(line):
    return {"cards": {"drill": {"name": "Drill", "effect": line}}}


def game_with(line, players=3):
    return MINE.build({"players": players}, pack_with(line))

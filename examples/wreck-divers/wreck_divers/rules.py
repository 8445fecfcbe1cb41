"""The rules: what is fixed, a position, and the steps that change it."""

from starhall import kit
from wreck_divers import events
from wreck_divers.components import Components

DIE = kit.Source("die", ("1", "2", "3", "4", "5", "6"))
LEAK = 1
CLEAR_LEAD = 6.0


class WreckDivers(kit.Game):
    """All that the options and the pack fix."""

    def __init__(self, setup: kit.Setup) -> None:
        super().__init__(setup)
        self.pack: Components = setup.components
        self.cargo = kit.Source("cargo", tuple(self.pack.cargo))
        self.contracts = kit.Source("contract", tuple(self.pack.contracts))
        self.roll = self.actions.single("roll")
        self.take = self.actions.family("take", [str(n + 1) for n in range(self.pack.numbers.row)])

    def blank_state(self) -> "Wreck":
        """The box before set-up."""
        return Wreck(self)


class Wreck(kit.PlainState):
    """A position. Copying, saving and keeping its secrets all follow from its attributes."""

    turn_fields = ("dice",)

    def __init__(self, rules: WreckDivers) -> None:
        super().__init__(rules)
        self.rules = rules
        cargo, contracts = rules.pack.cargo.values(), rules.pack.contracts.values()
        self.deck = kit.new_pile(rules.cargo, kit.copies([each.copies for each in cargo]))
        self.buyers = kit.new_pile(rules.contracts, kit.copies([each.copies for each in contracts]))
        self.row: list[str] = []
        self.hauls: list[list[str]] = [[] for _ in range(rules.num_seats)]
        self.contracts = [kit.Hand(rules.contracts) for _ in range(rules.num_seats)]
        self.dice: list[int] = []

    def begin_turn(self) -> None:
        """Turn 0 is the set-up, and each later one a dive."""
        if self.turns == 0:
            self.push(Deal())
            return
        rounds, seat = divmod(self.turns - 1, self.rules.num_seats)
        events.BEGUN.emit(self, seat, {"round": rounds + 1})
        self.plan([Dive(seat), Surface()])

    def worth(self, seat: int, key: str) -> int:
        """What a cargo brings a seat, its contract included."""
        cargo, (card,) = self.rules.pack.cargo[key], self.contracts[seat]
        is_wanted = cargo.kind == self.rules.contracts.names[card.face]
        return cargo.points + self.rules.pack.contracts[cargo.kind].bonus * is_wanted

    def within_reach(self) -> list[int]:
        """The places in the row that the dice reach."""
        cargo = self.rules.pack.cargo
        return [at for at, key in enumerate(self.row) if cargo[key].depth <= sum(self.dice)]

    def breakdown(self, seat: int) -> dict[str, int]:
        """A contract counts only at the end, or the score would give it away."""
        points = sum(self.rules.pack.cargo[key].points for key in self.hauls[seat])
        total = sum(self.worth(seat, key) for key in self.hauls[seat]) if self.is_over else points
        return {"cargo": points, "contract": total - points}

    def scores(self) -> list[int]:
        """The public points."""
        return [sum(self.breakdown(seat).values()) for seat in range(self.rules.num_seats)]

    def evaluate(self) -> list[float]:
        """All that a bot is told: each haul's worth, and the best cargo within the diver's reach.
        It may read contracts, since a bot only ever holds a sample."""
        hauls = enumerate(self.hauls)
        points = [float(sum(self.worth(seat, key) for key in haul)) for seat, haul in hauls]
        reach = [self.worth(self.current_seat, self.row[at]) for at in self.within_reach()]
        if reach:
            points[self.current_seat] += max(reach)
        return kit.prospects(points, 0.1 if self.is_over else CLEAR_LEAD)

    def faults(self) -> list[str]:
        """The conformance suite asks this in every turn."""
        keys = [self.rules.cargo.names[face] for face in self.deck.faces()] + self.row
        keys += [key for haul in self.hauls for key in haul]
        wanted = self.rules.pack.cargo.items()
        return [f"{key} is miscounted" for key, cargo in wanted if keys.count(key) != cargo.copies]


class Deal(kit.Step[Wreck]):
    """Each seat gets a secret contract, and the row is filled."""

    def run(self, state: Wreck) -> None:
        """Set the game up."""
        events.BEGUN.emit(state, None, {"round": 0})
        for seat, hand in enumerate(state.contracts):
            hand.append(state.buyers.deal(state.chance, kit.only(seat)))
            key = hand.source.names[hand[0].face]
            events.SIGNED.emit(state, seat, {"contract": key}, audience=kit.only(seat))
        state.row = [find_cargo(state) for _ in range(state.rules.pack.numbers.row)]


class Dive(kit.Decision[Wreck]):
    """Roll to go deeper, or take a cargo within reach."""

    def actions(self, state: Wreck) -> list[int]:
        """With the whole row in reach, there is no rolling on."""
        reach = [state.rules.take.of(at) for at in state.within_reach()]
        return reach if len(reach) == len(state.row) else [state.rules.roll, *reach]

    def waits(self, state: Wreck) -> bool:
        """People like to roll their own dice."""
        return True

    def apply(self, state: Wreck, action: int) -> None:
        """Taking a cargo ends the dive, and so does a leak on any die but the first."""
        if action == state.rules.roll:
            face = state.chance.roll(DIE) + 1
            leaks = face == LEAK and bool(state.dice)
            state.dice.append(face)
            (events.LEAKED if leaks else events.ROLLED).emit(state, self.seat, {"face": face})
            if leaks:
                state.beat()
            else:
                state.push(self)
            return
        at = state.rules.take.first(action)
        state.hauls[self.seat].append(state.row[at])
        places = f"cargo-{at + 1}", f"haul-{self.seat}"
        events.RAISED.emit(state, self.seat, {"cargo": state.row[at]}, *places)
        state.row[at] = find_cargo(state)


class Surface(kit.Step[Wreck]):
    """The end of a dive."""

    def run(self, state: Wreck) -> None:
        """After the last round the air is gone."""
        state.dice = []
        if state.turns > state.rules.pack.numbers.rounds * state.rules.num_seats:
            state.finish("out-of-air")


def find_cargo(state: Wreck) -> str:
    """Turn up the next card."""
    key = state.rules.cargo.names[state.deck.draw(state.chance)]
    events.FOUND.emit(state, None, {"cargo": key})
    return key

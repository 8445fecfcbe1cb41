"""The rules: what is fixed, a position, and the steps that change it."""

from typing import Any

from starhall.kit import (
    TURN,
    Card,
    Decision,
    Event,
    Fingerprint,
    Game,
    Pile,
    Setup,
    Source,
    State,
    Step,
    new_pile,
    only,
    prospects,
    restore_cards,
)
from wreck_divers.components import Components

DIE = Source("die", ("1", "2", "3", "4", "5", "6"))
LEAK = 1
CLEAR_LEAD = 6.0


class WreckDivers(Game):
    """All that the options and the pack fix. A card is its position in the pack."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.pack: Components = setup.components
        self.cargo = list(self.pack.cargo.values())
        self.contracts = list(self.pack.contracts.values())
        self.cargo_ids = Source("cargo", tuple(self.pack.cargo))
        self.contract_ids = Source("contract", tuple(self.pack.contracts))
        self.roll = self.actions.single("roll")
        places = [str(at + 1) for at in range(self.pack.numbers.row)]
        self.take = self.actions.family("take", places)

    def blank_state(self) -> "Wreck":
        """The box before set-up."""
        cargo = [at for at, each in enumerate(self.cargo) for _ in range(each.copies)]
        contracts = [at for at, each in enumerate(self.contracts) for _ in range(each.copies)]
        return Wreck(self, new_pile(self.cargo_ids, cargo), new_pile(self.contract_ids, contracts))


class Wreck(State):
    """A position. It is plain data, so it clones at any moment."""

    def __init__(self, rules: WreckDivers, deck: Pile, buyers: Pile) -> None:
        super().__init__(rules)
        self.rules = rules
        self.deck = deck
        self.buyers = buyers
        self.row: list[int] = []
        self.hauls: list[list[int]] = [[] for _ in range(rules.num_seats)]
        self.contracts: list[list[Card]] = [[] for _ in range(rules.num_seats)]
        self.dice: list[int] = []

    def copy(self) -> "Wreck":
        """The same position, sharing nothing that changes."""
        twin = Wreck(self.rules, self.deck.clone(), self.buyers.clone())
        twin.row, twin.dice = self.row.copy(), self.dice.copy()
        twin.hauls = [haul.copy() for haul in self.hauls]
        twin.contracts = [hand.copy() for hand in self.contracts]
        return twin

    def begin_turn(self) -> None:
        """Turn 0 is the set-up, and each later one a dive."""
        if self.turns == 0:
            self.push(Deal())
            return
        rounds, seat = divmod(self.turns - 1, self.rules.num_seats)
        self.tell(Event(TURN, seat, {"round": rounds + 1}))
        self.plan([Dive(seat), Surface()])

    def tell(self, event: Event) -> None:
        """Pass an event on to the log, the animation and the lab, if any listens."""
        if self.listener is not None:
            self.listener.hear(event)

    def worth(self, seat: int, card: int) -> int:
        """What a cargo brings a seat, its contract included."""
        cargo, (contract,) = self.rules.cargo[card], self.contracts[seat]
        is_wanted: bool = cargo.kind == self.rules.contract_ids.names[contract.face]
        return cargo.points + self.rules.contracts[contract.face].bonus * is_wanted

    def within_reach(self) -> list[int]:
        """The places in the row that the dice reach."""
        depth = sum(self.dice)
        return [at for at, card in enumerate(self.row) if self.rules.cargo[card].depth <= depth]

    def breakdown(self, seat: int) -> dict[str, int]:
        """A contract counts only at the end, or the score would give it away."""
        points = sum(self.rules.cargo[card].points for card in self.hauls[seat])
        total = sum(self.worth(seat, card) for card in self.hauls[seat]) if self.is_over else points
        return {"cargo": points, "contract": total - points}

    def scores(self) -> list[int]:
        """The public points."""
        return [sum(self.breakdown(seat).values()) for seat in range(self.rules.num_seats)]

    def leaders(self) -> list[int]:
        """A tie is shared."""
        scores = self.scores()
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def evaluate(self) -> list[float]:
        """All that a bot is told: each haul's worth, and the best cargo within the diver's reach.
        It may read contracts, since a bot only ever holds a sample."""
        hauls = enumerate(self.hauls)
        points = [float(sum(self.worth(seat, card) for card in haul)) for seat, haul in hauls]
        reach = [self.worth(self.current_seat, self.row[at]) for at in self.within_reach()]
        if reach:
            points[self.current_seat] += max(reach)
        return prospects(points, 0.1 if self.is_over else CLEAR_LEAD)

    def mark(self, digest: Fingerprint) -> None:
        """What the seat to act knows, by which a search tells positions apart."""
        for cards in (self.row, *map(sorted, self.hauls)):
            digest.add_all(cards)
        digest.add(sum(self.dice))
        digest.add_all([card.face for card in self.contracts[self.current_seat]])

    def piles(self) -> list[Pile]:
        """With `hands`, it tells the engine where secrets lie."""
        return [self.deck, self.buyers]

    def hands(self) -> list[list[Card]]:
        """Each seat's contract."""
        return self.contracts

    def faults(self) -> list[str]:
        """The conformance suite asks this in every turn."""
        cards = self.deck.faces() + self.row + [card for haul in self.hauls for card in haul]
        return [
            f"{cargo.name} is miscounted"
            for at, cargo in enumerate(self.rules.cargo)
            if cards.count(at) != cargo.copies
        ]

    def save(self) -> dict[str, Any]:
        """The position between turns, by the pack's ids. Saved games keep this for good."""
        ids, contract_ids = self.rules.cargo_ids.names, self.rules.contract_ids
        return {
            "deck": self.deck.save(),
            "buyers": self.buyers.save(),
            "row": [ids[card] for card in self.row],
            "hauls": [[ids[card] for card in haul] for haul in self.hauls],
            "contracts": [[card.save(contract_ids) for card in hand] for hand in self.contracts],
        }

    def restore(self, saved: dict[str, Any]) -> None:
        """Take on what `save` wrote."""
        ids, contract_ids = self.rules.cargo_ids.names, self.rules.contract_ids
        self.deck.restore(saved["deck"])
        self.buyers.restore(saved["buyers"])
        self.row = [ids.index(key) for key in saved["row"]]
        self.hauls = [[ids.index(key) for key in haul] for haul in saved["hauls"]]
        self.contracts = [restore_cards(contract_ids, hand) for hand in saved["contracts"]]

    def save_turn(self) -> dict[str, Any]:
        """The dice last only within a turn."""
        return {"dice": self.dice.copy()}

    def restore_turn(self, saved: dict[str, Any]) -> None:
        """Take on what `save_turn` wrote."""
        self.dice = list(saved["dice"])


class Deal(Step[Wreck]):
    """Each seat gets a secret contract, and the row is filled."""

    def run(self, state: Wreck) -> None:
        """Set the game up."""
        state.tell(Event(TURN, None, {"round": 0}))
        for seat, hand in enumerate(state.contracts):
            hand.append(state.buyers.deal(state.chance, only(seat)))
            secret = {"contract": state.rules.contract_ids.names[hand[0].face]}
            state.tell(Event("signed", seat, secret=secret, audience=only(seat)))
        state.row = [find_cargo(state) for _ in range(state.rules.pack.numbers.row)]


class Dive(Decision[Wreck]):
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
            state.tell(Event("leaked" if leaks else "rolled", self.seat, {"face": face}))
            if leaks:
                state.beat()
            else:
                state.push(self)
            return
        at = state.rules.take.first(action)
        state.hauls[self.seat].append(state.row[at])
        facts = {"cargo": state.rules.cargo_ids.names[state.row[at]]}
        state.tell(Event("raised", self.seat, facts, f"cargo-{at + 1}", f"haul-{self.seat}"))
        state.row[at] = find_cargo(state)


class Surface(Step[Wreck]):
    """The end of a dive."""

    def run(self, state: Wreck) -> None:
        """After the last round the air is gone."""
        state.dice = []
        if state.turns > state.rules.pack.numbers.rounds * state.rules.num_seats:
            state.finish("out-of-air")


def find_cargo(state: Wreck) -> int:
    """Turn up the next card."""
    card = state.deck.draw(state.chance)
    state.tell(Event("found", None, {"cargo": state.rules.cargo_ids.names[card]}))
    return card

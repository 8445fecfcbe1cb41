"""Events and endings as sentences."""

from starhall.draw.board import Names
from starhall.draw.words import capital, listed, ordinal, plural
from starhall.engine.events import Event
from starhall.games.crafting_the_cosmos.board.labels import (
    PIECES,
    Labels,
    amount,
    amounts,
    energy_cards,
)
from starhall.games.crafting_the_cosmos.view import View

ENDINGS = {
    "last-goal": "The last goal has been scored.",
    "no-crystals": "The time crystals have run out.",
}
PURPOSES = {
    "slot": "pays {} for a power slot",
    "power": "pays {}",
    "set": "trades {}",
    "limit": "discards {} for the hand limit",
}
LISTED = frozenset({"gain", "pay", "spend", "draw"})
ROUTINE = {"refill": "The display is refilled"}


class Teller:
    """Words one event. Each kind has a method of its name."""

    def __init__(self, labels: Labels, event: Event, names: Names) -> None:
        self.labels = labels
        self.kind = event.kind
        self.facts = event.facts
        self.names = names
        self.who = "" if event.seat is None else names[event.seat]

    def tell(self) -> str:
        """The sentence, or nothing for an event that is not this game's."""
        method = getattr(self, "_" + self.kind.replace("-", "_"), None)
        return "" if method is None else str(method())

    def _points(self) -> str:
        return plural(self.facts["points"], "point")

    def _nebula(self) -> str:
        return self.labels.nebula(self.facts["nebula"])

    def _space(self, key: str = "space") -> str:
        return self.labels.layout.whereabouts[self.facts[key]]

    def _turn(self) -> str:
        number = self.facts["round"]
        return {
            "set-up": "Set-up",
            "round": f"Round {number}",
            "turn": f"Round {number}: {self.who}",
            "end": f"End of round {number}",
        }[self.facts["phase"]]

    def _first(self) -> str:
        return f"{self.who} goes first."

    def _goal(self) -> str:
        goal = self.facts["goal"]
        return f"The goal is {self.labels.pack.goals[goal].name}: most {self.labels.goal(goal)}."

    def _shift(self) -> str:
        marble = "their marble" if self.facts["own"] else "a black marble"
        way = f"from {capital(self.facts['from'])} to {capital(self.facts['to'])}"
        return f"{self.who} shifts {marble} {way}{', past a full control' * self.facts['skipped']}."

    def _collect(self) -> str:
        return f"{self.who} collects at {capital(self.facts['control'])}."

    def _gain(self) -> str:
        what, gained, lost = self.facts["what"], self.facts["amount"], self.facts["lost"]
        if not gained:
            return f"{self.who} has no room for {amount(what, lost)}."
        more = f", with no room for {lost} more" if lost else ""
        return f"{self.who} gains {amount(what, gained)}{more}."

    def _pay(self) -> str:
        return f"{self.who} pays {amount(self.facts['what'], self.facts['amount'])}."

    def _charge(self) -> str:
        supply = self.facts["supply"]
        left = f"The supply has {plural(supply, 'token')} left."
        last = "The supply is empty, so this is the last round."
        return f"{self.who} fills the time chamber. {left if supply else last}"

    def _draw(self) -> str:
        card = f"a {capital(self.facts['energy'])} card" if "energy" in self.facts else "a card"
        return f"{self.who} takes {card} from the {self.facts['from']}."

    def _refill(self) -> str:
        return f"A {capital(self.facts['energy'])} card is turned up."

    def _reshuffle(self) -> str:
        return f"The discards become a new deck of {plural(self.facts['cards'], 'card')}."

    def _spend(self) -> str:
        cards = energy_cards(self.facts["energy"], self.facts["amount"])
        return f"{self.who} {PURPOSES[self.facts['for']].format(cards)}."

    def _score(self) -> str:
        return f"{self.who} scores {self._points()} for the {self.facts['for']}."

    def _draw_nebula(self) -> str:
        tile = self.labels.pack.nebulae[self.facts["nebula"]]
        return f"{self.who} draws {tile.name}, a nebula worth {tile.points}."

    def _place(self) -> str:
        return f"{self.who} places {PIECES[self.facts['piece']]} on {self._space()}."

    def _place_nebula(self) -> str:
        return f"{self.who} places {self._nebula()} in {self._space()}."

    def _supernova(self) -> str:
        return f"{self.who} turns {PIECES[self.facts['was']]} into {PIECES[self.facts['piece']]}."

    _recolour = _supernova

    def _stabilise(self) -> str:
        return f"{self.who} makes the life on {self._space()} stable."

    def _move(self) -> str:
        way = f"from {self._space('from')} to {self._space('to')}"
        return f"{self.who} moves {PIECES[self.facts['piece']]} {way}."

    def _complete(self) -> str:
        star = PIECES[self.facts["star"]]
        return f"{self.who} completes {self._nebula()} for {self._points()}, and discards {star}."

    def _advance(self) -> str:
        consumed = len(self.facts["consumed"])
        cost = f", which consumes {consumed} proto life" if consumed else ""
        return f"{self.who} creates advanced life on {self._nebula()}{cost}."

    def _discharge(self) -> str:
        return f"{self.who}'s {ordinal(self.facts['number'])} discharge scores {self._points()}."

    def _draw_powers(self) -> str:
        drawn = plural(self.facts["amount"], f"{capital(self.facts['energy'])} power")
        which = listed(map(self.labels.power, self.facts.get("powers", ())))
        return f"{self.who} draws {drawn}{f': {which}' if which else ''}."

    def _keep(self) -> str:
        power = self.facts["power"]
        return f"{self.who} keeps {self.labels.power(power)}. {self.labels.text(f'power {power}')}"

    def _bury(self) -> str:
        power = self.labels.power(self.facts["power"]) if "power" in self.facts else "a power"
        return f"{self.who} puts {power} under the {capital(self.facts['energy'])} deck."

    def _power(self) -> str:
        power = self.labels.power(self.facts["power"])
        used = self.facts["how"] == "used"
        return f"{self.who} uses {power}." if used else f"{self.who}'s {power} acts."

    def _end_turn(self) -> str:
        lost = amounts(self.facts["lost"])
        return f"{self.who} ends the turn{f', and loses {lost}' if lost else ''}."

    def _goal_scored(self) -> str:
        counts = zip(self.names, self.facts["counts"], strict=True)
        tally = ", ".join(f"{count} for {name}" for name, count in counts)
        nobody = "" if any(self.facts["awards"]) else " Nobody scores."
        return f"{capital(self.labels.goal(self.facts['goal']))}: {tally}.{nobody}"

    def _goal_points(self) -> str:
        goal = self.labels.pack.goals[self.facts["goal"]].name
        return f"{self.who} scores {self._points()} for {goal}."

    def _life_scored(self) -> str:
        values = self.facts["values"]
        terms = f"{' + '.join(map(str, values))} = " if len(values) > 1 else ""
        return f"{self.who}'s advanced life is worth {terms}{self._points()}."

    def _end(self) -> str:
        """The log closes with the match's verdict, which knows of resignations."""
        return ""


def _winners(winners: list[int], names: Names) -> str:
    who = listed(names[seat] for seat in winners)
    return f"{who} wins" if len(winners) == 1 else f"{who} share the win"


def verdict(view: View, names: Names) -> str:
    """The ending, the winners, and the tie-break if it was needed."""
    winners, scores = view["winners"], view["scores"]
    best = scores[winners[0]]
    result = f"{ENDINGS[view['ending']]} {_winners(winners, names)} with {plural(best, 'point')}"
    cards = plural(view["players"][winners[0]]["cards"], "card")
    if len(winners) > 1:
        return f"{result} and {cards} in hand each."
    if scores.count(best) > 1:
        return f"{result}, breaking the tie with {cards} in hand."
    return f"{result}."

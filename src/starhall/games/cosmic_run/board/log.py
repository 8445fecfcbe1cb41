"""Events and endings as sentences."""

from starhall.draw.board import Names
from starhall.draw.words import listed, plural, signed
from starhall.engine.events import Event
from starhall.games.cosmic_run.board.labels import RACE, Labels, card_name, dice_count, die_name
from starhall.games.cosmic_run.view import View

ENDINGS = {
    "last-discovered": "The last planet has been discovered.",
    "last-destroyed": "The last planet has been destroyed.",
    "all-discovered": "All six planets have been discovered.",
    "planet-destroyed": "A planet has been destroyed.",
    "out-of-time": "The meteor deck has run out.",
    "bankrupt": f"Planet {RACE} cost more VP than the team had.",
}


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

    def _alien(self) -> str:
        return self.labels.alien(self.facts["alien"])

    def _turn(self) -> str:
        number = self.facts["number"]
        return "Final scoring" if number is None else f"Turn {number}: {self.who}"

    def _tool_chosen(self) -> str:
        return f"{self.who} takes the {self.labels.tools[self.facts['tool']].name} card."

    def _launched(self) -> str:
        crews = enumerate(self.facts["owners"], 1)
        tracks = (f"{listed(self.names[s] for s in crew)} to Planet {n}" for n, crew in crews)
        return f"The ships launch: {'; '.join(tracks)}."

    def _card(self) -> str:
        """The numbers stay out of the log unless spent cards are open, as the rules demand."""
        shown = self.labels.options["open_discards"] and self.facts["planets"]
        return f" ({card_name(self.facts['planets'])})" if shown else ""

    def _peeked(self) -> str:
        return f"{self.who} looks at the next meteor{self._card()}."

    def _buried(self) -> str:
        return f"{self.who} puts it under the deck."

    def _shielded(self) -> str:
        planet = self.facts["planet"]
        what = "every planet" if planet is None else f"Planet {planet}"
        return f"{self.who} shields {what} for {self.facts['price']} VP."

    def _meteor(self) -> str:
        planet = self.facts["planet"]
        if planet is None:
            return (
                f"The meteor{self._card()} {'hits nothing' if self.facts['planets'] else 'misses'}."
            )
        again = ("", " a second time", " a third time")[self.facts["hits"] - 1]
        return f"A meteor{self._card()} hits Planet {planet}{again}."

    def _rolled(self) -> str:
        dice = sorted(self.facts["dice"], key=lambda die: (die["colour"] != "white", die["face"]))
        return f"{self.who} rolls {', '.join(map(die_name, dice))}."

    def _changed(self) -> str:
        before = die_name({"colour": self.facts["colour"], "face": self.facts["before"]})
        return f"The {before} becomes a {self.facts['face']}."

    def _assigned(self) -> str:
        kind, _, number = self.facts["place"].partition("-")
        place = f"Planet {number}" if kind == "planet" else "the tech card"
        die = die_name({"colour": self.facts["colour"], "face": self.facts["face"]})
        return f"The {die} goes to {self._alien() if kind == 'alien' else place}."

    def _stranded(self) -> str:
        return f"Yellow ends the rolling, with {dice_count(self.facts['count'])} unused."

    def _alien_used(self) -> str:
        return f"{self.who} uses {self._alien()} to {self.labels.power(self.facts['alien'])}."

    def _crystals_spent(self) -> str:
        price = plural(self.facts["price"], "crystal")
        return f"{self.who} spends {price} to {self.labels.power(self.facts['power'])}."

    def _moved(self) -> str:
        distance = plural(self.facts["to"] - self.facts["from"], "space")
        return f"{self.who}'s ship moves {distance} towards Planet {self.facts['planet']}."

    def _token(self) -> str:
        verb = "draws" if self.facts["planet"] is None else "picks up"
        worth = f" worth {self.facts['value']} VP" if "value" in self.facts else ""
        return f"{self.who} {verb} an Infodere token{worth}."

    def _payout(self) -> str:
        takers = ["the team"] if self.labels.is_coop else self.names
        shares = zip(takers, self.facts["points"], self.facts["changes"], strict=True)
        return listed(
            f"{name} {signed(due)} VP{'' if due == paid else ' (stopping at 0)'}"
            for name, due, paid in shares
        )

    def _discovered(self) -> str:
        return f"{self.who} discovers Planet {self.facts['planet']}: {self._payout()}."

    def _destroyed(self) -> str:
        return f"Planet {self.facts['planet']} is destroyed: {self._payout()}."

    def _recruited(self) -> str:
        return f"{self.who} recruits {self._alien()}."

    def _forgone(self) -> str:
        return f"{self.who} has no room for {self._alien()}."

    def _alien_dealt(self) -> str:
        return f"{self._alien()} joins the row."

    def _crystals_gained(self) -> str:
        lost = (
            f", with no room or supply for {self.facts['lost']} more" if self.facts["lost"] else ""
        )
        return f"{self.who} gains {plural(self.facts['count'], 'crystal')}{lost}."

    def _retired(self) -> str:
        aliens = listed(map(self.labels.alien, self.facts["aliens"]))
        return f"{self.who} retires {aliens} for {self.facts['points']} VP."

    def _passed(self) -> str:
        what = "A crystal" if self.facts["alien"] is None else self._alien()
        giver, taker = self.names[self.facts["from"]], self.names[self.facts["to"]]
        return f"{what} passes from {giver} to {taker}."

    def _kept(self) -> str:
        return f"{self.who} holds back {plural(self.facts['count'], 'crystal')} in Storage."

    def _tallied(self) -> str:
        kinds = ("tokens", "aliens", "crystals")
        parts = [f"{self.facts[kind]} VP for {kind}" for kind in kinds if self.facts[kind]]
        return f"{self.who} scores {listed(parts) or 'nothing more'}."

    def _ended(self) -> str:
        """The log closes with the match's verdict, which knows of resignations."""
        return ""


def verdict(labels: Labels, view: View, names: Names) -> str:
    """How the game ended and who won."""
    ending, scores = ENDINGS[view["ending"]], view["scores"]
    if labels.is_team:
        who = "The team" if labels.is_coop else names[0]
        if view["winners"]:
            return f"{ending} {who} wins with {scores[0]} VP."
        fates = [planet["fate"] for planet in view["planets"]]
        if "destroyed" in fates:
            ending = f"Planet {fates.index('destroyed') + 1} has been destroyed."
        return f"{ending} {who} loses, with {fates.count('discovered')} of 6 planets discovered."
    winner = view["winners"][0]
    tied = [
        names[seat] for seat, vp in enumerate(scores) if vp == scores[winner] and seat != winner
    ]
    tie = f", beating {listed(tied)} by the better place on Planet {RACE}" if tied else ""
    return f"{ending} {names[winner]} wins with {scores[winner]} VP{tie}."

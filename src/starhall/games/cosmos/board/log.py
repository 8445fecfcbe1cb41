"""Events and endings as sentences."""

from starhall.draw.board import Names
from starhall.draw.words import capital, listed, plural
from starhall.engine.events import Event
from starhall.games.cosmos.board.labels import CATEGORIES, TOKENS, Labels, points, tokens
from starhall.games.cosmos.view import View

HEADINGS = {
    "setup": "Set-up",
    "maintenance": "Round {}: Maintenance",
    "player": "Round {}: Player phase",
    "stellar": "Round {}: Stellar phase",
    "translation": "Round {}: Translation",
    "temperature": "Round {}: Temperature",
    "final": "Final scoring",
}
ENDINGS = {
    "star-faded": "Beta Eva has burnt out.",
    "planet-complete": "The planet is complete, and ready for life.",
    "planet-incomplete": "Beta Eva has burnt out before the planet was complete.",
}
PLAIN = {
    "first-player": "{who} takes the Beta Eva token, and goes first.",
    "filled": "{Token} appears on {target}.",
    "played": "{who} plays {card}.",
    "laid-down": "{who} lays down {card}, without effect.",
    "copied": "{who} repeats {card}.",
    "discarded": "{who} discards {token}.",
    "stored": "{who} stores an O on the microorganism.",
    "fell": "{Token} falls to {target}.",
    "burned": "{Token} falls into the star.",
    "nudged": "{who} pushes {token} from {origin} to {target}.",
    "held": "{who} holds {token} on {origin}.",
    "scattered": "{who} sends {token} from {origin} back to Space.",
    "bounced": "{Token} bounces off {who} into Space.",
    "lifted": "{who} picks up {token} from {origin}.",
    "dropped": "{who} sets {token} down on {target}.",
    "absorbed": "{who} absorbs {token} from {origin}.",
    "satellite": "{who}'s Satellite goes to {target}.",
    "stretched": "{who} reaches {amount}g further for this action.",
    "crowned": "{who} moves the Gravity marker onto the microorganism, for {amount} end points.",
    "inverted": "{who} turns one of the event's symbols round.",
}
LISTED = frozenset({"paid", "absorbed", "discarded"})
ROUTINE = {
    "filled": "The disk is refilled",
    "card-shown": "The market turns",
    **dict.fromkeys(("fell", "burned", "merged"), "Elements fall"),
}


class Teller:
    """Words one event. A kind is in `PLAIN`, or has a method of its name."""

    def __init__(self, labels: Labels, event: Event, names: Names) -> None:
        self.labels = labels
        self.pack = labels.pack
        self.event = event
        self.facts = event.facts
        self.names = names
        self.who = "" if event.seat is None else names[event.seat]

    def tell(self) -> str:
        """The sentence, or nothing for an event that is not this game's."""
        if self.event.kind in PLAIN:
            token = TOKENS.get(self.facts.get("token", ""), "")
            return PLAIN[self.event.kind].format(
                who=self.who,
                token=token,
                Token=capital(token),
                card=self._card() if "card" in self.facts else "",
                amount=self.facts.get("amount"),
                origin=self._place(self.event.origin),
                target=self._place(self.event.target),
            )
        method = getattr(self, "_on_" + self.event.kind.replace("-", "_"), None)
        return "" if method is None else str(method())

    def _place(self, place: str) -> str:
        return self.labels.cell(place) if place in self.labels.falls else capital(place)

    def _card(self, field: str = "card") -> str:
        return self.labels.card(self.facts[field])

    def _on_turn(self) -> str:
        if not self.who:
            return HEADINGS[self.facts["phase"]].format(self.facts["round"])
        action = "Extra action" if self.facts["extra"] else f"Action {self.facts['action']}"
        return f"{action}: {self.who}"

    def _on_deck_chosen(self) -> str:
        return f"The variable deck is {self.pack.decks[self.facts['deck']].name}."

    def _on_planet_chosen(self) -> str:
        return f"{self.who} takes {self.pack.planets[self.facts['planet']].name}."

    def _on_offered(self) -> str:
        drawn = [self.pack.microorganisms[m].name for m in self.facts.get("microorganisms", ())]
        return f"{self.who} draws {listed(drawn) or 'two microorganisms'}."

    def _on_microorganism(self) -> str:
        name = self.pack.microorganisms[self.facts["microorganism"]].name
        return f"{self.who} starts with {name} and {tokens(self.facts['tokens']) or 'no Matter'}."

    def _on_event(self) -> str:
        name, count = self.facts["event"], self.facts["asteroids"]
        added = f" Space gains {plural(count, 'Asteroid')}." if count else ""
        return f"The event is {self.pack.events[name].name}. {self.labels.event_text(name)}{added}"

    def _on_triggered(self) -> str:
        return f"{self.labels.source(self.facts['source'])} takes effect for {self.who}."

    def _on_power_used(self) -> str:
        return f"{self.who} uses {self.labels.source(self.facts['source'])}."

    def _on_card_shown(self) -> str:
        deck = self.pack.decks[self.facts["deck"]].name
        return f"The {deck} deck {f'shows {self._card()}' if self.facts['card'] else 'is empty'}."

    def _on_recalled(self) -> str:
        return f"{self.who} takes back {self.labels.cards(self.facts['cards'])}."

    def _on_bought(self) -> str:
        return f"{self.who} {'seeks out' if self.facts['searched'] else 'buys'} {self._card()}."

    def _on_swapped(self) -> str:
        return f"{self.who} trades {self._card('given')} for {self._card()}."

    def _on_paid(self) -> str:
        token, need = self.facts["token"], self.facts["need"]
        standing_in = (
            "" if need in ("any", token.removeprefix("stored-")) else f" as {TOKENS[need]}"
        )
        return f"{self.who} pays {tokens([token] * self.facts['count'])}{standing_in}."

    def _on_sifted(self) -> str:
        return f"{self.who} draws {tokens(self.facts['tokens'])}, to keep one."

    def _on_traded(self) -> str:
        given, taken = TOKENS[self.facts["given"]], TOKENS[self.facts["token"]]
        return f"{self.who} gives {self.names[self.facts['rival']]} {given}, and takes {taken}."

    def _on_merged(self) -> str:
        result = "form an Asteroid" if self.facts["asteroid"] else "are lost"
        pair = capital(tokens(self.facts["tokens"]))
        return f"{pair} collide on {self._place(self.event.target)}, and {result}."

    def _on_renewed(self) -> str:
        return f"{self.who} makes the {self.pack.orbits[self.facts['orbit']].name} orbit fall."

    def _on_moved(self) -> str:
        steps, end = len(self.facts["path"]), self._place(self.event.target)
        if not steps:
            return f"{self.who} is blocked, and stays on {end}."
        return f"{self.who} moves {plural(steps, 'space')} to {end}."

    def _on_scored(self) -> str:
        gained, wasted = self.facts["points"], self.facts["wasted"]
        if wasted:
            scored = f"scores {points(gained)}, and " if gained else ""
            return f"{self.who} {scored}loses {points(wasted)} to a filter."
        if not gained:
            return f"{self.who} has no points to lose."
        return f"{self.who} {'scores' if gained > 0 else 'gives up'} {points(abs(gained))}."

    def _on_advanced(self) -> str:
        track, position = self.facts["track"], self.facts["position"]
        steps = len(self.labels.tracks[track].costs)
        return f"{self.who} raises {capital(track)} to step {position} of {steps}."

    def _on_deposited(self) -> str:
        layer = self.pack.layers[self.facts["layer"]]
        if self.facts["complete"]:
            return f"{self.who} completes the {layer.name} layer."
        return f"{self.who}'s {layer.name} layer has {self.facts['filled']} of {layer.count}."

    def _on_tempered(self) -> str:
        verb = "warms" if self.facts["to"] > self.facts["from"] else "cools"
        return f"{self.who} {verb} to {self.labels.degrees(self.facts['to'])}."

    def _on_tallied(self) -> str:
        parts = self.facts["points"]
        named = (f"{CATEGORIES.get(k, capital(k))} {n}" for k, n in parts.items() if n)
        detail = ", ".join(named)
        return f"{self.who} ends with {points(sum(parts.values()))}{detail and f' ({detail})'}."

    def _on_ended(self) -> str:
        """The log closes with the match's verdict, which knows of resignations."""
        return ""


def _winners(seats: list[int], names: Names) -> str:
    return (
        f"{listed(names[seat] for seat in seats)} {'wins' if len(seats) == 1 else 'share the win'}"
    )


def verdict(labels: Labels, view: View, names: Names) -> str:
    """How the game ended and who won; after a solo loss, what was missing."""
    ending, winners, scores = ENDINGS[view["ending"]], view["winners"], view["scores"]
    if not winners:
        ideal = labels.degrees(labels.pack.temperature.ideal)
        goals = {"temperature": f"a temperature of {ideal}"}
        unmet = (goal for goal, met in view["players"][0]["goals"].items() if not met)
        missing = listed(goals.get(goal, f"full {capital(goal)}") for goal in unmet)
        return f"{ending} It still needed {missing}."
    best = scores[winners[0]]
    tie_break = ", on having the most Matter" if scores.count(best) > len(winners) else ""
    return f"{ending} {_winners(winners, names)} with {points(best)}{tie_break}."

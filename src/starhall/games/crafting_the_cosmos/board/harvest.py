"""What collecting would yield, for the tray and for the hints on the marbles."""

from collections import Counter
from collections.abc import Iterable

from starhall.effects import tree
from starhall.effects.script import Node
from starhall.engine.events import Event
from starhall.games.crafting_the_cosmos.board.labels import Labels, amounts
from starhall.games.crafting_the_cosmos.rules import chamber, events, triggers
from starhall.games.crafting_the_cosmos.rules.names import ENERGIES, GOODS, NONE, SLIDERS
from starhall.games.crafting_the_cosmos.rules.verbs import CraftVerb
from starhall.games.crafting_the_cosmos.view import View
from starhall.locale import _, listed, sentences


class Harvest:
    """What a seat would collect after some more shifts, or with the marbles as they lie."""

    def __init__(self, labels: Labels, view: View, seat: int, after: Iterable[Event] = ()) -> None:
        self.labels = labels
        self.gains: Counter[str] = Counter()
        self.extras: list[str] = []
        """In words, the rewards that are more than a number of something."""
        rules, player = labels.rules, view["players"][seat]
        self.home = player["marble"] or ""
        marbles = {
            each["energy"]: each["black"] + len(each["marbles"]) for each in view["controls"]
        }
        for shift in events.SHIFT.among(after):
            marbles[shift["from"]] -= 1
            marbles[shift["to"]] += 1
            self.home = shift["to"] if shift["own"] else self.home
        self._add(rules.script.named[f"active {self.home}"], 1)
        least = labels.limits(player)["least_marbles"]
        for control in view["controls"]:
            energy = control["energy"]
            if number := max(marbles[energy], least) + control["tokens"].count(seat):
                self._add(rules.script.named[f"passive {energy}"], number)
        for power in filter(None, player["powers"]):
            self._react(rules.script.named[f"power {power}"])
        token, sliders = player["crystal"], player["sliders"]
        room = {name: rules.slider_room(at, sliders[name]) for at, name in enumerate(SLIDERS)}
        room["crystal"] = chamber.room(rules, NONE if token is None else token, view["crystals"])
        self.lost = {what: self.gains[what] - n for what, n in room.items() if self.gains[what] > n}

    def _add(self, effect: Node, times: int) -> None:
        if effect.op == tree.SEQUENCE:
            for part in effect.parts:
                self._add(part, times)
        elif isinstance(effect.word, CraftVerb) and (good := effect.word.good(effect.args)) != NONE:
            self.gains[GOODS[good]] += effect.args[-1] * times
        else:
            self.extras.append(self.labels.phrase(effect.name, times))

    def _react(self, effect: Node) -> None:
        if effect.op == tree.SEQUENCE:
            for part in effect.parts:
                self._react(part)
        elif effect.op == tree.WHEN and effect.args != [tree.RIVALS]:
            trigger, body = effect.parts
            here = (tree.ANY, ENERGIES.index(self.home))
            if trigger.word is triggers.COLLECT and trigger.args[0] in here:
                self._add(body, 1)

    def kept(self) -> list[tuple[str, int, bool]]:
        """Each good, how much of it finds room, and whether some does not."""
        lost = self.lost
        return [(what, n - lost.get(what, 0), what in lost) for what, n in self.gains.items()]

    def in_all(self) -> str:
        """The whole yield in one sentence that holds while it is being collected."""
        gains = [_("collect {things}", things=amounts(self.gains))] if self.gains else []
        return _("In all, you may {deeds}.", deeds=listed([*gains, *self.extras]))

    def words(self) -> str:
        """The whole yield as sentences, with what would find no room."""
        gains, lost = amounts(self.gains), amounts(self.lost)
        return sentences(
            gains and _("Collect {things}.", things=gains),
            *(_("Then {effect}.", effect=extra) for extra in self.extras),
            lost and _("There is no room for {things}.", things=lost),
        )

"""Draws a view for the browser and the terminal, and says what can be clicked."""

from pathlib import Path

from starhall.kit import (
    Board,
    Button,
    Control,
    Event,
    Game,
    Names,
    Perspective,
    Prompt,
    Region,
    _,
    listed,
)
from wreck_divers import events
from wreck_divers.components import Components
from wreck_divers.view import View

TINTS = ("#ffb866", "#7fdcff", "#d6b3ff", "#7ee8a8", "#ff919b", "#ffe98a")


class WreckBoard(Board[View]):
    """Templates see it as `board`."""

    folder = Path(__file__).parent

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.pack: Components = game.setup.components
        self.tints = dict(zip(self.pack.contracts, TINTS, strict=False))

    def regions(self, view: View, names: Names) -> list[Region]:
        """Each is drawn again only when its slice changes."""
        divers = {key: view[key] for key in ("hauls", "contracts", "scores", "acting")}
        return [
            Region("dive", "dive.html", {"dice": view["dice"], "round": view["round"]}),
            Region("row", "row.html", {"row": view["row"]}),
            Region("divers", "divers.html", divers | {"names": list(names)}),
        ]

    def prompt(self, seen: Perspective[View], names: Names, selection: tuple[str, ...]) -> Prompt:
        """A button to roll, and a spot for each cargo within reach."""
        view, legal = seen.view, seen.legal_names()
        diver, depth = names[view["acting"] or 0], sum(view["dice"])
        if not legal:
            return Prompt(_("{name} is diving.", name=diver))
        buttons, spots, why_not = [], {}, {}
        if "roll" in legal:
            roll = Control(self.describe(seen, "roll", names), ("roll",))
            buttons.append(Button(_("Roll a die"), roll, primary=True))
        for at, key in enumerate(view["row"], 1):
            if (action := f"take {at}") in legal:
                spots[f"cargo-{at}"] = Control(self.describe(seen, action, names), (action,))
            else:
                gap = self.pack.cargo[key].depth - depth
                why_not[f"cargo-{at}"] = _("It lies {n} deeper.", n=gap)
        if spots and buttons:
            text = _("{name}: take a cargo, or roll to go deeper.", name=diver)
        elif spots:
            text = _("{name}: take a cargo.", name=diver)
        else:
            text = _("{name}: roll to go deeper.", name=diver)
        return Prompt(text, buttons, spots=spots, why_not=why_not)

    def describe(self, seen: Perspective[View], action: str, names: Names) -> str:
        """What a legal action does."""
        if action == "roll":
            is_safe = not seen.view["dice"]
            return _("The first die is safe") if is_safe else _("Go deeper. A 1 loses the dive")
        cargo = self.pack.cargo[seen.view["row"][int(action.removeprefix("take ")) - 1]]
        return _("Raise {cargo} for {vp} VP", cargo=cargo.shown_name, vp=cargo.points)

    def tell(self, event: Event, names: Names) -> str:
        """A line of the log. Only its owner's `signed` event names a contract."""
        who = "" if event.seat is None else names[event.seat]
        if begun := events.BEGUN.of(event):
            return _("Round {n}: {name}", n=begun["round"], name=who) if who else _("Set-up")
        if (signed := events.SIGNED.of(event)) is not None:
            if contract := self.pack.contracts.get(signed.get("contract", "")):
                return _("{name} signs a contract for {kind}.", name=who, kind=contract.shown_name)
            return _("{name} signs a contract.", name=who)
        if rolled := events.ROLLED.of(event):
            return _("{name} rolls a {face}.", name=who, face=rolled["face"])
        if find := events.RAISED.of(event) or events.FOUND.of(event):
            cargo = self.pack.cargo[find["cargo"]].shown_name
            if who:
                return _("{name} raises {cargo}.", name=who, cargo=cargo)
            return _("{cargo} comes into view.", cargo=cargo)
        return _("{name} springs a leak, and comes up with nothing.", name=who)

    def verdict(self, view: View, names: Names) -> str:
        """Who won."""
        return _(
            "The air is gone. The best haul, worth {vp} VP, is that of {winners}.",
            vp=max(view["scores"]),
            winners=listed(names[seat] for seat in view["winners"]),
        )

    def category(self, key: str) -> str:
        """The heading of one part of a score."""
        return _("Cargo") if key == "cargo" else _("Contract")

    def text(self, view: View, names: Names) -> str:
        """The position for the terminal, by ids, which are ASCII."""
        rounds, depth = self.pack.numbers.rounds, sum(view["dice"])
        lines = [_("Round {n} of {last}. Depth {at}.", n=view["round"], last=rounds, at=depth)]
        for at, key in enumerate(view["row"], 1):
            cargo = self.pack.cargo[key]
            worth = _("{vp} VP at depth {depth}", vp=cargo.points, depth=cargo.depth)
            lines.append(f"  {at}: {key} ({cargo.kind}), {worth}")
        for name, score, contract in zip(names, view["scores"], view["contracts"], strict=True):
            held = _("Contract: {id}", id=contract[0]) if contract else _("Contract: secret")
            lines.append(_("{name}: {n:1 point|# points}. {held}", name=name, n=score, held=held))
        return "\n".join(lines)

    def has_secret(self, view: View) -> bool:
        """People who share a screen then get a cover between their turns."""
        return not view["over"] and any(view["contracts"])

"""Draws a view for the browser and the terminal, and says what can be clicked."""

from pathlib import Path

from starhall.kit import Board, Button, Control, Event, Game, Names, Perspective, Prompt, Region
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
            return Prompt(f"{diver} is diving.")
        buttons, spots, why_not = [], {}, {}
        if "roll" in legal:
            roll = Control(self.describe(seen, "roll", names), ("roll",))
            buttons.append(Button("Roll", roll, primary=True))
        for at, key in enumerate(view["row"], 1):
            if (action := f"take {at}") in legal:
                spots[f"cargo-{at}"] = Control(self.describe(seen, action, names), (action,))
            else:
                why_not[f"cargo-{at}"] = f"It lies {self.pack.cargo[key].depth - depth} deeper."
        ways = ["take a cargo"] * bool(spots) + ["roll to go deeper"] * bool(buttons)
        return Prompt(f"{diver}: {', or '.join(ways)}.", buttons, spots=spots, why_not=why_not)

    def describe(self, seen: Perspective[View], action: str, names: Names) -> str:
        """What a legal action does."""
        if action == "roll":
            return "Go deeper. A 1 loses the dive" if seen.view["dice"] else "The first die is safe"
        cargo = self.pack.cargo[seen.view["row"][int(action.removeprefix("take ")) - 1]]
        return f"Raise {cargo.name} for {cargo.points}"

    def tell(self, event: Event, names: Names) -> str:
        """A line of the log. Only its owner's `signed` event names a contract."""
        who = "" if event.seat is None else names[event.seat]
        if begun := events.BEGUN.of(event):
            return f"Round {begun['round']}: {who}" if who else "Set-up"
        if (signed := events.SIGNED.of(event)) is not None:
            contract = self.pack.contracts.get(signed.get("contract", ""))
            return f"{who} signs a contract{f' for {contract.name}' if contract else ''}."
        if rolled := events.ROLLED.of(event):
            return f"{who} rolls a {rolled['face']}."
        if find := events.RAISED.of(event) or events.FOUND.of(event):
            cargo = self.pack.cargo[find["cargo"]]
            return f"{who} raises {cargo.name}." if who else f"{cargo.name} comes into view."
        return f"{who} springs a leak, and comes up with nothing."

    def verdict(self, view: View, names: Names) -> str:
        """Who won."""
        winners = " and ".join(names[seat] for seat in view["winners"])
        return f"The air is gone. The best haul, worth {max(view['scores'])}, is that of {winners}."

    def text(self, view: View, names: Names) -> str:
        """The position for the terminal, by ids, which are ASCII."""
        lines = [f"Round {view['round']} of {self.pack.numbers.rounds}. Depth {sum(view['dice'])}."]
        for at, key in enumerate(view["row"], 1):
            cargo = self.pack.cargo[key]
            lines.append(f"  {at}: {key} ({cargo.kind}), {cargo.points} at depth {cargo.depth}")
        for name, score, contract in zip(names, view["scores"], view["contracts"], strict=True):
            lines.append(f"{name}: {score} points, contract {''.join(contract) or 'hidden'}")
        return "\n".join(lines)

    def has_secret(self, view: View) -> bool:
        """People who share a screen then get a cover between their turns."""
        return not view["over"] and any(view["contracts"])

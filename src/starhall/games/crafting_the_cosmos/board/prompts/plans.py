"""Several craft actions as one gesture, each tried on the position that the last one leaves."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from starhall.draw.prompt import Selection
from starhall.games.crafting_the_cosmos.board import needs
from starhall.games.crafting_the_cosmos.board.labels import Labels
from starhall.games.crafting_the_cosmos.board.prompts.draft import pick
from starhall.games.crafting_the_cosmos.board.prompts.outlook import Outlook
from starhall.games.crafting_the_cosmos.view.galaxy import Galaxy, Nebula

MOST_STEPS = 54
"""A move holds 64 actions, and the last step and the scoring must still fit."""


@dataclass
class Plan:
    """Actions so far, the spaces that they touch, what they spend, and where they lead.

    A method that adds a step gives the longer plan, or None if there is no such step.
    """

    labels: Labels
    outlook: Outlook
    hexagon: str = ""
    """The nebula that it is for, if any."""
    actions: Selection = ()
    spaces: Selection = ()
    spent: Mapping[str, int] = field(default_factory=dict)

    @property
    def galaxy(self) -> Galaxy:
        """The player's galaxy by then."""
        return self.outlook.galaxy

    def allows(self, action: str) -> bool:
        """Whether an action could come next."""
        return action in self.outlook.legal

    def placing(self, what: str) -> "Plan | None":
        """Place a star or a life from the tray."""
        if not self.allows(f"place {what}"):
            return None
        among = self.outlook.targets["life"] if what == "life" else self.outlook.targets["star"]
        space = self._best(what, among)
        return self._then(what, [space], f"place {what}", *pick(space, among))

    def discharging(self, colour: str) -> "Plan | None":
        """Discharge the time chamber for a star."""
        among = self.outlook.targets["star"]
        space = self._best(colour, among) if self.allows("discharge") else ""
        return self._then("discharge", [space], "discharge", f"pick {colour}", *pick(space, among))

    def fetching(self, what: str) -> "Plan | None":
        """Bring the star or the life that is least missed from elsewhere, with a graviton."""
        reach = self.outlook.reach if self.allows("move") else {}
        movable = self.galaxy["life"] if what == "life" else self.galaxy["stars"]
        ways = {
            origin: target
            for origin, kind in movable.items()
            if what in (kind, "life") and not self._is_near(origin)
            if (target := self._best(what, reach.get(origin, ()))) and not self._harm(origin)
        }
        if not ways:
            return None
        origin = min(ways, key=self._promise)
        picks = (*pick(origin, reach), *pick(ways[origin], reach[origin]))
        return self._then("graviton", [origin, ways[origin]], "move", *picks)

    def igniting(self) -> "Plan | None":
        """Turn a star that the nebula has no use for into a supernova."""
        among, nebula = self.outlook.targets["supernova"], self.galaxy["nebulae"][self.hexagon]

        def helps(corner: str) -> bool:
            wild = {corner: needs.WILD}
            after = needs.among(self.labels, self.galaxy, wild, self.hexagon, nebula["id"])
            return after["missing"] < nebula["missing"]

        useful = filter(helps, filter(self._is_near, among)) if self.allows("supernova") else ()
        corner = max(useful, key=self._promise, default="")
        return self._then("supernova", [corner], "supernova", *pick(corner, among))

    def stabilising(self) -> "Plan | None":
        """Make the proto life stable that the nebula's neighbours can use best."""
        among = self.outlook.targets["stabilise"]
        side = self._best("life", among) if self.allows("stabilise") else ""
        return self._then("dna", [side], "stabilise", *pick(side, among))

    def least_missed(self) -> str:
        """The star to discard for the nebula."""
        stars = self.galaxy["stars"]
        return min(
            filter(self._is_near, stars),
            key=lambda each: (self._harm(each), stars[each] == needs.WILD, self._promise(each)),
        )

    def _then(self, cost: str, spaces: list[str], *actions: str) -> "Plan | None":
        is_open = all(spaces) and len(self.actions) < MOST_STEPS
        after = self.outlook.after(actions) if is_open else None
        if after is None:
            return None
        actions, spent = (
            (*self.actions, *actions),
            {**self.spent, cost: self.spent.get(cost, 0) + 1},
        )
        return Plan(self.labels, after, self.hexagon, actions, (*self.spaces, *spaces), spent)

    def _is_near(self, space: str) -> bool:
        return not self.hexagon or space in self.labels.geometry.around[self.hexagon]

    def _best(self, what: str, spaces: Iterable[str]) -> str:
        near = [*filter(self._is_near, spaces)]
        if len(near) < 2:
            return "".join(near)
        key = (what, self.hexagon, *near)
        if key not in self.outlook.best:
            self.outlook.best[key] = self._worthiest(what, near)
        return self.outlook.best[key]

    def _worthiest(self, what: str, spaces: list[str]) -> str:
        state, geometry = self.outlook.state, self.labels.geometry
        region = self.labels.goal_region(state.rules.goals[state.goal].name)

        nebulae = self.galaxy["nebulae"]
        counted = set() if what == "life" else {s for at in region for s in geometry.around[at]}
        gains = {at: self._gain(what, nebula) for at, nebula in nebulae.items()}

        def worth(space: str) -> tuple[float, int]:
            gain = sum([gains[at] for at in geometry.touching[space] if at in gains])
            return gain + (space in counted), self._promise(space)

        return max(spaces, key=worth)

    def _gain(self, what: str, nebula: Nebula) -> float:
        """What a piece is worth to a nebula: more, the nearer that is to scoring."""
        if what == "life":
            return 0 if nebula["advanced"] else 2.0 ** (nebula["life"] - nebula["missing"] / 2)
        if not nebula["missing"] or what not in nebula["lacks"]:
            return 0
        return self.labels.pack.nebulae[nebula["id"]].points / 2.0 ** nebula["missing"]

    def _harm(self, space: str) -> int:
        """How many other nebulae need the star on a space."""
        return len(needs.changed(self.labels, self.galaxy, {space: ""}, self.hexagon)[1])

    def _promise(self, space: str) -> int:
        """How much use the other hexagons at a corner or a side may have for what lies on it."""
        is_corner, promise = space in self.labels.geometry.corners, 0
        nebulae = self.galaxy["nebulae"]
        for hexagon in set(self.labels.geometry.touching[space]) - {self.hexagon}:
            if (nebula := nebulae.get(hexagon)) is None:
                promise += 1
            elif not (nebula["completed"] if is_corner else nebula["advanced"]):
                promise += 2
        return promise

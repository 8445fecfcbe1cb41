"""Every action, by the name that records store."""

from typing import final

from starhall.engine.actions import ActionSpace
from starhall.games.save_a_world.components import Components
from starhall.games.save_a_world.rules import names


@final
class Actions:
    """The families of actions. The effect notation adds `option N`, `accept` and `decline`."""

    def __init__(self, space: ActionSpace, pack: Components) -> None:
        cards = list(pack.cards())
        longest = max([len(project.step_costs) for project in pack.projects.values()])
        most = pack.mat.most_resources
        self.keep = space.family("keep", cards)
        self.place = space.family("place", list(pack.locations))
        self.play = space.family("play", cards)
        self.shuttle = space.family("shuttle to", names.WORLDS)
        self.pass_round = space.single("pass")
        self.boost = space.family("boost", cards)
        self.carry_on = space.single("continue")
        self.end_turn = space.single("end turn")
        self.flip = space.family("flip", names.TAGS)
        self.discard = space.family("discard", cards)
        self.pay = space.family("pay with", [f"{count} ingenuity" for count in range(most + 1)])
        self.spend = space.family("spend", names.RESOURCES)
        self.gain = space.family("gain", names.RESOURCES[: names.BASICS])
        self.lift = space.family("raise", names.RESOURCES[: names.BASICS])
        self.token = space.family("token", names.TAGS)
        self.refresh = space.family("refresh", names.TAGS)
        self.cube = space.family("cube", names.PROJECTS)
        self.work = space.family("work", names.PROJECTS, [str(n + 1) for n in range(longest)])
        self.upgrade = space.family("upgrade", list(pack.upgrades))
        self.buy = space.family("buy", cards)
        self.trash = space.family("trash", cards)
        self.recall = space.family("recall", list(pack.locations))
        self.done = space.single("done")
        self.choose: dict[str, int] = {}
        """By the name of what is chosen. Only a pack with extras has these actions."""

    def add_choices(self, space: ActionSpace, pack: Components) -> None:
        """Declare `choose NAME`, after the actions that every pack has."""
        fixed = [*names.RESOURCES, *names.TAGS, *names.CUBES, *names.CARD_KINDS]
        things = list(dict.fromkeys([*fixed, *pack.locations, *pack.cards()]))
        family = space.family("choose", things)
        self.choose = {thing: family.of(at) for at, thing in enumerate(things)}

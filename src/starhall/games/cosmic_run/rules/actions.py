"""Every action, by name."""

from typing import Final, final

from starhall.engine.actions import ActionSpace
from starhall.games.cosmic_run.rules import names

DIE_NAMES: Final = (*names.FACE_NAMES, "yellow")
"""White and red dice that show the same face are alike, so an action names only the face."""
THE_YELLOW: Final = names.SIDES
PLACE_SETS: Final = 1 << names.TECH
"""A set of places has a bit for each but the tech card, which takes every die."""
SHIP_NAMES: Final = tuple(f"{n + 1}{lane}" for n in range(names.PLANETS) for lane in "ab")
"""A co-op ship is its planet and its lane."""


@final
class Actions:
    """The ids of a game's actions."""

    def __init__(
        self, space: ActionSpace, aliens: list[str], sets: list[str], seats: int, storage: int
    ) -> None:
        seat_names = [f"seat-{seat}" for seat in range(seats)]
        self.assign = space.family("assign", DIE_NAMES, names.PLACE_NAMES)
        self.assignments = [
            [
                self.assign.pair(word, at)
                for at in range(names.TECH + 1)
                if at == names.TECH or places >> at & 1
            ]
            for word in range(len(DIE_NAMES))
            for places in range(PLACE_SETS)
        ]
        """Each die's actions for each set of places, ready made: they are most of a playout."""
        self.reroll = space.single("reroll")
        self.finish = space.single("finish")
        self.spend = space.family("spend", names.TECH_POWERS)
        self.use = space.family("use", aliens)
        self.pick = space.family("pick", DIE_NAMES)
        self.confirm = space.single("confirm")
        self.face = space.family("face", names.FACE_NAMES)
        self.retire = space.family("retire", sets)
        self.choose = space.family("choose", aliens)
        self.recruit = space.family("recruit", names.SLOT_NAMES)
        self.decline = space.single("decline")
        self.end_turn = space.single("end-turn")
        # Solo and co-op.
        self.flip = space.single("flip")
        self.shield = space.family("shield", (*names.PLANET_NAMES, "all"))
        # Co-op.
        self.tool = space.family("tool", names.TOOLS)
        self.swap = space.family("swap", SHIP_NAMES, SHIP_NAMES)
        self.launch = space.single("launch")
        self.peek = space.single("peek")
        self.bury = space.single("bury")
        self.move = space.family("move", SHIP_NAMES)
        self.warp = space.family("warp", SHIP_NAMES)
        self.take = space.family("take", aliens)
        self.give = space.family("give", aliens, seat_names)
        self.take_crystal = space.family("take-crystal", seat_names)
        self.give_crystal = space.family("give-crystal", seat_names)
        self.keep = space.family("keep", [str(count) for count in range(storage + 1)])

"""A `PlainState` for a game that has effects."""

from typing import Any, cast

from starhall.effects.running import EffectState
from starhall.engine.fields import attributes
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.plain import PlainState
from starhall.engine.state import State


class PlainEffectState(PlainState, EffectState):
    """It also keeps the uses of limited effects, such as `once per turn`."""

    def copy(self) -> State:
        """The fields and the uses."""
        twin = cast("EffectState", super().copy())
        twin.uses = self.uses
        return twin

    def save(self) -> dict[str, Any]:
        """The fields and the uses."""
        return super().save() | {"uses": self.save_uses()}

    def restore(self, saved: dict[str, Any]) -> None:
        """Take on what `save` wrote."""
        super().restore(saved)
        self.restore_uses(saved["uses"])

    def mark(self, digest: Fingerprint) -> None:
        """The fields and the uses."""
        super().mark(digest)
        self.mark_uses(digest)

    def _inherited(self) -> set[str]:
        return set(attributes(EffectState(self.game, self.script)))

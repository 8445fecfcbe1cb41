"""Pending work: small records on a stack inside the state.

A step never changes once made, so clones share it. Its attributes are exactly its constructor's
arguments, and are numbers, strings or tuples of them, so it saves itself. It holds no secret:
secret cards stay in the state's hands, where sampling finds them.
"""

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from mypy_extensions import mypyc_attr

from starhall.engine.fields import fields_of, frozen
from starhall.engine.fingerprint import Fingerprint

if TYPE_CHECKING:
    from starhall.engine.state import State

S = TypeVar("S", bound="State")


@mypyc_attr(allow_interpreted_subclasses=True)
class Step(Generic[S]):
    """Work that needs no decision. It is taken off the stack and then run."""

    def run(self, state: S) -> None:
        """Do the work, pushing any steps that follow from it."""
        raise NotImplementedError

    def mark(self, digest: Fingerprint) -> None:
        """Add the fields that tell two pending steps of this class apart, for the search."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Decision(Step[S]):
    """A choice that one seat owes. With no action to offer, it lapses."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def actions(self, state: S) -> list[int]:
        """A new list of the legal actions, each once. It must not change the state."""
        raise NotImplementedError

    def apply(self, state: S, action: int) -> None:
        """Carry out a legal action. The decision is off the stack; push it to be asked again."""
        raise NotImplementedError

    def waits(self, state: S) -> bool:
        """Whether to ask even when only one action is legal, as for ending a turn."""
        return False

    def is_partial(self) -> bool:
        """Whether this only completes an earlier choice (its target, its payment), so that a
        bot should look through it before it judges that choice."""
        return False

    def undominated(self, state: S, legal: list[int]) -> list[int]:
        """The legal actions that a bot may end up taking: one at least. Override it to leave out
        those that are plainly worse than another, which a search's noise might otherwise pick."""
        return legal

    def shortlist(self, state: S, legal: list[int]) -> list[int]:
        """The legal actions that a search should try: one at least. Override it to leave out
        those that only repeat another, such as the same payment in another order."""
        return self.undominated(state, legal)

    def is_secret(self) -> bool:
        """Whether the other seats may not know which action was taken."""
        return False


def save_step(step: Step[Any]) -> dict[str, Any]:
    """A step as plain data."""
    return {"step": _name(type(step)), "fields": fields_of(step)}


def restore_step(saved: dict[str, Any]) -> Step[Any]:
    """The step that `save_step` wrote."""
    kinds: list[Any] = [Step]
    while kinds:
        kind = kinds.pop()
        if _name(kind) == saved["step"]:
            step: Step[Any] = kind(**{key: frozen(value) for key, value in saved["fields"].items()})
            return step
        kinds.extend(kind.__subclasses__())
    raise ValueError(f"unknown step {saved['step']!r}")


def _name(kind: Any) -> str:
    return f"{kind.__module__}.{kind.__name__}"

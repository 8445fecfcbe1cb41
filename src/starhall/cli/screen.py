"""One screen that several people may share, each of whom must see only their own secrets."""

from starhall.cli.console import ask, clear_screen
from starhall.cli.story import Story
from starhall.engine.events import Event, events_seen_by
from starhall.engine.perspective import Perspective
from starhall.locale import _
from starhall.records.match import Match


class Screen:
    """Knows who is looking, what each person has been told, and whether a secret is showing."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.story = Story(match, is_played=True)
        people: list[int | None] = [
            seat for seat, player in enumerate(match.players) if not (player.bot or player.resigned)
        ]
        self._told = {seat: self._last_move_of(seat) for seat in people or [None]}
        self._attended = len(people) < 2
        self._viewer = next(iter(self._told))
        self._shows_secret = False

    def catch_up(self) -> None:
        """Tell whoever is looking what has happened since they were last told."""
        if self._attended:
            self._tell(self._untold(self._viewer))
            self._told[self._viewer] = len(self.match.moves)

    def tell_all(self) -> None:
        """Tell whoever is looking the whole game."""
        self._tell([event for move in self.match.moves for event in move.events])

    def rewind(self) -> None:
        """A move was taken back."""
        self._told = {seat: min(told, len(self.match.moves)) for seat, told in self._told.items()}

    def show(self, seen: Perspective) -> None:
        """Show a person the position, once the screen is theirs."""
        if not self._attended or seen.seat != self._viewer:
            self._hand_over(seen)
        self.catch_up()
        self._shows_secret |= self._has_secret(seen)
        self.story.position(seen.view)

    def _hand_over(self, seen: Perspective) -> None:
        assert seen.seat is not None
        name = self.story.names[seen.seat]
        if self._shows_secret:
            ask("\n" + _("Press Enter to clear the screen for {name}. ", name=name))
            clear_screen()
        private = self._has_secret(seen) or _differs(self._untold(seen.seat), seen.seat)
        if self._shows_secret or private:
            ask("\n" + _("The next view is for {name} alone. {name}, press Enter. ", name=name))
        elif self._attended:
            self._told[seen.seat] = self._told[self._viewer]
        self._viewer, self._attended, self._shows_secret = seen.seat, True, False

    def _has_secret(self, seen: Perspective) -> bool:
        decision = self.match.state.decision()
        return self.story.board.has_secret(seen.view) or bool(decision and decision.is_secret())

    def _tell(self, events: list[Event]) -> None:
        self._shows_secret |= _differs(events, self._viewer)
        self.story.events(events_seen_by(events, self._viewer))

    def _untold(self, seat: int | None) -> list[Event]:
        return [event for move in self.match.moves[self._told[seat] :] for event in move.events]

    def _last_move_of(self, seat: int | None) -> int:
        return max((at for at, move in enumerate(self.match.moves) if move.seat == seat), default=0)


def _differs(events: list[Event], seat: int | None) -> bool:
    return events_seen_by(events, seat) != events_seen_by(events, None)

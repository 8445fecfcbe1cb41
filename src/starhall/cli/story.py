"""Prints what a game's board says: events, the position and the result."""

from collections.abc import Iterable

from starhall.cli.console import one_line, print_table, say
from starhall.cli.options import describe_game
from starhall.draw.board import board_for
from starhall.draw.log import told
from starhall.draw.readers import for_reader, with_level
from starhall.draw.result import verdict
from starhall.engine.events import Event
from starhall.engine.views import View
from starhall.locale import _, listed
from starhall.records.match import Match
from starhall.records.players import shown_name


class Story:
    """Tells one match in the terminal."""

    def __init__(self, match: Match, *, is_played: bool = False) -> None:
        """A person who plays alone at the terminal is called "you"."""
        self.match = match
        self.board = board_for(match.game)
        people = [seat for seat, player in enumerate(match.players) if not player.bot]
        self.reader = people[0] if is_played and len(people) == 1 else None
        self.names = for_reader(
            [one_line(shown_name(player.name)) for player in match.players], self.reader
        )
        self.titled = [
            one_line(with_level(shown_name(each.name), each.bot)) for each in match.players
        ]

    def players(self) -> None:
        """The game and who plays it."""
        say(one_line(describe_game(self.match.game)), "bold")
        say(_("Players: {players}.", players=listed(self.titled)))

    def events(self, events: Iterable[Event]) -> None:
        """The log's lines, under a heading for each turn."""
        for line in told(self.board, events, self.names):
            if line.heading:
                say(f"\n{one_line(line.text)}", "bold")
            else:
                say(f"  {one_line(line.text)}")

    def position(self, view: View) -> None:
        """The board as text."""
        say(f"\n{self.board.text(view, self.names).rstrip()}")

    def result(self) -> None:
        """The last position of a finished game, its scores and who won."""
        view = self.match.view()
        self.position(view)
        seats = view["breakdown"]
        parts = dict.fromkeys(part for seat in seats for part in seat)
        rows = [
            [self.board.category(part), *(str(seat.get(part, 0)) for seat in seats)]
            for part in parts
        ]
        total = [_("Total"), *map(str, view["scores"])]
        print_table([_("Points"), *self.titled], [*rows, total])
        say(f"\n{one_line(verdict(self.match, self.reader))}", "bold")

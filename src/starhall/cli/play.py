"""`starhall play`: a game in the terminal, for people and bots."""

import random
from pathlib import Path

import typer

from starhall.bots import USUAL_BOT, listed_bot
from starhall.cli import rules
from starhall.cli.console import INTERRUPTED, MISTAKE, ask, note, one_line, say
from starhall.cli.hints import Hints
from starhall.cli.menu import menu
from starhall.cli.notices import note_bots_limits
from starhall.cli.saving import SaveFile
from starhall.cli.screen import Screen
from starhall.cli.seating import unused
from starhall.draw.terminal import columns
from starhall.engine.errors import IllegalAction, RecordError, SetupError, StarhallError, unknown
from starhall.engine.perspective import Perspective
from starhall.locale import N_, _, sentences
from starhall.records.match import Match

BOT_SECONDS = 2.0
"""A cap on a bot's decision. A seeded game has none, so that it repeats exactly."""

COMMANDS = (
    ("undo", N_("take back your last action, unless it rolled, drew or revealed something")),
    ("board", N_("show the position and the actions again")),
    ("list", N_("say what each action does")),
    ("hint", N_("ask the coach for the best choices; `hint 1` then plays the first")),
    ("rules", N_("show the rules for this decision; `rules TOPIC` and `rules all` show others")),
    ("log", N_("tell the whole game so far")),
    ("save FILE", N_("save to this file from now on")),
    ("quit", N_("stop; the game is saved as you play")),
)


class Quit(Exception):
    """A person wants to stop."""


class TerminalGame:
    """Plays a match until it ends or someone stops, and keeps its record on disk."""

    def __init__(
        self, match: Match, path: Path, seed: int | None, *, resumed: bool = False
    ) -> None:
        self.match = match
        self.file = SaveFile(match, path, resumed=resumed)
        self.screen = Screen(match)
        self.story = self.screen.story
        self._hints = Hints(self.story.names)
        seeds, seconds = random.Random(seed), BOT_SECONDS if seed is None else None
        try:
            self.bots = {
                seat: listed_bot(
                    player.bot or USUAL_BOT, seed=seeds.getrandbits(64), seconds=seconds
                )
                for seat, player in enumerate(match.players)
                if player.bot is not None or player.resigned
            }
        except SetupError as error:
            raise SetupError(
                sentences(str(error), _("Name your own with --add-bot module:Class."))
            ) from error

    def run(self) -> None:
        """Play, and say at the end where the record is."""
        self.file.save()
        self.story.players()
        say(_("Type `help` for the commands."))
        if self.match.notice:
            say(self.match.notice, "yellow")
        note_bots_limits(self.match.game, (player.bot for player in self.match.players))
        status = 0
        try:
            self._play()
        except (Quit, EOFError):
            pass
        except KeyboardInterrupt:
            status = INTERRUPTED
        finally:
            saved = self._save()
        if not saved:
            raise typer.Exit(MISTAKE)
        command = "replay" if self.match.result() else "play --resume"
        command = f'starhall {command} "{one_line(str(self.file.path))}"'
        say("\n" + _("Saved. To open it: {command}", command=command))
        raise typer.Exit(status)

    def _play(self) -> None:
        while not self.match.result():
            seat = self.match.state.current_seat
            seen = self.match.state.seen_by(seat)
            if seat in self.bots:
                played = self.match.attempt([self.bots[seat].choose(seen)])
                self.match.accept(played.by(None if self.match.players[seat].bot else USUAL_BOT))
            else:
                self._consult(seen)
            # A closed terminal gives no warning. Only a bot's unseen, half-made choice can wait.
            if seat not in self.bots or self.match.state.current_seat != seat:
                self._save()
            self.screen.catch_up()
        self.story.result()

    def _consult(self, seen: Perspective) -> None:
        """Ask until the person has played an action or undone one."""
        self._show(seen)
        name = self.story.names[self.match.state.current_seat]
        while True:
            try:
                if self._obey(seen, ask(f"{name}> ")):
                    return
            except StarhallError as error:
                say(str(error), "red")

    def _show(self, seen: Perspective) -> None:
        self.screen.show(seen)
        self._list(seen, full=False)

    def _list(self, seen: Perspective, *, full: bool) -> None:
        board, names = self.story.board, self.story.names
        say(f"\n{one_line(board.prompt(seen, names, ()).text)}", "bold")
        lines = menu(seen.legal_names(), lambda name: board.describe(seen, name, names), full=full)
        say("\n".join(map(one_line, lines)))

    def _obey(self, seen: Perspective, typed: str) -> bool:
        """Do what was typed, and say whether it changed the game."""
        actions = seen.legal_names()
        numbered = {str(number): action for number, action in enumerate(actions, start=1)}
        words = " ".join(typed.lower().split())
        action = numbered.get(words.rstrip(".)").lstrip("0"), words)
        if action in actions:
            return self._take(seen, action)
        match words.split():
            case ["undo" | "u"]:
                self.match.undo(seen.seat)
                self.screen.rewind()
                say(_("Taken back."))
                return True
            case ["quit" | "q" | "exit"]:
                raise Quit
            case ["board" | "b"]:
                self._show(seen)
            case ["list" | "l"]:
                self._list(seen, full=True)
            case ["hint"]:
                self._hints.show(seen)
            case ["hint", number]:
                return self._take(seen, *self._hints.actions(seen, number))
            case ["rules", *topic]:
                rules.show(seen, " ".join(topic))
            case ["log"]:
                self.screen.tell_all()
            case ["save", *_name]:
                self._save_as(typed[len("save") :].strip().strip("\"'"))
            case [] | ["help" | "h" | "?"]:
                say(_("Type an action's number or its name, or one of these:"))
                say("\n".join(columns([(word, _(does)) for word, does in COMMANDS], "  ")))
            case _ if words.isdecimal():
                raise IllegalAction(_("The numbers run from 1 to {last}.", last=len(actions)))
            case _ if words in seen.game.actions.ids:
                raise IllegalAction(
                    _("{action} is not legal now. `list` shows what is.", action=repr(words))
                )
            case _:
                raise IllegalAction(unknown("action", typed, actions))
        return False

    def _take(self, seen: Perspective, *actions: str) -> bool:
        controls = self.story.board.prompt(seen, self.story.names, ()).controls()
        warning = next((each.warning for each in controls if each.actions == actions), "")
        question = sentences(one_line(warning), _("Go ahead? [y/N] "))
        if warning and ask(question).lower() not in ("y", "yes"):
            say(_("Not played."))
            return False
        self.match.play(*actions)
        return True

    def _save_as(self, name: str) -> None:
        is_other = name and Path(name) != self.file.path
        file = SaveFile(self.match, unused(Path(name))) if is_other else self.file
        file.save()
        self.file = file
        say(_("Saved to {path}.", path=one_line(str(file.path))))

    def _save(self) -> bool:
        try:
            self.file.save()
        except RecordError as error:
            advice = _("`save FILE` tries another place.")
            note(sentences(_("The game is not saved."), str(error), advice), "red")
            return False
        return True

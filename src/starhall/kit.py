"""What a game or a bot in another package builds on."""

from starhall.bots.base import Bot
from starhall.draw.board import Board, Odds, Region
from starhall.draw.prompt import Button, Control, Prompt
from starhall.engine.audience import EVERYONE, knows, only
from starhall.engine.chance import Source
from starhall.engine.definition import Definition, Setup
from starhall.engine.events import TURN, Event
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.game import Game
from starhall.engine.observation import Sheet
from starhall.engine.options import Mode, Option
from starhall.engine.perspective import Perspective
from starhall.engine.piles import Card, Pile, new_pile, restore_cards
from starhall.engine.standings import prospects
from starhall.engine.state import State
from starhall.engine.steps import Decision, Step
from starhall.engine.tracking import Tracked
from starhall.packs.schema import SHOWN_ONLY, Entry, Id, Name, Pack

__all__ = [
    "EVERYONE",
    "SHOWN_ONLY",
    "TURN",
    "Board",
    "Bot",
    "Button",
    "Card",
    "Control",
    "Decision",
    "Definition",
    "Entry",
    "Event",
    "Fingerprint",
    "Game",
    "Id",
    "Mode",
    "Name",
    "Odds",
    "Option",
    "Pack",
    "Perspective",
    "Pile",
    "Prompt",
    "Region",
    "Setup",
    "Sheet",
    "Source",
    "State",
    "Step",
    "Tracked",
    "knows",
    "new_pile",
    "only",
    "prospects",
    "restore_cards",
]

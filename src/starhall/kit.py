"""What a game or a bot in another package builds on."""

from starhall.bots.base import Bot
from starhall.draw.board import Board, Names, Odds, Region
from starhall.draw.card_play import CardPlay
from starhall.draw.layout import Area, Layout
from starhall.draw.prompt import Button, Control, Prompt
from starhall.effects import costs, tree, wording
from starhall.effects import events as card_events
from starhall.effects.parsing import Line, parse
from starhall.effects.plain import PlainEffectState
from starhall.effects.questions import CardQuestion, card_question
from starhall.effects.running import Choose, EffectState, Offer, Resolve
from starhall.effects.script import Node, Script
from starhall.effects.vocabulary import Vocabulary, words_in
from starhall.effects.words import (
    Args,
    Claim,
    Condition,
    Cost,
    Count,
    Modifier,
    Quantity,
    Trigger,
    Verb,
    Word,
)
from starhall.engine.audience import EVERYONE, knows, only
from starhall.engine.chance import Source
from starhall.engine.definition import Definition, Setup
from starhall.engine.evaluator import Evaluator
from starhall.engine.events import TURN, Event, Kind
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.game import Game
from starhall.engine.inputs import Inputs, Row
from starhall.engine.observation import Sheet
from starhall.engine.options import Mode, Option
from starhall.engine.perspective import Perspective
from starhall.engine.piles import Card, Pile, copies, new_pile, restore_cards
from starhall.engine.plain import Hand, PlainState
from starhall.engine.standings import prospects
from starhall.engine.state import State
from starhall.engine.steps import Decision, Step
from starhall.engine.tracking import Choice, Tracked
from starhall.engine.views import CommonView
from starhall.locale import N_, _, listed, pgettext
from starhall.packs.schema import FORMAT_2, SHOWN_ONLY, CardLike, Entry, Id, Name, Pack
from starhall.packs.terms import terms_of

__all__ = [
    "EVERYONE",
    "FORMAT_2",
    "N_",
    "SHOWN_ONLY",
    "TURN",
    "Area",
    "Args",
    "Board",
    "Bot",
    "Button",
    "Card",
    "CardLike",
    "CardPlay",
    "CardQuestion",
    "Choice",
    "Choose",
    "Claim",
    "CommonView",
    "Condition",
    "Control",
    "Cost",
    "Count",
    "Decision",
    "Definition",
    "EffectState",
    "Entry",
    "Evaluator",
    "Event",
    "Fingerprint",
    "Game",
    "Hand",
    "Id",
    "Inputs",
    "Kind",
    "Layout",
    "Line",
    "Mode",
    "Modifier",
    "Name",
    "Names",
    "Node",
    "Odds",
    "Offer",
    "Option",
    "Pack",
    "Perspective",
    "Pile",
    "PlainEffectState",
    "PlainState",
    "Prompt",
    "Quantity",
    "Region",
    "Resolve",
    "Row",
    "Script",
    "Setup",
    "Sheet",
    "Source",
    "State",
    "Step",
    "Tracked",
    "Trigger",
    "Verb",
    "Vocabulary",
    "Word",
    "_",
    "card_events",
    "card_question",
    "copies",
    "costs",
    "knows",
    "listed",
    "new_pile",
    "only",
    "parse",
    "pgettext",
    "prospects",
    "restore_cards",
    "terms_of",
    "tree",
    "wording",
    "words_in",
]

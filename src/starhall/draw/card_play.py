"""Prompts and log lines for what cards ask alike in every game: a rival, and play by hand."""

from collections.abc import Collection, Hashable, Mapping
from typing import Any

from starhall.draw.draft import PromptDraft
from starhall.draw.narration import Narrator, Telling
from starhall.draw.prompt import Control
from starhall.draw.readers import Names, who
from starhall.effects import events
from starhall.effects.questions import CardQuestion, HandQuestion
from starhall.effects.script import HAND, HAND_ACCEPT, HAND_DONE, HAND_OBJECT, PICK_RIVAL, seat_name
from starhall.effects.vocabulary import Vocabulary
from starhall.effects.wording import phrase
from starhall.locale import N_, _, capital, listed, sentences, signed

QUANTITY = "quantity"
GROUP = "group"
WAITING = {
    "pick-rival": N_("{name} is choosing a rival."),
    "by-hand": N_("{name} is playing a card by hand."),
    "by-hand-review": N_("{name} is checking a card that was played by hand."),
}
"""What onlookers are told, by the question's `step`."""
ANSWERS = {
    HAND_DONE: N_("Finish the card"),
    HAND_ACCEPT: N_("Let these changes stand"),
    HAND_OBJECT: N_("Object, and undo these changes"),
}
OUTCOMES = {
    "stands": N_("The changes that [you|{name}] made by hand stand."),
    "unchanged": N_("[You change|{name} changes] nothing."),
    "lapsed": N_("After a second objection, [your|{name}'s] card has no effect."),
}


class CardPlay:
    """A board makes one from its game's vocabulary.

    With `folded`, a player picks a quantity before its changes show, which suits many quantities.
    One that has values for the board's `picture.html` in `pictures` then shows as its picture.
    Where even that is too many, `groups` gathers quantities under titles that are picked first.
    """

    def __init__(
        self,
        words: Vocabulary,
        folded: bool = False,
        pictures: Mapping[str, Mapping[str, Hashable]] | None = None,
        groups: Mapping[str, Collection[str]] | None = None,
    ) -> None:
        self.words = words
        self.groups = groups or {}
        self.pictures = pictures or {}
        self.folded = folded
        self.quantities = {each.name: each for each in words.quantities}

    def ask(self, draft: PromptDraft[Any, Any], question: CardQuestion) -> None:
        """Give a draft the text and all the controls of the question."""
        if question["step"] == "pick-rival":
            node = draft.state.script.nodes[draft.state.decision().node]
            draft.text = _("Choose the rival: {effect}.", effect=phrase(self.words, node.effect))
            for rival in question["rivals"]:
                action = f"{PICK_RIVAL} {seat_name(rival)}"
                draft.button(draft.names[rival], self._play(draft, action))
        elif question["step"] == "by-hand":
            self._adjusting(draft, question)
        else:
            self._reviewing(draft, question)

    def describe(self, action: str, names: Names) -> str:
        """What one of these questions' actions does. For any other action, nothing."""
        match action.split():
            case [verb, seat] if verb == PICK_RIVAL:
                return _("Choose {name}", name=names[_seat(seat)])
            case [verb, quantity, seat, change] if verb == HAND:
                return capital(self._change(names, _seat(seat), quantity, int(change)))
        return _(ANSWERS[action]) if action in ANSWERS else ""

    def narrate(self, narrator: Narrator[Any]) -> None:
        """Teach a narrator the events of `starhall.effects.events`."""
        narrator.on(events.RIVAL_CHOSEN)(_chosen)
        narrator.on(events.HAND_BEGUN)(_begun)
        narrator.on(events.HAND_ADJUSTED)(self._adjusted)
        narrator.on(events.HAND_ANSWERED)(_answered)
        narrator.on(events.HAND_ENDED)(_ended)

    def _play(self, draft: PromptDraft[Any, Any], action: str) -> Control:
        return draft.play(self.describe(action, draft.names), action)

    def _adjusting(self, draft: PromptDraft[Any, Any], question: HandQuestion) -> None:
        changes = self._changes(draft.names, question)
        draft.text = sentences(
            _("So far: {changes}.", changes=changes)
            if changes
            else _("Do what the card's printed text says, and then press Done."),
            _("Another objection leaves it without effect.") if question["last_try"] else "",
        )
        steps = [each.split() for each in draft.arguments(HAND) if " " in each]
        seats = dict.fromkeys(seat for _name, seat, _change in steps)
        shown = next((s for s in (draft.chosen(HAND), seat_name(draft.seat)) if s in seats), "")
        names = dict.fromkeys(name for name, seat, _change in steps if seat == shown)
        whose = f"{HAND}:{shown}"
        if self.folded and draft.chosen(QUANTITY) in names:
            names = {draft.chosen(QUANTITY) or "": None}
            draft.button(_("Back"), draft.select(_("Adjust something else."), [whose]))
        elif self.folded:
            for name in self._unfolded(draft, list(names), whose):
                what, now = _(self.quantities[name].text), question["values"][_seat(shown)][name]
                hint = who(draft.names, _seat(shown)).says(
                    "Adjust [your|{name}'s] {what}.", what=what
                )
                pictured = self.pictures.get(name, {})
                label = str(now) if pictured else _("{what}: {n}", what=capital(what), n=now)
                draft.add_choice(
                    label, draft.select(hint, [whose, f"{QUANTITY}:{name}"]), **pictured
                )
            names = {}
        for name, seat, change in steps:
            if seat == shown and name in names:
                now = question["values"][_seat(seat)][name]
                what = self._change(draft.names, _seat(seat), name, int(change))
                label = _("{change} (now {n})", change=capital(what), n=now)
                draft.add_choice(label, self._play(draft, f"{HAND} {name} {seat} {change}"))
        for seat in (
            () if self.groups and (draft.chosen(GROUP) or draft.chosen(QUANTITY)) else seats
        ):
            if seat != shown:
                label = who(draft.names, _seat(seat)).says("Adjust [yours|{name}]")
                draft.button(label, draft.select(label, [f"{HAND}:{seat}"]))
        draft.button(_("Done"), self._play(draft, HAND_DONE), primary=True)

    def _unfolded(self, draft: PromptDraft[Any, Any], names: list[str], whose: str) -> list[str]:
        """The quantities of the picked group. With none picked, offer the groups instead."""
        for number, members in enumerate(self.groups.values()):
            if draft.chosen(GROUP) == str(number):
                draft.button(_("Back"), draft.select(_("Adjust something else."), [whose]))
                return [name for name in names if name in members]
        for number, (title, members) in enumerate(self.groups.items()):
            if set(members) & set(names):
                draft.add_choice(_(title), draft.select(_(title), [whose, f"{GROUP}:{number}"]))
                names = [name for name in names if name not in members]
        return names

    def _reviewing(self, draft: PromptDraft[Any, Any], question: HandQuestion) -> None:
        draft.text = sentences(
            who(draft.names, question["player"]).says(
                "{name} played a card by hand: {changes}.",
                changes=self._changes(draft.names, question) or _("no change in all"),
            ),
            _("If you object, the card has no effect.")
            if question["last_try"]
            else _("If you object, it is undone and played again."),
        )
        draft.button(_("Accept"), self._play(draft, HAND_ACCEPT), primary=True)
        draft.button(_("Object"), self._play(draft, HAND_OBJECT))

    def _changes(self, names: Names, question: HandQuestion) -> str:
        changes = question["changes"]
        return listed(self._change(names, c["whose"], c["quantity"], c["change"]) for c in changes)

    def _change(self, names: Names, whose: int, name: str, change: int) -> str:
        quantity = self.quantities[name]
        what, amount = _(quantity.text), signed(change)
        if quantity.shared:
            return _("{what} {amount}", what=what, amount=amount)
        return who(names, whose).says("[your|{name}'s] {what} {amount}", what=what, amount=amount)

    def _adjusted(self, t: Telling[Any], facts: events.Adjustment) -> str:
        change = self._change(t.names, facts["whose"], facts["quantity"], facts["change"])
        return t.says("[You adjust|{name} adjusts] by hand: {change}.", change=change)


def _seat(word: str) -> int:
    return int(word.rpartition("-")[2])


def _chosen(t: Telling[Any], facts: events.RivalChosen) -> str:
    return t.says("[You choose|{name} chooses] {rival}.", rival=t.who(facts["rival"]))


def _begun(t: Telling[Any], facts: events.HandBegun) -> str:
    card = facts.get("title") or _("the card")
    if facts["again"]:
        return t.says("[You play|{name} plays] {card} by hand again.", card=card)
    return t.says("[You play|{name} plays] {card} by hand.", card=card)


def _answered(t: Telling[Any], facts: events.HandAnswer) -> str:
    if facts["accepted"]:
        return t.says("[You accept|{name} accepts] the changes.")
    return t.says("[You object|{name} objects], and the changes are undone.")


def _ended(t: Telling[Any], facts: events.HandEnded) -> str:
    return t.says(OUTCOMES[facts["outcome"]])

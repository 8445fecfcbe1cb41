"""Clicks on elements: paying, discarding, taking and trading."""

from starhall.draw.draft import STAGED
from starhall.draw.prompt import Control
from starhall.engine.perspective import Perspective
from starhall.games.cosmos.board import questions
from starhall.games.cosmos.board.deeds import spent
from starhall.games.cosmos.board.labels import (
    Labels,
    amount,
    held,
    marker,
    points,
    token_name,
    tokens,
)
from starhall.games.cosmos.board.prompts.draft import Draft, asked_of, step_of
from starhall.games.cosmos.rules import events
from starhall.games.cosmos.view import PlayerView, View
from starhall.locale import _, sentences

PRECIOUS = ("asteroid", "stored-o")


def pay(draft: Draft) -> None:
    """One click pays with what can best be spared. Clicks on Matter pay otherwise."""
    before, left = held(draft.shown["players"][draft.seat]), held(draft.player)
    chosen = {token: count - left[token] for token, count in before.items() if count > left[token]}
    for token, count in chosen.items():
        if f"pay {token}" in draft.staged:
            draft.spots[f"matter-{token}"] = _put_back(draft, f"pay {token}", f"-{count}")
    for token, action in draft.offered("pay").items():
        badge = f"-{chosen[token]}" if token in chosen else ""
        draft.spots[f"matter-{token}"] = draft.plain(action, badge=badge)
    for token, action in draft.offered("fuse").items():
        draft.add_choice(amount(token, 2), draft.plain(action), name=token)
    draft.selected += [f"matter-{token}" for token in chosen]
    draft.selected += [f"deck-{a.split()[1]}" for a in draft.staged if "buy " in a]
    actions = suggestion(draft.labels, draft.seen)
    price = spent(events.PAID.among(draft.preview(*actions).events))
    marks = [f"matter-{token}" for token in dict.fromkeys(price)]
    hint = _("Pay with what you can best spare.")
    control = draft.act(*actions, hint=hint, marks=marks, foretell=False)
    draft.button(_("Pay {price}", price=tokens(price)), control, primary=True)
    draft.text = sentences(draft.text, _("Take the suggestion, or pick from your Matter."))


def _put_back(draft: Draft, action: str, badge: str) -> Control:
    kept = tuple(STAGED + each for each in draft.staged if each != action)
    return Control(_("Keep it after all."), select=kept, badge=badge)


def suggestion(labels: Labels, seen: Perspective[View]) -> list[str]:
    """A whole payment from the tokens that the player's board has least use for."""
    actions: list[str] = []
    ahead: Perspective[View] | None = seen
    while ahead is not None and step_of(ahead) == "pay":
        player = ahead.view["players"][questions.actor(ahead.view)]
        actions.append(min((_worth(labels, player, a), a) for a in ahead.legal_names())[1])
        ahead = ahead.preview(actions[-1:]).after
    return actions


def exact_payment(seen: Perspective[View] | None) -> tuple[list[str], Perspective[View] | None]:
    """The actions that pay for a step or a deposit with its own elements, and the position then.

    There are none if the player has more to decide than whether to keep a precious token.
    """
    actions: list[str] = []
    ahead = seen
    while ahead is not None and step_of(ahead) == "pay":
        asking = asked_of(ahead)
        if asking["step"] != "pay" or asking["source"]:
            break
        plain = [name for name in ahead.legal_names() if name.split()[1] not in PRECIOUS]
        if plain != [f"pay {asking['needs'][0]}"]:
            return [], seen
        actions += plain
        ahead = ahead.preview(plain).after
    return actions, ahead


def _worth(labels: Labels, player: PlayerView, action: str) -> tuple[int, ...]:
    verb, token = action.split()
    count = held(player)[token]
    wanted = sum(needs.count(token) for needs in labels.wanted(player).values())
    steps = (labels.costs(player, name)[marker(player, name) :][:1] for name in labels.tracks)
    soon = sum(need == token for step in steps for needs in step for need in needs)
    return token in PRECIOUS, verb == "fuse", wanted >= count, soon >= count, -count


def discard(draft: Draft) -> None:
    """A token of Matter."""
    for token, action in draft.offered("discard").items():
        draft.spots[f"matter-{token}"] = draft.plain(action)


def elements(draft: Draft) -> None:
    """A kind of element: on the disk, in Matter, or else in the tray."""
    cells = draft.view["cells"]
    for token, action in draft.offered("element").items():
        if draft.step == "sweep":
            spots = [cell for cell in draft.player["in_reach"] if cells.get(cell) == token]
            draft.spots.update(dict.fromkeys(spots, draft.act(action, marks=spots)))
        elif draft.asking["step"] == "steal":
            draft.spots[f"rival-{draft.asking['rival']}-{token}"] = draft.plain(action)
        elif draft.step in ("trade-away", "give", "demand", "eject", "collect"):
            draft.spots[f"matter-{token}"] = draft.plain(action)
        else:
            draft.add_choice(token_name(token), draft.plain(action), name=token)


def refusal(draft: Draft) -> None:
    """Losing points rather than an element."""
    if draft.asking["step"] == "demand":
        draft.button(
            _("Lose {points}", points=points(draft.asking["amount"])), draft.plain("decline")
        )


def trades(draft: Draft) -> None:
    """A rival's element."""
    for argument, action in draft.offered("trade").items():
        seat, token = argument.removeprefix("seat-").split()
        draft.spots[f"rival-{seat}-{token}"] = draft.plain(action)

"""Clicks on elements: paying, discarding, taking and trading."""

from starhall.draw.draft import STAGED
from starhall.draw.prompt import Control
from starhall.engine.perspective import Perspective
from starhall.games.cosmos.board import wording
from starhall.games.cosmos.board.labels import ELEMENT_NAMES, TOKENS, Labels, held, marker, tokens
from starhall.games.cosmos.board.prompts.draft import Draft, step_of
from starhall.games.cosmos.view import PlayerView, View

SHORT = ELEMENT_NAMES | {"asteroid": "Asteroid", "stored-o": "Stored O"}
PRECIOUS = ("asteroid", "stored-o")


def spots_of(draft: Draft, token: str) -> list[str]:
    """The spots of one kind of token in the acting player's Matter, as the board shows it."""
    count = held(draft.shown["players"][draft.seat])[token]
    return [f"matter-{token}-{number}" for number in range(count)]


def pay(draft: Draft) -> None:
    """One click pays with what can best be spared. Clicks on Matter pay otherwise."""
    chosen: list[str] = []
    for token, left in held(draft.player).items():
        spots = sorted(spots_of(draft, token), key=lambda spot: spot not in draft.picked)
        for spot in spots[: max(len(spots) - left, 0)]:
            chosen.append(spot)
            if f"pay {token}" in draft.staged:
                draft.spots[spot] = _put_back(draft, f"pay {token}", spot)
    draft.selected += chosen
    draft.selected += [f"deck-{a.split()[1]}" for a in draft.staged if "buy " in a]
    for token in draft.arguments("pay"):
        hint = f"Pay with {TOKENS[token]}"
        for spot in spots_of(draft, token):
            if spot not in chosen:
                draft.spots[spot] = draft.act(hint, f"pay {token}", picked=[*chosen, spot])
        draft.choice(SHORT[token], draft.act(hint, f"pay {token}", picked=chosen), token)
    for token in draft.arguments("fuse"):
        draft.choice(f"2 {TOKENS[token]}", draft.plain(f"fuse {token}"), token)
    actions = suggestion(draft.labels, draft.seen)
    spent = wording.spent(draft.preview(*actions).events)
    marks = [
        spot
        for token in dict.fromkeys(spent)
        for spot in [s for s in spots_of(draft, token) if s not in chosen][: spent.count(token)]
    ]
    control = draft.act("Pay with what you can best spare", *actions, marks=marks)
    draft.button(f"Pay {tokens(spent)}", control, primary=True)
    draft.text += " Take the suggestion, or pick for yourself."


def _put_back(draft: Draft, action: str, spot: str) -> Control:
    staged = list(draft.staged)
    staged.remove(action)
    picked = [word for word in draft.picked if word != spot and not word.startswith(STAGED)]
    return Control("Keep it after all", select=(*(STAGED + each for each in staged), *picked))


def suggestion(labels: Labels, seen: Perspective[View]) -> list[str]:
    """A whole payment from the tokens that the player's board has least use for."""
    actions: list[str] = []
    ahead: Perspective[View] | None = seen
    while ahead is not None and step_of(ahead) == "pay":
        player = ahead.view["players"][wording.actor(ahead.view)]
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
        asking = wording.asking_of(ahead.view)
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
    steps = (track.costs[marker(player, name) :][:1] for name, track in labels.tracks.items())
    soon = sum(need == token for step in steps for needs in step for need in needs)
    return token in PRECIOUS, verb == "fuse", wanted >= count, soon >= count, -count


def discard(draft: Draft) -> None:
    """A token of Matter."""
    for token in draft.arguments("discard"):
        control = draft.play(draft.describe(f"discard {token}"), f"discard {token}")
        draft.spots.update(dict.fromkeys(spots_of(draft, token), control))
        draft.choice(SHORT[token], control, token)


def elements(draft: Draft) -> None:
    """A kind of element, which may also lie on the disk or in Matter."""
    cells = draft.view["cells"]
    for token in draft.arguments("element"):
        action, spots = f"element {token}", []
        if draft.step == "sweep":
            spots = [cell for cell in draft.player["in_reach"] if cells.get(cell) == token]
        elif draft.step == "trade-away":
            spots = spots_of(draft, token)
        control = draft.plain(action, marks=spots)
        draft.spots.update(dict.fromkeys(spots, control))
        draft.choice(SHORT[token], control, token)


def trades(draft: Draft) -> None:
    """A rival's element."""
    for argument in draft.arguments("trade"):
        seat, token = argument.removeprefix("seat-").split()
        draft.choice(draft.names[int(seat)], draft.plain(f"trade {argument}"), token)

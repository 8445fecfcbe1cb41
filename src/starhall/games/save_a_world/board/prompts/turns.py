"""The decisions that open and close a turn. Each adds its controls, and returns its sentence."""

from starhall.draw.prompt import Button, Control
from starhall.draw.words import listed, plural
from starhall.games.save_a_world.board.prompts.draft import Draft
from starhall.games.save_a_world.board.prompts.plans import Plan, powered, tag_sources


def keep_species(draft: Draft) -> str:
    """One of the two dealt Species."""
    for key, action in draft.offered("keep").items():
        card = draft.labels.cards[key]
        control = Control(f"Keep it. {card.text}", (action,), marks=(f"card-{key}",))
        draft.spots[f"card-{key}"] = control
        draft.buttons.append(Button(f"Keep {card.name}", control))
    return "keep one of your two Species. It gives tags each round, and scores at the end."


def take_turn(draft: Draft) -> str:
    """A placement, an Action card, the Express Shuttle or a pass."""
    ways = _main_actions(draft)
    unused = sum(draft.player["ready"].values()) if draft.offered("place") else 0
    warning = f"You still have {plural(unused, 'lander')} to place this round." if unused else ""
    shuttles(draft)
    ways += ["take the Express Shuttle"] if draft.offered("shuttle to") else []
    control = Control("Take no more turns this round.", ("pass",), warning=warning)
    draft.button("Pass", control, primary=not unused and not draft.offered("play"))
    return f"{listed([*ways, 'pass'], 'or')}." if ways else "you can only pass."


def final_turn(draft: Draft) -> str:
    """The Accelerated lander's second placement."""
    _main_actions(draft)
    return "everyone has passed. Place your Accelerated lander at another Moon location."


def end_turn(draft: Draft) -> str:
    """Last Boosts, a follow-up to the Express Shuttle, and the end of the turn."""
    ways = _main_actions(draft)
    warning = f"Your Tech still lets you {listed(ways, 'or')}." if ways else ""
    ways += ["play a Boost"] if _boosts(draft) else []
    control = Control("Finish your turn.", ("end turn",), warning=warning)
    draft.button("End turn", control, primary=True)
    return f"you may {listed(ways, 'or')}, or end your turn." if ways else "end your turn."


def boost(draft: Draft) -> str:
    """A Boost between two actions."""
    _boosts(draft)
    draft.button("Continue", draft.begin("continue"), primary=True)
    return "you may play a Boost now, before the rest of your turn."


def shuttles(draft: Draft) -> str:
    """The arrows between the ready zones."""
    for world, action in draft.offered("shuttle to").items():
        draft.spots[f"shuttle-{world}"] = draft.begin(action)
    return "shuttle a ready lander to the other world."


def _boosts(draft: Draft) -> bool:
    for key, action in draft.offered("boost").items():
        control = draft.spots[f"card-{key}"] = draft.begin(action)
        draft.choice(draft.labels.cards[key].name, control, "card-boost")
    return bool(draft.offered("boost"))


def _main_actions(draft: Draft) -> list[str]:
    ways = []
    for verb, spot, way in (
        ("place", "location", "place a lander"),
        ("play", "card", "play an Action card"),
    ):
        for key, action in draft.offered(verb).items():
            plan = draft.finish(draft.start.then(action))
            warning = "You would get nothing from it now." if _is_futile(draft, plan) else ""
            draft.spots[f"{spot}-{key}"] = draft.control(plan, warning=warning)
        ways += [way] if draft.offered(verb) else []
    return ways


def _is_futile(draft: Draft, plan: Plan) -> bool:
    """Whether nothing would come of it, even with tags spent."""
    if plan.asking["step"] == "power":
        sources = tag_sources(draft.labels, plan, plan.asking)
        count = min(plan.asking["per"], sum(tags for _, tags in sources))
        plan = powered(plan, sources, count)
    return plan.is_fruitless

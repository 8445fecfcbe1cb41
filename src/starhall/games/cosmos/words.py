"""The words of Cosmos in the effect notation."""

from collections.abc import Callable

from starhall.effects.coded import Vocabulary, Word
from starhall.effects.tree import ANY
from starhall.games.cosmos.rules import codes

ELEMENTS = {"h": "H", "c": "C", "o": "O", "n": "N", "fe": "Fe"}
TRACKS = {"gravity": "Gravity", "rotation": "Rotation"}
PHASES = {
    "maintenance": "Maintenance",
    "player": "Player",
    "stellar": "Stellar",
    "translation": "Translation",
    "temperature": "Temperature",
}
AN_ELEMENT = "{n:an element|# elements}"
SOME_ELEMENTS = "{n:an element|up to # elements}"
POINTS = "{n:# point|# points}"
SPACES = "{n:# space|# spaces}"


def _any_or(general: str, particular: str) -> Callable[..., str]:
    return lambda value, *_: general if value == ANY else particular


VERBS = (
    Word(codes.SCORE, "score {n}", f"score {POINTS}", "{n} point", scales=True),
    Word(codes.FORFEIT, "forfeit {n}", f"lose {POINTS}", "-{n} point", scales=True),
    Word(codes.TAKE, "take {n=1}", f"take {AN_ELEMENT} from Space", "{n} take", scales=True),
    Word(
        codes.DRAW,
        "draw {n=1}",
        "draw {n:a random element|# random elements} from Space",
        "{n} draw",
        scales=True,
    ),
    Word(codes.SIFT, "sift {n}", f"draw {AN_ELEMENT} at random and keep one", "{n} sift"),
    Word(
        codes.GAIN,
        "gain {element} {n=1}",
        "take {n} {element} from Space",
        "{n} {element}",
        scales=True,
    ),
    Word(codes.LOSE, "lose {n=1}", f"discard {AN_ELEMENT} from Matter", "-{n} any", scales=True),
    Word(codes.STORE, "store", "keep an O on this card, outside your Matter, for 2 end points"),
    Word(
        codes.ABSORB,
        "absorb {n=1}",
        f"absorb {SOME_ELEMENTS} within reach",
        "{n} absorb",
        scales=True,
    ),
    Word(codes.SWEEP, "sweep", "absorb every element of one kind within reach"),
    Word(codes.SCATTER, "scatter {n}", f"discard {SOME_ELEMENTS} within reach", "{n} scatter"),
    Word(codes.NUDGE, "nudge", "push an element within reach to a space beside it"),
    Word(codes.RENEW, "renew", "make the elements of one orbit fall"),
    Word(codes.MOVE, "move {n:steps}", "move {n:1 space|up to # spaces}", "{n} move"),
    Word(
        codes.CHANGE_ORBIT,
        "change-orbit",
        "move to a space beside you in another orbit: inward warms you by 1, outward cools",
    ),
    Word(
        codes.LAUNCH_SATELLITE,
        "launch-satellite",
        "place your Satellite beside you, now and after each move, to absorb what it meets",
    ),
    Word(codes.WARM, "warm {n=1}", "warm by {n}", "{n} warm", scales=True),
    Word(codes.COOL, "cool {n=1}", "cool by {n}", "{n} cool", scales=True),
    Word(codes.ADJUST, "adjust {n=1}", "warm or cool by up to {n}", "{n} adjust", scales=True),
    Word(
        codes.IMPROVE,
        "improve {feature=any}",
        _any_or("improve Atmosphere, Gravity or Rotation", "improve {feature}"),
        _any_or("improve", "improve {feature}"),
    ),
    Word(codes.ADVANCE, "advance {track}", "advance {track} one step for free", "+1 {track}"),
    Word(
        codes.CROWN,
        "crown {n}",
        "move your Gravity marker here, for {n} more end points",
        "{n} end-point",
    ),
    Word(codes.STRETCH, "stretch {n=1}", "add {n}g to your reach for this action", "+{n} reach"),
    Word(codes.RECALL_ALL, "recall-all", "take back every card in your play area"),
    Word(codes.RECALL, "recall", "take back another card from your play area"),
    Word(codes.COPY, "copy", "pay for a card in any play area, and copy its points and effects"),
    Word(codes.ECHO, "echo", "repeat the effects of a starting card in your play area"),
    Word(codes.ENCORE, "encore", "play one of those cards again, paying its cost"),
    Word(
        codes.FORCE_PLAY,
        "force-play {starting:n} {advanced:n}",
        "each rival lays down a card without effect; "
        "score {starting} for a starting card, {advanced} for an advanced one",
    ),
    Word(
        codes.BONUS_PURCHASE,
        "bonus-purchase {n:few}",
        f"this turn you may buy one more card, for {AN_ELEMENT}",
    ),
    Word(codes.SEARCH, "search", "make your purchase from among a deck's face-down cards"),
    Word(
        codes.SWAP,
        "swap",
        "trade an advanced card in your play area for a face-up one that is no Enhancement",
    ),
    Word(codes.TRADE, "trade", "exchange an element with a rival, Asteroids excepted"),
)

MODIFIERS = (
    Word(codes.REACH, "reach {n:change}", "your reach is {n:+}g, and at least 1g", "{n:+} reach"),
    Word(codes.SPEED, "speed {n:few}", f"you move {SPACES} further in Translation", "+{n} move"),
    Word(codes.DISCOUNT, "discount {n}", f"cards are {AN_ELEMENT} cheaper to buy", "-{n} price"),
    Word(codes.BACKWARDS, "backwards", "you always move against the arrows"),
    Word(
        codes.INTERCHANGE,
        "interchange {one:element} {other:element}",
        "you may spend {one} and {other} as each other, except on events",
        "{one} = {other}",
    ),
    Word(codes.SPACE_ASTEROIDS, "space-asteroids", "you can absorb Asteroids from Space"),
    Word(
        codes.CARRY,
        "carry {n:few}",
        f"when you move, you may carry {SOME_ELEMENTS} from beside you to beside where you stop",
        "{n} carry",
    ),
    Word(codes.INVERT, "invert", "you may turn one of an event's flames or snowflakes round"),
    Word(codes.TWICE, "twice", "you may apply each extended effect twice"),
    Word(
        codes.HOLD,
        "hold {n}",
        f"you may keep {SOME_ELEMENTS} beside you from falling",
        "{n} hold",
    ),
    Word(
        codes.HURRY,
        "hurry {n:few}",
        f"you may move up to {SPACES} further in Translation",
        "+{n} move",
    ),
    Word(codes.REBUY, "rebuy", "you may buy a Discard card that you have already used"),
    Word(codes.FREE_COPY, "free-copy", "ignore the copied card's cost"),
    Word(codes.FREE_PURCHASE, "free-purchase", "that card is free"),
)

WORDS = Vocabulary(
    game="cosmos",
    kinds={
        "element": ELEMENTS,
        "token": ELEMENTS | {"asteroid": "an Asteroid"},
        "need": ELEMENTS | {"any": "of any element"},
        "track": TRACKS,
        "feature": TRACKS | {"atmosphere": "Atmosphere"},
        "phase": PHASES,
        "steps": range(1, 13),
        "few": range(1, 7),
        "change": range(-3, 4),
    },
    verbs=VERBS,
    costs=[Word(codes.SPEND, "spend {need} {n:few=1}", "{n} {need}", "{n} {need}")],
    counts=[
        Word(codes.LAYERS, "layers", "complete Atmosphere {count:layer|layers}", "atmosphere"),
        Word(codes.AHEAD, "ahead", "{count:rival|rivals} ahead of you in points"),
        Word(codes.SPENT, "spent", "{count:element|elements} spent on it"),
        Word(codes.MATTER, "matter", "{count:element|elements} in Matter"),
        Word(codes.ORBIT, "inner-orbits", "{count:orbit|orbits} between you and the star"),
        Word(codes.PLAYED, "played", "{count:card|cards} in your play area"),
    ],
    conditions=[
        Word(codes.FIRST_PLAYER, "first-player", "you hold the Beta Eva token"),
        Word(codes.GRAVITY_FINISHED, "gravity-finished", "your Gravity track is finished"),
        Word(codes.TEMPERATE, "temperate", "your temperature is ideal"),
    ],
    triggers=[
        Word(codes.ON_PHASE, "phase {phase}", "the {phase} phase begins", "{phase}"),
        Word(
            codes.ON_ABSORB,
            "absorb {token=any}",
            _any_or("you absorb an element", "you absorb {token}"),
            _any_or("absorb", "absorb {token}"),
        ),
        Word(codes.ON_IMPROVE, "improve {feature=any}", "you improve {feature}"),
        Word(codes.ON_CYCLE, "cycle", "you take back all your cards"),
        Word(codes.ON_BUY, "buy", "you buy a card"),
        Word(codes.ACTIVATED, "activated", "you choose during your turn"),
    ],
    modifiers=MODIFIERS,
)

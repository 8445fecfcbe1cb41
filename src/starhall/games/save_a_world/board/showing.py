"""What the templates place: tips, marks and sizes. They ask only when a region is drawn anew."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from starhall.games.save_a_world.board import terms
from starhall.games.save_a_world.board.labels import (
    BORDERS,
    SYMBOLS,
    Face,
    Labels,
    Piece,
    title,
    world_name,
)
from starhall.games.save_a_world.rules.names import PROJECTS
from starhall.games.save_a_world.view import Row, Terms, Tokens
from starhall.locale import _, listed, pgettext, sentences

MANY_CARDS = 6


class Belongings(TypedDict):
    """A rival's cards and Techs."""

    hand: list[str] | None
    backs: dict[str, int]
    discards: list[str]
    techs: list[str]
    held: int


class CardNotes(NamedTuple):
    about: str
    note: str


class HandShape(NamedTuple):
    """How many cards lie side by side in one row, in two and in three."""

    cards: int
    half: int
    third: int
    is_many: bool


class Step(NamedTuple):
    tip: str
    bonus: int
    removes: bool
    cost: int


class Space(NamedTuple):
    tip: str
    signs: Sequence[str]
    left: int
    near: float
    is_here: bool
    is_passed: bool


class Meter(NamedTuple):
    """Each spot has its cube, or else the sign that is printed on it."""

    tip: str
    spots: list[tuple[str | None, str]]
    half: int


class Tank(NamedTuple):
    tip: str
    level: float
    base: float


class Slot(NamedTuple):
    """An upgrade in the Tech Lab."""

    face: Face
    tip: str
    price: int
    owners: Sequence[Piece]
    is_owned: bool


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _names(pieces: Sequence[Piece]) -> str:
    return listed(piece["name"] for piece in pieces)


class Showing(Labels):
    """The labels, with all that a template would otherwise have to decide."""

    def card_notes(self, key: str, is_used: bool, is_new: bool, worth: int | None) -> CardNotes:
        """A card's tip, and the note on its picture."""
        face = self.cards[key]
        about = sentences(
            _("{kind} card.", kind=title(face.kind)),
            _("Tags: {tags}.", tags=self.titles(face.tags)) if face.tags else "",
            _("It scores at the end of the game.") if face.kind == "species" else "",
            "" if worth is None else _("As things stand, it is worth {n} VP.", n=worth),
        )
        points = "" if worth is None else _("{amount} VP", amount=worth)
        used, new = pgettext("on a card", "Used"), pgettext("on a card", "New")
        return CardNotes(about, used if is_used else new if is_new else points)

    def step_resources(self) -> list[str]:
        """What pays for steps on the Laser, the Shield and the Evac."""
        return [self.projects[key].resource for key in PROJECTS]

    def hand_shape(self, backs: Mapping[str, int], discards: Sequence[str]) -> HandShape:
        """For the cards of one player."""
        count = sum(backs.values()) + len(discards)
        third = max(3, (count + 2) // 3) if count > 4 else 2
        return HandShape(count or 1, (count + 1) // 2, third, count > MANY_CARDS)

    def location_tip(self, key: str, notes: Sequence[str]) -> str:
        """Its effect, its border, and what marks change about it."""
        face, border = self.locations[key], self.pack.locations[key].border
        heading = f"{face.name} ({self.site_of(key)})"
        return _lines(heading, face.full_text, _(BORDERS[border]), *notes)

    def step(
        self, key: str, step: int, stack: Sequence[Piece], furthest: int, has_tiles: bool
    ) -> Step:
        """A step of a track. Bonuses and removals are gone up to the `furthest`."""
        project = self.projects[key]
        if not step:
            return Step(_("A disc on the start scores nothing."), 0, False, 0)
        bonus = dict(project.leader_bonuses).get(step, 0) if step > furthest else 0
        removes = step > furthest and has_tiles and step in project.removals
        cost = project.step_costs[step - 1]
        about = sentences(
            _(
                "Step {step} of the {project} costs {n} {resource}.",
                step=step,
                project=title(key),
                n=cost,
                resource=title(project.resource),
            ),
            _("The first player to get this far scores {n} VP.", n=bonus) if bonus else "",
            _("The first player to get this far changes the reward.") if removes else "",
        )
        here = _("Here, best first: {names}.", names=_names(stack)) if stack else ""
        return Step(_lines(about, here), bonus, removes, cost)

    def project_tip(self, key: str, standings: Sequence[str], own: Terms) -> str:
        """What steps cost, for the player at the front too, and who stands where."""
        resource = title(self.projects[key].resource)
        price = _("Steps on the {project} cost {resource}.", project=title(key), resource=resource)
        return _lines(sentences(price, terms.work(own, key)), *standings)

    def reward_tip(self, rewards: Sequence[str]) -> str:
        """The top tile, and those under it."""
        top = self.rewards[rewards[0]].full_text
        later = (_("Later: {text}", text=self.rewards[key].text) for key in rewards[1:])
        return _lines(sentences(_("The reward, once each time you work here."), top), *later)

    def meter(self, key: str, cubes: Sequence[str | None]) -> Meter:
        """A project's Progress meter."""
        fractures = self.pack.progress.fractures
        ends = {"laser": [spot for spot, _to in fractures], "shield": [to for _s, to in fractures]}
        signs = dict.fromkeys(ends.get(key, ()), "fracture") | {len(cubes): "impact"}
        tip = sentences(
            _(
                "The {project} meter holds {n} of {most} cubes. A full meter ends the game.",
                project=title(key),
                n=len(cubes) - cubes.count(None),
                most=len(cubes),
            ),
            _(
                "If the Laser fails, cubes on its fracture spots slide to the marked spots of the"
                " Shield."
            )
            if ends.get(key)
            else "",
        )
        spots = [(cube, signs.get(spot, "")) for spot, cube in enumerate(cubes, 1)]
        return Meter(tip, spots, (len(cubes) + 1) // 2)

    def path(self, asteroid: int) -> list[Space]:
        """The asteroid's path."""
        spaces, impact = [], self.game.impact
        for at, symbols in enumerate(self.game.path):
            left = impact - at
            about = sentences(
                _("The asteroid is here.") if at == asteroid else "",
                _("{n} {n:space|spaces} from impact.", n=left)
                if left
                else _("The impact point. It ends the game."),
            )
            tip = _lines(about, *(_(SYMBOLS[symbol]) for symbol in symbols))
            signs, near = symbols if left else ["impact"], round((at / impact) ** 2, 2)
            spaces.append(Space(tip, signs, left, near, at == asteroid, at < asteroid))
        return spaces

    def cube_tip(self, bag: Mapping[str, int], cube: str) -> str:
        """For one colour in the bag."""
        return sentences(
            _(
                "{n} of the {total} cubes in the bag {n:is|are} {colour}.",
                n=bag[cube],
                total=sum(bag.values()),
                colour=title(cube),
            ),
            _(
                "Each one drawn moves the asteroid, but at the Arrival they help the Laser and the"
                " Shield."
            )
            if cube == "asteroid"
            else _("Each step on its track adds one."),
        )

    def shuttle_tip(self, world: str, own: Terms) -> str:
        """For the arrow to a world."""
        return _(
            "The Express Shuttle to {world}. As your turn, pay {price} to move a ready lander"
            " there.",
            world=world_name(world),
            price=terms.price(own["shuttle"], own["fuel"]),
        )

    def row_tip(self, kind: str, row: Row, price: int, currency: str) -> str:
        """For the head of a row of the market."""
        cost = _(
            "The next {kind} card costs {price}: the number of cards you own, less any discount.",
            kind=title(kind),
            price=terms.price(price, currency),
        )
        left = _("{n} {n:card is|cards are} left in the deck.", n=row["deck"])
        dropped = self.card_names(row["dropped"]) if row["dropped"] else ""
        return _lines(cost, sentences(left, dropped and _("Discarded: {cards}.", cards=dropped)))

    def slots(
        self,
        level: str,
        owners: Mapping[str, Sequence[Piece]],
        seat: int,
        prices: Mapping[str, int],
    ) -> list[Slot]:
        """The upgrades of a level, at the prices that the seat would pay."""
        found = []
        for key, upgrade in self.pack.upgrades.items():
            if upgrade.level == level:
                face, cubes, price = self.upgrades[key], owners.get(key, ()), prices[key]
                heading = _(
                    "{upgrade} ({level}, {n} Knowledge)",
                    upgrade=face.name,
                    level=title(level),
                    n=price,
                )
                tip = _lines(
                    heading,
                    _("Its printed cost is {n}.", n=upgrade.cost) if price != upgrade.cost else "",
                    face.full_text,
                    _("Owned by {names}.", names=_names(cubes)) if cubes else "",
                )
                is_owned = any(cube["seat"] == seat for cube in cubes)
                found.append(Slot(face, tip, price, cubes, is_owned))
        return found

    def tank(self, resource: str, count: int, baseline: int) -> Tank:
        """A resource on a mat."""
        most = self.game.most_resources
        tip = sentences(
            _(
                "{n} {resource}, with room for {most}.",
                n=count,
                resource=title(resource),
                most=most,
            ),
            _("Its baseline is {n}: each round starts with at least that much.", n=baseline)
            if baseline
            else "",
            _("Ingenuity pays in place of any other resource.") if resource == "ingenuity" else "",
        )
        return Tank(tip, count / most, baseline / most)

    def rack_tip(self, tag: str, own: Tokens, slots: int) -> str:
        """For a player's tokens of one type."""
        return _(
            "{tag} tokens: {active} active and {spent} spent, with room for {most} in all."
            " Spent ones come back next round.",
            tag=title(tag),
            most=slots,
            **own,
        )

    def cards_held(self, things: Belongings) -> str:
        """A rival's hand: the cards if they are shown, and else their backs."""
        if things["hand"]:
            return _("In hand: {cards}.", cards=self.card_names(things["hand"]))
        return _(
            "In hand: {action} Action, {boost} Boost and {species} Species.", **things["backs"]
        )

    def order_tip(self, key: str, deck: int) -> str:
        """For SiMu's last card."""
        site = self.sites[self.pack.simu[key].site]
        closes = _("SiMu's last card closes {site}, if that is free.", site=site)
        left = _("{n} {n:card is|cards are} left before a shuffle.", n=deck)
        return _lines(sentences(closes, self.simu[key].full_text), left)

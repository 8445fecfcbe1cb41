"""Sets up only the part of a position that a rule needs. Spaces count from 1.

hexagon    corners, clockwise from the top    sides
   5       9 14 19 23 18 13                   13 14 20 21 26 27
   6       10 15 20 24 19 14                  15 16 21 22 28 29
   9       19 24 28 31 27 23                  27 28 33 34 38 39
"""

from starhall.engine.audience import only
from starhall.engine.chance import Tape, Then
from starhall.engine.journal import Journal
from starhall.engine.piles import Card
from starhall.games.crafting_the_cosmos import GAME
from starhall.games.crafting_the_cosmos.rules.craft import Craft
from starhall.games.crafting_the_cosmos.rules.energy import Shift
from starhall.games.crafting_the_cosmos.rules.names import COLOURS, ENERGIES, NONE, SLIDERS, STARS
from starhall.packs.versions import first_version

SIDES_OF_5 = (13, 14, 20, 21, 26, 27)
SIDES_OF_6 = (15, 16, 21, 22, 28, 29)
EVERY_CORNER = range(1, 38)
EVERY_SIDE = range(1, 49)


def changed(content, changes):
    return content | {
        key: changed(content[key], value) if isinstance(value, dict) and key in content else value
        for key, value in changes.items()
    }


def load(pack=None, **options):
    return GAME.build(options, changed(first_version(GAME), pack or {}))


def _take(pile, face):
    faces = pile.faces()
    faces.remove(face)
    pile.layers = []
    pile.shuffles -= 1
    pile.stack(faces)
    return face


def _bits(numbers):
    return sum(1 << (number - 1) for number in numbers)


class Scene:
    """Seat 0's craft phase, or with `shift=True` its energy phase, in an empty galaxy.

    Keywords that `_furnish` takes describe seat 0, and `rivals` holds the same for the others.
    """

    def __init__(
        self,
        *,
        players=2,
        shift=False,
        marbles=("light", "time", "gravity", "chemistry"),
        black=None,
        tray=None,
        display=ENERGIES,
        supply=None,
        goal="fireworks",
        round=1,
        rivals=(),
        pack=None,
        supernovae_expire=False,
        **own,
    ):
        game = self.game = load(pack, players=players, supernovae_expire=supernovae_expire)
        state = self.state = game.blank_state()
        state.chance.seed(1)
        state.turns, state.round, state.played, state.active = 2, round, 1, 0
        state.goal = _take(state.supply.goals, game.goal_source.names.index(goal))
        state.black = [(black or {}).get(name, 0) for name in ENERGIES]
        for place, name in enumerate(display):
            state.supply.display[place] = _take(state.supply.deck, ENERGIES.index(name))
        for seat in range(players):
            state.players[seat].marble = ENERGIES.index(marbles[seat])
        for seat, given in enumerate([own, *rivals]):
            self._furnish(seat, **given)
        if supply is not None:
            state.crystals = supply
        for what, amount in (tray or {}).items():
            if what == "life":
                state.tray.life = amount
            elif what in COLOURS:
                state.tray.stars[COLOURS.index(what)] = amount
            else:
                state.tray.nebulae.append(self._nebula(what))
        self.journal = state.listener = Journal(state)
        state.plan([Shift(0, 0, False), Craft(0)] if shift else [Craft(0)])
        state.run()

    def _nebula(self, name):
        face = self.game.nebula_names.index(name)
        return _take(self.state.supply.stacks[self.game.nebulae[face].level], face)

    def _furnish(
        self,
        seat,
        *,
        life=(),
        stable=(),
        nebulae=None,
        completed=(),
        advanced=(),
        hand=None,
        sliders=None,
        powers=(),
        crystal=0,
        charged=0,
        discharges=0,
        points=0,
        **stars,
    ):
        player, supply = self.state.players[seat], self.state.supply
        galaxy = player.galaxy
        for kind, corners in stars.items():
            galaxy.put_star(STARS.index(kind), _bits(corners))
        galaxy.proto, galaxy.stable = _bits(life), _bits(stable)
        galaxy.completed, galaxy.advanced = _bits(completed), _bits(advanced)
        for hexagon, name in (nebulae or {}).items():
            galaxy.put_nebula(self._nebula(name), hexagon - 1)
        for name, number in (hand or {}).items():
            for _ in range(number):
                face = _take(supply.deck, ENERGIES.index(name))
                player.hand.append(Card(face, only(seat), "energy 1"))
        for slot, name in enumerate(powers):
            if name:
                face = self.game.power_names.index(name)
                player.slots[slot] = _take(supply.power_decks[self.game.powers[face].energy], face)
        player.sliders = [(sliders or {}).get(name, 0) for name in SLIDERS]
        player.crystal = NONE if crystal is None else crystal
        player.charged, player.discharges = charged, discharges
        player.add_points(0, points)

    def play(self, *names, chance=()):
        tape = self.state.chance.tape = Tape(list(chance), Then.SEEDED)
        for name in names:
            self.state.apply(self.state.parse_action(name))
        assert tape.unused() == []
        return self

    def collect(self, *shifts):
        """Make these shifts, then take cards from the deck and nebulae from the first stack."""
        self.play(*shifts)
        while self.asking() != "craft":
            self.play(
                next(n for n in ("collect", "draw level-1", "draw deck") if n in self.legal())
            )
        return self

    def end_round(self, chance=()):
        """End the turn, and go straight to the end phase."""
        self.state.played = len(self.state.players)
        return self.play("end", chance=chance)

    def legal(self, start=""):
        names = map(self.state.action_name, self.state.legal_actions())
        return [name for name in names if name.startswith(start)]

    def picks(self):
        """The numbers of the spaces on offer."""
        return [int(name.rpartition("-")[2]) for name in self.legal("pick")]

    def view(self, seat=0):
        return self.state.seen_by(seat).view

    def asking(self):
        return self.view()["asking"]["kind"]

    def player(self, seat=0):
        return self.view(seat)["players"][seat]

    def pieces(self, kind):
        return {
            int(space.rpartition("-")[2]): piece
            for space, piece in self.player()["galaxy"][kind].items()
        }

    def stars(self):
        return self.pieces("stars")

    def life(self):
        return self.pieces("life")

    def hand(self, seat=0):
        return {name: number for name, number in self.player(seat)["hand"].items() if number}

    def goods(self):
        """All that seat 0 has to spend, and its points, leaving out what is 0."""
        tray, player = self.view()["tray"], self.player()
        goods = tray["stars"] | player["sliders"]
        goods |= {"life": tray["life"], "nebula": len(tray["nebulae"]), "card": player["cards"]}
        goods |= {"crystal": player["crystal"], "point": self.scores()[0]}
        return {what: amount for what, amount in goods.items() if amount}

    def scores(self):
        return self.state.scores()

    def events(self, *kinds):
        return [event for event in self.journal.events if event.kind in kinds]

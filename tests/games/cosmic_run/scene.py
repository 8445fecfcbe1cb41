"""Sets up only the part of a position that a rule needs. Planets count from 1."""

import starhall
from starhall.engine.chance import Tape, Then
from starhall.engine.journal import Journal
from starhall.engine.piles import new_pile
from starhall.games.cosmic_run.rules import assigning, dice, turns
from starhall.games.cosmic_run.rules.names import LOOSE, TOOLS


def roll(whites="", yellow=None):
    """The outcomes of a roll: `roll("6643", 2)`."""
    return [f"die {face}" for face in whites] + ([f"yellow {yellow}"] if yellow else [])


class Scene:
    """Seat 0's turn. With `dice` (five whites, then the yellow) they have just been rolled."""

    def __init__(
        self,
        dice=None,
        *,
        ships=None,
        owners=None,
        hits=None,
        scored=(),
        vp=None,
        crystals=None,
        aliens=None,
        used=None,
        row=("chronix-1", "monashian-1", "infodere-3"),
        tools=(),
        meteors=None,
        honor=None,
        **options,
    ):
        game = starhall.load("cosmic-run", **{"pack": "house@1"} | options)
        state = self.state = game.blank_state()
        state.turns = 1
        state.chance.seed(1)
        number = game.alien_source.names.index
        for planet in state.planets:
            planet.spaces = list((ships or {}).get(planet.number + 1, planet.spaces))
            planet.owners = list((owners or {}).get(planet.number + 1, planet.owners))
            planet.hits = (hits or {}).get(planet.number + 1, 0)
            planet.scored = planet.number + 1 in scored
        state.row = [number(name) for name in row]
        out = set(state.row)
        for seat, player in enumerate(state.players):
            if seat == 0 or not game.is_coop:
                state.score(seat, vp[seat] if vp else 10, 0)
            player.crystals = (crystals or {}).get(seat, 0)
            player.active = sorted(map(number, (aliens or {}).get(seat, ())))
            player.inactive = sorted(map(number, (used or {}).get(seat, ())))
            player.tool = TOOLS.index(tools[seat]) if seat < len(tools) else -1
            out |= set(player.aliens())
        state.aliens = new_pile(game.alien_source, sorted(set(range(30)) - out))
        state.honor = [(honor or {}).get(kind.name, 0) for kind in game.sets]
        faces = game.meteor_source.names.index
        state.meteors = new_pile(game.meteor_source, [])
        for card in reversed(["miss"] * 9 if meteors is None else meteors):
            state.meteors.stack([faces(card)])
        self.journal = state.listener = Journal(state)
        if dice:
            self._rolled(dice)
        state.run()

    def _rolled(self, faces):
        state = self.state
        state.active = 0
        state.turn.helping = state.rules.is_coop and not any(
            0 in planet.owners for planet in state.planets if not planet.scored
        )
        for die, face in enumerate(faces):
            state.turn.faces[die], state.turn.places[die] = int(face), LOOSE
        state.turn.recount()
        dice.survey(state)
        state.plan([assigning.AssignDice(0), turns.TakeActions()])

    def play(self, *names, chance=()):
        tape = self.state.chance.tape = Tape(list(chance), Then.SEEDED)
        for name in names:
            self.state.apply(self.state.parse_action(name))
        assert tape.unused() == []
        return self

    def finish(self, *names, chance=()):
        """Play these, put every other die on the tech card, and finish."""
        self.play(*names)
        while "finish" not in self.legal():
            self.play(next(name for name in self.legal("assign") if name.endswith("tech")))
        return self.play("finish", chance=chance)

    def legal(self, start=""):
        names = map(self.state.action_name, self.state.legal_actions())
        return [name for name in names if name.startswith(start)]

    def view(self, seat=0):
        return self.state.seen_by(seat).view

    def spaces(self, planet):
        return self.state.planets[planet - 1].spaces

    def hits(self):
        return {p.number + 1: p.hits for p in self.state.planets if p.hits}

    def loose(self):
        return "".join(str(die["face"]) for die in self.view()["dice"] if die["place"] is None)

    def held(self, seat=0):
        return {each["id"]: each["active"] for each in self.view()["players"][seat]["aliens"]}

    def crystals(self):
        return [player.crystals for player in self.state.players]

    def scores(self):
        return self.state.scores()

    def events(self, *kinds):
        return [event for event in self.journal.events if event.kind in kinds]

"""What the value network sees. Dice that have earned something count as if they had acted."""

from typing import Final, final

from mypy_extensions import i64

from starhall.engine.inputs import Inputs, Row
from starhall.engine.lists import NOTHING
from starhall.engine.piles import Layer
from starhall.games.cosmic_run.ai import estimates
from starhall.games.cosmic_run.ai.odds import set_odds
from starhall.games.cosmic_run.components import Components
from starhall.games.cosmic_run.rules import names, retiring, ships
from starhall.games.cosmic_run.rules.actions import THE_YELLOW
from starhall.games.cosmic_run.rules.game import CosmicRun
from starhall.games.cosmic_run.rules.picking import PickDice
from starhall.games.cosmic_run.rules.planet import Planet
from starhall.games.cosmic_run.rules.state import Run
from starhall.games.cosmic_run.rules.tally import one_die, tallied
from starhall.packs.terms import terms_of

A_PLANET: Final = 17
"""How many numbers describe one."""


@final
class RunInputs(Inputs[Run]):
    """A die that is blanked is loose, but in no tally."""

    def __init__(self, rules: CosmicRun) -> None:
        super().__init__(rules)
        pack: Components = rules.setup.components
        aliens = [terms_of(alien) for alien in pack.alien_deck().values()]
        self.places = [aliens, aliens]
        self.trust = 16.0
        if rules.num_seats > 2 and not rules.is_team:
            self.belief = 0.5
        self.softness = 0.7 if not rules.is_team else 1.0
        self._layers: list[Layer] = []
        self._scored = -1
        self._threats: list[float] = []

    def blank(self, before: Run, action: int, after: Run) -> int:
        turn, do, asked = after.turn, after.rules.do, before.decision()
        if turn.resolved or not after.legal:
            # Which alien joins the row and what a token is worth are not worth sampling.
            return after.surprises()
        known: i64 = 0 if action == do.reroll else before.turn.loose
        if isinstance(asked, PickDice):
            for die in asked.picked:
                known -= one_die(before.turn.faces[die])
            if action != do.confirm:
                word = do.pick.first(action)
                known -= one_die(
                    before.turn.faces[names.YELLOW] if word == THE_YELLOW else word + 1
                )
        turn.loose = known
        return turn.count_at(names.LOOSE) - _dice_in(known)

    def write(self, state: Run, rows: list[Row], steering: bool) -> None:
        rules, dice = state.rules, estimates.dice_worth(state)
        team = estimates.team_margin(state, dice) / estimates.TEAM_SPREAD if rules.is_team else 0.0
        threats = self._threats_now(state)
        for seat, row in enumerate(rows):
            row.estimate = team
            if not rules.is_team:
                row.estimate = (
                    0.7 * estimates.rival_points(state, seat, dice) / estimates.RIVAL_SPREAD
                )
            _write_turn(row, state, seat, dice)
            _write_holdings(row, state, seat)
            row.put(threats[names.PLANETS])
            for planet in state.planets:
                if planet.scored:
                    row.blanks(A_PLANET)
                else:
                    _write_planet(row, state, planet, seat, threats[planet.number])

    def _threats_now(self, state: Run) -> list[float]:
        """The chance that the next meteor hits each planet, and last that it hits none."""
        scored = 0
        for planet in state.planets:
            scored = 2 * scored + int(planet.scored)
        layers, peeked = state.meteors.layers, state.turn.peeked
        if layers is self._layers and scored == self._scored and peeked == names.NONE:
            return self._threats
        faces = [peeked] if peeked != names.NONE else layers[-1].faces if layers else NOTHING
        threats = [0.0] * (names.PLANETS + 1)
        for face in faces:
            struck = names.PLANETS
            for number in state.rules.meteors[face]:
                if not state.planets[number].scored:
                    struck = number
                    break
            threats[struck] += 1.0 / len(faces)
        if peeked == names.NONE:
            self._layers, self._scored, self._threats = layers, scored, threats
        return threats


def _dice_in(tally: i64) -> int:
    dice: i64 = 0
    for face in range(i64(1), names.SIDES + 1):
        dice += tallied(tally, face)
    return dice


def _is_rolling(state: Run, seat: int) -> bool:
    return seat == state.active and not state.turn.resolved and state.turn.faces[names.YELLOW] != 0


def _write_turn(row: Row, state: Run, seat: int, dice: float) -> None:
    rules, turn = state.rules, state.turn
    rolling, meteors = _is_rolling(state, seat), state.meteors_left()
    row.count(meteors)
    row.put(1.0 / (meteors + 1.0))
    row.count(state.open_planets())
    row.flag(seat == (state.active + 1) % rules.num_seats)
    row.flag(seat == state.active and not turn.resolved)
    row.flag(rolling)
    row.put(dice if seat == state.active else 0.0)
    loose = turn.count_at(names.LOOSE) if rolling else 0
    alike: i64 = 0
    for face in range(i64(1), names.SIDES + 1 if rolling else 0):
        alike = max(alike, tallied(turn.loose, face))
    blank = loose - _dice_in(turn.loose) if rolling else 0
    row.count(loose)
    row.choice(6, blank - 1)
    row.count(blank)
    row.count(alike)
    row.count(tallied(turn.loose, 1) if rolling else 0)
    row.flag(rolling and turn.may_reroll)
    row.flag(rolling and turn.extra_die)
    has_yellow = rolling and turn.places[names.YELLOW] == names.LOOSE
    row.flag(has_yellow)
    row.count(turn.faces[names.YELLOW] if has_yellow and blank == 0 else 0)
    row.put(rules.mean_token)
    row.count(rules.forcefield_one if rules.is_team else 0)


def _write_holdings(row: Row, state: Run, seat: int) -> None:
    rules, player, turn = state.rules, state.players[seat], state.turn
    vp = state.purse(seat).vp
    crystals = player.crystals
    if seat == state.active:
        crystals += min(turn.count_at(names.TECH), state.crystal_room(seat))
    row.count(min(vp, 40))
    row.choice(4, min(vp // rules.forcefield_one, 4) if rules.is_team else -1)
    row.count(crystals)
    row.count(min(crystals - rules.prices[2], 0))
    row.flag(crystals >= rules.prices[3])
    row.flag(crystals >= rules.prices[4])
    row.choice(len(names.TOOLS), player.tool)
    active, begun = player.active, 0
    for slot in range(names.ROW if _is_rolling(state, seat) else 0):
        paid = turn.count_at(names.FIRST_SLOT + slot)
        if paid > 0 and paid == len(rules.aliens[state.row[slot]].cost):
            active = [*active, state.row[slot]]
        elif paid > 0:
            begun += 1
    row.count(begun)
    row.count(len(player.inactive))
    row.count(min(state.tool(seat).most_aliens - len(active) - len(player.inactive), 3))
    counts = retiring.race_counts(state, player.inactive)
    for alien in active:
        counts[rules.aliens[alien].race] += 1
    alike = different = 0
    for count in counts:
        alike = max(alike, count)
        different += min(count, 1)
    for number, kind in enumerate(rules.sets):
        if number != names.SINGLE:
            short = kind.size - (alike if kind.same else different)
            value = max(retiring.set_value(state, number), 0)
            row.count(value if short <= 0 else 0)
            row.count(value if short == 1 else 0)
    row.hold(active)
    row.hold(state.row)


def _write_planet(row: Row, state: Run, planet: Planet, seat: int, threat: float) -> None:
    rules, number = state.rules, planet.number
    track = rules.tracks[number]
    lane = planet.lane_of(seat)
    row.put(1.0 if lane != names.NONE else 0.5)
    if lane == names.NONE:
        lane = planet.ranking()[0]
    rival = 0
    for other, space in enumerate(planet.spaces):
        if other != lane:
            rival = max(rival, space)
    dice = state.turn.count_at(number) if _is_rolling(state, seat) else 0
    steps = ships.steps_earned(state, number) if dice > 0 else 0
    own = track.landing(planet.spaces[lane], steps)
    left, nearest = track.goal - own, track.goal - max(own, rival)
    row.count(left)
    row.flag(left == 0)
    row.flag(left == 1)
    row.put(1.0 / (nearest + 1.0))
    row.put(1.0 / (track.goal - rival + 1.0))
    row.flag(planet.hits == 1 and left > 0)
    row.flag(planet.hits > 1 and left > 0)
    row.put(threat)
    row.put(threat if planet.hits > 1 and left > 0 else 0.0)
    following = min(own + 1, track.goal)
    row.flag(following in planet.tokens)
    if number == names.RACE_PLANET:
        row.put((own - rival) / (abs(own - rival) + 3.0))
        row.count(rules.race_duel if rules.num_seats == 2 else rules.race_places[0])
        row.count(len(planet.tokens))
        row.count(own - rival)
        row.count(dice)
        row.flag(own > rival)
        return
    gain = track.values[following] - track.values[own]
    row.count(gain)
    row.count(track.values[track.goal] - track.values[own])
    row.put((track.values[track.goal] - track.values[own]) / (nearest + 1.0))
    odds = _odds_of_a_set(state, number) if dice > 0 and left > 0 else 0.0
    row.put(odds)
    row.put(odds * gain)
    row.put(odds if left == 1 else 0.0)


def _odds_of_a_set(state: Run, number: int) -> float:
    """The chance of finishing the most promising set that is begun on a planet."""
    turn, size, best = state.turn, number + 1, 0.0
    tally, loose = turn.tally(number), turn.count_at(names.LOOSE)
    is_rolled = _dice_in(turn.loose) > 0
    for face in range(1, names.SIDES + 1):
        begun = int(tallied(tally, face)) % size
        if begun > 0:
            ready = min(int(tallied(turn.loose, face)), size - begun)
            owed = 1 if is_rolled and not turn.may_reroll else 0
            best = max(best, set_odds(size - begun - ready, loose - max(ready, owed)))
    return best

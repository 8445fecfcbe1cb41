"""How bots judge a position."""

from typing import final

from starhall.engine.evaluator import Evaluator
from starhall.engine.standings import logistic, prospects, result
from starhall.games.cosmic_run.ai import estimates, features
from starhall.games.cosmic_run.ai.estimates import RIVAL_SPREAD, TEAM_SPREAD
from starhall.games.cosmic_run.rules.game import CosmicRun
from starhall.games.cosmic_run.rules.state import Run


@final
class RunEvaluator(Evaluator[Run]):
    """Turns the estimates in VP into prospects."""

    def __init__(self, rules: CosmicRun) -> None:
        self.rules = rules

    def evaluate(self, state: Run) -> list[float]:
        """Each seat's prospects, from 0 to 1."""
        seats = self.rules.num_seats
        if self.rules.is_team:
            margin = estimates.team_margin(state, estimates.dice_worth(state))
            closeness = [logistic(margin / TEAM_SPREAD)] * seats
        elif state.is_over:
            closeness = prospects([float(vp) for vp in state.scores()], RIVAL_SPREAD)
        else:
            dice = estimates.dice_worth(state)
            points = [estimates.rival_points(state, seat, dice) for seat in range(seats)]
            return prospects(points, RIVAL_SPREAD)
        return result(state, closeness) if state.is_over else closeness

    def features(self, state: Run) -> list[list[float]]:
        """What the value network sees."""
        return features.rows(state)

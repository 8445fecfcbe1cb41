import starhall
from starhall.engine.audience import EVERYONE
from starhall.engine.events import Event
from starhall.engine.steps import Step
from starhall.games.cosmic_run.rules.names import WHITE_DIE
from tests.games.cosmic_run.scene import Scene


class RevealThenRoll(Step):
    def run(self, state):
        state.reveal([], EVERYONE)
        state.listener.hear(Event("shown"))
        state.chance.roll(WHITE_DIE)


def test_a_preview_stops_at_a_reveal_even_if_a_roll_follows():
    state = Scene("123456").play("assign yellow planet-6").state
    state.pending.insert(-1, RevealThenRoll())
    assert state.seen_by(0).preview(["finish"]).events == []


def test_a_sample_of_a_previewed_position_plays_past_the_turn():
    seen = starhall.load("cosmic-run", pack="house@1").new_state(1).seen_by(0)
    world = seen.preview(["assign yellow planet-6"]).after.sample(1)
    world.apply(world.parse_action("finish"))
    assert world.current_seat == 1

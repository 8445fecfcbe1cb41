"""Prints actions that take a lesson to its game's end, to cut into `skip`, `play` and `rival`.

Run it as `python -m tests.table.learning.onward GAME --after STEP`.
"""

import argparse
import json
import textwrap
from itertools import groupby

import starhall
from starhall.table.play.lesson import Rehearsal
from starhall.table.play.lesson_script import MAIN, scripts_of


def played_out(stage, bot):
    """Each seat and action from where a rehearsal stands to the end."""
    while not (state := stage.state).is_over:
        action = state.action_name(bot.choose(state.seen_by(state.current_seat)))
        stage.play([action])
        yield state.current_seat, action


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--lesson", default=MAIN)
    parser.add_argument("--after", type=int, required=True, metavar="STEP")
    parser.add_argument("--bot", default="easy")
    parser.add_argument("--seed", type=int, default=1, help="of the bot")
    asked = parser.parse_args()
    script = scripts_of(asked.game)[asked.lesson]
    stage = Rehearsal(asked.game, script.model_copy(update={"steps": script.steps[: asked.after]}))
    moves = played_out(stage, starhall.bot(asked.bot, asked.seed))
    for seat, turn in groupby(moves, lambda move: move[0]):
        # No-break spaces keep an action on one line.
        words = " ".join(json.dumps(action).replace(" ", "\xa0") + "," for _, action in turn)
        lines = textwrap.wrap(words, 96, break_on_hyphens=False)
        print(f"  # seat {seat}", *(line.replace("\xa0", " ") for line in lines), sep="\n  ")
    print(f"# scores {stage.state.scores()}, winners {stage.state.winners()}")


if __name__ == "__main__":
    main()

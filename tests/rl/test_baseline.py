import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import starhall

EXAMPLE = Path(__file__).parents[2] / "examples/train_ppo.py"


@pytest.mark.long
def test_the_baseline_learns_saves_its_policy_and_overwrites_none(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    command = [sys.executable, EXAMPLE, "--steps", "1", "--games", "2"]
    first = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "Against easy in 2 fresh games" in first.stdout
    saved = Path("ppo.npz").read_bytes()
    again = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (again.returncode, "exists" in again.stderr) == (2, True)
    assert Path("ppo.npz").read_bytes() == saved

    example, lead = runpy.run_path(str(EXAMPLE)), 0
    for seed in range(10):
        state = starhall.load(example["GAME"], pack=example["PACK"]).new_state(seed)
        players = [example["PolicyBot"](), starhall.bot("random", seed)]
        while not state.is_over:
            state.apply(players[state.current_seat].choose(state.seen_by(state.current_seat)))
        lead += state.scores()[0] - state.scores()[1]
    assert lead > 0

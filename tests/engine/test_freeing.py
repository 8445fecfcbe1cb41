"""States can be freed from any depth of a program's own containers."""

import os
import subprocess
import sys

PROGRAM = """
import gc, starhall
for name in starhall.game_names():
    state = starhall.load(name).new_state(1)
    for depth in range(40, 60):
        tree = None
        for _ in range(depth):
            tree = [state.clone(), tree]
        del tree
gc.collect()
"""


def test_a_deep_tree_of_states_is_freed_without_harm():
    """Python puts off freeing what lies 50 deep, and its debug allocator sees any stray write."""
    checked = os.environ | {"PYTHONMALLOC": "debug"}
    done = subprocess.run([sys.executable, "-c", PROGRAM], env=checked, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()[:2000]

"""Teaches the value network by self-play. It needs NumPy; playing does not."""

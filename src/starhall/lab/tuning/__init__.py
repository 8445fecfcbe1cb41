"""Searches for the stand-in values that bring a game's figures to stated targets."""

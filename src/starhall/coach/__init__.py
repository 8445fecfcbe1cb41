"""Hints and reviews, for any game. docs/coach.md tells how they are worked out."""

"""A table in memory: its moves, its bots, its lesson, and what each seat sees of it."""

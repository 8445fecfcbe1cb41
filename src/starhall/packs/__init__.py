"""Component packs: every printed value of a game, with where it came from."""

"""A game over time: the match, its moves and undo, its result, and the record that stores it."""

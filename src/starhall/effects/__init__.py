"""The effect notation: one grammar, and for each game a vocabulary. See docs/effects.md."""

"""The rules of Crafting the Cosmos. They are compiled, and hold no display text."""

"""The rules engine that every game runs on. It knows no game."""

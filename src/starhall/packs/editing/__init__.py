"""Edits a whole pack one component at a time, by what its schema says and for any game."""

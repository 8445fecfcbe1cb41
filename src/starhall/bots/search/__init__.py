"""The search behind the built-in bots, compiled by mypyc."""

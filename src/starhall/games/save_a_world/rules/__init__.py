"""The rules of How to Save a World, compiled where there is a C compiler."""

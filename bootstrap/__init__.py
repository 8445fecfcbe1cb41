"""Builds and launches Starhall from its source folder. It is not part of the installed package."""

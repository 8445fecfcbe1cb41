"""Keeps the catalogues in step with the source. docs/translating.md is the manual."""

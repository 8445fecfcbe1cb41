"""The commands and their flags. Each imports what it needs only when it runs."""

"""Backing up a server's data into one file, and restoring it."""

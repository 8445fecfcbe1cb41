"""The `starhall` command."""

from starhall.cli.app import main

__all__ = ["main"]

"""Reads and writes packs as TOML, CSV sheets and workbooks."""

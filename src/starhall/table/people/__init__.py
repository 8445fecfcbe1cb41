"""The people at a table: their seats, their links, and who is there."""

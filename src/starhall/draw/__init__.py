"""Drawing that all boards share, and what a board owes the table."""

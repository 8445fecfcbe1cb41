"""What teaches a game at the table: its lesson, and the links from the board to its rules."""

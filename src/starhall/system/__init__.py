"""What Starhall asks of the computer: files, text in them, optional libraries and processes."""

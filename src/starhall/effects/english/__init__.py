"""Reads an effect that is written as a sentence, as the table or a card prints it."""

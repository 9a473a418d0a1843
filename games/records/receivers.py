"""What the end of a game, or of an account, means for the records."""

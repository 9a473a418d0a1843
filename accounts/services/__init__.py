"""What a player can do to their account."""

"""Matches between bots on paired deals, with no database."""

"""Hints and reviews: the expert's opinion of a seat's decisions, from what that seat could see."""
